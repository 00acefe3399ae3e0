"""The JSON of a view. docs/programmers/api.md says what each field means."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any, Literal, NotRequired

# Before Python 3.12, pydantic can describe only this TypedDict, not the standard library's.
from typing_extensions import TypedDict

from whist.games import AnyCard, Move, Seat, Side, Step
from whist.games.decision import LEVELS
from whist.rules import Card, Suit
from whist.tables.cutting_in import CutIn
from whist.tables.engines import Lapse, Lineup
from whist.tables.stored_values import AtDrive, Bookmark, Kind, Mark, Message, Mode, News, Outcome
from whist.tables.table import Phase


class _OneOf:
    """Tells the API's description of choices that are listed elsewhere."""

    def __init__(self, choices: Iterable[str]) -> None:
        self._choices = list(choices)

    def __get_pydantic_json_schema__(self, *_: object) -> dict[str, object]:
        return {"type": "string", "enum": self._choices}


Level = Annotated[str, _OneOf(LEVELS)]
Aid = Literal["hint", "why", "take_back", "ask_to_take_back", "play_out"]
BySide = Mapping[Side, int]
PersonBySeat = dict[Seat, int]
NameBySeat = dict[Seat, str]
RulesFrom = Literal["now", "next_game", "next_rubber"]
RulesShown = dict[str, Any]
"""The game's `Rules.as_json()`."""


class LineShown(TypedDict):
    """The game's own `Line` adds to these."""

    hand_id: str | None
    deal_number: str | None
    deal_hash: str | None
    marks: Sequence[Mark]
    dealer: Seat
    trump: Suit | None
    tricks: BySide
    before: BySide
    after: BySide


class HandPlanned(TypedDict):
    cards: int
    turned: bool
    """Whether a card is turned up for trump."""
    trump: Suit | None
    """Where none is turned: the trump, or null for no trump."""


class GameShown(TypedDict):
    winner: Side | None
    score: BySide
    worth: int


class RubberShown(TypedDict):
    games: list[GameShown]
    winner: Side | None
    points: int | None


class PracticeShown(TypedDict):
    hand: str | None
    position: str | None
    cards_played: int
    tricks: BySide | None
    table: str | None


class SeriesShown(TypedDict):
    id: str
    hands: int


class PersonShown(TypedDict):
    id: int
    name: str
    seat: Seat | None
    host: bool
    away: bool
    stand_in: bool
    ready: bool
    games: int
    won: int
    shares_with: int | None


class GoneShown(TypedDict):
    id: int
    name: str
    games: int
    won: int


class DrawShown(TypedDict):
    seat: Seat
    card: Card


class CutDrawn(TypedDict):
    id: int
    draws: list[list[DrawShown]]
    dealer: Seat


class EnginesShown(TypedDict):
    chosen: Lineup
    next: Lineup | None
    seats: Mapping[Seat, str]
    lapses: Sequence[Lapse]


class AppealShown(TypedDict):
    id: int
    seat: Seat
    moves_made: int
    """How many moves would stand."""
    what: str
    outcome: Outcome
    ended_by: Seat | None
    yet_to_answer: list[int]


class Surroundings(TypedDict):
    """What everyone sees, and a move in mid-hand leaves unchanged."""

    id: str
    name: str | None
    leisure: bool
    mode: Mode
    kind: Kind
    game: str
    seats: Sequence[Seat]
    sides: Sequence[Side]
    phase: Phase
    hand_number: int
    dealer: Seat | None
    turned: AnyCard | None
    deal_number: str | None
    deal_hash: str | None
    all_hands: Mapping[str, Sequence[AnyCard]] | None
    rest: Sequence[AnyCard] | None
    score: BySide
    rules: RulesShown
    level: Level
    next_rules: RulesShown | None
    next_level: Level | None
    rules_from: RulesFrom
    sheet: list[LineShown]
    winner: Side | None
    won_by: Sequence[Side]
    out: Sequence[Seat]
    rubber: RubberShown | None
    practice: PracticeShown | None
    series: SeriesShown | None
    drive: AtDrive | None
    people: list[PersonShown]
    gone: list[GoneShown]
    idle: list[int]
    watchers: list[int]
    open_seats: list[Seat]
    cutting_in: list[CutIn]
    passed_over: list[int]
    next_seats: PersonBySeat
    dealt_to: PersonBySeat
    left_since: NameBySeat
    news: Sequence[News]
    cut: CutDrawn | None
    chat: Sequence[Message]
    engines: NotRequired[EnginesShown]
    schedule: NotRequired[list[HandPlanned]]
    """In Contract Whist, once the cards are dealt: every hand of the game, in order."""


class PublicPlay(TypedDict):
    """What everyone sees of the play."""

    version: int
    turn: Seat | None
    trump: Suit | None
    moves_made: int
    plays: Sequence[AnyCard]
    winners: list[Seat]
    tricks: BySide
    facts: Mapping[str, Any]
    waiting_for: list[int]
    appeal: AppealShown | None


class Holding(TypedDict):
    me: int | None
    seat: Seat | None
    hand: Sequence[AnyCard]
    legal: Sequence[Move]
    moves: Sequence[Move]
    can: list[Aid]


class Companion(Holding):
    """What someone else who plays on the caller's device sees in place of the caller's own."""

    timeline: Sequence[Step]


class OwnPlace(Holding):
    """What only this caller sees."""

    removed: bool
    looked: Bookmark | None
    unheard: list[AppealShown]
    companions: list[Companion]


class Offers(TypedDict):
    stand_in: list[Seat]
    take_over: bool
    sit: list[Seat]


class View(Surroundings, PublicPlay, OwnPlace):
    """What one caller may see of a table."""

    offers: Offers
    timeline: Sequence[Step]
