"""The training loop: play a round of tables, learn from each hand once, and repeat."""

import time
from collections.abc import Iterator

import torch
from torch import Tensor

from training.checkpoint import Progress
from training.losses import REPORTED, losses
from training.nets import Nets
from training.optimiser import Optimiser
from training.speed import DEVICE, replayed
from training.tables import edge_over_mimics, play_round

_RATE, _WARM_UP_STEPS = 5e-4, 200
# In tricks: a card this much worse than another keeps about a third of its chance.
_FIRST_TEMPERATURE, _LAST_TEMPERATURE = 0.03, 0.003
_SECONDS_A_REPORT = 30
# The hands played in a round, and those learned from in a step.
_TABLES, _BATCH = (16384, 512) if DEVICE.type == "cuda" else (256, 32)


def train(
    nets: Nets, progress: Progress, seconds: float
) -> Iterator[tuple[Progress, dict[str, float]]]:
    """Go on until the run is so many seconds old. Reports now and then, and at the end."""
    began = time.monotonic() - progress.seconds
    rate, temperature = torch.zeros((), device=DEVICE), torch.zeros((), device=DEVICE)
    optimisers = [Optimiser(net, rate) for net in (nets.player, nets.critic, nets.understudy)]
    rows = torch.arange(_BATCH, device=DEVICE)
    play = replayed(lambda: play_round(nets, _TABLES))
    played = play()

    def learn() -> Tensor:
        loss, report = losses(nets, played.turns, rows, temperature)
        loss.backward()
        for optimiser in optimisers:
            optimiser.step()
        rows.add_(_BATCH).remainder_(_TABLES)
        return report

    learn = replayed(learn)
    steps, reports, reported_at = 0, [], time.monotonic()
    while progress.seconds < seconds:
        done = progress.seconds / seconds
        temperature.fill_(_FIRST_TEMPERATURE * (_LAST_TEMPERATURE / _FIRST_TEMPERATURE) ** done)
        played = play()
        for _ in range(_TABLES // _BATCH):
            steps += 1
            rate.fill_(_RATE * (1 - done) * min(1, steps / _WARM_UP_STEPS))
            report = learn()
        reports.append([edge_over_mimics(played).item(), *report.tolist()])
        progress = Progress(time.monotonic() - began, progress.hands + _TABLES)
        if progress.seconds >= seconds or time.monotonic() > reported_at + _SECONDS_A_REPORT:
            means = torch.tensor(reports).mean(0).tolist()
            yield progress, dict(zip(("edge", *REPORTED), means, strict=True))
            reports, reported_at = [], time.monotonic()
