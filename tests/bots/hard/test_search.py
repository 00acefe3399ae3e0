"""Likely worlds, playing them out, and the search of the ending."""

import numpy as np
import pytest

from tests.bots.positions import positions
from whist import Card, Deal, Hand
from whist.bots.hard import Hard, expected_tricks, likely_worlds, play_out
from whist.games.classic.players.hard.choice import STANDARD_ERRORS, WORLDS, search
from whist.games.classic.players.hard.impression import impression_of
from whist.games.classic.players.solver import card_values
from whist.games.classic.players.worlds import deal_worlds, hand_in
from whist.games.search import Appraisal


def test_likely_worlds_fit_the_view_and_place_more_cards_rightly_than_chance():
    right = {deal_worlds: 0, likely_worlds: 0}
    for hand, view in positions()[20::52]:
        assert hand_in(view, likely_worlds(view, 1)[0]).view(view.seat) == view
        truth = [hand.deal.holder(card).ordinal for card in view.unseen]
        for draw in right:
            right[draw] += (draw(view, 40)[:, [c.ordinal for c in view.unseen]] == truth).sum()
    assert right[likely_worlds] > 1.03 * right[deal_worlds]


def test_the_last_two_tricks_play_out_to_the_solvers_values_when_nobody_else_can_choose():
    for _, view in positions()[47::52][:30]:
        worlds = deal_worlds(view, 3)
        solved = [list(card_values(hand_in(view, world)).values()) for world in worlds]
        assert play_out(view, worlds, view.legal_cards).tolist() == solved


def test_a_world_plays_out_the_same_alone_as_among_others():
    _, view = positions()[24]
    worlds = deal_worlds(view, 6)
    together = play_out(view, worlds, view.legal_cards)
    assert np.array_equal(together[4:5], play_out(view, worlds[4:5], view.legal_cards))


def test_an_illegal_card_cannot_be_played_out():
    _, view = positions()[0]
    with pytest.raises(ValueError, match="cannot be played"):
        play_out(view, deal_worlds(view, 1), [view.unseen[0]])


def test_expected_tricks_are_near_those_taken():
    errors = []
    for number in range(12):
        hand, forecasts = Hand.start(Deal.from_number(number)), []
        while hand.turn:
            view = hand.view(hand.turn)
            card = Hard(with_reasons=False).choose(view).card
            forecasts.append((view.seat.side, expected_tricks(view)[card]))
            hand = hand.play(card)
        errors += [tricks - hand.tricks_won[side] for side, tricks in forecasts[32:]]
    assert abs(np.mean(errors)) < 0.15
    assert np.std(errors) < 0.7


def test_the_search_gives_the_solvers_values_for_its_layouts():
    counted = 0
    for _, view in positions()[41::104]:
        appraisal = impression_of(view)
        if ending := search(appraisal):
            solved = [card_values(hand_in(view, w)) for w in appraisal.likely_worlds(WORLDS)]
            for card in view.legal_cards:
                total = view.tricks_won[view.seat.side] + ending.mean(card)
                assert total == pytest.approx(np.mean([values[card] for values in solved]))
            counted += 1
    assert counted > 5


@pytest.mark.parametrize(
    ("better", "worse", "is_clear"),
    [(1, 0, False), (3, 0, False), (4, 0, True), (8, 0, True), (9, 6, False), (0, 8, False)],
)
def test_the_search_overrules_only_on_strong_evidence(better, worse, is_clear):
    rival = [2] * better + [0] * worse + [1] * (WORLDS - better - worse)
    ending = Appraisal([Card.SA, Card.S2], np.array([rival, [1] * WORLDS]))
    assert ending.is_clearly_better(Card.SA, Card.S2, STANDARD_ERRORS) == is_clear
