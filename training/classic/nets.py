"""The four networks of a training run, in PyTorch. All have the shape that `whist` defines."""

from functools import partial
from pathlib import Path

import torch
from torch import Tensor, nn

from training import net
from training.classic.plan import PLAN
from whist.games.classic.players.hard.features import FACTS, by_standing, pick, seats_from_player
from whist.games.classic.players.hard.network import layer_sizes, think
from whist.games.classic.players.hard.positions import UNPLAYED, Positions, each
from whist.games.network import weights

STYLE_FACTS, SECRETS = 8, 80


class Net(net.Net):
    def __init__(self, inputs: int, width: int, blocks: int) -> None:
        super().__init__(layer_sizes(inputs, width, blocks))

    def forward(self, facts: Tensor) -> Tensor:
        return think(torch, self.callables(), facts).float()


class Nets(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.player = Net(FACTS, PLAN.width, PLAN.blocks)
        # A small copy of the player, quick enough to play thousands of worlds out.
        self.understudy = Net(FACTS, 96, 3)
        # Sees all four hands, and rates each card for the player to learn from.
        self.critic = Net(FACTS + SECRETS, PLAN.width, PLAN.blocks)
        # Plays like a rule-based player of a given style, and knows which cards fit a tip.
        self.mimic = Net(FACTS + STYLE_FACTS, 128, 3)

    def export(self, path: Path) -> None:
        weights.save(path, {"player": self.player.arrays(), "understudy": self.understudy.arrays()})


def with_style(facts: Tensor, style: Tensor) -> Tensor:
    """The mimic's input."""
    flags = each(style) == torch.arange(STYLE_FACTS, device=style.device)
    return torch.cat([facts, flags.expand(-1, 4, -1)], -1)


def holders_by_standing(at: Positions) -> Tensor:
    """Who holds each card, counted from the player; 0 for a card on the table too."""
    holders = seats_from_player(at) * (at.when == UNPLAYED)
    return pick(torch, holders, by_standing(torch, at))


def secrets(at: Positions, styles: Tensor) -> Tensor:
    """What only the critic is told: the other hands, and everyone's style."""
    count = partial(torch.arange, device=styles.device)
    holders, seats = holders_by_standing(at), seats_from_player(at)
    is_trump = count(4)[:, None] == each(at.trump)
    lengths = [((seats == n) & (at.when == UNPLAYED)).sum(-1, keepdim=True) for n in range(4)]
    around = styles.gather(1, (at.turn[:, None] + count(4)) % 4)
    return torch.cat(
        [
            *[holders == seat for seat in (1, 2, 3)],
            *[length > count(7) for length in lengths[1:]],
            *[(length == 0) & ((length * is_trump).sum(1, keepdim=True) > 0) for length in lengths],
            (around[..., None] == count(4)).reshape(-1, 1, 16).expand(-1, 4, -1),
        ],
        -1,
    )
