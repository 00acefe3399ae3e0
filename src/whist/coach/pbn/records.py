"""What a PBN file holds."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date

from typing_extensions import TypedDict

from whist.rules import SEATS, Card, Hand, Seat


@dataclass(frozen=True, slots=True)
class PbnRecord:
    """One hand, which may be unfinished or not yet begun."""

    hand: Hand
    tags: Mapping[str, str] = field(default_factory=dict)
    """Such as ``Event`` and ``North``. Those that are empty or ``?`` are left out."""
    number: int = 1
    """The record's place in its file, from 1. Records that could not be read count too."""

    @classmethod
    def of(
        cls,
        hand: Hand,
        *,
        names: Mapping[Seat, str] | None = None,
        day: date | None = None,
        deal_number: int | str | None = None,
        event: str | None = None,
    ) -> "PbnRecord":
        """A record to write."""
        tags = {Seat(seat).label: name for seat, name in (names or {}).items()}
        tags["Event"] = event or ""
        tags["Date"] = f"{day.year:04}.{day.month:02}.{day.day:02}" if day else ""
        tags["DealNumber"] = "" if deal_number is None else str(deal_number)
        return cls(hand, {name: value for name, value in tags.items() if value})

    @property
    def names(self) -> dict[Seat, str]:
        """The players whom the record names."""
        return {seat: self.tags[seat.label] for seat in SEATS if seat.label in self.tags}


class NoticeShown(TypedDict):
    record: int
    line: int
    message: str
    passed_out: bool
    position: str | None


@dataclass(frozen=True, slots=True)
class PbnNotice:
    """Why a record gave no hand."""

    record: int
    line: int
    message: str
    needs_trump: bool = False
    """Whether choosing a trump for the record would mend this."""
    passed_out: bool = False
    position: str | None = None
    """For a record with only one hand or two: its link for the analysis board."""

    def __str__(self) -> str:
        place = "" if self == NOT_PBN else f"Record {self.record}, line {self.line}: "
        return place + self.message

    def as_json(self) -> NoticeShown:
        return {
            "record": self.record,
            "line": self.line,
            "message": self.message,
            "passed_out": self.passed_out,
            "position": self.position,
        }


NOT_PBN = PbnNotice(1, 1, 'This is not PBN: it has no tag like [Deal "N:..."].')
"""The one problem of a file that is something else altogether."""


@dataclass(frozen=True, slots=True)
class PbnFile:
    """Every record of a file is in one of these three."""

    records: tuple[PbnRecord, ...]
    problems: tuple[PbnNotice, ...]
    """Records with a mistake in them, such as a revoke."""
    skipped: tuple[PbnNotice, ...]
    """Sound records that hold no hand of Whist, such as a passed-out board."""


class BadRecord(Exception):
    """A mistake at a line of the record that is being read."""

    def __init__(self, line: int, message: str, needs_trump: bool = False) -> None:
        super().__init__(line, message)
        self.line = line
        self.message = message
        self.needs_trump = needs_trump


class NoHand(BadRecord):
    """The record that is being read has no mistake, but nothing to play either."""


class PassedOut(NoHand):
    """Nobody bid on the board."""


class FewHands(NoHand):
    """Too few hands are known to make a deal."""

    def __init__(self, line: int, held: Mapping[Seat, tuple[Card, ...]]) -> None:
        super().__init__(line, f"Only {len(held)} of the four hands are known.")
        self.held = held
