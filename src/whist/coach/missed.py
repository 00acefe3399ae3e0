"""The tips that a person misses most, with positions to practise them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from whist.coach.shapes import MissedTipShown, MissShown
from whist.coach.verdict import Verdict

_MOST = 5

Position = tuple[str, Verdict]
"""A hand's id, and the verdict on a slip, or worse, in it."""


@dataclass(frozen=True, slots=True)
class MissedTip:
    """A tip that explains the better card in some of a person's slips and mistakes."""

    tip: str
    times: int
    loss: float
    """The tricks that those cards lose on average, added up."""
    positions: tuple[Position, ...]
    """The costliest few."""

    def as_json(self) -> MissedTipShown:
        return {
            "tip": self.tip,
            "tip_name": self.positions[0][1].from_view.tip_name,
            "times": self.times,
            "loss": self.loss,
            "positions": [_position_json(*position) for position in self.positions],
        }


def missed_tips(verdicts: Mapping[str, Sequence[Verdict]]) -> tuple[MissedTip, ...]:
    """The few that were missed most often, the most first."""
    by_tip: dict[str, list[Position]] = defaultdict(list)
    for hand, cards in verdicts.items():
        for verdict in cards:
            if verdict.from_view.instead and verdict.from_view.tip:
                by_tip[verdict.from_view.tip].append((hand, verdict))
    missed = [_missed(tip, positions) for tip, positions in by_tip.items()]
    return tuple(sorted(missed, key=lambda tip: (-tip.times, -tip.loss, tip.tip))[:_MOST])


def _missed(tip: str, positions: list[Position]) -> MissedTip:
    positions = sorted(positions, key=_loss, reverse=True)
    total = round(sum(map(_loss, positions)), 2)
    return MissedTip(tip, len(positions), total, tuple(positions[:_MOST]))


def _loss(position: Position) -> float:
    return position[1].from_view.loss


def _position_json(hand: str, verdict: Verdict) -> MissShown:
    return {
        "hand": hand,
        "index": verdict.index,
        "seat": verdict.seat,
        "card": verdict.move,
        "better": verdict.from_view.instead,
        "grade": verdict.grade,
        "loss": verdict.from_view.loss,
    }
