"""A run of classic Whist."""

from collections.abc import Iterator
from pathlib import Path

import torch

from training import checkpoint
from training.classic.games import recorded_games
from training.classic.learning import train
from training.classic.mimicry import teach_mimic
from training.classic.nets import Nets
from training.device import DEVICE


def run(folder: Path, seconds: float, hands: int, mimic_steps: int) -> Iterator[str]:
    nets = Nets().to(DEVICE)
    resumed = checkpoint.resume(folder, nets)
    if resumed is None:
        right = teach_mimic(nets.mimic, recorded_games(folder / "games.npz", hands), mimic_steps)
        yield f"The mimic plays the same card {right:.1%} of the time."
        checkpoint.save(folder, nets, resumed := checkpoint.Progress())

    # A resumed run must not deal the same hands again.
    torch.manual_seed(resumed.hands + 1)
    for progress, figures in train(nets, resumed, seconds):
        checkpoint.save(folder, nets, progress)
        nets.export(folder / "weights.npz")
        yield progress.report(figures)
