"""Every registered game at every number of players, and random play in it."""

from itertools import product

import pytest

from whist.games import GAMES

TABLES = {
    f"{name}-{players}": (variant, players)
    for name, variant in GAMES.items()
    for players in sorted(variant.rules_type.choices()["players"])
}
every_table = pytest.mark.parametrize(("variant", "players"), TABLES.values(), ids=TABLES)


def every_house_rule(variant, players):
    """A clean game under each combination of rules that can go together."""
    choices = {**variant.rules_type.choices(), "players": [players]}
    for values in product(*choices.values()):
        rules = dict(zip(choices, values, strict=True))
        if not rules.get("rubber") or rules["target"] == 5:
            yield variant.new_game(**rules)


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
