"""Every registered game at every number of players, and random play in it."""

from contextlib import suppress
from itertools import chain, count, islice, product
from math import prod
from random import Random

import pytest

from whist import InvalidRules
from whist.games import GAMES

_MIXES = 16

TABLES = {
    f"{name}-{players}": (variant, players)
    for name, variant in GAMES.items()
    for players in sorted(variant.rules_type.choices()["players"])
}
every_table = pytest.mark.parametrize(("variant", "players"), TABLES.values(), ids=TABLES)


def every_house_rule(variant, players):
    """A clean game under each combination of rules that can go together.

    Where there are too many: under the usual rules, and then under some mixed at random.
    """
    choices, chance = {**variant.rules_type.choices(), "players": [players]}, Random(players)
    mixes = product(*choices.values())
    if prod(map(len, choices.values())) > 2 * _MIXES:
        mixes = chain([next(mixes)], (map(chance.choice, choices.values()) for _ in count()))
        return islice(_playable(variant, mixes), _MIXES)
    return _playable(variant, mixes)


def _playable(variant, mixes):
    for values in mixes:
        with suppress(InvalidRules):
            yield variant.new_game(**dict(zip(variant.rules_type.choices(), values, strict=True)))


def random_hand(hand, chance):
    """Each state of a hand, from the deal to its end."""
    states = [hand]
    while hand.turn:
        hand = hand.play(hand.moves[int(chance.random() * len(hand.moves))])
        states.append(hand)
    return states


def random_game(game, chance):
    """For each hand: the game before it, its deal number, and its states."""
    while not game.is_over:
        assert len(game.sheet) < 100, "The game does not end."
        number = int(chance.random() * 10**9)
        states = random_hand(game.start_hand(game.deal(number)), chance)
        yield game, number, states
        game = game.record(states[-1])
