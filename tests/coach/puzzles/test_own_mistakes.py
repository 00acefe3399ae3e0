import pytest

from tests.coach.verdicts import verdict
from whist import Card, SeatView
from whist.coach import Judgement
from whist.coach.classic import seen
from whist.coach.puzzles import Entry, Puzzle, outcome_of

HAND = ["SA", "S9", "S4", "HK", "HQ", "HT", "H6", "H5", "D9", "D2", "C8", "C4", "C3"]
VIEW = SeatView.from_plays("S", HAND, "W", "C", "CK", ["H2", "H7"])
MISTAKE = verdict(2, "mistake", 0.6, tip="a-tip-of-an-older-release")
PUZZLE = Puzzle.of_mistake(Entry.of_mistake("hand", MISTAKE), seen(VIEW), MISTAKE)


def test_the_equals_of_both_cards_need_no_more_judging():
    assert (PUZZLE.entry.id, PUZZLE.entry.group) == ("hand-2", "judgement")
    assert [card for card in VIEW.hand if PUZZLE.needs_judging(card)] == [Card.HT]
    assert outcome_of(PUZZLE, Card.HQ).correct and not outcome_of(PUZZLE, Card.H5).correct
    assert "at the table too" in outcome_of(PUZZLE, Card.H6).comparison


def test_another_card_is_right_or_wrong_only_once_the_coach_has_weighed_it():
    with pytest.raises(ValueError, match="not been weighed"):
        outcome_of(PUZZLE, Card.HT)
    sound = outcome_of(PUZZLE.with_judgement(Card.HT, Judgement("sound")), Card.HT)
    assert sound.correct and "10 of hearts is sound too" in sound.comparison
    wrong = outcome_of(
        PUZZLE.with_judgement(Card.HT, Judgement("mistake", 0.3, better=Card.HK)), Card.HT
    )
    assert (wrong.correct, wrong.margin) == (False, 0.3)
