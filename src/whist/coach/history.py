"""A person's statistics, from one small record for each finished hand."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise
from typing import get_args

from whist.coach.estimate import Wording, estimate
from whist.coach.missed import missed_tips
from whist.coach.shapes import (
    Company,
    ContestsShown,
    EstimateShown,
    Grade,
    ResultsInCompany,
    ResultsShown,
    RunShown,
    Statistics,
)
from whist.coach.verdict import Verdict
from whist.games import DEFAULT, Variant, named

_SHORTEST_RUN = 10
_NO_LEVEL = "engine"
_MOST_RUNS = 12

_LUCK = Wording(
    above="Your cards have been worth {size} {measure} a hand more than average cards.",
    below="Your cards have been worth {size} {measure} a hand less than average cards.",
    level="Your cards have been about average.",
)
_SKILL = {
    "tricks": Wording(
        above="You have taken {size} tricks a hand more than Hard took with the same cards.",
        below="You have taken {size} tricks a hand fewer than Hard took with the same cards.",
        level="You have taken about as many tricks as Hard took with the same cards.",
    ),
    "points": Wording(
        above="You have scored {size} points a hand more than Hard did with the same cards.",
        below="You have scored {size} points a hand fewer than Hard did with the same cards.",
        level="You have scored about as many points as Hard did with the same cards.",
    ),
}


@dataclass(frozen=True, slots=True)
class HandRecord:
    """One finished hand, from one person's side."""

    id: str
    when: datetime
    mode: str
    """``solo`` or ``friends``."""
    level: str
    tricks: int
    par: int | None = None
    """In the game's measure."""
    marks: tuple[str, ...] = ()
    """Any of ``hint``, ``take_back`` and ``replay``."""
    won_game: bool | None = None
    """None unless this hand ended a game."""
    won_rubber: bool | None = None
    """None unless this hand ended a rubber."""
    kind: str = "game"
    """Or ``practice``, ``daily`` or ``challenge``."""
    table: str | None = None
    """Shared by the hands of one table, so that a game can be told from its last hand."""
    with_engine: bool = False
    """An outside engine had a seat, so the hand and its game belong to no level."""
    games_before: int = 0
    """How many games its table had finished, which shows up one that the person left."""
    points: int | None = None
    """In a game that is measured in points."""
    average_par: float | None = None
    """The par of average cards, in a game whose yardstick does not have it."""

    @property
    def outcome(self) -> int:
        return self.tricks if self.points is None else self.points

    @property
    def is_replay(self) -> bool:
        """Its cards had been seen, so it is practice, and not another hand."""
        return "replay" in self.marks


@dataclass(frozen=True, slots=True)
class Progress:
    """All of a person's statistics."""

    _figures: Statistics

    def as_json(self) -> Statistics:
        return self._figures


def progress(
    records: Iterable[HandRecord],
    verdicts: Mapping[str, Sequence[Verdict]],
    game: str = DEFAULT.name,
) -> Progress:
    """The statistics of one game's hands, given the verdicts on the person's moves, by hand id."""
    variant = named(game)
    hands = sorted(records, key=lambda record: record.when)
    dealt = [hand for hand in hands if not hand.is_replay]
    replays = {hand.id for hand in hands if hand.is_replay}
    verdicts = {hand: cards for hand, cards in verdicts.items() if hand not in replays}
    found = Counter(verdict.verdict for cards in verdicts.values() for verdict in cards)
    graded = Counter(verdict.grade for cards in verdicts.values() for verdict in cards)
    figures: Statistics = {
        "game": game,
        "measure": variant.measure,
        "unit": variant.unit,
        "totals": _results(dealt, [it.won_game for it in hands], [it.won_rubber for it in hands]),
        "by_level": _by_level(hands, dealt),
        "trend": _trend(dealt, variant),
        "luck": _luck(dealt, variant),
        "skill": _skill(hands, variant, marked=False),
        "marked_skill": _skill(hands, variant, marked=True),
        "cards": {kind: found[kind] for kind in ("sound", "unlucky", "mistake", "forced")},
        "grades": {grade: graded[grade] for grade in get_args(Grade)},
        "missed_tips": missed_tips(verdicts),
    }
    return Progress(figures)


