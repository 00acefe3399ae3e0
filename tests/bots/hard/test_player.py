import json
import os
import re
import subprocess
import sys
from functools import cache

import pytest

from tests.bots.positions import positions
from whist import PACK, Deal, Hand, Rank, Seat
from whist.bots import NotOnTurn, advice, hint, player, quick_hint, quick_player
from whist.bots.arena import play_match
from whist.bots.engine import request_for
from whist.bots.hard import expected_tricks
from whist.bots.hard.choice import are_equals
from whist.bots.worlds import deal_worlds, hand_in


@cache
def decisions():
    return [(view, player("hard").choose(view)) for _, view in positions()[: 60 * 52]]


def test_hidden_cards_change_neither_card_nor_reason_nor_hint():
    for view, decision in decisions()[::37]:
        elsewhere = hand_in(view, deal_worlds(view, 1, seed=1)[0]).view(view.seat)
        assert player("hard").choose(elsewhere) == decision
        assert hint(elsewhere) == hint(view)


@pytest.mark.parametrize("threads", ["1", "2"])
def test_the_engine_gives_the_same_answers_whatever_the_threads(threads):
    asked = decisions()[::97]
    engine = subprocess.run(
        [sys.executable, "-c", "from whist.cli import main; main()", "engine", "--level", "hard"],
        input="".join(json.dumps(request_for(view)) + "\n" for view, _ in asked),
        env=os.environ | {"OPENBLAS_NUM_THREADS": threads},
        capture_output=True,
        text=True,
        check=True,
    )
    replies = [json.loads(line) for line in engine.stdout.splitlines()]
    assert [(r["card"], r["reason"]) for r in replies] == [(d.card, d.reason) for _, d in asked]


def test_a_tip_is_named_exactly_when_the_card_fits_one():
    judged = 0
    for view, decision in decisions():
        assert decision.card in view.legal_cards
        fitting = [each.tip for each in advice(view) if each.card is decision.card]
        if decision.tip:
            assert decision.tip in fitting
        elif len(view.hand) > 1:
            assert not fitting
            assert "judgement" in decision.reason
            judged += 1
    assert judged > 50


def test_a_reason_names_no_card_and_its_facts_are_true():
    facts = 0
    for view, decision in decisions():
        assert decision.detail.startswith(decision.reason)
        assert not any(card.label in decision.reason for card in PACK)
        for name, suits in re.findall(r"(\w+) had shown out of ([a-z ]+)\.", decision.reason):
            assert set(suits.split(" and ")) <= {s.label for s in view.voids(Seat(name[0]))}
            facts += 1
        if "Partner was winning" in decision.reason:
            assert view.trick.winner is view.seat.partner
    assert facts > 50


def rude_cards(view):
    trick, others = view.trick, (view.seat.left, view.seat.right)
    trumps = {card for card in view.legal_cards if card.suit is view.trump}
    strays = {card for card in view.legal_cards if trick.cards and card.suit is not trick.suit_led}
    rude = {card for card in strays - trumps if card.rank is Rank.ACE}
    if len(trick.cards) == 3 and trick.winner is view.seat.partner:
        rude |= trumps & strays
    only_partner_may = all(view.trump in view.voids(seat) for seat in others)
    if not trick.cards and only_partner_may and any(c.suit is view.trump for c in view.unseen):
        rude |= trumps
    return rude


def test_it_is_never_rude_in_the_first_ten_tricks_if_it_has_another_card():
    chances = 0
    for view, decision in decisions():
        if len(view.tricks) < 10 and set() < rude_cards(view) < set(view.legal_cards):
            assert decision.card not in rude_cards(view)
            assert hint(view).decision.card not in rude_cards(view)
            chances += 1
    assert chances > 60


def test_of_equal_cards_it_plays_the_one_that_a_tip_explains_or_follows_with_the_lowest():
    chances = 0
    for view, decision in decisions():
        equals = [card for card in view.legal_cards if are_equals(view, card, decision.card)]
        if len(equals) > 1 and decision.tip is None:
            assert not {each.card for each in advice(view)} & set(equals)
            assert not view.trick.cards or decision.card is min(equals)
            chances += 1
    assert chances > 10


def test_a_hint_has_a_tip_and_is_hards_own_card_when_a_tip_explains_that():
    mentions = 0
    for view, own in decisions()[::3]:
        given = hint(view)
        assert given.decision in advice(view, to_holder=True)
        if own.tip:
            assert (given.decision.card, given.best) == (own.card, None)
        elif given.best:
            assert given.best.card is own.card is not given.decision.card
            mentions += 1
    assert mentions > 5


def test_a_hint_is_otherwise_the_best_rated_of_the_cards_with_a_tip():
    for view, own in decisions():
        if own.tip is None and len(view.hand) > 6:
            rated, given = expected_tricks(view), hint(view)
            tipped = {each.card for each in advice(view)} - rude_cards(view)
            assert all(rated[given.decision.card] >= rated[card] for card in tipped)
            assert bool(given.best) == (rated[own.card] - rated[given.decision.card] >= 0.1)


def test_the_quick_player_and_hint_never_reach_the_solver(monkeypatch):
    ending = next(view for view, decision in decisions() if "layouts" in decision.reason)
    monkeypatch.setattr("whist.bots.solver._dds", lambda: pytest.fail("The solver was used."))
    assert quick_player("hard").choose(ending).card in ending.legal_cards
    assert quick_hint(ending).decision.tip
    assert quick_player("easy") is player("easy")
    with pytest.raises(pytest.fail.Exception):
        player("hard").choose(ending)


@pytest.mark.parametrize("ask", [player("hard").choose, hint, expected_tricks])
def test_a_seat_that_is_not_on_turn_is_refused(ask):
    hand = Hand.start(Deal.from_number(1))
    with pytest.raises(NotOnTurn):
        ask(hand.view(hand.turn.left))


def test_the_shipped_weights_beat_plain_maxims():
    """A guard against damaged weights. The real figures come from `whist match`."""
    assert play_match("hard", "maxims", 30, seed=7).edge > 0.25
