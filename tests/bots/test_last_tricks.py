import random

import pytest

from whist.games.classic.players import last_tricks, solver
from whist.rules import PACK, SEATS, Suit, Trick


def ending(rng, tricks, on_table):
    """From few suits as well as four, so that there are long suits, voids and equal cards."""
    pack = PACK[: 13 * rng.randint(2, 4)]
    cards = rng.sample(pack, 4 * tricks)
    held = [cards[seat::4] for seat in range(4)]
    trick = Trick(rng.choice(SEATS), rng.choice([*Suit, None]))
    for _ in range(on_table):
        own = held[trick.turn.ordinal]
        trick = trick.add(rng.choice(trick.legal_cards(tuple(own))))
        own.remove(trick.cards[-1])
    return held, trick


@pytest.mark.parametrize(("tricks", "count"), [(1, 20), (2, 100), (3, 200), (4, 400), (5, 40)])
def test_endings_have_the_solvers_values(tricks, count):
    rng = random.Random(tricks)
    for number in range(count):
        held, trick = ending(rng, tricks, number % 4)
        assert last_tricks.tricks_to_come(held, trick) == solver.tricks_to_come(held, trick)
