"""What the networks learn from a batch of the learner's choices.

The critic, seeing every card, rates all the legal moves at once, and the player moves toward the
better ones. What really followed from the move made corrects both of them, by Retrace (Munos and
others, 2016), which also allows for slips and for a policy that has moved on.
"""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import pad

from training.family.nets import Nets, bits
from training.family.rounds import Turns
from whist.games.network.shape import SLOTS, WORD, Facts

REPORTED = ("critic", "entropy", "belief", "understudy", "unsound", "tipped")

_TRACE = 0.5
_CORRECTION = 0.5
"""What really followed is noisy, so the player takes only this share of it at first hand."""
_BELIEF_WEIGHT = 0.2
# As shares of a course's spread: what is paid for a move that a tip explains, and for Normal's
# own; and what is charged for one that misses a sure thing or a convention.
_FOR_A_TIP, _FOR_NORMALS_MOVE, _FOR_AN_UNSOUND_MOVE = 0.004, 0.002, 0.1


class Batch(NamedTuple):
    facts: Facts
    told: Facts
    """With the secrets."""
    allowed: Tensor
    others_hands: Tensor
    made: Tensor
    chance: Tensor
    goes_on: Tensor
    """Whether the next row is the same seat's next choice."""
    worth: Tensor


def _batch_of(turns: Turns) -> Batch:
    facts = Facts(*map(bits, turns[:3]))
    suits = torch.cat([turns.suits, turns.secret_suits], -1)
    table = torch.cat([turns.table, turns.secret_table], -1)
    return Batch(
        facts,
        Facts(bits(suits), bits(table), facts.marks),
        bits(turns.allowed),
        bits(turns.others_hands[: len(turns.slot) // 4]),
        turns.slot[:, None] == torch.arange(SLOTS, device=turns.slot.device),
        turns.chance,
        pad(turns.chair[1:] == turns.chair[:-1], (0, 1)),
        turns.worth,
    )


def losses(
    nets: Nets, turns: Turns, temperature: Tensor, imitation: Tensor
) -> tuple[Tensor, Tensor]:
    """The loss, and the figures that `REPORTED` names."""
    batch = _batch_of(turns)
    facts, allowed = batch.facts, batch.allowed.float()
    made = batch.made.float()
    thought = nets.player(facts)
    log_policy = nets.player.log_chances(thought, facts, allowed)
    policy = log_policy.softmax(1)
    meant = policy.detach()

    judged = nets.critic(batch.told)
    value = nets.critic.callables()["value"](judged.mean(1))[:, 0].float()
    gain = nets.critic.by_slot("gain", judged, facts)
    advantage = gain - (meant * gain).sum(1, keepdim=True)
    rating = value + (advantage * made).sum(1)
    ratio = (meant * made).sum(1) / batch.chance
    surprise = _surprise(batch, value.detach(), rating.detach(), ratio)
    critic_loss = (rating - (rating.detach() + surprise)).square().mean()

    usual, unsound, tipped = _by_the_book(nets, facts, allowed)
    bonus = _FOR_A_TIP * tipped + _FOR_NORMALS_MOVE * usual - _FOR_AN_UNSOUND_MOVE * unsound
    entropy = -(policy * log_policy).sum(1)
    expected = (policy * (advantage.detach() + bonus)).sum(1) + temperature * entropy
    correction = _CORRECTION * ratio.clamp(max=2) * surprise * (log_policy * made).sum(1)
    # A little weight on every move keeps any from becoming too unlikely to be learned.
    guide = 0.9 * usual + 0.1 * allowed / allowed.sum(1, keepdim=True)
    policy_loss = -(
        expected + correction + imitation * (guide * log_policy * allowed).sum(1)
    ).mean()

    belief_loss = _belief_loss(nets, thought, batch)
    copy_loss = _understudy_loss(nets, batch, meant)
    shares = [(meant * it).sum(1).mean() for it in (unsound, tipped)]
    report = torch.stack([critic_loss, entropy.mean(), belief_loss, copy_loss, *shares]).detach()
    return critic_loss + policy_loss + _BELIEF_WEIGHT * belief_loss + copy_loss, report


def _surprise(batch: Batch, value: Tensor, rating: Tensor, ratio: Tensor) -> Tensor:
    """How much better each move turned out than the critic rated it."""

    def later(flat: Tensor, rows: int = 1) -> Tensor:
        return pad(flat[rows:], (0, rows))

    surprise = torch.where(batch.goes_on, later(value), batch.worth) - rating
    trace = batch.goes_on * _TRACE * later(ratio).clamp(max=1)
    for rows in (1, 2, 4, 8):
        surprise, trace = surprise + trace * later(surprise, rows), trace * later(trace, rows)
    return surprise


@torch.no_grad()
def _by_the_book(nets: Nets, facts: Facts, allowed: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """By slot, the chances that it is Normal's move, that it is unsound, and that a tip fits it."""
    thought = nets.mimic(facts)
    sound, tipped = (nets.mimic.by_slot(it, thought, facts).sigmoid() for it in ("sound", "tipped"))
    return nets.mimic.chances(thought, facts, allowed), 1 - sound, tipped


def _belief_loss(nets: Nets, thought: Tensor, batch: Batch) -> Tensor:
    """The odds of each seat's holding a card are against its being in no hand."""
    count = len(batch.others_hands)
    odds = nets.player.callables()["belief"](thought[:count]).float().reshape(count, 4, -1, WORD)
    *hands, is_unseen = batch.others_hands.split(WORD, -1)
    truth = torch.stack(hands, 2)
    missed = odds.clamp(max=20).exp().sum(2).log1p() - (odds * truth).sum(2)
    return (missed * is_unseen).sum() / is_unseen.sum()


def _understudy_loss(nets: Nets, batch: Batch, policy: Tensor) -> Tensor:
    """Half of the batch is plenty for so small a network."""
    count = len(policy) // 2
    facts = Facts(*(field[:count] for field in batch.facts))
    copied = nets.understudy.log_chances(nets.understudy(facts), facts, batch.allowed[:count])
    return -(policy[:count] * copied * batch.allowed[:count]).sum(1).mean()
