import json
import os
import subprocess
import sys
from functools import cache

import pytest

from tests.bots.positions import positions
from whist import Deal, Hand, Rank
from whist.bots import (
    TIPS,
    NotOnTurn,
    advice,
    hint,
    player,
    quick_hint,
    quick_player,
    runs_of_equals,
    tips_for,
)
from whist.bots.arena import play_match
from whist.bots.engine import request_for
from whist.bots.hard import Hard, expected_tricks
from whist.bots.hard.ending import SEARCHED_TRICKS
from whist.bots.worlds import deal_worlds, hand_in


@cache
def decisions():
    """The cards alone: the reason for an unusual one costs many times more."""
    return [(view, Hard(with_reasons=False).choose(view)) for _, view in positions()[: 40 * 52]]


@cache
def explained():
    return [(view, player("hard").choose(view)) for view, _ in decisions()[::37]]


def test_hidden_cards_change_neither_card_nor_reason_nor_hint():
    for view, decision in explained():
        elsewhere = hand_in(view, deal_worlds(view, 1, seed=1)[0]).view(view.seat)
        assert player("hard").choose(elsewhere) == decision
        assert hint(elsewhere) == hint(view)


@pytest.mark.parametrize("threads", ["1", "2"])
def test_the_engine_gives_the_same_answers_whatever_the_threads(threads):
    asked = explained()[::3]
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


def test_it_plays_the_same_cards_without_its_reasons():
    assert [own.card for _, own in explained()] == [own.card for _, own in decisions()[::37]]


def is_bare(kind_of_player, view):
    return "close choice" in kind_of_player("hard").choose(view).reason


def test_few_leads_are_left_as_bare_judgement():
    leads = [view for view, _ in decisions()[::4] if len(view.hand) > 1]
    # Play-outs can only add to a reason, so they are needed only where it is bare without them.
    unsure = [it for it in leads if len(it.hand) <= SEARCHED_TRICKS or is_bare(quick_player, it)]
    bare = [view for view in unsure if is_bare(player, view)]
    assert len(bare) <= 0.05 * len(leads)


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
    assert chances > 40


def test_of_equal_cards_it_follows_with_the_lowest_unless_it_signals():
    chances = 0
    for view, decision in decisions():
        equals = next(run for run in runs_of_equals(view) if decision.card in run)
        if (
            len(equals) > 1
            and view.trick.cards
            and TIPS["blue-peter"] not in tips_for(view, decision.card)
        ):
            assert decision.card is min(equals)
            chances += 1
    assert chances > 100


def test_a_hint_has_a_tip_and_is_hards_own_card_when_a_tip_explains_that():
    for view, own in decisions()[::5]:
        given = hint(view)
        assert given.decision in advice(view, to_holder=True)
        if tips_for(view, own.card):
            assert (given.decision.card, given.best) == (own.card, None)


def test_a_hint_gives_hards_own_card_too_when_that_is_clearly_better():
    mentions = 0
    for view, own in decisions():
        if len(view.hand) > 4 and not tips_for(view, own.card):
            rated, given = expected_tricks(view), quick_hint(view)
            assert bool(given.best) == (rated[own.card] - rated[given.decision.card] >= 0.05)
            assert given.best is None or given.best.card is own.card
            mentions += bool(given.best)
    assert mentions > 2


def test_the_quick_player_and_hint_never_search(monkeypatch):
    ending = next(
        view
        for view, decision in decisions()
        if len(view.hand) == 4 and len(runs_of_equals(view)) > 2
    )
    monkeypatch.setattr("whist.bots.hard.ending.tricks_to_come", lambda *_: pytest.fail("Search"))
    assert quick_player("hard").choose(ending).card in ending.legal_cards
    assert quick_hint(ending).decision.tip
    assert quick_player("easy") is player("easy")
    with pytest.raises(pytest.fail.Exception):
        player("hard").choose(ending)


def test_hard_and_hint_end_a_hand_without_the_solver(monkeypatch):
    monkeypatch.setattr("whist.bots.solver._dds", lambda: pytest.fail("The solver was used."))
    for view, decision in [each for each in decisions() if len(each[0].hand) <= 4][:16]:
        assert player("hard").choose(view).card is decision.card
        assert hint(view).decision.tip


@pytest.mark.parametrize("ask", [player("hard").choose, hint, expected_tricks])
def test_a_seat_that_is_not_on_turn_is_refused(ask):
    hand = Hand.start(Deal.from_number(1))
    with pytest.raises(NotOnTurn):
        ask(hand.view(hand.turn.left))


def test_the_shipped_weights_beat_plain_maxims():
    """A guard against damaged weights. The real figures come from `whist match`."""
    assert play_match("hard", "maxims", 30, seed=7).edge > 0.25
