"""A run's folder: one file for each network, and how far the run has come."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import torch
from torch import nn

from training.device import DEVICE


class Progress(NamedTuple):
    seconds: float = 0
    hands: int = 0

    def report(self, figures: Mapping[str, float]) -> str:
        told = "  ".join(f"{name} {figure:.4f}" for name, figure in figures.items())
        return f"{self.seconds:4.0f} s {self.hands:11,} hands  {told}"


def save(folder: Path, nets: nn.Module, progress: Progress) -> None:
    """Each file is replaced whole, so a run that is killed here can still be resumed."""
    for name, net in nets.named_children():
        draft = folder / f"{name}.draft"
        torch.save({"progress": tuple(progress), "weights": net.state_dict()}, draft)
        draft.replace(folder / f"{name}.pt")


def resume(folder: Path, nets: nn.Module) -> Progress | None:
    """Load the networks, and say how far they had come; None if there is no checkpoint."""
    paths = {name: folder / f"{name}.pt" for name, _ in nets.named_children()}
    if not all(path.exists() for path in paths.values()):
        return None
    reached = []
    for name, net in nets.named_children():
        saved = torch.load(paths[name], map_location=DEVICE, weights_only=True)
        try:
            net.load_state_dict(saved["weights"])
        except RuntimeError:
            raise SystemExit(
                f"{paths[name]} holds a network of another size. "
                "Give this run a --folder of its own."
            ) from None
        reached.append(Progress(*saved["progress"]))
    return min(reached)
