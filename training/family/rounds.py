"""Deal many tables, seat the learner and its company, and play every hand to the end."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from training.device import DEVICE, wait_asleep
from training.family.courses import Course
from training.family.nets import Nets, as_tensor, bits
from training.family.plan import PLAN
from whist.games.network.shape import Facts
from whist.games.network.sight import Sight

# How often any legal move is made, so that the critic learns what bad ones cost.
_CARD_SLIPS, _CALL_SLIPS = 0.02, 0.04


class Turns(NamedTuple):
    """The learner's choices, in the order of play. The first seven fields are in words."""

    suits: Tensor
    table: Tensor
    marks: Tensor
    allowed: Tensor
    secret_suits: Tensor
    secret_table: Tensor
    others_hands: Tensor
    slot: Tensor
    chance: Tensor
    """The chance that the slot had of being chosen."""
    chair: Tensor
    """It is the same for one seat at one table."""
    worth: Tensor
    """What the hand came to be worth to that seat."""


def play_round(course: Course, nets: Nets, rng: np.random.Generator) -> tuple[Turns, float]:
    """With how far the learner, slips and all, did better than mimics at the same tables."""
    at, turns = course.tables(PLAN.tables, rng)[0], []
    is_mixed = rng.random(len(at)) < course.mixed
    is_mimic = (rng.random(at.hands.shape) < 0.5) & is_mixed
    while at.menu:
        sight, mimics = course.sight(at), at.around(is_mimic)
        if not sight.has_choice().any():
            at.step(sight.choices(sight.first_slots()))
            continue
        words = *sight.facts(closely=True), sight.allowed
        slips = np.float32([_CARD_SLIPS if at.menu is at.cards else _CALL_SLIPS])
        drawn = _draw(nets, *(as_tensor(it).to(DEVICE) for it in (*words, mimics[0], slips)))
        secrets, rows = _secrets(sight, mimics), np.flatnonzero(sight.has_choice() & ~mimics[0])
        wait_asleep()
        slots, chance = (it.numpy(force=True) for it in drawn)
        turns.append([field[rows] for field in (*words, *secrets, slots, chance, at.cell)])
        at.step(sight.choices(slots))
    *seen, cells = map(np.concatenate, zip(*turns, strict=True))
    worth = course.worth(at)
    chairs, paid = rng.integers(2**62, size=worth.size), np.float32(worth / course.spread)
    edge = worth[is_mixed & ~is_mimic].mean() - worth[is_mimic].mean()
    return Turns(*map(as_tensor, (*seen, chairs[cells], paid.take(cells)))), float(edge)


def _secrets(sight: Sight, mimics: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    suits, table = sight.secrets()
    styles = np.packbits(mimics, axis=0, bitorder="little").T.astype(np.uint16)
    return suits, np.hstack([table, styles]), sight.hands_of_others()


@torch.compile(dynamic=False)
@torch.no_grad()
def _draw(
    nets: Nets,
    suits: Tensor,
    table: Tensor,
    marks: Tensor,
    allowed: Tensor,
    is_mimic: Tensor,
    slips: Tensor,
) -> tuple[Tensor, Tensor]:
    """By table: a slot, and the learner's chance of it. A mimic makes its favourite move."""
    facts, allowed = Facts(bits(suits), bits(table), bits(marks)), bits(allowed)
    usual, odds = (net.chances(net(facts), facts, allowed) for net in (nets.mimic, nets.player))
    odds = (1 - slips) * odds + slips * allowed / allowed.sum(1, keepdim=True).clamp(min=1)
    # Of clocks that ring at random, at these rates, the first.
    waits = -torch.rand_like(odds).clamp(1e-9, 1 - 1e-6).log()
    slots = torch.where(is_mimic, usual.argmax(1), (odds / waits).argmax(1))
    return slots, odds.gather(1, slots[:, None])[:, 0]
