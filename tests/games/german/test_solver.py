import random

import pytest

from tests.games.german.brute_force import by_brute_force
from whist.games.german.players.solver import OutOfNodes, Solver
from whist.rules import PACK, Card, Suit


def ending(dice, cards):
    suits = dice.sample([*Suit], dice.randint(2, 4))
    dealt = dice.sample([card for card in PACK if card.suit in suits], 2 * cards)
    return frozenset(dealt[:cards]), frozenset(dealt[cards:])


@pytest.mark.parametrize(("cards", "endings"), [(1, 20), (3, 100), (5, 100), (7, 8)])
def test_it_agrees_with_brute_force(cards, endings):
    dice = random.Random(cards)
    for _ in range(endings):
        hands, trump = ending(dice, cards), dice.choice([*Suit])
        assert Solver(trump).tricks(*hands) == by_brute_force(*hands, trump), (hands, trump)


def test_it_sees_a_throw_in():
    """Giving up the lead in clubs makes them lead into the ace and queen."""
    mine, theirs = [Card.HA, Card.HQ, Card.C2], [Card.HK, Card.H3, Card.CA]
    assert Solver(Suit.SPADES).tricks(mine, theirs) == 2


def test_it_stops_at_its_budget():
    solver = Solver(Suit.SPADES, budget=10)
    with pytest.raises(OutOfNodes):
        solver.tricks(*ending(random.Random(1), 13))
    assert solver.nodes == 11
