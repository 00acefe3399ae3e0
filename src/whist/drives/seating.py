"""The seating for the next hand. After the first, it follows from the scores, with no chance."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

from whist.drives.drive import TRICKS, Drive, Round
from whist.drives.movement import Four, moved
from whist.drives.reseating import reseat_in_pairs, reseat_singly, two_by_two


@dataclass(frozen=True, slots=True)
class Seating:
    tables: tuple[Four, ...]
    sitting_out: tuple[int, ...]
    pairs: tuple[tuple[int, int], ...]
    """The fixed pairs, in a kind that has them."""


def can_be_seated(drive: Drive) -> bool:
    return len(drive.playing) >= (1 if drive.on_screens else 4)


def first_seating(drive: Drive, chance: Random) -> Seating:
    """The places are drawn."""
    playing = [entrant.id for entrant in drive.playing]
    return _seating(drive, [], chance.sample(playing, len(playing)))


def next_seating(drive: Drive, if_unfinished: bool = True) -> Seating:
    """`if_unfinished` says whether North-South are taken to win at tables that have no score."""
    last = drive.rounds[-1]
    won = [
        last.scores[number].north_south > TRICKS // 2 if number in last.scores else if_unfinished
        for number in range(1, len(last.tables) + 1)
    ]
    tables = moved(drive.terms.kind, last.tables, won)
    return _seating(drive, tables, [entrant.id for entrant in drive.playing])


def _seating(drive: Drive, tables: Sequence[Four], present: list[int]) -> Seating:
    fixed = drive.terms.kind.has_fixed_pairs
    pairs = _pairs(drive) if fixed else []
    partners = {one: other for pair in pairs for one, other in (pair, pair[::-1])}
    out = [] if drive.on_screens else _to_sit_out(drive.rounds, present, partners)
    playing = [entrant for entrant in present if entrant not in out]
    seated = reseat_in_pairs(tables, playing, partners) if fixed else reseat_singly(tables, playing)
    return Seating(tuple(seated), tuple(out), tuple(pairs))


def _pairs(drive: Drive) -> list[tuple[int, int]]:
    """Those who chose each other; then wishes that nobody has crossed; then the rest in order."""
    free = {entrant.id: entrant.partner for entrant in drive.playing}
    pairs = []
    for returned in (True, False):
        for one, wish in list(free.items()):
            if one in free and wish in free and (free[wish] == one if returned else not free[wish]):
                pairs.append((one, wish))
                del free[one], free[wish]
    return pairs + [(one, other) for one, other in two_by_two(free) if other]


def _to_sit_out(
    rounds: Sequence[Round], present: Sequence[int], partners: Mapping[int, int]
) -> list[int]:
    """Those who have had the fewest turns. Partners are next to each other in the queue."""
    turns: Counter[int] = Counter()
    before: set[int] = set()
    for each in rounds:
        there = {*each.places, *each.sitting_out}
        _bring_level(turns, before, there)
        turns.update(each.sitting_out)
        before = there
    _bring_level(turns, before, set(present))
    queue = sorted(present, key=lambda it: (turns[it], min(it, partners.get(it, it)), it))
    return queue[: len(present) % 4]


def _bring_level(turns: Counter[int], before: set[int], now: set[int]) -> None:
    """Nobody owes turns for hands that they missed, nor loses one that they have had."""
    if arrivals := now - before:
        fewest = min((turns[it] for it in now & before), default=0)
        for entrant in arrivals:
            turns[entrant] = max(turns[entrant], fewest)
