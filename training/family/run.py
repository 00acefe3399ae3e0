"""The training loop: play a round of tables, learn from each choice once, and repeat."""

import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch

from training import checkpoint
from training.checkpoint import Progress
from training.device import DEVICE
from training.family.courses import COURSES, Course
from training.family.losses import REPORTED, batch_of, losses
from training.family.mimicry import recorded, teach_mimic
from training.family.nets import Nets
from training.family.rounds import edge_over_mimics, play_round
from training.optimiser import Optimiser

_BATCH, _STEPS_A_ROUND = 2048, 32
_RATE, _WARM_UP_STEPS = 6e-4, 50
_TEMPERATURES = 0.02, 0.003
"""First and last: a move that is worse by this share of the spread has about a third the odds."""
_IMITATION = 0.01, 0.0001
"""First and last: how hard the player is drawn toward Normal's move."""
_SECONDS_A_REPORT = 120


def run(game: str, folder: Path, seconds: float, hands: int, mimic_steps: int) -> Iterator[str]:
    course = COURSES[game]
    nets = Nets(course).to(DEVICE)
    resumed = checkpoint.resume(folder, nets)
    if resumed is None:
        right = teach_mimic(nets.mimic, recorded(course, folder / "games.npz", hands), mimic_steps)
        yield f"The mimic makes Normal's move {right:.1%} of the time."
        checkpoint.save(folder, nets, resumed := Progress())
    for progress, figures in _train(course, nets, resumed, seconds):
        checkpoint.save(folder, nets, progress)
        nets.export(folder / "weights.npz")
        yield progress.report(figures)


def _train(
    course: Course, nets: Nets, progress: Progress, seconds: float
) -> Iterator[tuple[Progress, dict[str, float]]]:
    """Go on until the run is so many seconds old. Reports now and then, and at the end."""
    # A resumed run must not deal the same hands again.
    rng, learn = np.random.default_rng([2, progress.hands]), torch.compile(losses, dynamic=False)
    rate, temperature, imitation = torch.zeros(3, device=DEVICE)
    optimisers = [Optimiser(net, rate) for net in (nets.player, nets.critic, nets.understudy)]
    began, reported_at = time.monotonic() - progress.seconds, time.monotonic()
    steps, reports = 0, []
    while progress.seconds < seconds:
        done = progress.seconds / seconds
        for value, (first, last) in ((temperature, _TEMPERATURES), (imitation, _IMITATION)):
            value.fill_(first * (last / first) ** done)
        turns, hands = play_round(course, nets, _BATCH * _STEPS_A_ROUND, rng)
        for first in range(0, len(turns.slot) - _BATCH + 1, _BATCH):
            steps += 1
            rate.fill_(_RATE * (1 - done) * min(1, steps / _WARM_UP_STEPS))
            loss, report = learn(nets, batch_of(turns, first, _BATCH), temperature, imitation)
            loss.backward()
            for optimiser in optimisers:
                optimiser.step()
            reports.append(report)
        progress = Progress(time.monotonic() - began, progress.hands + hands)
        if progress.seconds >= seconds or time.monotonic() > reported_at + _SECONDS_A_REPORT:
            edge = edge_over_mimics(course, nets.player, nets.mimic)
            means = torch.stack(reports).mean(0).tolist()
            yield progress, dict(zip(("edge", *REPORTED), (edge, *means), strict=True))
            reports, reported_at = [], time.monotonic()