def _results(
    dealt: Sequence[HandRecord], games: Sequence[bool | None], rubbers: Sequence[bool | None]
) -> ResultsShown:
    return {
        "hands": len(dealt),
        "tricks": sum(hand.tricks for hand in dealt),
        "tricks_per_hand": _mean([hand.tricks for hand in dealt]),
        "points_per_hand": _mean([hand.points for hand in dealt if hand.points is not None]),
        "games": _played_and_won(games),
        "rubbers": _played_and_won(rubbers),
    }


def _mean(figures: Sequence[int]) -> float | None:
    return round(sum(figures) / len(figures), 2) if figures else None


def _played_and_won(outcomes: Sequence[bool | None]) -> ContestsShown:
    return {"played": len(outcomes) - outcomes.count(None), "won": outcomes.count(True)}


def _by_level(hands: Sequence[HandRecord], dealt: Sequence[HandRecord]) -> list[ResultsInCompany]:
    games = _contests(hands, lambda hand: hand.won_game)
    rubbers = _contests(hands, lambda hand: hand.won_rubber)
    return [
        {"level": name, **_results(played, games[name], rubbers[name])}
        for name in get_args(Company)
        if (played := [it for it in dealt if _group(it) == name]) or games[name] or rubbers[name]
    ]


def _group(record: HandRecord) -> str:
    if record.with_engine:
        return _NO_LEVEL
    if record.mode == "friends":
        return "friends"
    return record.kind if record.kind in ("daily", "challenge") else record.level


def _contests(
    hands: Sequence[HandRecord], outcome: Callable[[HandRecord], bool | None]
) -> dict[str, list[bool]]:
    """Games, or rubbers, by group. One in which the level was changed belongs to no level."""
    met: dict[str, set[str]] = defaultdict(set)
    game_due: dict[str, int] = {}
    outcomes: dict[str, list[bool]] = defaultdict(list)
    for hand in hands:
        table = hand.table or hand.id
        if hand.games_before > game_due.get(table, 0):
            met[table].clear()  # What they met before was in a game that ended without them.
        game_due[table] = hand.games_before + (hand.won_game is not None)
        met[table].add(_group(hand))
        if (won := outcome(hand)) is not None:
            groups = met.pop(table)
            if _NO_LEVEL not in groups:
                outcomes[_group(hand) if len(groups) == 1 else "mixed"].append(won)
    return outcomes


def _luck(hands: Sequence[HandRecord], variant: Variant) -> EstimateShown:
    """Hard beats weaker players with average cards too, and that is not luck."""
    known = variant.yardstick.average_par
    worth = [
        hand.par - average
        for hand in hands
        if hand.par is not None and (average := known.get(hand.level, hand.average_par)) is not None
    ]
    return estimate(worth, _LUCK, variant, variant.yardstick.luck_spread)


def _skill(hands: Sequence[HandRecord], variant: Variant, *, marked: bool) -> EstimateShown:
    alike = [hand for hand in hands if bool(hand.marks) == marked]
    gains = [hand.outcome - hand.par for hand in alike if hand.par is not None]
    return estimate(gains, _SKILL[variant.measure], variant, variant.yardstick.skill_spread)


def _trend(hands: Sequence[HandRecord], variant: Variant) -> list[RunShown]:
    count = min(len(hands) // _SHORTEST_RUN, _MOST_RUNS)
    if count < 2:
        return []
    cuts = [len(hands) * place // count for place in range(count + 1)]
    return [_run(hands[start:end], variant) for start, end in pairwise(cuts)]


def _run(hands: Sequence[HandRecord], variant: Variant) -> RunShown:
    """Hands that followed one another: one point of the trend."""
    return {
        "from": hands[0].when.isoformat(),
        "to": hands[-1].when.isoformat(),
        "hands": len(hands),
        "tricks_per_hand": _mean([hand.tricks for hand in hands]),
        "skill": _skill(hands, variant, marked=False),
    }
