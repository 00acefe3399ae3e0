"""The training loop: play a round of tables, learn from each choice once, and repeat."""

import os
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

_BATCH, _STEPS_A_ROUND = int(os.environ.get("BATCH", 2048)), int(os.environ.get("STEPS", 32))
_RATE, _WARM_UP_STEPS = float(os.environ.get("RATE", 1e-3)), 50
_TEMPERATURES = float(os.environ.get("T0", 0.02)), float(os.environ.get("T1", 0.003))
"""First and last: a move that is worse by this share of the spread has about a third the odds."""
_IMITATION = float(os.environ.get("I0", 0.01)), float(os.environ.get("I1", 0.0001))
_SECONDS_A_REPORT = int(os.environ.get("REPORT", 120))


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
    rng = np.random.default_rng([2, progress.hands])
    rate, temperature, imitation = torch.zeros(3, device=DEVICE)
    optimisers = [Optimiser(net, rate) for net in (nets.player, nets.critic, nets.understudy)]
    learn = (
        torch.compile(losses, dynamic=False) if os.environ.get("COMPILE", "1") == "1" else losses
    )
    learn(
        nets, batch_of(play_round(course, nets, _BATCH, rng)[0], 0, _BATCH), temperature, imitation
    )[0].backward()
    nets.zero_grad()
    began, reported_at = time.monotonic() - progress.seconds, time.monotonic()
    steps, reports, playing = 0, [], 0
    while progress.seconds < seconds:
        done = progress.seconds / seconds
        for value, (first, last) in ((temperature, _TEMPERATURES), (imitation, _IMITATION)):
            value.fill_(first * (last / first) ** done)
        playing -= time.monotonic()
        turns, hands = play_round(course, nets, _BATCH * _STEPS_A_ROUND, rng)
        playing += time.monotonic()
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
            yield (
                progress,
                dict(
                    zip(
                        ("edge", "playing", "steps", *REPORTED),
                        (edge, playing, steps, *means),
                        strict=True,
                    )
                ),
            )
            reports, reported_at = [], time.monotonic()
