"""The size of a run's steps. The networks are the same size on any machine."""

from typing import NamedTuple

from training.device import ON_GPU


class Plan(NamedTuple):
    tables: int
    """Hands in a round, which are all of one kind."""
    remembered: int
    """The latest choices, from which batches are drawn. They must span many kinds of hand."""
    batch: int


_FOR_A_GPU = Plan(tables=8192, remembered=3_000_000, batch=16384)
_FOR_A_CPU = Plan(tables=512, remembered=100_000, batch=2048)
PLAN = _FOR_A_GPU if ON_GPU else _FOR_A_CPU
