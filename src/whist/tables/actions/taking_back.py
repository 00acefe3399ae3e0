"""Taking a move back: at once against the computer, and among friends once they all agree."""

from whist.games import Hand, Seat
from whist.games.moves import kind_of
from whist.tables.actions.playing import aids_allowed, check_aids, in_one_run, seat_of
from whist.tables.events import Event
from whist.tables.events.cards import AppealAgreed, Appealed, AppealEnded, TakenBack
from whist.tables.events.keeping import bookmarked
from whist.tables.refusal import Forbidden, Refusal
from whist.tables.stored_values import Appeal, Mode, Outcome, Person
from whist.tables.table import Play, Table

MOST_APPEALS_LOST = 3
"""For each seat in a hand."""


def take_back(table: Table, person: Person, ask: bool = False) -> list[Event]:
    among_friends = table.terms.mode is Mode.FRIENDS
    if table.terms.drive:
        raise Forbidden("not_allowed", "In a drive, a card that is played stays played.")
    if among_friends and not ask:
        raise Forbidden("not_allowed", "With friends, the others must be asked: add ask: true.")
    if not among_friends:
        check_aids(table, "Taking back")
    seat = seat_of(person)
    if isinstance(place := _place_to_go_back_to(table, seat), Refusal):
        raise place
    if not (among_friends and table.play):
        return [TakenBack(place)]
    appeal = Appeal(table.version + 1, seat, place, kind_of(table.play.hand.history[place]))
    asks_elsewhere = any(it.player != person.player for it in table.holding_cards)
    may_miss_the_answer = table.room.on_device(person.player) if asks_elsewhere else []
    return [*bookmarked(table, may_miss_the_answer), Appealed(appeal)]


def may_take_back(table: Table, seat: Seat) -> bool:
    """Or among friends, ask to."""
    if table.terms.drive or not (table.terms.mode is Mode.FRIENDS or aids_allowed(table)):
        return False
    return not isinstance(_place_to_go_back_to(table, seat), Refusal)


def answer(table: Table, person: Person, agree: bool, appeal_id: int | None = None) -> list[Event]:
    """One person speaks for a whole device. A no from whoever asked withdraws the question."""
    appeal = table.open_appeal
    if appeal is None or appeal_id not in (None, appeal.id):
        raise Refusal("stale", "That question has been settled already.")
    if person.seat == appeal.seat and not agree:
        return [AppealEnded(Outcome.WITHDRAWN, person.seat)]
    asked = [it for it in table.yet_to_answer if it.player == person.player]
    if not asked:
        raise Refusal("not_asked", "That question is for the others to answer.")
    if agree:
        return [AppealAgreed(it.id) for it in asked]
    return [AppealEnded(Outcome.REFUSED, (person if person in asked else asked[0]).seat)]


def _place_to_go_back_to(table: Table, seat: Seat) -> int | Refusal:
    """How many moves were made before this seat's last, or why that one stands.

    A run of moves of one kind, such as the discards, is taken back whole. Every view asks this, so
    only the last few steps are read.
    """
    play = table.play
    if play is None:
        return _nothing_to_take_back()
    if play.hand.turn is None:
        return Refusal("nothing_to_take_back", "The hand is over, so it is too late to take back.")
    steps, history = play.hand.steps, play.hand.history
    place, at, uncovered = len(history) - 1, len(steps) - 1, False
    while at:
        if "move" not in steps[at]:
            uncovered = uncovered or _uncovers_a_card(table, play.hand, at)
        elif steps[at]["seat"] == seat:
            break
        else:
            place -= 1
        at -= 1
    if place < (given := table.moves_given):
        return _nothing_to_take_back()
    while (
        place > given
        and steps[at - 1].get("seat") == seat
        and in_one_run(history[place - 1], history[place])
    ):
        place, at = place - 1, at - 1
    if table.terms.mode is Mode.SOLO:
        return place
    if uncovered:
        return Refusal("cards_seen", "Hidden cards have been seen since, so that move stands.")
    return _why_not_to_ask(table, play, seat, place) or place


def _nothing_to_take_back() -> Refusal:
    return Refusal("nothing_to_take_back", "You have nothing to take back in this hand.")


def _uncovers_a_card(table: Table, hand: Hand, at: int) -> bool:
    """Whether that step shows any person a card of the stock or the kitty."""
    step = hand.steps[at]
    if step["type"] == "won":
        return False
    taken = (hand.secrets.get(seat, {}).get(at, step) for seat, _ in table.room.dealt_to)
    return bool(step.get("cards") or step.get("face_up") or any("gains" in it for it in taken))


def _why_not_to_ask(table: Table, play: Play, seat: Seat, place: int) -> Refusal | None:
    if play.reasons[place]:
        return Refusal("nothing_to_take_back", "The computer made your last move, and it stands.")
    if _has_nobody_to_ask(table, play.hand, seat):
        return Refusal("nobody_to_ask", "None of the others is here to agree, so that move stands.")
    if not play.appeals:
        return None
    if play.open_appeal:
        return Refusal("already_asked", "Someone has asked already, and is waiting for an answer.")
    if place < _earliest_open_to_question(play, seat):
        return Refusal("already_asked", "That move has been settled, and it stands.")
    lost = sum(it.seat == seat and it.outcome is not Outcome.AGREED for it in play.appeals)
    if lost >= MOST_APPEALS_LOST:
        return Refusal("already_asked", f"You have asked in vain {lost} times in this hand.")
    return None


def _has_nobody_to_ask(table: Table, hand: Hand, seat: Seat) -> bool:
    """Though other people were dealt in. The loop is only a quick way to the usual answer."""
    for person in table.room.people:
        if person.seat and person.seat != seat and not person.stand_in and hand.held(person.seat):
            return False
    return len(table.dealt_in) > 1 and all(it.seat == seat for it in table.holding_cards)


def _earliest_open_to_question(play: Play, seat: Seat) -> int:
    """Nobody asks again after a no, nor unwinds a hand by asking for one move after another."""
    earliest = 0
    for appeal in play.appeals:
        if appeal.seat == seat:
            earliest = appeal.place + (appeal.outcome in (Outcome.REFUSED, Outcome.WITHDRAWN))
        elif appeal.outcome is Outcome.AGREED:
            earliest = min(earliest, appeal.place)
    return earliest
