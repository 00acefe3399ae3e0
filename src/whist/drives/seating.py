"""The seating for the next hand. After the first, it follows from the scores, with no chance."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random

from whist.drives.drive import TRICKS, Drive, Round
from whist.drives.movement import Four, moved
from whist.drives.reseating import mates_among, reseat_in_pairs, reseat_singly, two_by_two


@dataclass(frozen=True, slots=True)
class Seating:
    tables: tuple[Four, ...]
    sitting_out: tuple[int, ...]
    pairs: tuple[tuple[int, int], ...]
    """The fixed pairs, in a kind that has them, whether or not they play this hand."""


def can_be_seated(drive: Drive) -> bool:
    return len(drive.playing) >= (1 if drive.on_screens else 4)


def drawn(drive: Drive, chance: Random) -> Seating:
    """For the hand that is to begin. Only the first hand's places are left to chance."""
    if drive.rounds:
        return next_seating(drive)
    playing = [entrant.id for entrant in drive.playing]
    return _seating(drive, [], chance.sample(playing, len(playing)))


def next_seating(drive: Drive, if_unsettled: bool = True) -> Seating:
    """`if_unsettled` says whether North-South are taken to win where no score is agreed yet.

    Whoever comes in takes over a place in the last hand, and then moves as its owner would have.
    So a person's next table hangs on one result, and their seat and partner each on one more:
    whatever is the same for both values of `if_unsettled` is the same for every outcome.
    """
    last = drive.rounds[-1]
    seating = _seating(drive, last.tables, [entrant.id for entrant in drive.playing])
    ring, added = seating.tables[: len(last.tables)], seating.tables[len(last.tables) :]
    won = [_north_south_won(last, number, if_unsettled) for number in range(1, len(ring) + 1)]
    return replace(
        seating, tables=(*moved(drive.terms.kind, ring, won, drive.terms.movers), *added)
    )


def _north_south_won(last: Round, number: int, if_unsettled: bool) -> bool:
    if number not in last.in_use:
        return True
    if number not in last.scores or number in last.disputes:
        return if_unsettled
    return last.scores[number].north_south > TRICKS // 2


def _seating(drive: Drive, tables: Sequence[Four], present: list[int]) -> Seating:
    fixed = drive.terms.kind.has_fixed_pairs
    pairs = _pairs(drive) if fixed else []
    partners = {one: other for pair in pairs for one, other in (pair, pair[::-1])}
    mates = mates_among(sorted(present), partners) if fixed else {}
    out = [] if drive.on_screens else _to_sit_out(drive.rounds, present, mates)
    playing = [entrant for entrant in present if entrant not in out]
    seated = reseat_in_pairs(tables, playing, mates) if fixed else reseat_singly(tables, playing)
    return Seating(tuple(seated), tuple(out), tuple(pairs))


def _pairs(drive: Drive) -> list[tuple[int, int]]:
    """Those who chose each other; then wishes that nobody has crossed; then the rest in order.

    Once the drive has started, a pair outlasts the absence of either, and only the desk parts it.
    """
    free = {entrant.id: entrant.partner for entrant in drive.playing}
    pairs = [
        (one, other)
        for one, other in drive.partners.items()
        if one < other and (drive.rounds or (one in free) == (other in free))
    ]
    for pair in pairs:
        for entrant in pair:
            free.pop(entrant, None)
    for one, wish in list(free.items()):
        if one in free and wish in free and not free[wish]:
            pairs.append((one, wish))
            del free[one], free[wish]
    # Two who come late have most likely come together, and must not be split by an odd one out.
    rest = reversed(free) if drive.rounds else free
    return pairs + [(one, other) for one, other in two_by_two(rest) if other]


def _to_sit_out(
    rounds: Sequence[Round], present: Sequence[int], mates: Mapping[int, int | None]
) -> list[int]:
    """Those who have had the fewest turns. Of two or three, two are a pair, if there are pairs."""
    turns = _turns_out(rounds, present)
    # Partners are next to each other, behind an odd one out who has had as many turns.
    queue = sorted(present, key=lambda it: (turns[it], min(it, mates.get(it) or 0), it))
    spare = len(present) % 4
    pairs = [(it, mate) for it in queue if spare > 1 and (mate := mates.get(it))]
    together = min(pairs, key=lambda pair: turns[pair[0]] + turns[pair[1]], default=())
    return [*together, *(it for it in queue if it not in together)][:spare]


def _turns_out(rounds: Sequence[Round], present: Sequence[int]) -> Counter[int]:
    turns: Counter[int] = Counter()
    before: set[int] = set()
    for each in rounds:
        there = {*each.places, *each.sitting_out}
        _bring_level(turns, before, there)
        turns.update(each.sitting_out)
        before = there
    _bring_level(turns, before, set(present))
    return turns


def _bring_level(turns: Counter[int], before: set[int], now: set[int]) -> None:
    """Nobody owes turns for hands that they missed, nor loses one that they have had."""
    if arrivals := now - before:
        fewest = min((turns[it] for it in now & before), default=0)
        for entrant in arrivals:
            turns[entrant] = max(turns[entrant], fewest)
