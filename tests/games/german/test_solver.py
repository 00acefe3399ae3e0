import random
from functools import cache

import pytest

from whist.games.german.solver import OutOfNodes, Solver
from whist.rules import PACK, Card, Suit


@cache
def by_brute_force(leader, follower, trump):
    """Every card against every reply, by the rules alone."""

    def after(led, reply):
        mine, theirs = leader - {led}, follower - {reply}
        beaten = reply.rank > led.rank if reply.suit is led.suit else reply.suit is trump
        if beaten:
            return len(mine) - by_brute_force(theirs, mine, trump)
        return 1 + by_brute_force(mine, theirs, trump)

    def replies(led):
        return [card for card in follower if card.suit is led.suit] or follower

    return max((min(after(led, reply) for reply in replies(led)) for led in leader), default=0)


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
