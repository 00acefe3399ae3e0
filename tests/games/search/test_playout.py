"""A play-out keeps the same rules as a `Hand`."""

import random
from itertools import pairwise

import numpy as np
import pytest

from tests.games.search.positions import TABLES, played_hands
from whist.games import PACK_WITH_JOKERS, Ranking
from whist.games.cards import card_of
from whist.games.equals import runs_of_equals
from whist.games.search import (
    Appraisal,
    Playout,
    Worlds,
    deal_worlds,
    highest,
    layout_of,
    lowest,
    play_out,
)
from whist.rules import Suit


def real_world(hand):
    layout = layout_of(hand.trick.ranking)
    hands = np.array([[layout.mask(hand.held(seat))] for seat in hand.rules.seats])
    return Worlds(layout, hands, np.zeros(1, np.int64), seed=0)


def replaying(positions):
    """A policy that makes the moves that were really made, and checks each turn as it goes."""
    steps = list(pairwise(positions))

    def policy(at):
        if not at.hand[0]:
            return at.hand
        hand, after = steps.pop(0)
        layout, view = at.layout, hand.view(hand.turn)
        legal = [*filter(None, map(card_of, hand.moves))]
        assert hand.rules.seats[at.turn[0]] == hand.turn
        assert at.legal[0] == layout.mask(legal)
        assert at.winners[0] == layout.mask(filter(hand.trick.would_win, legal))
        assert at.of(at.voids)[0] == sum(layout.suits[suit] for suit in view.voids(hand.turn))
        return np.array([layout.bits.get(after.history[-1], 0)])

    return policy


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_a_play_out_agrees_with_the_rules(name, players):
    rng = random.Random(1)
    for positions in played_hands(name, players):
        for start in (0, rng.randrange(len(positions) - 1)):
            hand, end = positions[start], positions[-1]
            at = Playout(hand.view(hand.turn), real_world(hand))
            at.finish(replaying(positions[start:]))
            since = end.winners[len(hand.winners) :]
            assert at.tricks[:, 0].tolist() == [since.count(seat) for seat in hand.rules.seats]


def test_those_hands_have_knocks_and_jokers_at_no_trump():
    assert any("knock" in hands[-1].history for hands in played_hands("knockout", 6))
    ends = [hands[-1] for hands in played_hands("bid", 4)]
    assert any(hand.trump is None and "BJ" in hand.plays for hand in ends)


@pytest.mark.parametrize("ranking", [Ranking(), Ranking(Suit.HEARTS), Ranking(Suit.CLUBS, True)])
def test_the_masks_say_what_the_cards_do(ranking):
    layout, rng = layout_of(ranking), random.Random(2)
    for size in [1, 2, 5, 9, 13, 54] * 4:
        pack = rng.sample(PACK_WITH_JOKERS, 54)
        mine, others = pack[:size], pack[size : size + 9]
        held, out = np.array([layout.mask(mine)]), np.array([layout.mask(others)])
        in_order = sorted(map(ranking.worth, mine))
        for pick, worth in [(lowest, in_order[0]), (highest, in_order[-1])]:
            assert [*map(ranking.worth, layout.cards(pick(held)[0]))] == [worth]
        suits = [[card for card in mine if ranking.suit_of(card) is suit] for suit in Suit]
        for pick, choose in [(layout.longest, max), (layout.shortest, min)]:
            length = choose([len(cards) for cards in suits if cards], default=0)
            assert pick(held)[0] == sum(layout.mask(each) for each in suits if len(each) == length)
        assert layout.masters(held, out)[0] == layout.mask(
            card
            for suit, cards in zip(Suit, suits, strict=True)
            for card in cards
            if not any(ranking.suit_of(o) is suit and ranking.beats(o, card) for o in others)
        )


def test_each_move_is_tried_in_the_same_worlds_and_a_hook_sees_each_trick():
    hand = played_hands("contract", 3)[0][0]
    view = hand.view(hand.turn)
    worlds, moves, leaders = deal_worlds(view, 50), [view.moves[0], view.moves[1]] * 2, []
    end = play_out(
        view, worlds, moves, lambda at: lowest(at.legal), lambda at: leaders.append(at.leader), 3
    )
    assert len(leaders) == 3
    assert (end.tricks == [sum(each == seat for each in leaders) for seat in range(3)]).all()
    assert (end.hands[:, :100] == end.hands[:, 100:]).all()
    assert not (end.hands[:, :50] & worlds.layout.bits[moves[0]]).any()


def test_an_appraisal_compares_moves_world_by_world():
    luck = np.arange(100) * 10
    appraisal = Appraisal("abcd", np.concatenate([luck, luck + 1, luck + 1, luck[::-1] + 0.5]))
    assert appraisal.best == "b"
    assert appraisal.is_clearly_better("b", "a")
    assert not appraisal.is_clearly_better("c", "b")
    assert not appraisal.is_clearly_better("d", "a")


def test_equal_cards_have_no_rival_between_them():
    for positions in played_hands("bid", 4)[:4]:
        for hand in positions[:-1:3]:
            view = hand.view(hand.turn)
            runs, ranking = runs_of_equals(view), view.ranking
            assert sorted(map(str, view.moves)) == sorted(str(c) for run in runs for c in run)
            rivals, places = [*view.unseen, *view.trick.cards], set()
            for run in runs:
                suit, power = ranking.suit_of(run[0]), ranking.power
                in_suit = [power(card) for card in rivals if ranking.suit_of(card) is suit]
                (above,) = {sum(each > power(card) for each in in_suit) for card in run}
                places.add((suit, above))
            assert len(places) == len(runs)
