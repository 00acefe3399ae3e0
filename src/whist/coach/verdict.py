"""The two verdicts on a move, and which moves a review leads with."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from typing import Any, Literal, cast

from whist import rules
from whist.coach.shapes import Finding, Grade, HindsightShown, JudgementShown, VerdictShown
from whist.games import AnyCard, Move, Seat
from whist.games.cards import card_of
from whist.games.moves import kind_of
from whist.games.seats import COMPASS

_UNGRADED_BLUNDER = 0.75
"""In tricks. The oldest verdicts were stored with no grade."""

_LEAST_SURE = 2.5
"""Standard errors. The trial asks for 3, but the figures here have been rounded."""


@dataclass(frozen=True, slots=True)
class Judgement:
    """How good a move was from what its player knew. It depends on that seat's view alone."""

    verdict: Finding
    loss: float = 0.0
    """The mean loss against the best other move, in the game's unit; 0 if none did better."""
    stderr: float = 0.0
    worlds: int = 0
    """How many layouts of the hidden cards were tried."""
    better: Move | None = None
    """The move to make instead of a mistake."""
    tip: str | None = None
    """The tip that explains the move to make instead, or else a sound move itself."""
    tip_name: str | None = None
    reason: str | None = None
    """What that move is for. Of a sound move with no tip: that it is in doubt."""
    instead: Move | None = None
    """The move to make instead of a slip or anything worse."""
    cost: str | None = None
    """What was wrong with a slip or anything worse, and what it cost, in words."""
    plain_error: bool = False
    """Whether the move missed a sure thing, which is worth practising whatever it cost."""
    is_blunder: bool = False
    hinted: Move | None = None
    """Hint's move, where a sound move is about as good but shares no tip with it."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "instead", self.instead or self.better)

    @property
    def grade(self) -> Grade:
        """The verdict on a finer scale: a slip is too small to be a mistake, a blunder is large."""
        if self.verdict == "mistake":
            return "blunder" if self.is_blunder else "mistake"
        return "slip" if self.instead else self.verdict

    @property
    def sure_loss(self) -> float:
        """`loss`, or 0 for a plain error whose loss the sample left in doubt."""
        return 0 if self.plain_error and self.loss < _LEAST_SURE * self.stderr else self.loss

    def as_json(self) -> JudgementShown:
        fields = {name: value for name, value in asdict(self).items() if name != "is_blunder"}
        return cast(JudgementShown, {**fields, "grade": self.grade})

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Judgement":
        fields = dict(data)
        moves = "better", "instead", "hinted"
        fields |= {name: as_played(data[name]) for name in moves if data.get(name)}
        grade = fields.pop("grade", None)
        is_large = data["verdict"] == "mistake" and data["loss"] >= _UNGRADED_BLUNDER
        return cls(**fields, is_blunder=grade == "blunder" if grade else is_large)


@dataclass(frozen=True, slots=True)
class Hindsight:
    """What a card cost with all cards seen, and everyone playing perfectly after it."""

    cost: int
    best: tuple[Move, ...]
    """The cards that would have cost nothing."""
    sentence: str

    def as_json(self) -> HindsightShown:
        return {"cost": self.cost, "best": list(self.best), "sentence": self.sentence}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Hindsight":
        return cls(data["cost"], tuple(map(as_played, data["best"])), data["sentence"])


@dataclass(frozen=True, slots=True)
class Verdict:
    """Both verdicts on one move, kept apart."""

    index: int
    """The move's place among the hand's moves, from 0."""
    seat: Seat
    move: Move
    all_seen: Hindsight | None
    """None where the game has no solver, or the solver was not asked or gave up."""
    from_view: Judgement
    sentence: str
    trick: int | None
    """From 1. None for a move that plays no card, such as a bid."""

    @property
    def card(self) -> AnyCard | None:
        return card_of(self.move)

    @property
    def grade(self) -> Grade:
        return self.from_view.grade

    @property
    def tricks_lost(self) -> int:
        """What the card is known to have cost as the cards lay."""
        return self.all_seen.cost if self.all_seen else 0

    @property
    def verdict(self) -> Finding | Literal["unlucky"]:
        unlucky = self.from_view.verdict == "sound" and self.tricks_lost > 0
        return "unlucky" if unlucky else self.from_view.verdict

    def as_json(self) -> VerdictShown:
        return {
            "index": self.index,
            "trick": self.trick,
            "seat": self.seat,
            "move": self.move,
            "card": self.card,
            "verdict": self.verdict,
            "grade": self.grade,
            "sentence": self.sentence,
            "all_seen": self.all_seen.as_json() if self.all_seen else None,
            "from_view": self.from_view.as_json(),
        }

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Verdict":
        return cls(
            data["index"],
            as_seated(data["seat"]),
            as_played(data["card"] or data["move"]),
            data["all_seen"] and Hindsight.from_json(data["all_seen"]),
            Judgement.from_json(data["from_view"]),
            data["sentence"],
            data["trick"],
        )


def as_played(move: Move) -> Move:
    """A move that plays a card is given as that card, with its `label`, `suit` and `rank`."""
    return card_of(move) or move


def as_seated(seat: Seat) -> Seat:
    """A compass seat is given as a `whist.Seat`."""
    return rules.Seat(seat) if seat in COMPASS else seat


def key_moments(verdicts: Iterable[Verdict]) -> list[Verdict]:
    """Up to three moves to look at first: the worst errors, then the unluckiest cards.

    Moves of one kind that play no card, such as the discards, are one moment at most.
    """

    def weight(verdict: Verdict) -> tuple[bool, bool, float, int]:
        is_error = verdict.from_view.instead is not None
        loss = verdict.from_view.loss if is_error else 0
        return verdict.verdict == "mistake", is_error, loss, verdict.tricks_lost

    notable = [each for each in verdicts if each.from_view.instead or each.verdict == "unlucky"]
    moments: dict[object, Verdict] = {}
    for each in sorted(notable, key=weight, reverse=True):
        moments.setdefault(each.index if each.card else (each.seat, kind_of(each.move)), each)
    return [*moments.values()][:3]
