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

AVERAGE_PAR = {"easy": 6.87, "normal": 6.75, "hard": 6.5}
"""Par on average cards: see docs/programmers/coach.md. Beating the weak is not luck."""

_SHORTEST_RUN = 10
_NO_LEVEL = "engine"
_MOST_RUNS = 12

_LUCK = Wording(
    above="Your cards have been worth {} tricks a hand more than average cards.",
    below="Your cards have been worth {} tricks a hand less than average cards.",
    level="Your cards have been about average.",
    spread=2.0,
)
_SKILL = Wording(
    above="You have taken {} tricks a hand more than Hard took with the same cards.",
    below="You have taken {} tricks a hand fewer than Hard took with the same cards.",
    level="You have taken about as many tricks as Hard took with the same cards.",
    spread=0.9,
)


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
    """From `par_tricks`."""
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


def progress(records: Iterable[HandRecord], verdicts: Mapping[str, Sequence[Verdict]]) -> Progress:
    """The statistics of these hands, given the verdicts on the person's own cards, by hand id."""
    hands = sorted(records, key=lambda record: record.when)
    dealt = [hand for hand in hands if not hand.is_replay]
    replays = {hand.id for hand in hands if hand.is_replay}
    verdicts = {hand: cards for hand, cards in verdicts.items() if hand not in replays}
    found = Counter(verdict.verdict for cards in verdicts.values() for verdict in cards)
    graded = Counter(verdict.grade for cards in verdicts.values() for verdict in cards)
    figures: Statistics = {
        "totals": _results(dealt, [it.won_game for it in hands], [it.won_rubber for it in hands]),
        "by_level": _by_level(hands, dealt),
        "trend": _trend(dealt),
        "luck": _luck(dealt),
        "skill": _skill(hands, marked=False),
        "marked_skill": _skill(hands, marked=True),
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
        "tricks_per_hand": _tricks_per_hand(dealt),
        "games": _played_and_won(games),
        "rubbers": _played_and_won(rubbers),
    }


def _tricks_per_hand(dealt: Sequence[HandRecord]) -> float | None:
    return round(sum(hand.tricks for hand in dealt) / len(dealt), 2) if dealt else None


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


def _luck(hands: Sequence[HandRecord]) -> EstimateShown:
    worth = [hand.par - AVERAGE_PAR[hand.level] for hand in hands if hand.par is not None]
    return estimate(worth, _LUCK)


def _skill(hands: Sequence[HandRecord], *, marked: bool) -> EstimateShown:
    alike = [hand for hand in hands if bool(hand.marks) == marked]
    return estimate([hand.tricks - hand.par for hand in alike if hand.par is not None], _SKILL)


def _trend(hands: Sequence[HandRecord]) -> list[RunShown]:
    count = min(len(hands) // _SHORTEST_RUN, _MOST_RUNS)
    if count < 2:
        return []
    cuts = [len(hands) * place // count for place in range(count + 1)]
    return [_run(hands[start:end]) for start, end in pairwise(cuts)]


def _run(hands: Sequence[HandRecord]) -> RunShown:
    """Hands that followed one another: one point of the trend."""
    return {
        "from": hands[0].when.isoformat(),
        "to": hands[-1].when.isoformat(),
        "hands": len(hands),
        "tricks_per_hand": _tricks_per_hand(hands),
        "skill": _skill(hands, marked=False),
    }
