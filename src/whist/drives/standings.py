"""Score cards, the standings that add them up, and the prizes."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import lcm
from typing import Literal

from whist.drives.drive import TRICKS, Drive, Entry, Round
from whist.drives.movement import DriveKind
from whist.rules import Seat, Side

SITTING_OUT = Fraction(TRICKS, 2)

PrizeName = Literal["first", "second", "third", "first_half", "second_half", "booby"]
_TOP_PRIZES: tuple[PrizeName, ...] = ("first", "second", "third")
_FEWEST_HANDS_FOR_HALVES = 4


@dataclass(frozen=True, slots=True)
class Total:
    entrant: int
    tricks: Fraction
    score: Fraction
    """What is placed by: the tricks, or in a duplicate drive, the tricks above the average.

    Fixed partners have the same, which is their pair's.
    """
    hands: int
    place: int
    throughout: bool
    """Whether they, or their pair, had a part in every hand."""


def tricks_of(entry: Entry, seat: Seat) -> int:
    return entry.north_south if seat.side is Side.NS else TRICKS - entry.north_south


def average(each: Round) -> Fraction:
    """North-South's, over the tables that held the same cards."""
    return Fraction(each.north_south, len(each.scores))


def counted_rounds(drive: Drive) -> list[Round]:
    """A hand that was cut short counts for nobody. A duplicate one needs its average."""
    only_whole = drive.over or drive.terms.kind is DriveKind.DUPLICATE
    return [it for it in drive.rounds if (it.is_scored and not it.sealed) or not only_whole]


def standings(drive: Drive, rounds: Sequence[Round] | None = None) -> list[Total]:
    """Best first. Equal totals share a place, and a fixed pair takes up just one."""
    rounds = counted_rounds(drive) if rounds is None else rounds
    # Sums are kept in whole parts of a trick: adding fractions would hold up a long, large drive.
    parts = 2 * lcm(SITTING_OUT.denominator, *(len(each.in_use) for each in rounds))
    partners = drive.partners if drive.placed_in_pairs else {}
    by_margins = drive.terms.kind is DriveKind.DUPLICATE
    pairs = [(one, other) for one, other in partners.items() if one < other]
    tricks, hands, scores, covered = (defaultdict[int, int](int) for _ in range(4))
    for each in rounds:
        worth = {}
        for entrant, taken, margin in _lines(each, parts):
            worth[entrant] = margin if by_margins else taken
            tricks[entrant] += taken
            scores[entrant] += worth[entrant]
            hands[entrant] += 1
        for entrant, pooled in _pooled(worth, each, pairs):
            scores[entrant] += pooled - worth.get(entrant, 0)
            covered[entrant] += entrant not in worth
    yet_to_play = [] if rounds and drive.over else [it.id for it in drive.playing]
    first_of = {one: min(one, other) for one, other in partners.items()}
    listed = sorted({*hands, *yet_to_play}, key=lambda it: (-scores[it], first_of.get(it, it), it))
    rivals = sorted({(-scores[it], _rival(drive, it)) for it in listed})
    places: dict[int, int] = {}
    for ahead, (score, _) in enumerate(rivals):
        places.setdefault(-score, ahead + 1)
    return [
        Total(
            it,
            Fraction(tricks[it], parts),
            Fraction(scores[it], parts),
            hands[it],
            places[scores[it]],
            hands[it] + covered[it] == len(rounds),
        )
        for it in listed
    ]


def _lines(each: Round, parts: int) -> Iterable[tuple[int, int, int]]:
    """Each entrant's tricks and margin, in parts of a trick."""
    par = each.north_south * parts // len(each.in_use)
    for number, entry in each.scores.items():
        taken = entry.north_south * parts
        north_south, east_west = (taken, taken - par), (TRICKS * parts - taken, par - taken)
        for entrant, line in zip(
            each.tables[number - 1], (north_south, east_west) * 2, strict=True
        ):
            if entrant:
                yield entrant, *line
    if each.is_scored:
        yield from ((entrant, int(SITTING_OUT * parts), 0) for entrant in each.sitting_out)


def _pooled(
    worth: Mapping[int, int], each: Round, pairs: Iterable[tuple[int, int]]
) -> Iterable[tuple[int, int]]:
    """Where partners' scores differ, both have that of the one who played, or else the mean."""
    for pair in pairs:
        if worth.get(pair[0]) != worth.get(pair[1]):
            there = [it for it in pair if it in worth]
            played = [it for it in there if it in each.places] or there
            mean = sum(worth[it] for it in played) // len(played)
            yield from ((it, mean) for it in pair)


def _rival(drive: Drive, entrant: int) -> int:
    """The same for both of a fixed pair."""
    partner = drive.entrants[entrant].partner if drive.rounds else None
    return min(entrant, partner or entrant)


def prizes(drive: Drive) -> dict[PrizeName, list[Total]]:
    """The booby is for someone who was there throughout, and has no top prize."""
    rounds = counted_rounds(drive)
    totals = [total for total in standings(drive) if total.hands]
    top = _TOP_PRIZES[: max(1, _last_place(totals) - 1)]
    won = {name: _placed(totals, place) for place, name in enumerate(top, 1)}
    if len(rounds) >= _FEWEST_HANDS_FOR_HALVES:
        half = len(rounds) // 2
        won["first_half"] = _placed(standings(drive, rounds[:half]), 1)
        won["second_half"] = _placed(standings(drive, rounds[half:]), 1)
    throughout = [total for total in totals if total.throughout]
    if (lowest := _last_place(throughout)) > len(top):
        won["booby"] = _placed(throughout, lowest)
    return {name: winners for name, winners in won.items() if winners}


def _last_place(totals: Sequence[Total]) -> int:
    return max((total.place for total in totals), default=1)


def _placed(totals: Sequence[Total], place: int) -> list[Total]:
    return [total for total in totals if total.place == place and total.hands]


def plain(number: Fraction | float) -> float:
    """Whole numbers stay whole in JSON."""
    return int(number) if number == int(number) else round(float(number), 2)
