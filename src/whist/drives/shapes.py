"""The JSON of a drive. docs/programmers/drives-api.md says what each field means."""

from collections.abc import Sequence
from typing import Literal

from typing_extensions import TypedDict

from whist.drives.drive import Cards, Correction, DrivePhase, SeatChange, Status
from whist.drives.movement import DriveKind, Movers, Place
from whist.drives.standings import PrizeName
from whist.rules import Card, Seat, Suit


class Placing(TypedDict):
    entrant: int
    name: str
    tricks: float
    score: float
    hands: int
    place: int


class PrizeShown(TypedDict):
    prize: PrizeName
    winners: list[Placing]


class Notices(TypedDict):
    """What everyone sees."""

    id: str
    name: str
    kind: DriveKind
    cards: Cards
    hands: int
    level: str
    movers: Movers
    trumps: Sequence[Suit | None]
    phase: DrivePhase
    paused: bool
    for_tea: bool
    hand: int
    trump: Suit | None
    next_trump: Suit | None
    dealer: Seat | None
    organiser: str | None
    playing: int
    still_playing: list[int]
    standings_held: bool
    standings: list[Placing]
    prizes: list[PrizeShown]
    prizes_held: bool


class EntrantShown(TypedDict):
    id: int
    name: str
    status: Status
    role: Literal["organiser", "steward"] | None
    has_device: bool
    listed: bool
    unclaimed: bool
    partner: int | None


class EntryShown(TypedDict):
    north_south: int
    by: int | None


class DriveTable(TypedDict):
    number: int
    id: str | None
    seats: dict[str, Place]
    finished: bool
    north_south: int | None
    by: int | None
    disputes: list[EntryShown]


class NextSeating(TypedDict):
    tables: list[dict[str, Place]]
    sitting_out: Sequence[int]


class TableProgress(TypedDict):
    number: int
    tricks_played: int
    waiting_for: int | None
    slow: bool


class Hall(TypedDict):
    """Everyone, and every table."""

    people: list[EntrantShown]
    tables: list[DriveTable]
    sitting_out: Sequence[int]
    next: NextSeating | None
    progress: list[TableProgress]
    not_ready: list[int]
    absent: list[int]
    trumps: list[Suit | None]


class Dispute(TypedDict):
    hand: int
    table: int
    entries: list[EntryShown]


class NameWanted(TypedDict):
    entrant: int
    asks_for: int
    in_use: bool
    """The device that has the name is connected."""


class Desk(TypedDict):
    """What only the organiser and the stewards see."""

    disputes: list[Dispute]
    corrections: Sequence[Correction]
    seat_changes: Sequence[SeatChange]
    asking: list[NameWanted]


class CardLine(TypedDict):
    hand: int
    trump: Suit | None
    table: int | None
    seat: Seat | None
    partner: str | None
    opponents: list[str | None]
    tricks: float | None
    margin: float | None
    total: float
    total_margin: float | None
    hand_id: str | None
    entered_by: str | None
    disputed: bool


class NextPlace(TypedDict):
    table: int | None
    seat: Seat | None
    partner: str | None
    partner_known: bool


class OwnEntry(EntrantShown):
    ready: bool
    absent: bool
    asks_for: int | None
    card: list[CardLine]
    next: NextPlace | None


class DriveView(Notices):
    """What one caller may see of a drive."""

    version: int
    season: str | None
    table: str | None
    me: OwnEntry | None
    moves_on_in: int | None
    hall: Hall | None
    desk: Desk | None


class TravellerLine(TypedDict):
    table: int
    names: dict[str, str | None]
    north_south: int | None
    margin: float | None
    hand_id: str | None


class Traveller(TypedDict):
    """One hand, at every table."""

    hand: int
    trump: Suit | None
    dealer: Seat
    counts: bool
    average: float | None
    deal_number: str | None
    hands: dict[str, Sequence[Card]] | None
    tables: list[TravellerLine]
    sitting_out: list[str]
    seating: NextSeating


class ScoreCard(Placing):
    card: list[CardLine]


class DealToMake(TypedDict):
    hand: int
    trump: Suit | None
    dealer: Seat
    hands: dict[str, Sequence[Card]]
