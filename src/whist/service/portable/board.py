"""The analysis board's answers. Each takes the query of a position's link, and stores nothing."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from urllib.parse import parse_qs

from typing_extensions import TypedDict

from whist.coach.judge import verdict_on
from whist.coach.shapes import VerdictShown
from whist.coach.values import move_values
from whist.coach.whereabouts import likely_hand, whereabouts
from whist.games import AnyCard, Hand, Move, Seat, Standing, Step, View
from whist.games.cards import in_order
from whist.games.positions.fitting import CardsWanted, hand_of, moves_open
from whist.games.positions.link import ending_link, read_link, within_limit, write_link
from whist.games.positions.notation import read_cards
from whist.games.positions.position import Position
from whist.games.registry import played_under
from whist.games.seats import seat_label
from whist.rules import WhistError
from whist.tables.advice import Hint, hint_shown
from whist.tables.events.terms import Opened
from whist.tables.refusal import Invalid
from whist.tables.shapes import RulesShown
from whist.tables.stored_values import Kind, Mode, Programme, SetDeal

_LONGEST_NAME = 40
_DEEPER = 4


class Wanted(TypedDict):
    name: str
    """Of the cards that are not dealt: "kitty" or "stock"."""
    places: Sequence[int]
    among: Sequence[AnyCard]
    then: Sequence[str]
    """The words of the moves that wait for them."""


class BoardShown(TypedDict):
    game: str
    rules: RulesShown
    standing: Standing | None
    position: str
    seat: Seat | None
    all_hands: Mapping[str, Sequence[AnyCard]]
    rest: Sequence[AnyCard | None]
    moves: Sequence[Move]
    made_up: int
    ending: str | None
    options: Sequence[Sequence[Move]]
    timeline: Sequence[Step]
    wanted: Wanted | None


class ValueShown(TypedDict):
    move: Move
    value: float
    stderr: float
    rank: int
    plain_error: bool


class ValuesShown(TypedDict):
    seat: Seat
    unit: str
    values: list[ValueShown]
    hint: Hint


class AllSeenShown(TypedDict):
    tricks: Mapping[str, int]


class WhereaboutsShown(TypedDict):
    seat: Seat
    cards: Mapping[str, Mapping[str, float]]


class CardsShown(TypedDict):
    cards: Sequence[AnyCard | None]


def cards(text: str, whose: str) -> CardsShown:
    with _as_refusals():
        return {"cards": read_cards(within_limit(text), whose[:_LONGEST_NAME])}


def is_quick(query: str) -> bool:
    """Whether `board` needs no search, as it does to make up the tricks before an ending."""
    return "lead" not in parse_qs(query)


def board(query: str) -> BoardShown:
    """If the one known seat has seen cards that are not given, it stops short and asks for them."""
    with _as_refusals():
        position, wanted = read_link(query), None
        try:
            hand = hand_of(position)
        except CardsWanted as lack:
            hand = hand_of(replace(position, moves=lack.made))
            wanted = _wanted(position, hand, lack)
    seat, timeline = position.only_seat, _timeline(position, hand)
    dealt = dict(zip(hand.rules.seats, hand.deal.hands, strict=True))
    return {
        "game": played_under(hand.rules).name,
        "rules": hand.rules.as_json(),
        "standing": hand.standing,
        "position": write_link(position),
        "seat": seat,
        "all_hands": {seat: dealt[seat]} if seat else dealt,
        "rest": position.rest if seat else hand.deal.rest,
        "moves": _moves(timeline),
        "made_up": min(position.made_up, len(hand.history)),
        "ending": _ending(position, hand),
        "options": [moves_open(each, seat) for each in hand.states()],
        "timeline": timeline,
        "wanted": wanted,
    }


def values(query: str) -> ValuesShown:
    view = _view_on_turn(query)
    variant = played_under(view.rules)
    found = move_values(view, _DEEPER if "deeper" in parse_qs(query) else 1)
    hint, tutor = hint_shown(variant.hint(view), variant), variant.tutor(view)
    hinted = (hint["move"], *hint["then"], hint["best"] and hint["best"]["move"])
    shown: list[ValueShown] = [
        {
            "move": move,
            "value": round(it.value, 3),
            "stderr": round(it.stderr, 3),
            "rank": it.rank,
            "plain_error": move not in hinted and tutor.error_in(move) is not None,
        }
        for move, it in found.items()
    ]
    return {"seat": view.seat, "unit": variant.unit, "values": shown, "hint": hint}


def verdict(query: str) -> VerdictShown:
    """On the last move."""
    position, hand = _fitted(query)
    last = len(hand.history) - 1
    if last < 0:
        raise _impossible("No move has been made, so there is none to judge.")
    if position.only_seat:
        last = max(hand.places_of(position.only_seat), default=last)
    _check_known(position, hand.rewind(last))
    return verdict_on(hand, last, with_hindsight=False).as_json()


def all_seen(query: str) -> AllSeenShown:
    """It may raise `NoSolver`, or take minutes over a freak deal."""
    position, hand = _fitted(query)
    solver = played_under(hand.rules).solver
    if solver is None or position.only_seat:
        raise _impossible("Only a whole deal of classic Whist is solved with all cards seen.")
    return {"tricks": solver.values(hand)}


def unseen(query: str) -> WhereaboutsShown:
    view = _view_on_turn(query)
    places = {
        str(card): {seat: round(chance, 3) for seat, chance in chances.items()}
        for card, chances in whereabouts(view).items()
    }
    return {"seat": view.seat, "cards": places}


def table(query: str, level: str, seed: int) -> Opened:
    """A practice for the seat on turn. Hands that are not known are dealt as they might well be."""
    position, hand = _fitted(query)
    seat = _check_known(position, hand)
    if position.only_seat:
        hand = likely_hand(hand, seat, seed)
    chosen = SetDeal(hand.deal.stored(), None, seat, level, True, hand.history, hand.standing)
    link = f"{write_link(position)}&moves={','.join(_moves(_timeline(position, hand)))}"
    programme = Programme("", (chosen,), position=link)
    variant, rules = played_under(hand.rules), hand.rules.for_one_hand()
    return Opened.of(Mode.SOLO, level, variant, rules, Kind.PRACTICE, programme)


def _ending(position: Position, hand: Hand) -> str | None:
    start = hand.rewind(position.made_up)
    is_ending = start.turn and start.tricks and not start.trick.plays and not position.only_seat
    return (
        ending_link(start)
        if is_ending and played_under(hand.rules).setup().longest_ending
        else None
    )


def _timeline(position: Position, hand: Hand) -> list[Step]:
    return hand.timeline(position.only_seat) if position.only_seat else hand.open_timeline()


def _moves(timeline: Sequence[Step]) -> list[Move]:
    return [step["move"] for step in timeline if "move" in step]


def _wanted(position: Position, before: Hand, lack: CardsWanted) -> Wanted:
    assert position.only_seat
    unseen = [it for it in before.view(position.only_seat).unseen if it not in position.rest]
    name = played_under(position.rules).setup().rest_name or ""
    return {"name": name, "places": lack.places, "among": in_order(unseen), "then": lack.to_come}


def _fitted(query: str) -> tuple[Position, Hand]:
    with _as_refusals():
        position = read_link(query)
        return position, hand_of(position)


def _view_on_turn(query: str) -> View:
    position, hand = _fitted(query)
    return hand.view(_check_known(position, hand))


def _check_known(position: Position, hand: Hand) -> Seat:
    """The seat on turn."""
    if hand.turn is None:
        raise _impossible("The hand is over.")
    if position.only_seat not in (None, hand.turn):
        raise _impossible(f"It is {seat_label(hand.turn)}'s turn, and that hand is not known.")
    return hand.turn


def _impossible(message: str) -> Invalid:
    return Invalid("impossible_position", message)


@contextmanager
def _as_refusals() -> Iterator[None]:
    try:
        yield
    except WhistError as error:
        raise _impossible(str(error)) from None
