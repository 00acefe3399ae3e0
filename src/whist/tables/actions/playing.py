"""Actions of a seated person: cards, the next hand, and the aids of solo play."""

from whist.rules import Card, CardNotHeld, MustFollowSuit, Seat, sure_card
from whist.tables.actions.request import Caller
from whist.tables.events import Event
from whist.tables.events.cards import Hinted, Played, PlayingOut, TakenBack
from whist.tables.events.people import Readied, Seated
from whist.tables.options import Kind, Mode
from whist.tables.parts import Mark, Person
from whist.tables.refusal import Forbidden, Refusal
from whist.tables.table import Phase, Play, Table


def play(
    table: Table,
    person: Person,
    caller: Caller,
    card: Card,
    hand_number: int | None = None,
    cards_played: int | None = None,
) -> list[Event]:
    hand = on_turn(table, person).hand
    moved_on = hand_number not in (None, table.hand_number)
    moved_on |= cards_played not in (None, len(hand.plays))
    # Whoever wins a trick plays twice running, so the turn alone cannot stop a double click.
    found = caller.found if cards_played is None else None
    if found and found.play and found.play.hand.turn is person.seat:
        moved_on |= found.play.hand.plays != hand.plays
    if moved_on:
        raise _stale()
    try:
        hand.check(card)
    except CardNotHeld:
        raise Refusal("card_not_held", f"You do not hold the {card.label}.") from None
    except MustFollowSuit as error:
        raise Refusal("must_follow_suit", str(error)) from None
    return [Played(card)]


def another_person_follows(table: Table, player: str) -> bool:
    """Whether this player is on turn, and some other person must play before they do again."""
    person, hand = table.room.person_of(player), table.play.hand if table.play else None
    if person is None or hand is None or hand.turn is None or hand.turn is not person.seat:
        return False
    follower = table.room.owner(hand.turn.left)
    return len(hand.trick.cards) < 3 and follower is not None and not follower.stand_in


def next_hand(table: Table, person: Person, hand_number: int | None = None) -> list[Event]:
    seat = person.next_seat or seat_of(person)
    if table.phase in (Phase.LOBBY, Phase.PLAYING):
        raise Refusal("hand_not_over", "There is no finished hand to move on from.")
    if hand_number not in (None, table.hand_number):
        raise _stale()
    if table.terms.programme and table.phase is Phase.GAME_OVER:
        raise Refusal("no_more_deals", "That was the last deal at this table.")
    return [Readied(person.id)] if person.seat else [Seated(person.id, seat), Readied(person.id)]


def take_back(table: Table, person: Person) -> list[Event]:
    _check_aids(table, "Taking back")
    kept = before_last_card(table, seat_of(person))
    if kept is None:
        raise Refusal("nothing_to_take_back", "You have no card to take back in this hand.")
    return [TakenBack(kept)]


def play_out(table: Table, person: Person) -> list[Event]:
    if table.terms.mode is not Mode.SOLO:
        raise Forbidden("not_allowed", "With friends, every card is played.")
    if sure_card(on_turn(table, person).hand.view(seat_of(person))) is None:
        raise Refusal("not_sure", "You cannot be sure of all the remaining tricks.")
    return [PlayingOut()]


def hint(table: Table, person: Person) -> list[Event]:
    _check_aids(table, "Hint")
    return [] if Mark.HINT in on_turn(table, person).marks else [Hinted()]


def aids_allowed(table: Table) -> bool:
    """Hint, taking back, and Why? during a hand."""
    return table.terms.mode is Mode.SOLO and table.terms.kind is not Kind.DAILY


def before_last_card(table: Table, seat: Seat) -> int | None:
    """How many cards were played before this seat's last; None if it cannot be taken back."""
    if table.play is None or table.play.hand.is_over:
        return None
    hand, programme = table.play.hand, table.terms.programme
    given = len(programme.deals[table.hand_number - 1].plays) if programme else 0
    own = (
        at for at in reversed(range(given, len(hand.plays))) if hand.plays[at] in hand.deal[seat]
    )
    return next(own, None)


def on_turn(table: Table, person: Person) -> Play:
    seat = seat_of(person)
    if table.play is None or table.play.hand.turn is None:
        raise Refusal("not_playing", "No hand is being played.")
    if table.play.hand.turn is not seat:
        raise Refusal("not_your_turn", f"It is {table.play.hand.turn.label}'s turn.")
    if table.play.playing_out:
        raise Refusal("not_your_turn", "The rest of the hand is being played for you.")
    return table.play


def seat_of(person: Person) -> Seat:
    if person.seat is None:
        raise Forbidden("not_seated", "You are watching, and have no seat.")
    return person.seat


def _check_aids(table: Table, aid: str) -> None:
    if not aids_allowed(table):
        where = "with friends" if table.terms.mode is Mode.FRIENDS else "in the deal of the day"
        raise Forbidden("not_allowed", f"{aid} is not allowed {where}.")


def _stale() -> Refusal:
    return Refusal("stale", "The table had already moved on, so nothing was changed.")
