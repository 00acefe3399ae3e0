"""The four networks of a run. The player and its understudy are the ones that are shipped."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from training.family.courses import Course
from training.net import Net
from whist.games.network import weights
from whist.games.network.shape import (
    WORD,
    Facts,
    answer_sizes,
    block_sizes,
    by_slot,
    reading_sizes,
    think,
)

_WIDTH, _BLOCKS = 128, 4
"""The largest player that keeps a game's weights within 500 kB."""


class Thinker(Net):
    """It reads as many words as it has room for, from the first."""

    def __init__(
        self, words: tuple[int, int], width: int, blocks: int, *answers: str, **more: int
    ) -> None:
        sizes = reading_sizes(*words, width) | block_sizes(width, blocks)
        for answer in answers:
            sizes |= answer_sizes(answer, width)
        super().__init__(sizes | {name: (width, outputs) for name, outputs in more.items()})
        self._bits = [count * WORD for count in words]

    def forward(self, facts: Facts) -> Tensor:
        suits, table = facts.suits[..., : self._bits[0]], facts.table[..., : self._bits[1]]
        return think(torch, self.callables(), Facts(suits, table, facts.marks))

    def by_slot(self, answer: str, rows: Tensor, facts: Facts) -> Tensor:
        return by_slot(torch, self.callables(), answer, rows, facts.marks).float()

    def log_chances(self, rows: Tensor, facts: Facts, allowed: Tensor) -> Tensor:
        odds = self.by_slot("policy", rows, facts) + (allowed.float() - 1) * 1e4
        return odds.log_softmax(1)

    def chances(self, rows: Tensor, facts: Facts, allowed: Tensor) -> Tensor:
        return self.log_chances(rows, facts, allowed).softmax(1)


class Nets(nn.Module):
    def __init__(self, course: Course) -> None:
        super().__init__()
        sight = course.sight(course.tables(1, np.random.default_rng(0))[0])
        glance, full = (_words(*sight.facts(closely)[:2]) for closely in (False, True))
        secret = _words(*sight.secrets())
        self.player = Thinker(full, _WIDTH, _BLOCKS, "policy", belief=sight.others * WORD)
        # A small copy of the player, quick enough to play thousands of worlds out.
        self.understudy = Thinker(glance, 32, 2, "policy")
        # Sees every hand and, in one more word, who is a mimic. It rates each move.
        told = full[0] + secret[0], full[1] + secret[1] + 1
        self.critic = Thinker(told, _WIDTH, _BLOCKS, "gain", value=1)
        # Plays as Normal does, and knows which moves are sound and which a tip explains.
        self.mimic = Thinker(full, 64, 2, "policy", "sound", "tipped")

    def export(self, path: Path) -> None:
        weights.save(path, {"player": self.player.arrays(), "understudy": self.understudy.arrays()})


def _words(suits: np.ndarray, table: np.ndarray) -> tuple[int, int]:
    return suits.shape[-1], table.shape[-1]


def as_tensor(array: np.ndarray) -> Tensor:
    """PyTorch can do little with unsigned words, so they are taken as signed."""
    array = np.ascontiguousarray(array)
    return torch.from_numpy(array.view(np.int16) if array.dtype == np.uint16 else array)


def bits(words: Tensor) -> Tensor:
    """As 0 and 1, with each row's words spread end to end."""
    places = torch.arange(WORD, dtype=words.dtype, device=words.device)
    return (words[..., None] >> places & 1).flatten(-2)
