"""The simulator that Hard is trained on, against the rules library and the shipped player."""

import random
from functools import cache

import numpy as np
import pytest

from training.classic.games import record_game
from whist import PACK, Deal, Hand, Suit
from whist.games.classic.players.hard.features import FACTS, look
from whist.games.classic.players.hard.impression import impression_of
from whist.games.classic.players.hard.manners import candidates
from whist.games.classic.players.hard.network import SHIPPED, policy_of, think
from whist.games.classic.players.hard.positions import (
    deal_as_arrays,
    legal_cards,
    play,
    seen_from,
    start,
    tricks_won,
)
from whist.games.network import weights


def deal(number):
    dealt = Deal.from_number(number)
    return (dealt, dealt.with_trump(None), dealt.with_trump(Suit.HEARTS))[number % 3]


@cache
def side_by_side(integers=np.int64):
    """Random play: the library's hands and the simulator's positions, before each card and last."""
    rng, hands = random.Random(0), [Hand.start(deal(number)) for number in range(15)]
    deals = [deal_as_arrays(hand.deal) for hand in hands]
    at = start(np, **{key: np.array([d[key] for d in deals], integers) for key in deals[0]})
    stages = [(hands, at)]
    for _ in range(52):
        cards = [rng.choice(hand.legal_cards) for hand in hands]
        hands = [hand.play(card) for hand, card in zip(hands, cards, strict=True)]
        at = play(np, at, np.array([card.ordinal for card in cards], integers))
        stages.append((hands, at))
    return stages


def cards_in(mask):
    return {PACK[ordinal] for ordinal in np.flatnonzero(mask)}


@pytest.mark.parametrize("integers", [np.int64, np.int8], ids=["training", "rollouts"])
def test_turns_legal_cards_and_tricks_are_the_librarys(integers):
    for hands, at in side_by_side(integers):
        assert [cards_in(m) for m in legal_cards(np, at)] == [set(h.legal_cards) for h in hands]
        assert tricks_won(at, np.array([0])).tolist() == [hand.tricks_won.ns for hand in hands]
        assert tricks_won(at, np.array([3])).tolist() == [hand.tricks_won.ew for hand in hands]
        assert at.turn.tolist() == [hand.trick.turn.ordinal for hand in hands]


def test_features_with_every_card_dealt_are_those_of_the_view_alone():
    for hands, at in side_by_side()[:52]:
        sight = look(np, at)
        assert sight.facts.shape == (len(hands), 4, FACTS)
        for row, hand in enumerate(hands):
            for trained, shipped in zip(
                sight, look(np, seen_from(hand.view(hand.turn))), strict=True
            ):
                assert np.array_equal(trained[row], shipped[0])


def test_the_card_favoured_in_the_simulator_is_the_shipped_players():
    for hands, at in side_by_side()[:48:3]:
        sight = look(np, at)
        policy = policy_of(np, think(np, weights.load("player", SHIPPED), sight.facts), sight)
        best = np.where(candidates(np, at, sight), policy, -np.inf).reshape(-1, 52)
        for row, hand in enumerate(hands):
            favourite = impression_of(hand.view(hand.turn)).candidates[0]
            assert best[row, favourite.ordinal] == best[row].max()


@pytest.mark.parametrize("network", ["player", "understudy"])
def test_a_position_gets_the_very_same_outputs_alone_and_in_a_batch(network):
    facts = np.concatenate([look(np, at).facts for _, at in side_by_side()[:48:6]])
    together = think(np, weights.load(network, SHIPPED), facts)
    alone = [think(np, weights.load(network, SHIPPED), row[None])[0] for row in facts]
    assert np.array_equal(together, alone)


def test_a_recorded_game_replays_in_the_simulator():
    game = record_game(5)
    at = start(np, *(np.array([game[key]]) for key in ("holder", "dealer", "trump", "turned")))
    for card, tipped in zip(game["plays"], game["tipped"], strict=True):
        legal = cards_in(legal_cards(np, at))
        assert PACK[card] in legal
        assert set() < cards_in(tipped) <= legal
        at = play(np, at, np.array([card]))
