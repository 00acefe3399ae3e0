"""What the networks learn from a batch of whole hands.

The critic, seeing every card, rates all the legal cards at once, and the player moves toward
the better ones. What really followed from the card played corrects both of them, by Retrace
(Munos and others, 2016), which also allows for slips and for a policy that has moved on.
"""

import torch
from torch import Tensor

from training.classic.nets import Nets
from training.classic.tables import CHOICES, Turn, chances
from training.device import compiled
from whist.games.classic.players.hard.features import Sight
from whist.games.classic.players.hard.network import Opinion, opinion_of, policy_of

REPORTED = ("critic", "entropy", "gain", "belief", "understudy", "bonus")

_TRACE = 0.9
_GAIN_WEIGHT, _LEAD_WEIGHT, _BELIEF_WEIGHT = 0.3, 0.02, 0.3


@compiled
def losses(nets: Nets, turns: Turn, rows: Tensor, temperature: Tensor) -> tuple[Tensor, Tensor]:
    """The loss over some of a round's tables, and the figures that `REPORTED` names."""
    turn = Turn(*(field[rows].flatten(0, 1) for field in turns))
    sight = Sight(turn.facts, turn.standing.long(), turn.from_bottom.long(), turn.from_top.long())
    player = opinion_of(torch, nets.player(turn.facts), sight)
    critic = opinion_of(torch, nets.critic(torch.cat([turn.facts, turn.secrets], -1)), sight)
    played = torch.arange(52, device=rows.device) == turn.card[:, None]

    log_policy = player.policy.flatten(1).masked_fill(~turn.allowed, -1e4).log_softmax(1)
    policy = log_policy.exp()
    meant = torch.where(turn.is_learner[:, None], policy.detach(), turn.mimicked)
    gain = critic.gain.flatten(1)
    advantage = gain - (meant * gain).sum(1, keepdim=True)
    rating = critic.lead + (advantage * played).sum(1)
    ratio = (meant * played).sum(1) / turn.chance
    surprise = _surprise(turn, critic.lead.detach(), rating.detach(), ratio)
    critic_loss = (rating - (rating.detach() + surprise)).square().mean()

    advantage, learner = advantage.detach(), turn.is_learner.float()
    entropy = -(policy * log_policy).sum(1)
    expected = (policy * (advantage + turn.bonus)).sum(1) + temperature * entropy
    correction = ratio.clamp(max=2) * surprise * (log_policy * played).sum(1)
    policy_loss = -((expected + correction) * learner).mean()

    gain_loss = _gain_loss(player, turn, advantage)
    lead_loss = (player.lead - critic.lead.detach()).square().mean()
    belief_loss = _belief_loss(player, turn)
    copy_loss = _understudy_loss(nets, sight, turn.allowed, policy.detach())
    asides = _GAIN_WEIGHT * gain_loss + _LEAD_WEIGHT * lead_loss + _BELIEF_WEIGHT * belief_loss
    bonus = ((policy * turn.bonus).sum(1) * learner).sum() / learner.sum()
    report = [critic_loss, entropy.mean(), gain_loss, belief_loss, copy_loss, bonus]
    return critic_loss + policy_loss + asides + copy_loss, torch.stack(report).detach()


def _surprise(turn: Turn, value: Tensor, rating: Tensor, ratio: Tensor) -> Tensor:
    """How much better each card turned out, for its player's side, than the critic rated it."""
    side, reward, value, rating, ratio = (
        flat.reshape(-1, CHOICES) for flat in (turn.side, turn.reward, value, rating, ratio)
    )
    next_value = torch.nn.functional.pad((side * value)[:, 1:], (0, 1))
    errors = reward + next_value - side * rating
    # The error at a later turn counts by the product of the traces since: a difference of logs.
    kept = (_TRACE * ratio.clamp(1e-6, 1)).log().cumsum(1)
    order = torch.arange(CHOICES, device=side.device)
    weights = (kept[:, None] - kept[..., None]).clamp(max=0).exp() * (order >= order[:, None])
    return (side * (weights * errors[:, None]).sum(2)).flatten()


def _gain_loss(player: Opinion, turn: Turn, advantage: Tensor) -> Tensor:
    """Averaged over the hands that look alike, the critic's ratings become expected tricks."""
    errors = (player.gain.flatten(1) - advantage).square() * turn.legal
    return (errors.sum(1) / turn.legal.sum(1) * turn.is_learner).mean()


def _belief_loss(player: Opinion, turn: Turn) -> Tensor:
    truth = turn.holders[..., None] == torch.arange(1, 4, device=turn.holders.device)
    return -(player.belief.flatten(1, 2).log_softmax(2) * truth).sum() / truth.sum()


def _understudy_loss(nets: Nets, sight: Sight, allowed: Tensor, policy: Tensor) -> Tensor:
    """A quarter of the batch is plenty for so small a network."""
    count = len(policy) // 4
    sight = Sight(*(field[:count] for field in sight))
    copied = chances(policy_of(torch, nets.understudy(sight.facts), sight), allowed[:count])
    return -(policy[:count] * (copied + 1e-12).log()).sum(1).mean()
