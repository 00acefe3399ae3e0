"""Classic Hard's network: what it answers, and where its weights are."""

from pathlib import Path
from typing import Any, NamedTuple

from whist.games.classic.players.hard.features import IS_LED, IS_TRUMP, Sight, pick
from whist.games.classic.players.hard.positions import Array
from whist.games.network.shape import Layers, block_sizes, confer

SHIPPED = Path(__file__).with_name("weights.npz")

_POLICY, _GAIN, _BELIEF, _VALUE, _OUTPUTS = 0, 39, 78, 117, 120


class Opinion(NamedTuple):
    """What a network makes of some positions. All but `lead` go by suit and rank."""

    policy: Array
    """The log of the odds on playing each card, give or take a constant."""
    gain: Array
    """The tricks that each card makes, more or less than `lead` allows for."""
    belief: Array
    """The log odds that an unseen card is on the left, with partner, or on the right."""
    lead: Array
    """The tricks that the player's side will take from this one on, above half of them."""


def layer_sizes(inputs: int, width: int, blocks: int) -> dict[str, tuple[int, int]]:
    """Each layer's inputs and outputs."""
    return {"read": (inputs, width), **block_sizes(width, blocks), "answer": (width, _OUTPUTS)}


def think(xp: Any, layers: Layers, facts: Array) -> Array:
    """Each suit's row of outputs."""
    is_trump, is_led = facts[..., IS_TRUMP, None], facts[..., IS_LED, None]
    return layers["answer"](confer(xp, layers, layers["read"](facts), is_trump, is_led))


def policy_of(xp: Any, outputs: Array, sight: Sight) -> Array:
    return _by_card(xp, outputs, sight, _POLICY)


def opinion_of(xp: Any, outputs: Array, sight: Sight) -> Opinion:
    holders = [pick(xp, outputs, sight.standing + _BELIEF + 13 * seat) for seat in range(3)]
    return Opinion(
        policy=policy_of(xp, outputs, sight),
        gain=_by_card(xp, outputs, sight, _GAIN) / 4,
        belief=xp.stack(holders, -1),
        lead=outputs[..., _VALUE].sum(1),
    )


def _by_card(xp: Any, outputs: Array, sight: Sight, first: int) -> Array:
    """A card scores by its standing, and by its place in the hand from either end."""
    return (
        pick(xp, outputs, first + sight.standing)
        + pick(xp, outputs, first + 13 + sight.from_bottom)
        + pick(xp, outputs, first + 26 + sight.from_top)
    )
