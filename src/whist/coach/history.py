"""A person's statistics, from one small record for each finished hand."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from datetime import datetime
from itertools import pairwise
from typing import cast, get_args

from whist.coach.estimate import Estimate, Wording
from whist.coach.missed import MissedTip, missed_tips
from whist.coach.shapes import Company, Grade, ResultsShown, RunShown, Statistics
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
class Contests:
    """Games, or rubbers."""

    played: int
    won: int

    @classmethod
    def of(cls, outcomes: Iterable[bool | None]) -> "Contests":
        ended = [won for won in outcomes if won is not None]
        return cls(len(ended), sum(ended))


@dataclass(frozen=True, slots=True)
class Results:
    """Some hands, added up."""

    hands: int
    tricks: int
    tricks_per_hand: float | None
    games: Contests
    rubbers: Contests

    @classmethod
    def of(cls, records: Sequence[HandRecord]) -> "Results":
        dealt = [record for record in records if not record.is_replay]
        tricks = sum(record.tricks for record in dealt)
        return cls(
            len(dealt),
            tricks,
            round(tricks / len(dealt), 2) if dealt else None,
            Contests.of(record.won_game for record in records),
            Contests.of(record.won_rubber for record in records),
        )

    def as_json(self) -> ResultsShown:
        return cast(ResultsShown, asdict(self))


@dataclass(frozen=True, slots=True)
class Run:
    """Hands that followed one another: one point of the trend."""

    first: datetime
    last: datetime
    results: Results
    skill: Estimate

    def as_json(self) -> RunShown:
        return {
            "from": self.first.isoformat(),
            "to": self.last.isoformat(),
            "hands": self.results.hands,
            "tricks_per_hand": self.results.tricks_per_hand,
            "skill": self.skill.as_json(),
        }


@dataclass(frozen=True, slots=True)
class Progress:
    """All of a person's statistics."""

    totals: Results
    by_level: Mapping[Company, Results]
    trend: tuple[Run, ...]
    luck: Estimate
    skill: Estimate
    marked_skill: Estimate
    cards: Mapping[str, int]
    missed_tips: tuple[MissedTip, ...]
    grades: Mapping[str, int] = field(default_factory=dict)

    def as_json(self) -> Statistics:
        return {
            "totals": self.totals.as_json(),
            "by_level": [{"level": name, **it.as_json()} for name, it in self.by_level.items()],
            "trend": [run.as_json() for run in self.trend],
            "luck": self.luck.as_json(),
            "skill": self.skill.as_json(),
            "marked_skill": self.marked_skill.as_json(),
            "cards": dict(self.cards),
            "grades": dict(self.grades),
            "missed_tips": [tip.as_json() for tip in self.missed_tips],
        }


def progress(records: Iterable[HandRecord], verdicts: Mapping[str, Sequence[Verdict]]) -> Progress:
    """The statistics of these hands, given the verdicts on the person's own cards, by hand id."""
    hands = sorted(records, key=lambda record: record.when)
    dealt = [hand for hand in hands if not hand.is_replay]
    replays = {hand.id for hand in hands if hand.is_replay}
    verdicts = {hand: cards for hand, cards in verdicts.items() if hand not in replays}
    found = Counter(verdict.verdict for cards in verdicts.values() for verdict in cards)
    graded = Counter(verdict.grade for cards in verdicts.values() for verdict in cards)
    return Progress(
        totals=Results.of(hands),
        by_level=_by_level(hands),
        trend=_trend(dealt),
        luck=_luck(dealt),
        skill=_skill(hands, marked=False),
        marked_skill=_skill(hands, marked=True),
        cards={kind: found[kind] for kind in ("sound", "unlucky", "mistake", "forced")},
        missed_tips=missed_tips(verdicts),
        grades={grade: graded[grade] for grade in get_args(Grade)},
    )


def _by_level(hands: Sequence[HandRecord]) -> dict[Company, Results]:
    games = _contests(hands, lambda hand: hand.won_game)
    rubbers = _contests(hands, lambda hand: hand.won_rubber)
    rows = {
        name: replace(
            Results.of([hand for hand in hands if _group(hand) == name]),
            games=Contests.of(games[name]),
            rubbers=Contests.of(rubbers[name]),
        )
        for name in get_args(Company)
    }
    return {
        name: row
        for name, row in rows.items()
        if row.hands or row.games.played or row.rubbers.played
    }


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


def _luck(hands: Sequence[HandRecord]) -> Estimate:
    worth = [hand.par - AVERAGE_PAR[hand.level] for hand in hands if hand.par is not None]
    return Estimate.of(worth, _LUCK)


def _skill(hands: Sequence[HandRecord], *, marked: bool) -> Estimate:
    alike = [hand for hand in hands if bool(hand.marks) == marked]
    return Estimate.of([hand.tricks - hand.par for hand in alike if hand.par is not None], _SKILL)


def _trend(hands: Sequence[HandRecord]) -> tuple[Run, ...]:
    count = min(len(hands) // _SHORTEST_RUN, _MOST_RUNS)
    if count < 2:
        return ()
    cuts = [len(hands) * place // count for place in range(count + 1)]
    runs = [hands[start:end] for start, end in pairwise(cuts)]
    return tuple(
        Run(run[0].when, run[-1].when, Results.of(run), _skill(run, marked=False)) for run in runs
    )
