"""The two verdicts on a card, and which cards a review leads with."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from typing import Any, Literal

from whist.rules import Card, Seat

Finding = Literal["forced", "sound", "mistake"]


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
    """The tip that explains the better card, or else a sound card itself."""
    tip_name: str | None = None
    reason: str | None = None
    """Why that tip fits this position."""

    def as_json(self) -> dict[str, Any]:
        return asdict(self)


@dataclass(frozen=True, slots=True)
class Hindsight:
    """What a card cost with all cards seen, and everyone playing perfectly after it."""

    cost: int
    best: tuple[Card, ...]
    """The cards that would have cost nothing."""
    sentence: str

    def as_json(self) -> dict[str, Any]:
        return {"cost": self.cost, "best": list(self.best), "sentence": self.sentence}


@dataclass(frozen=True, slots=True)
class Verdict:
    """Both verdicts on one card, kept apart."""

    index: int
    """The card's place in the hand's plays, from 0."""
    seat: Seat
    card: Card
    all_seen: Hindsight
    from_view: Judgement
    sentence: str

    @property
    def trick(self) -> int:
        return self.index // 4 + 1

    @property
    def verdict(self) -> Finding | Literal["unlucky"]:
        unlucky = self.from_view.verdict == "sound" and self.all_seen.cost > 0
        return "unlucky" if unlucky else self.from_view.verdict

    def as_json(self) -> dict[str, Any]:
        return {
            "index": self.index,
            "trick": self.trick,
            "seat": self.seat,
            "card": self.card,
            "verdict": self.verdict,
            "sentence": self.sentence,
            "all_seen": self.all_seen.as_json(),
            "from_view": self.from_view.as_json(),
        }

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Verdict":
        seen, known = data["all_seen"], data["from_view"]
        return cls(
            data["index"],
            Seat(data["seat"]),
            Card(data["card"]),
            Hindsight(seen["cost"], tuple(map(Card, seen["best"])), seen["sentence"]),
            Judgement(**{**known, "better": known["better"] and Card(known["better"])}),
            data["sentence"],
        )


def key_moments(verdicts: Iterable[Verdict]) -> list[Verdict]:
    """Up to three cards to look at first: the worst mistakes, then the unluckiest cards."""

    def weight(verdict: Verdict) -> tuple[float, int]:
        loss = verdict.from_view.loss if verdict.verdict == "mistake" else 0
        return loss, verdict.all_seen.cost

    notable = [verdict for verdict in verdicts if verdict.verdict in ("mistake", "unlucky")]
    return sorted(notable, key=weight, reverse=True)[:3]
