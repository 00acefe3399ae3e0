"""The shared sentences are true whenever they are said, and the checker can tell."""

import pytest

from tests.games.claims.checker import Checker
from tests.games.claims.play import Play
from tests.games.search.positions import TABLES, played_hands
from whist.games import Decision
from whist.games.reasons import Reading
from whist.games.reasons.reading import SHARED


def readings(name, players, step):
    for hand in [hand for hands in played_hands(name, players) for hand in hands[:-1]][::step]:
        # A sported kitty is for Bid Whist's own reading to add.
        if not getattr(hand.view(hand.turn), "kitty", ()) or hand.view(hand.turn).discards:
            yield hand, Reading(hand.view(hand.turn))


def test_every_shared_sentence_is_true_wherever_it_may_be_said():
    checker = Checker()
    for hand, table in (each for game in TABLES for each in readings(*game, step=5)):
        for card in table.cards:
            claims = [claim for id in sorted(SHARED) for claim in table.first_true(card, id)]
            if table.suit_of(card):
                decision = Decision.because(card, None, [*table.plainly(card), *claims])
                assert not checker.faults(Play(hand, card), decision)
    assert checker.met == SHARED


def test_a_reason_moved_to_another_card_is_mostly_caught():
    checker, caught = Checker(), []
    for hand, table in readings("contract", 3, step=1):
        if len(table.runs) > 1:
            decision = Decision.because(table.cards[0], None, table.plainly(table.cards[0]))
            caught.append(bool(checker.faults(Play(hand, table.cards[-1]), decision)))
    assert sum(caught) > 0.8 * len(caught)


@pytest.mark.parametrize(
    ("reason", "fault"),
    [
        ("", "a false or unknown"),
        ("I have no choice: it is my last card.", "a false or unknown"),
        ("I keep the {kept.label}.", "a hidden card"),
    ],
)
def test_a_bad_reason_is_caught(reason, fault):
    hand = played_hands("contract", 3)[0][0]
    card, kept, *_ = hand.moves
    decision = Decision(card, None, *[reason.format(kept=kept)] * 3)
    assert any(each.startswith(fault) for each in Checker().faults(Play(hand, card), decision))
