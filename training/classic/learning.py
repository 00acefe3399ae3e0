"""The training loop: play a round of tables, learn from each hand once, and repeat."""

import time
from collections.abc import Iterator

import torch
from torch import Tensor

from training.checkpoint import Progress
from training.classic.losses import REPORTED, losses
from training.classic.nets import Nets
from training.classic.plan import PLAN
from training.classic.speed import replayed
from training.classic.tables import edge_over_mimics, play_round
from training.device import DEVICE
from training.optimiser import Optimiser

_WARM_UP_STEPS = 100
_SECONDS_A_REPORT = 30


def train(
    nets: Nets, progress: Progress, seconds: float
) -> Iterator[tuple[Progress, dict[str, float]]]:
    """Go on until the run is so many seconds old. Reports now and then, and at the end."""
    began = time.monotonic() - progress.seconds
    rate, temperature = torch.zeros((), device=DEVICE), torch.zeros((), device=DEVICE)
    optimisers = [Optimiser(net, rate) for net in (nets.player, nets.critic, nets.understudy)]
    rows = torch.arange(PLAN.batch, device=DEVICE)
    play = replayed(lambda: play_round(nets, PLAN.tables))
    played = play()

    def learn() -> Tensor:
        loss, report = losses(nets, played.turns, rows, temperature)
        loss.backward()
        for optimiser in optimisers:
            optimiser.step()
        rows.add_(PLAN.batch).remainder_(PLAN.tables)
        return report

    learn = replayed(learn)
    first, last = PLAN.temperatures
    steps, reports, reported_at = 0, [], time.monotonic()
    while progress.seconds < seconds:
        done = progress.seconds / seconds
        temperature.fill_(first * (last / first) ** done)
        played = play()
        for _ in range(PLAN.tables // PLAN.batch):
            steps += 1
            rate.fill_(PLAN.rate * (1 - done) * min(1, steps / _WARM_UP_STEPS))
            report = learn()
        reports.append([edge_over_mimics(played).item(), *report.tolist()])
        progress = Progress(time.monotonic() - began, progress.hands + PLAN.tables)
        if progress.seconds >= seconds or time.monotonic() > reported_at + _SECONDS_A_REPORT:
            means = torch.tensor(reports).mean(0).tolist()
            yield progress, dict(zip(("edge", *REPORTED), means, strict=True))
            reports, reported_at = [], time.monotonic()
