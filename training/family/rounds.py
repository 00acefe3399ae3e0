"""Deal many tables, seat the learner and its company, and play every hand to the end."""

from typing import NamedTuple

import numpy as np
import torch

from training.family.courses import Course
from training.family.nets import Nets, Thinker, numbers
from whist.games.network.fields import in_bits
from whist.games.network.shape import Facts
from whist.games.network.sight import Sight
from whist.games.simulator import Tables

TABLES = 512
"""Of one kind of hand."""

# How often any legal move is made, so that the critic learns what bad ones cost.
_CARD_SLIPS, _CALL_SLIPS = 0.02, 0.04


class Turns(NamedTuple):
    """The learner's choices. Those of one seat at one table are together, and in order."""

    suits: np.ndarray
    table: np.ndarray
    marks: np.ndarray
    allowed: np.ndarray
    secret_suits: np.ndarray
    secret_table: np.ndarray
    others_hands: np.ndarray
    slot: np.ndarray
    chance: np.ndarray
    """The chance that the slot had of being chosen."""
    chair: np.ndarray
    """It is the same for one seat at one table."""
    worth: np.ndarray
    """What the hand came to be worth to that seat."""


@torch.no_grad()
def play_round(
    course: Course, nets: Nets, choices: int, rng: np.random.Generator
) -> tuple[Turns, int]:
    """At least so many choices, with the chairs shuffled; and how many hands that took."""
    kinds: list[Turns] = []
    while sum(len(turns.slot) for turns in kinds) < choices:
        kinds.append(_play(course, nets, rng))
    turns = _together(kinds)
    order = turns.chair.argsort(kind="stable")
    return Turns(*(field[order] for field in turns)), TABLES * len(kinds)


def _together(several: list[Turns]) -> Turns:
    return Turns(*map(np.concatenate, zip(*several, strict=True)))


def _play(course: Course, nets: Nets, rng: np.random.Generator) -> Turns:
    at, turns = course.tables(TABLES, rng)[0], []
    is_mimic = (rng.random(at.hands.shape) < 0.5) & (rng.random(TABLES) < course.mixed)
    while at.menu:
        sight, mimics = course.sight(at), at.around(is_mimic)
        slots, has_choice = _first_slots(sight), sight.has_choice()
        if has_choice.any():
            facts, rows = sight.facts(closely=True), np.flatnonzero(has_choice & ~mimics[0])
            _choose(nets.mimic, facts, sight, np.flatnonzero(has_choice & mimics[0]), slots)
            slips = _CARD_SLIPS if at.menu is at.cards else _CALL_SLIPS
            slots[rows], chance = _draw(nets.player, facts, sight, rows, slips, rng)
            suits, table = sight.secrets()
            styles = np.packbits(mimics, axis=0, bitorder="little").T.astype(np.uint16)
            secrets = suits, np.hstack([table, styles]), sight.hands_of_others()
            seen = (field[rows] for field in (*facts, sight.allowed, *secrets, slots))
            turns.append(Turns(*seen, chance, at.cell[rows], chance))
        at.step(sight.choices(slots))
    played = _together(turns)
    worth = (course.worth(at) / course.spread).astype(np.float32)
    chairs = rng.integers(2**62, size=worth.size)
    return played._replace(chair=chairs[played.chair], worth=worth.take(played.chair))


def _first_slots(sight: Sight) -> np.ndarray:
    return in_bits(sight.allowed).argmax(1)


def _policy(net: Thinker, facts: Facts, sight: Sight, rows: np.ndarray) -> np.ndarray:
    # A few sizes of batch, since PyTorch prepares its kernels afresh for each.
    padded = np.resize(rows, -len(rows) // 32 * -32)
    some = Facts(*(numbers(words[padded]) for words in facts))
    chances = _chances(net, some, numbers(sight.allowed[padded]))
    return chances.numpy(force=True)[: len(rows)]


@torch.compile
def _chances(net: Thinker, facts: Facts, allowed: torch.Tensor) -> torch.Tensor:
    return net.chances(net(facts), facts, allowed)


def _choose(net: Thinker, facts: Facts, sight: Sight, rows: np.ndarray, slots: np.ndarray) -> None:
    if len(rows):
        slots[rows] = _policy(net, facts, sight, rows).argmax(1)


def _draw(
    net: Thinker,
    facts: Facts,
    sight: Sight,
    rows: np.ndarray,
    slips: float,
    rng: np.random.Generator,
) -> tuple[np.ndarray, np.ndarray]:
    if not len(rows):
        return rows, np.zeros(0, np.float32)
    allowed = in_bits(sight.allowed[rows])
    slipped = (slips / np.bitwise_count(sight.allowed[rows]).sum(1, keepdims=True)).astype("f4")
    odds = ((1 - slips) * _policy(net, facts, sight, rows) + slipped) * allowed
    running = odds.cumsum(1)
    slots = (running > rng.random((len(rows), 1)) * running[:, -1:]).argmax(1)
    return slots, odds[np.arange(len(rows)), slots]


@torch.no_grad()
def edge_over_mimics(course: Course, net: Thinker, mimic: Thinker, kinds: int = 24) -> float:
    """With one side a table, and always its favourite move. The deals are the same each time."""
    rng, edges = np.random.default_rng(1), []
    for _ in range(kinds):
        at = course.tables(TABLES, rng)[0]
        sides = 2 if at.rules.partnership else at.players
        is_ours = np.arange(at.players)[:, None] % sides == np.arange(TABLES) % sides
        worth = course.worth(_favourites(course, at, net, mimic, is_ours))
        edges.append(worth[is_ours].mean() - worth.mean())
    return float(np.mean(edges))


def _favourites(
    course: Course, at: Tables, net: Thinker, mimic: Thinker, is_ours: np.ndarray
) -> Tables:
    while at.menu:
        sight, ours = course.sight(at), at.around(is_ours)[0]
        slots, facts = _first_slots(sight), sight.facts(closely=True)
        for player, is_its in ((net, ours), (mimic, ~ours)):
            _choose(player, facts, sight, np.flatnonzero(sight.has_choice() & is_its), slots)
        at.step(sight.choices(slots))
    return at
