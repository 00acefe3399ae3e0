"""Actions of a seated person: moves, the next hand, and the aids of solo play."""

from collections.abc import Collection

from whist.games import Move, Seat
from whist.games.cards import card_of
from whist.games.moves import kind_of
from whist.games.seats import seat_label
from whist.tables.actions.request import Caller
from whist.tables.cutting_in import changes_due
from whist.tables.events import Event
from whist.tables.events.cards import Hinted, Moved, PlayingOut, TakenBack
from whist.tables.events.people import Readied, Seated
from whist.tables.refusal import Forbidden, Refusal, by_the_rules
from whist.tables.stored_values import Kind, Mark, Mode, Person
from whist.tables.table import Phase, Play, Table


def make_move(
    table: Table,
    person: Person,
    caller: Caller,
    move: Move,
    hand_number: int | None = None,
    *,
    moves_made: int | None = None,
    cards_played: int | None = None,
) -> list[Event]:
    """The numbers say for which position the move was meant."""
    hand = on_turn(table, person).hand
    moved_on = hand_number not in (None, table.hand_number)
    moved_on |= moves_made not in (None, len(hand.history))
    moved_on |= cards_played is not None and cards_played != len(hand.plays)
    # Whoever wins a trick plays twice running, so the turn alone cannot stop a double click.
    found = caller.found if moves_made is None and cards_played is None else None
    if found and found.play and found.play.hand.turn == person.seat:
        moved_on |= found.play.hand.history != hand.history
    if moved_on:
        raise _stale()
    if move not in hand.moves:
        with by_the_rules():
            hand.play(move)
    return [Moved(move)]


def another_person_follows(table: Table, player: str) -> bool:
    """Whether this player is on turn, and some other person must move before they do again."""
    person, hand = table.room.person_of(player), table.play.hand if table.play else None
    if person is None or hand is None or hand.turn is None or hand.turn != person.seat:
        return False
    seat = hand.follower()
    follower = table.room.owner(seat) if seat else None
    return follower is not None and not follower.stand_in


def next_hand(
    table: Table, person: Person, hand_number: int | None = None, present: Collection[str] = ()
) -> list[Event]:
    """Those who share a device look at the result together, and one of them speaks for all."""
    coming = [change.person for change in changes_due(table, present)]
    on_device = table.room.on_device(person.player)
    together = [it for it in on_device if it.seat or it.next_seat or it.id in coming]
    if not together:
        raise not_seated()
    moved_on = hand_number not in (None, table.hand_number)
    if table.sits_out(person) and (table.phase is Phase.PLAYING or moved_on):
        return []  # The others did not wait for someone who is out.
    if table.phase in (Phase.LOBBY, Phase.PLAYING):
        raise Refusal("hand_not_over", "There is no finished hand to move on from.")
    if moved_on:
        raise _stale()
    if table.terms.drive:
        raise Refusal("no_more_deals", "The drive's next hand is at another table.")
    if table.terms.programme and table.phase is Phase.GAME_OVER:
        raise Refusal("no_more_deals", "That was the last deal at this table.")
    return [
        *(Seated(it.id, it.next_seat) for it in together if it.next_seat),
        *(Readied(it.id) for it in together),
    ]


def take_back(table: Table, person: Person) -> list[Event]:
    _check_aids(table, "Taking back")
    kept = before_last_move(table, seat_of(person))
    if kept is None:
        raise Refusal("nothing_to_take_back", "You have nothing to take back in this hand.")
    return [TakenBack(kept)]


def play_out(table: Table, person: Person) -> list[Event]:
    if table.terms.mode is not Mode.SOLO:
        raise Forbidden("not_allowed", "With friends, every card is played.")
    if on_turn(table, person).hand.sure_move() is None:
        raise Refusal("not_sure", "You cannot be sure of all the remaining tricks.")
    return [PlayingOut()]


def hint(table: Table, person: Person) -> list[Event]:
    _check_aids(table, "Hint")
    return [] if Mark.HINT in on_turn(table, person).marks else [Hinted()]


def aids_allowed(table: Table) -> bool:
    """Hint, taking back, and Why? during a hand."""
    return table.terms.mode is Mode.SOLO and table.terms.kind is not Kind.DAILY


def before_last_move(table: Table, seat: Seat) -> int | None:
    """How many moves were made before this seat's last; None if it cannot be taken back.

    A run of moves of one kind, such as the discards, is taken back whole.
    """
    if table.play is None or table.play.hand.is_over:
        return None
    hand, given = table.play.hand, table.moves_given
    own = [place for place in hand.places_of(seat) if place >= given]
    if not own:
        return None
    last = own[-1]
    while last - 1 in own and in_one_run(hand.history[last - 1], hand.history[last]):
        last -= 1
    return last


def in_one_run(move: Move, next_move: Move) -> bool:
    """Whether two moves that a seat makes in a row are parts of one choice."""
    return card_of(move) is None and kind_of(move) == kind_of(next_move)


def on_turn(table: Table, person: Person) -> Play:
    seat = seat_of(person)
    if table.play is None or table.play.hand.turn is None:
        raise Refusal("not_playing", "No hand is being played.")
    if table.play.hand.turn != seat:
        raise Refusal("not_your_turn", f"It is {seat_label(table.play.hand.turn)}'s turn.")
    if table.play.playing_out:
        raise Refusal("not_your_turn", "The rest of the hand is being played for you.")
    return table.play


def seat_of(person: Person) -> Seat:
    if person.seat is None:
        raise not_seated()
    return person.seat


def not_seated() -> Forbidden:
    return Forbidden("not_seated", "You are watching, and have no seat.")


def _check_aids(table: Table, aid: str) -> None:
    if not aids_allowed(table):
        where = "with friends" if table.terms.mode is Mode.FRIENDS else "in the deal of the day"
        raise Forbidden("not_allowed", f"{aid} is not allowed {where}.")


def _stale() -> Refusal:
    return Refusal("stale", "The table had already moved on, so nothing was changed.")
