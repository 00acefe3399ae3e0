import random
from collections import Counter
from itertools import permutations

import numpy as np
import pytest

from whist.games.classic.players.worlds import PLAYED, deal_worlds, hand_in
from whist.rules import SEATS, Deal, Hand, WhistError


def view_after(number, cards):
    hand, rng = Hand.start(Deal.from_number(number)), random.Random(number)
    while len(hand.plays) < cards:
        hand = hand.play(rng.choice(hand.legal_cards))
    return hand.view(hand.turn)


@pytest.mark.parametrize("cards", range(0, 52, 3))
def test_every_world_replays_to_the_same_view(cards):
    for number in range(5):
        view = view_after(number, cards)
        for world in deal_worlds(view, 8):
            assert hand_in(view, world).view(view.seat) == view


def test_worlds_depend_on_the_view_and_the_seed_alone():
    view = view_after(1, 10)
    assert np.array_equal(deal_worlds(view, 5), deal_worlds(view_after(1, 10), 5))
    assert not np.array_equal(deal_worlds(view, 5, seed=1), deal_worlds(view, 5, seed=2))


def fitting_worlds(view):
    holders = [s.ordinal for s in SEATS if s is not view.seat for _ in range(view.cards_left(s))]
    for layout in set(permutations(holders)):
        world = np.full(52, PLAYED, dtype=np.int8)
        world[[card.ordinal for card in view.hand]] = view.seat.ordinal
        world[[card.ordinal for card in view.unseen]] = layout
        try:
            hand_in(view, world)
        except WhistError:
            continue
        yield world.tobytes()


@pytest.mark.parametrize("number", range(6))
def test_every_fitting_world_is_as_likely_as_any_other(number):
    view = view_after(number, 42)
    fitting = set(fitting_worlds(view))
    drawn = Counter(world.tobytes() for world in deal_worlds(view, 400 * len(fitting)))
    assert set(drawn) == fitting
    assert all(300 < times < 500 for times in drawn.values())
