"""The two verdicts on a card, and which cards a review leads with."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from typing import Any, Literal, cast

from whist.coach.shapes import Finding, Grade, HindsightShown, JudgementShown, VerdictShown
from whist.rules import Card, Seat

LEAST_BLUNDER = 0.75
"""In tricks, on average."""

_LEAST_SURE = 2.5
"""Standard errors. The trial asks for 3, but the figures here have been rounded."""


@dataclass(frozen=True, slots=True)
class Judgement:
    """How good a card was from what its player knew. It depends on that seat's view alone."""

    verdict: Finding
    loss: float = 0.0
    """Mean tricks lost against the best other card; 0 if no other did better."""
    stderr: float = 0.0
    worlds: int = 0
    """How many layouts of the hidden cards were tried."""
    better: Card | None = None
    """The card to play instead of a mistake."""
    tip: str | None = None
    """The tip that explains the card to play instead, or else a sound card itself."""
    tip_name: str | None = None
    reason: str | None = None
    """What that card is for."""
    instead: Card | None = None
    """The card to play instead of a slip or anything worse."""
    cost: str | None = None
    """What was wrong with a slip or anything worse, and what it cost, in words."""
    plain_error: bool = False
    """Whether the card missed a sure thing, which is worth practising whatever it cost."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "instead", self.instead or self.better)

    @property
    def grade(self) -> Grade:
        """The verdict on a finer scale: a slip is too small to be a mistake, a blunder is large."""
        if self.verdict == "mistake":
            return "blunder" if self.loss >= LEAST_BLUNDER else "mistake"
        return "slip" if self.instead else self.verdict

    @property
    def sure_loss(self) -> float:
        """`loss`, or 0 for a plain error whose loss the sample left in doubt."""
        return 0 if self.plain_error and self.loss < _LEAST_SURE * self.stderr else self.loss

    def as_json(self) -> JudgementShown:
        return cast(JudgementShown, {**asdict(self), "grade": self.grade})

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Judgement":
        fields = {name: value for name, value in data.items() if name != "grade"}
        cards = {name: Card(data[name]) for name in ("better", "instead") if data.get(name)}
        fields.update(cards)
        return cls(**fields)


@dataclass(frozen=True, slots=True)
class Hindsight:
    """What a card cost with all cards seen, and everyone playing perfectly after it."""

    cost: int
    best: tuple[Card, ...]
    """The cards that would have cost nothing."""
    sentence: str

    def as_json(self) -> HindsightShown:
        return {"cost": self.cost, "best": list(self.best), "sentence": self.sentence}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Hindsight":
        return cls(data["cost"], tuple(map(Card, data["best"])), data["sentence"])


@dataclass(frozen=True, slots=True)
class Verdict:
    """Both verdicts on one card, kept apart."""

    index: int
    """The card's place in the hand's plays, from 0."""
    seat: Seat
    card: Card
    all_seen: Hindsight | None
    """None only from `verdict_without_hindsight`."""
    from_view: Judgement
    sentence: str

    @property
    def trick(self) -> int:
        return self.index // 4 + 1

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
            Seat(data["seat"]),
            Card(data["card"]),
            data["all_seen"] and Hindsight.from_json(data["all_seen"]),
            Judgement.from_json(data["from_view"]),
            data["sentence"],
        )


def key_moments(verdicts: Iterable[Verdict]) -> list[Verdict]:
    """Up to three cards to look at first: the worst errors, then the unluckiest cards."""

    def weight(verdict: Verdict) -> tuple[bool, bool, float, int]:
        is_error = verdict.from_view.instead is not None
        loss = verdict.from_view.loss if is_error else 0
        return verdict.verdict == "mistake", is_error, loss, verdict.tricks_lost

    notable = [each for each in verdicts if each.from_view.instead or each.verdict == "unlucky"]
    return sorted(notable, key=weight, reverse=True)[:3]
