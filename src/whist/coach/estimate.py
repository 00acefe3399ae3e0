"""A mean over hands that says how far it can be trusted."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, sqrt
from statistics import fmean, stdev

from whist.coach.shapes import AgainstExpected, EstimateShown
from whist.games import Variant

_FEWEST_HANDS = 20
_STANDARD_ERRORS = 2.1  # Student's t for 95%, at the fewest hands.


@dataclass(frozen=True, slots=True)
class Wording:
    """What is said of one figure, for each reading. Its gaps are `size` and `measure`."""

    above: str
    below: str
    level: str


def estimate(
    values: Sequence[float], wording: Wording, variant: Variant, usual_spread: float
) -> EstimateShown:
    """Of so many tricks or points a hand, above or below what was to be expected."""
    hands = len(values)
    mean = fmean(values) if values else None
    stderr = stdev(values) / sqrt(hands) if hands > 1 else None
    close_enough = variant.yardstick.close_enough
    reading = _read(hands, mean or 0, stderr or 0, close_enough)
    said = _too_few(hands) if reading == "too_few" else getattr(wording, reading)
    spread = stdev(values) if hands >= _FEWEST_HANDS else usual_spread
    return {
        "hands": hands,
        "mean": mean and round(mean, 2),
        "stderr": stderr and round(stderr, 2),
        "reading": reading,
        "sentence": said.format(size=f"{abs(mean or 0):.2f}", measure=variant.measure),
        "hands_needed": _hands_needed(spread, close_enough),
    }


def _read(hands: int, mean: float, stderr: float, close_enough: float) -> AgainstExpected:
    doubt = _STANDARD_ERRORS * stderr
    if hands < _FEWEST_HANDS:
        return "too_few"
    if abs(mean) > doubt:
        return "above" if mean > 0 else "below"
    return "level" if doubt <= close_enough else "too_few"


def _hands_needed(spread: float, close_enough: float) -> int:
    """To read even a mean near zero, rounded up to tens. A large one shows sooner."""
    return max(_FEWEST_HANDS, 10 * ceil((_STANDARD_ERRORS * spread / close_enough) ** 2 / 10))


def _too_few(hands: int) -> str:
    return f"Too few hands to tell: {hands or 'none'} so far."
