"""The size of a run. A GPU plays hundreds of times more hands, and so can fill a larger network."""

from typing import NamedTuple

from training.device import ON_GPU


class Plan(NamedTuple):
    width: int
    blocks: int
    tables: int
    """Hands played in a round."""
    batch: int
    """Hands learned from in a step."""
    rate: float
    temperatures: tuple[float, float]
    """First and last, in tricks: a card this much worse than another has about a third its odds."""
    mimic_batch: int


_FOR_A_GPU = Plan(256, 4, 16384, 512, rate=5e-4, temperatures=(0.03, 0.003), mimic_batch=4096)
_FOR_A_CPU = Plan(96, 3, 512, 32, rate=1e-3, temperatures=(0.04, 0.01), mimic_batch=512)
PLAN = _FOR_A_GPU if ON_GPU else _FOR_A_CPU
