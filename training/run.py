"""The training loop of every game: play a round of tables, learn from it, and repeat."""

import time
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple, Protocol

import torch
from torch import Tensor

from training import checkpoint
from training.checkpoint import Progress
from training.device import DEVICE, replayed
from training.optimiser import Optimiser

_WARM_UP_STEPS = 100
_SECONDS_A_REPORT = 30


class Round(NamedTuple):
    hands: int
    steps: int
    """How many steps of learning it is good for."""
    edge: float
    """How far the learner did better than the mimics in it."""


class School(Protocol):
    nets: Any
    """A module of a `player`, a `critic`, an `understudy` and a `mimic`, which can `export`."""
    rate: float
    reported: tuple[str, ...]

    def teach_mimic(self, games: Path, hands: int | None, steps: int) -> float:
        """Returns how often it makes the move that it should."""

    def rounds(self, seed: int) -> Iterator[Round]:
        """Each one is played, and kept for `losses`."""

    def losses(self, done: Tensor) -> tuple[Tensor, Tensor]:
        """The next batch's loss and `reported` figures, with this share of the run done."""


def fading(first_and_last: tuple[float, float], done: Tensor) -> Tensor:
    first, last = first_and_last
    return first * (last / first) ** done


def run(
    school: School, folder: Path, seconds: float, hands: int | None, mimic_steps: int
) -> Iterator[str]:
    resumed = checkpoint.resume(folder, school.nets)
    if resumed is None:
        right = school.teach_mimic(folder / "games.npz", hands, mimic_steps)
        yield f"The mimic makes the same move {right:.1%} of the time."
        checkpoint.save(folder, school.nets, resumed := Progress())
    for progress, figures in _train(school, resumed, seconds):
        checkpoint.save(folder, school.nets, progress)
        school.nets.export(folder / "weights.npz")
        yield progress.report(dict(zip(("edge", *school.reported), figures, strict=True)))


def _train(
    school: School, progress: Progress, seconds: float
) -> Iterator[tuple[Progress, list[float]]]:
    """Go on until the run is so many seconds old. Reports now and then, and at the end."""
    nets, (rate, done) = school.nets, torch.zeros(2, device=DEVICE)
    optimisers = [Optimiser(net, rate) for net in (nets.player, nets.critic, nets.understudy)]

    def step() -> Tensor:
        loss, report = school.losses(done)
        loss.backward()
        for optimiser in optimisers:
            optimiser.step()
        return report

    # A resumed run must not deal the same hands again.
    rounds = school.rounds(seed=progress.hands + 1)
    played, learn = next(rounds), replayed(step)
    began, reported_at = time.monotonic() - progress.seconds, time.monotonic()
    steps, edges, reports = 0, [], []
    while progress.seconds < seconds:
        done.fill_(share := progress.seconds / seconds)
        for _ in range(played.steps):
            steps += 1
            rate.fill_(school.rate * (1 - share) * min(1, steps / _WARM_UP_STEPS))
            reports.append(learn().clone())
        edges.append(played.edge)
        progress = Progress(time.monotonic() - began, progress.hands + played.hands)
        if progress.seconds >= seconds or time.monotonic() > reported_at + _SECONDS_A_REPORT:
            yield progress, [fmean(edges), *torch.stack(reports).mean(0).tolist()]
            edges, reports, reported_at = [], [], time.monotonic()
        played = next(rounds)
