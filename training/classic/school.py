"""Classic Whist's training, in which the hands too are played on the GPU."""

from collections.abc import Iterator
from pathlib import Path

import torch
from torch import Tensor

from training.classic.games import recorded_games
from training.classic.losses import REPORTED, losses
from training.classic.mimicry import teach_mimic
from training.classic.nets import Nets
from training.classic.plan import PLAN
from training.classic.tables import edge_over_mimics, play_round
from training.device import DEVICE, replayed
from training.run import Round, fading

_HANDS_RECORDED = 24_000


class ClassicSchool:
    rate, reported = PLAN.rate, REPORTED

    def __init__(self) -> None:
        self.nets = Nets().to(DEVICE)
        self._rows = torch.arange(PLAN.batch, device=DEVICE)

    def teach_mimic(self, games: Path, hands: int | None, steps: int) -> float:
        return teach_mimic(self.nets.mimic, recorded_games(games, hands or _HANDS_RECORDED), steps)

    def rounds(self, seed: int) -> Iterator[Round]:
        torch.manual_seed(seed)
        play = replayed(lambda: play_round(self.nets, PLAN.tables))
        while True:
            self._played = play()
            edge = edge_over_mimics(self._played).item()
            yield Round(PLAN.tables, PLAN.tables // PLAN.batch, edge)

    def losses(self, done: Tensor) -> tuple[Tensor, Tensor]:
        rows = self._rows.add_(PLAN.batch).remainder_(PLAN.tables)
        return losses(self.nets, self._played.turns, rows, fading(PLAN.temperatures, done))
