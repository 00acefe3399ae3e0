"""Deal many tables, seat the learner and its company, and play every hand to the end."""

from typing import NamedTuple

import torch
from torch import Tensor

from training.classic.games import EASY, LEARNER, MAXIMS, NAMED_TRUMP_SHARE, NO_TRUMP_SHARE, NORMAL
from training.classic.mimicry import TIP_ODDS
from training.classic.nets import Nets, secrets, with_style
from training.device import DEVICE, compiled
from whist.games.classic.players.hard import positions
from whist.games.classic.players.hard.features import look, seats_from_player
from whist.games.classic.players.hard.manners import candidates
from whist.games.classic.players.hard.network import opinion_of, policy_of
from whist.games.classic.players.hard.positions import (
    NO_CARD,
    NO_TRUMP,
    UNPLAYED,
    Positions,
    legal_cards,
)

CHOICES = 48
"""The cards of a hand that are chosen: the last trick plays itself."""

# Each side is two learners, a learner with a mimic, or two mimics.
_TWO_LEARNERS, _ONE_LEARNER = 0.60, 0.23
# How often any legal card is played, so that the critic learns what bad cards cost.
_SLIPS = 0.015
# In tricks: what the learner is paid for a card that a tip explains, and for Normal's own card.
_FOR_A_TIP, _FOR_NORMALS_CARD = 0.012, 0.004


class Turn(NamedTuple):
    """One turn at every table. All that goes by card is flat, 52 wide."""

    facts: Tensor
    secrets: Tensor
    standing: Tensor
    from_bottom: Tensor
    from_top: Tensor
    holders: Tensor
    """Who holds each card, counted from the player; 0 unless it is unseen."""
    legal: Tensor
    allowed: Tensor
    bonus: Tensor
    mimicked: Tensor
    """The mimic's chance of playing each card."""
    is_learner: Tensor
    card: Tensor
    chance: Tensor
    """The chance that `card` had of being played."""
    side: Tensor
    """1 if North or South is to play, and -1 if not."""
    reward: Tensor
    """A half if the card ends a trick that North-South win, and minus a half if they lose it."""


class Round(NamedTuple):
    turns: Turn
    """By table and then by turn."""
    styles: Tensor


@torch.no_grad()
def play_round(nets: Nets, tables: int) -> Round:
    at, styles, turns = _deal(tables), _seat(tables), []
    for _ in range(CHOICES):
        at, turn = _take_turn(nets, at, styles)
        turns.append(turn)
    before = _north_south_lead(at)
    for _ in range(4):
        at = positions.play(torch, at, legal_cards(torch, at).flatten(1).byte().argmax(1))
    turns[-1].reward.add_(_north_south_lead(at) - before)
    return Round(Turn(*(torch.stack(field, 1) for field in zip(*turns, strict=True))), styles)


def edge_over_mimics(played: Round) -> Tensor:
    """The mean tricks above 6.5 of two learners against two mimics."""
    learners = (played.styles == LEARNER).float()
    lead = learners[:, ::2].sum(1) - learners[:, 1::2].sum(1)
    sign = lead.sign() * (lead.abs() == 2)
    return (played.turns.reward.sum(1) * sign).sum() / sign.abs().sum().clamp(min=1)


def _deal(tables: int) -> Positions:
    pack = torch.rand(tables, 52, device=DEVICE).argsort(1)
    holder = pack.argsort(1) % 4
    # North deals: nothing in the network depends on the seat, so one dealer is as good as four.
    dealer, turned = torch.zeros_like(pack[:, 0]), pack[:, 0]
    kind = torch.rand(tables, device=DEVICE)
    is_named = kind < NO_TRUMP_SHARE + NAMED_TRUMP_SHARE
    trump = torch.where(is_named, torch.randint_like(turned, 4), turned // 13)
    trump = torch.where(kind < NO_TRUMP_SHARE, NO_TRUMP, trump)
    turned = torch.where(is_named, NO_CARD, turned)
    return positions.start(torch, holder.reshape(tables, 4, 13), dealer, trump, turned)


def _seat(tables: int) -> Tensor:
    """Each seat's style."""
    draw = torch.rand(tables, 4, device=DEVICE)
    mimics = torch.where(draw < 0.4, MAXIMS, torch.where(draw < 0.87, NORMAL, EASY))
    kind = torch.rand(tables, 2, device=DEVICE).repeat(1, 2)
    first = torch.rand(tables, 2, device=DEVICE) < 0.5
    is_the_one = torch.cat([first, ~first], 1) & (kind < _TWO_LEARNERS + _ONE_LEARNER)
    return torch.where((kind < _TWO_LEARNERS) | is_the_one, LEARNER, mimics)


def _north_south_lead(at: Positions) -> Tensor:
    return (at.took * (0.5 - at.holder % 2)).sum((1, 2))


def chances(policy: Tensor, allowed: Tensor) -> Tensor:
    return policy.flatten(1).masked_fill(~allowed, -1e4).softmax(1)


@compiled
def _take_turn(nets: Nets, at: Positions, styles: Tensor) -> tuple[Positions, Turn]:
    sight, legal = look(torch, at), legal_cards(torch, at).flatten(1)
    allowed = candidates(torch, at, sight).flatten(1)
    style = styles.gather(1, at.turn[:, None])[:, 0]
    is_learner = style == LEARNER
    outputs = nets.mimic(with_style(sight.facts, torch.where(is_learner, NORMAL, style)))
    book = opinion_of(torch, outputs, sight)
    mimicked = chances(book.policy, legal)
    learned = chances(policy_of(torch, nets.player(sight.facts), sight), allowed)
    meant = torch.where(is_learner[:, None], learned, mimicked)
    odds = (1 - _SLIPS) * meant + _SLIPS * legal / legal.sum(1, keepdim=True)
    # An exponential race, which draws each card with its own chance.
    card = (odds / -torch.rand_like(odds).clamp(1e-9, 1 - 1e-7).log()).argmax(1)
    after = positions.play(torch, at, card)
    fits_a_tip = (book.gain * TIP_ODDS).sigmoid().flatten(1)
    return after, Turn(
        sight.facts,
        secrets(at, styles),
        standing=sight.standing.to(torch.int8),
        from_bottom=sight.from_bottom.to(torch.int8),
        from_top=sight.from_top.to(torch.int8),
        holders=(seats_from_player(at) * (at.when == UNPLAYED)).flatten(1).to(torch.int8),
        legal=legal,
        allowed=allowed,
        bonus=_FOR_A_TIP * fits_a_tip + _FOR_NORMALS_CARD * mimicked,
        mimicked=mimicked,
        is_learner=is_learner,
        card=card,
        chance=odds.gather(1, card[:, None])[:, 0],
        side=1.0 - 2 * (at.turn % 2),
        reward=_north_south_lead(after) - _north_south_lead(at),
    )
