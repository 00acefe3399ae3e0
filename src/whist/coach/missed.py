"""The tips that a person misses most, with positions to practise them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from whist.coach.shapes import MissedTipShown, MissShown
from whist.coach.verdict import Verdict

_MOST = 5

Position = tuple[str, Verdict]
"""A hand's id, and the verdict on a slip, or worse, in it."""


def missed_tips(verdicts: Mapping[str, Sequence[Verdict]]) -> list[MissedTipShown]:
    """The few that were missed most often, the most first."""
    by_tip: dict[str, list[Position]] = defaultdict(list)
    for hand, cards in verdicts.items():
        for verdict in cards:
            if verdict.from_view.instead and verdict.from_view.tip:
                by_tip[verdict.from_view.tip].append((hand, verdict))
    missed = [_missed(tip, positions) for tip, positions in by_tip.items()]
    return sorted(missed, key=lambda it: (-it["times"], -it["loss"], it["tip"]))[:_MOST]


def _missed(tip: str, positions: list[Position]) -> MissedTipShown:
    """With what its cards lose on average, added up, and the costliest few."""
    positions = sorted(positions, key=lambda position: -position[1].from_view.loss)
    costliest = [_position_json(*position) for position in positions]
    return {
        "tip": tip,
        "tip_name": positions[0][1].from_view.tip_name,
        "times": len(positions),
        "loss": round(sum(it["loss"] for it in costliest), 2),
        "positions": costliest[:_MOST],
    }


def _position_json(hand: str, verdict: Verdict) -> MissShown:
    return {
        "hand": hand,
        "index": verdict.index,
        "trick": verdict.trick,
        "seat": verdict.seat,
        "card": verdict.move,
        "better": verdict.from_view.instead,
        "grade": verdict.grade,
        "loss": verdict.from_view.loss,
    }
