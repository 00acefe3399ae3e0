"""The other four games' training. Helper processes play the hands, while this one learns."""

from collections.abc import Iterator
from math import ceil
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.utils import parameters_to_vector, vector_to_parameters
from torch.utils.data import DataLoader, IterableDataset, get_worker_info

from training.device import DEVICE, wait_asleep
from training.family.courses import COURSES
from training.family.losses import REPORTED, losses
from training.family.mimicry import recorded, teach_mimic
from training.family.nets import Nets
from training.family.plan import PLAN
from training.family.rounds import Turns, play_round
from training.run import Round, fading

_HANDS_RECORDED = 12_000
_RUN = 256
"""A batch is made of runs of so many choices, which keeps most of a seat's choices together."""
_TEMPERATURES = 0.02, 0.003
"""First and last: a move that is worse by this share of the spread has about a third the odds."""
_IMITATION = 0.01, 0.0001
"""First and last: how hard the player is drawn toward Normal's move."""


class FamilySchool:
    rate, reported = 6e-4, REPORTED

    def __init__(self, game: str, helpers: int) -> None:
        self._game, self._course, self._helpers = game, COURSES[game], helpers
        self.nets = Nets(self._course).to(DEVICE)
        self._losses = torch.compile(losses, dynamic=False)
        self._memory = _Memory()

    def teach_mimic(self, games: Path, hands: int | None, steps: int) -> float:
        lessons = recorded(self._course, games, hands or _HANDS_RECORDED)
        return teach_mimic(self.nets.mimic, lessons, steps)

    def rounds(self, seed: int) -> Iterator[Round]:
        shared = self._weights().share_memory_()
        # A process that has touched a GPU cannot be forked.
        spawning = {"multiprocessing_context": "spawn", "in_order": False} if self._helpers else {}
        rounds = _Rounds(self._game, shared, seed)
        loader = DataLoader(rounds, batch_size=None, num_workers=self._helpers, **spawning)
        for turns, edge in loader:
            wait_asleep()
            shared.copy_(self._weights())
            self._memory.add(turns)
            yield Round(PLAN.tables, ceil(len(turns.slot) / PLAN.batch), edge)

    def losses(self, done: Tensor) -> tuple[Tensor, Tensor]:
        terms = (fading(it, done) for it in (_TEMPERATURES, _IMITATION))
        return self._losses(self.nets, self._memory.batch(), *terms)

    def _weights(self) -> Tensor:
        return parameters_to_vector(self.nets.parameters()).detach().cpu()


class _Rounds(IterableDataset):
    """Endless rounds, each played with the weights that are then in shared memory."""

    def __init__(self, game: str, weights: Tensor, seed: int) -> None:
        self._game, self._weights, self._seed = game, weights, seed

    def __iter__(self) -> Iterator[tuple[Turns, float]]:
        course, helper = COURSES[self._game], get_worker_info()
        nets = Nets(course).to(DEVICE)
        rng = np.random.default_rng([2, self._seed, helper.id if helper else 0])
        while True:
            vector_to_parameters(self._weights.to(DEVICE, copy=True), nets.parameters())
            yield play_round(course, nets, rng)


class _Memory:
    """The latest choices, in a ring on the device."""

    def __init__(self) -> None:
        self._ring: Turns | None = None
        self._added, self._filled = 0, torch.zeros((), dtype=torch.int64, device=DEVICE)

    def add(self, turns: Turns) -> None:
        turns = Turns(*(field.to(DEVICE) for field in turns))
        if self._ring is None:
            self._ring = Turns(*(it.new_zeros(PLAN.remembered, *it.shape[1:]) for it in turns))
        order = turns.chair.argsort(stable=True)
        places = (self._added + torch.arange(len(order), device=DEVICE)) % PLAN.remembered
        for kept, field in zip(self._ring, turns, strict=True):
            kept[places] = field[order]
        self._added += len(order)
        self._filled.fill_(min(self._added, PLAN.remembered))

    def batch(self) -> Turns:
        """Those of one seat at one table are together, and in order."""
        firsts = torch.randint(2**62, (PLAN.batch // _RUN, 1), device=DEVICE)
        rows = (firsts + torch.arange(_RUN, device=DEVICE)).flatten() % self._filled
        return Turns(*(field[rows] for field in self._ring))
