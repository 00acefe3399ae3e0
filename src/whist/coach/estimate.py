"""A mean over hands that says how far it can be trusted."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, sqrt
from statistics import fmean, stdev

from whist.coach.shapes import AgainstExpected, EstimateShown

_FEWEST_HANDS = 20
_STANDARD_ERRORS = 2.1  # Student's t for 95%, at the fewest hands.
_CLOSE_ENOUGH = 0.4
"""A mean is called level only when it is known to within this many tricks a hand."""


@dataclass(frozen=True, slots=True)
class Wording:
    """What is said of one figure, for each reading. ``{}`` stands for the size of the mean."""

    above: str
    below: str
    level: str
    spread: float
    """How much the figure usually varies from hand to hand: its standard deviation."""


def estimate(values: Sequence[float], wording: Wording) -> EstimateShown:
    """Of a number of tricks a hand, above or below what was to be expected."""
    hands = len(values)
    mean = fmean(values) if values else None
    stderr = stdev(values) / sqrt(hands) if hands > 1 else None
    reading, sentence = _read(hands, mean or 0, stderr or 0, wording)
    return {
        "hands": hands,
        "mean": mean and round(mean, 2),
        "stderr": stderr and round(stderr, 2),
        "reading": reading,
        "sentence": sentence,
        "hands_needed": _hands_needed(stdev(values) if hands >= _FEWEST_HANDS else wording.spread),
    }


def _read(hands: int, mean: float, stderr: float, wording: Wording) -> tuple[AgainstExpected, str]:
    doubt = _STANDARD_ERRORS * stderr
    if hands < _FEWEST_HANDS:
        return _too_few(hands)
    if mean > doubt:
        return "above", wording.above.format(f"{mean:.2f}")
    if mean < -doubt:
        return "below", wording.below.format(f"{-mean:.2f}")
    return ("level", wording.level) if doubt <= _CLOSE_ENOUGH else _too_few(hands)


def _hands_needed(spread: float) -> int:
    """To read even a mean near zero, rounded up to tens. A large one shows sooner."""
    return max(_FEWEST_HANDS, 10 * ceil((_STANDARD_ERRORS * spread / _CLOSE_ENOUGH) ** 2 / 10))


def _too_few(hands: int) -> tuple[AgainstExpected, str]:
    return "too_few", f"Too few hands to tell: {hands or 'none'} so far."
