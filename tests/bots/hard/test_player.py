import json
import os
import re
import subprocess
import sys
from functools import cache

import pytest

from tests.bots.positions import positions, request_for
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
from whist.bots.hard import Hard, expected_tricks
from whist.games.classic.players.hard import rollouts
from whist.games.classic.players.worlds import deal_worlds, hand_in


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


def test_a_card_that_no_tip_covers_has_a_reason_and_waits_for_no_play_out(monkeypatch):
    untipped = [it for it, own in explained() if not own.tip and len(runs_of_equals(it)) > 1]
    monkeypatch.setattr(rollouts, "_favourites", lambda *_: pytest.fail("It played a world out."))
    assert untipped and all(Hard().choose(view).reason for view in untipped)


def test_few_cards_are_left_with_no_word_of_why():
    said = [quick_player("hard").choose(view).reason for view, _ in decisions()[::4]]
    bare = [it for it in said if re.fullmatch(r"I lead a \w+\.|It beats the \w+ of \w+\.", it)]
    assert len(bare) <= 0.01 * len(said), bare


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
            assert quick_hint(view).decision.card not in rude_cards(view)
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


def test_a_hint_has_a_tip_and_until_its_trial_is_hards_own_card_when_a_tip_explains_that():
    for view, own in decisions()[::5]:
        given = hint(view) if len(view.hand) > 9 else quick_hint(view)
        assert given.decision in advice(view, to_holder=True)
        if tips_for(view, own.card) and len(view.hand) > 4:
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
    monkeypatch.setattr(
        "whist.games.classic.players.hard.choice.tricks_to_come", lambda *_: pytest.fail("Search")
    )
    assert quick_player("hard").choose(ending).card in ending.legal_cards
    assert quick_hint(ending).decision.tip
    assert quick_player("easy") is player("easy")
    with pytest.raises(pytest.fail.Exception):
        player("hard").choose(ending)


def test_hard_and_hint_end_a_hand_without_the_solver(monkeypatch):
    monkeypatch.setattr(
        "whist.games.classic.players.solver._dds", lambda: pytest.fail("The solver was used.")
    )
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
