"""A mean over hands that says how far it can be trusted."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from math import ceil, sqrt
from statistics import fmean, stdev
from typing import cast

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


@dataclass(frozen=True, slots=True)
class Estimate:
    """A number of tricks a hand, above or below what was to be expected."""

    hands: int
    mean: float | None
    stderr: float | None
    reading: AgainstExpected
    sentence: str
    hands_needed: int = _FEWEST_HANDS
    """About how many hands give a reading even of a mean near zero. A large one shows sooner."""

    @classmethod
    def of(cls, values: Sequence[float], wording: Wording) -> "Estimate":
        hands = len(values)
        needed = _hands_needed(stdev(values) if hands >= _FEWEST_HANDS else wording.spread)
        if hands < 2:
            only = round(values[0], 2) if values else None
            return cls(hands, only, None, *_too_few(hands), needed)
        mean, stderr = fmean(values), stdev(values) / sqrt(hands)
        reading, sentence = _read(hands, mean, stderr, wording)
        return cls(hands, round(mean, 2), round(stderr, 2), reading, sentence, needed)

    def as_json(self) -> EstimateShown:
        return cast(EstimateShown, asdict(self))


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
    """Rounded up to tens."""
    return max(_FEWEST_HANDS, 10 * ceil((_STANDARD_ERRORS * spread / _CLOSE_ENOUGH) ** 2 / 10))


def _too_few(hands: int) -> tuple[AgainstExpected, str]:
    return "too_few", f"Too few hands to tell: {hands or 'none'} so far."
