"""A rating that follows a person: Mark Glickman's Glicko-2, by his steps and with his letters."""

from collections.abc import Sequence
from math import exp, log, pi, sqrt
from typing import NamedTuple

_MIDDLE, _SCALE = 1500, 173.7178
_TAU = 0.5
"""How fast the volatility may change."""
_TOLERANCE = 1e-6
_SETTLED = 110
"""A deviation above which lichess calls a rating provisional, as we do."""


class Rating(NamedTuple):
    rating: float
    deviation: float = 350
    volatility: float = 0.06

    @property
    def is_provisional(self) -> bool:
        return self.deviation > _SETTLED

    def after(self, results: Sequence[tuple["Rating", float]]) -> "Rating":
        """One rating period: each rival, with 1 for a win and 0 for a loss."""
        mu, phi = (self.rating - _MIDDLE) / _SCALE, self.deviation / _SCALE
        information = surprise = 0.0
        for rival, score in results:
            g = 1 / sqrt(1 + 3 * (rival.deviation / _SCALE / pi) ** 2)
            expected = 1 / (1 + exp(-g * (mu - (rival.rating - _MIDDLE) / _SCALE)))
            information += g**2 * expected * (1 - expected)
            surprise += g * (score - expected)
        sigma = _volatility(self.volatility, phi, 1 / information, surprise / information)
        phi = 1 / sqrt(1 / (phi**2 + sigma**2) + information)
        return Rating(_MIDDLE + _SCALE * (mu + phi**2 * surprise), _SCALE * phi, sigma)


def _volatility(sigma: float, phi: float, v: float, delta: float) -> float:
    """The root of his f, by the Illinois method."""
    start, excess = log(sigma**2), delta**2 - phi**2 - v

    def f(x: float) -> float:
        fit = exp(x) * (excess - exp(x)) / (2 * (phi**2 + v + exp(x)) ** 2)
        return fit - (x - start) / _TAU**2

    a, b = start, log(excess) if excess > 0 else start - _TAU
    while excess <= 0 and f(b) < 0:
        b -= _TAU
    f_a, f_b = f(a), f(b)
    while abs(b - a) > _TOLERANCE:
        c = a + (a - b) * f_a / (f_b - f_a)
        f_c = f(c)
        a, f_a = (b, f_b) if f_c * f_b <= 0 else (a, f_a / 2)
        b, f_b = c, f_c
    return exp(a / 2)
