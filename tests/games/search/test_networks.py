"""The shipped networks: small, fair, and the same on every machine."""

from random import Random

import numpy as np
import pytest

from tests.games.every_game.settings import random_game
from whist.games import GAMES
from whist.games.network import weights
from whist.games.network.opinion import favourites
from whist.games.search.learned import Learned
from whist.games.simulator import Dealt
from whist.games.simulator.cards import unpacked

LEARNED = {name: it for name, it in GAMES.items() if isinstance(it.evaluator(), Learned)}
pytestmark = pytest.mark.parametrize("variant", LEARNED.values(), ids=LEARNED)


def some_hands(variant, count):
    states = [it for *_, hands in random_game(variant.new_game(), Random(3)) for it in hands[:-1]]
    return Random(3).sample(states, count)


def with_every_card_known(variant, hand):
    view = hand.view(hand.turn)
    seats = [seat for seat, cards in zip(view.rules.seats, hand.deal.hands, strict=True) if cards]
    at = variant.simulator()(view, Dealt.of([hand.deal], seats))
    at.follow(zip((seat for seat, _ in view.history), hand.history, strict=True), hand.turn)
    return at


def test_the_weights_are_within_500_kb(variant):
    assert variant.evaluator().weights.stat().st_size <= 500_000


def test_a_network_is_told_the_same_whether_or_not_the_table_knows_the_hidden_cards(variant):
    sight = variant.evaluator().sight
    for hand in some_hands(variant, 40):
        seen = sight(variant.simulator().seen_in(hand.view(hand.turn)))
        known = sight(with_every_card_known(variant, hand))
        assert all(map(np.array_equal, seen.facts(closely=True), known.facts(closely=True)))
        assert np.array_equal(seen.allowed, known.allowed)


def test_the_slots_are_the_runs_of_equal_cards_and_each_stands_for_one_of_its_own(variant):
    evaluator = variant.evaluator()
    for hand in some_hands(variant, 40):
        opinion = evaluator.opinion(view := hand.view(hand.turn))
        sight = evaluator.sight(opinion.at)
        for slot in np.flatnonzero(unpacked(sight.allowed)):
            assert opinion.slots[opinion.at.menu[sight.choices(np.array([slot]))[0]]] == slot
        if {*view.moves} <= {*view.hand} and variant.name in ("contract", "knockout"):
            slots = [{opinion.slots[card] for card in run} for run in evaluator.equals(view)]
            assert {len(it) for it in slots} == {1}


def test_a_table_gets_the_same_move_alone_and_in_company_and_with_a_browsers_sums(
    variant, monkeypatch
):
    evaluator, game = variant.evaluator(), variant.new_game()
    view = game.start_hand(game.deal(1)).view(game.rules.seats[0])
    at, steps = variant.simulator()(view, Dealt.like(view, 20, np.random.default_rng(0))), []
    while at.menu:
        steps.append((at.take(np.array([7])), favourites(evaluator.sight(at), evaluator.weights)))
        at.step(steps[-1][1])
    monkeypatch.setattr(weights, "Product", weights.Paired)
    monkeypatch.setattr(weights, "load", weights.load.__wrapped__)
    for alone, together in steps[::3]:
        assert favourites(evaluator.sight(alone), evaluator.weights)[0] == together[7]
