"""Actions of a seated person: moves, the next hand, and the aids of solo play."""

from collections.abc import Collection

from whist.games import Move, Seat
from whist.games.cards import card_of
from whist.games.moves import kind_of
from whist.games.seats import seat_label
from whist.tables.actions.request import Caller
from whist.tables.cutting_in import changes_due
from whist.tables.events import Event
from whist.tables.events.cards import Hinted, Moved, PlayingOut
from whist.tables.events.keeping import Looked
from whist.tables.events.people import Readied, Seated
from whist.tables.refusal import Forbidden, Refusal, by_the_rules
from whist.tables.stored_values import Bookmark, Kind, Mark, Mode, Person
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
    moved = Moved(move)
    has_bookmark = person.looked or table.room.at_leisure
    seen = look(moved.apply(table), person, message=0, news=0) if has_bookmark else []
    return [moved, *seen]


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
        *look(table, person, message=0, news=0),
    ]


def look(
    table: Table,
    person: Person,
    hand_number: int | None = None,
    moves_made: int | None = None,
    message: int | None = None,
    news: int | None = None,
    appeal: int | None = None,
) -> list[Event]:
    """Move a device's bookmark on: as far as is given, or else to the present."""
    if person.looked is None and not table.room.at_leisure:
        return []
    now, was = table.bookmark, person.looked or Bookmark(0, 0, 0, 0, 0)
    place = now.in_the_play
    last = (table.hand_number, len(table.play.hand.history) if table.play else 0)
    if hand_number is not None and (hand_number, moves_made or 0) < last:
        place = max(was.in_the_play, (hand_number, moves_made or 0))
    bookmark = Bookmark(
        *place,
        _as_far_as(message, was.message, now.message),
        _as_far_as(news, was.news, now.news),
        _as_far_as(appeal, was.appeal, now.appeal),
    )
    together = table.room.on_device(person.player)
    kept = bookmark if _is_needed(table, bookmark, together) else None
    people = tuple(it.id for it in together if it.looked != kept)
    return [Looked(people, kept)] if people else []


def _as_far_as(given: int | None, was: int, now: int) -> int:
    return max(was, now if given is None else min(given, now))


def _is_needed(table: Table, bookmark: Bookmark, people: list[Person]) -> bool:
    """Except at leisure, it goes once they have heard the news, and the answer to any request."""
    now, asked = table.bookmark, table.open_appeal
    is_asking = asked is not None and any(it.seat == asked.seat for it in people)
    is_behind = bookmark.news < now.news or bookmark.appeal < now.appeal
    return table.room.at_leisure or is_asking or is_behind


def play_out(table: Table, person: Person) -> list[Event]:
    if table.terms.mode is not Mode.SOLO:
        raise Forbidden("not_allowed", "With friends, every card is played.")
    if on_turn(table, person).hand.sure_move() is None:
        raise Refusal("not_sure", "You cannot be sure of all the remaining tricks.")
    return [PlayingOut()]


def hint(table: Table, person: Person) -> list[Event]:
    check_aids(table, "Hint")
    return [] if Mark.HINT in on_turn(table, person).marks else [Hinted()]


def aids_allowed(table: Table) -> bool:
    """Hint, taking back, and Why? during a hand."""
    return table.terms.mode is Mode.SOLO and table.terms.kind is not Kind.DAILY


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


def check_aids(table: Table, aid: str) -> None:
    if not aids_allowed(table):
        where = "with friends" if table.terms.mode is Mode.FRIENDS else "in the deal of the day"
        raise Forbidden("not_allowed", f"{aid} is not allowed {where}.")


def _stale() -> Refusal:
    return Refusal("stale", "The table had already moved on, so nothing was changed.")
