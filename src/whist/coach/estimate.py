"""A mean over hands that says how far it can be trusted."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from math import sqrt
from statistics import fmean, stdev
from typing import Any, Literal

Reading = Literal["too_few", "above", "below", "level"]

_FEWEST_HANDS = 20
_STANDARD_ERRORS = 2.1  # Student's t for 95%, at the fewest hands.
_CLOSE_ENOUGH = 0.4
"""A mean is called level only when it is known to within this many tricks a hand."""


@dataclass(frozen=True, slots=True)
class Wording:
    """A sentence for each reading. ``{}`` stands for the size of the mean."""

    above: str
    below: str
    level: str


@dataclass(frozen=True, slots=True)
class Estimate:
    """A number of tricks a hand, above or below what was to be expected."""

    hands: int
    mean: float | None
    stderr: float | None
    reading: Reading
    sentence: str

    @classmethod
    def of(cls, values: Sequence[float], wording: Wording) -> "Estimate":
        hands = len(values)
        if hands < 2:
            return cls(hands, round(values[0], 2) if values else None, None, *_too_few(hands))
        mean, stderr = fmean(values), stdev(values) / sqrt(hands)
        return cls(hands, round(mean, 2), round(stderr, 2), *_read(hands, mean, stderr, wording))

    def as_json(self) -> dict[str, Any]:
        return asdict(self)


def _read(hands: int, mean: float, stderr: float, wording: Wording) -> tuple[Reading, str]:
    doubt = _STANDARD_ERRORS * stderr
    if hands < _FEWEST_HANDS:
        return _too_few(hands)
    if mean > doubt:
        return "above", wording.above.format(f"{mean:.2f}")
    if mean < -doubt:
        return "below", wording.below.format(f"{-mean:.2f}")
    return ("level", wording.level) if doubt <= _CLOSE_ENOUGH else _too_few(hands)


def _too_few(hands: int) -> tuple[Reading, str]:
    return "too_few", f"Too few hands to tell: {hands or 'none'} so far."
