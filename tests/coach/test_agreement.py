"""Hint, Why? and the review say the same of a card."""

import pytest

from tests.bots.positions import positions
from whist import Card, Deal, Hand
from whist.bots import fault_of, hint, player, quick_hint, quick_player, runs_of_equals
from whist.coach import judge_choice
from whist.coach.classic import seen
from whist.coach.puzzles import Entry, Puzzle, outcome_of
from whist.coach.verdict import Verdict

DEAL_36 = "C3 C9 CJ C5 C8 C6 CA CK CQ C7 C2 D6 SK S4 ST S2 H3 H6 H2 H5 SJ SA S5 S3"
DEAL_13 = "C5 C3 CQ CJ CA H9 C2 C7 DA D5 D6 D3 D2 DJ D8 D7 SJ SK S5 S3 CK C4 S7 C6 D9 DK D4"


def at(number, plays):
    hand = Hand.start(Deal.from_number(number), plays.split())
    return hand.view(hand.turn)


def named(given):
    return given.best or given.decision


def choices():
    return [view for _, view in positions() if len(runs_of_equals(view)) > 1]


def test_hint_and_both_players_name_one_tip_for_one_card():
    compared = 0
    for view in choices()[::17]:
        said = [
            named(quick_hint(view)),
            *(quick_player(it).choose(view) for it in ("normal", "hard")),
        ]
        tips = {each.tip.id for each in said if each.card is said[0].card and each.tip}
        assert len(tips) <= 1, (view, tips)
        compared += said[0].card is said[1].card
    assert compared > 100


def test_the_review_passes_hints_card_and_advises_it_unless_a_plain_error_needs_a_tip():
    faulted = 0
    for view in [view for view in choices() if len(view.hand) < 8][::131]:
        given = named(hint(view))
        known = judge_choice(view, given.card)
        assert known.grade == "sound"
        assert known.tip in (None, given.tip and given.tip.id)
        other = next(run[0] for run in runs_of_equals(view) if given.card not in run)
        known = judge_choice(view, other)
        is_plain = known.plain_error and not given.tip
        assert known.instead in (None, fault_of(view, other).instead if is_plain else given.card)
        faulted += known.instead is not None
    assert faulted >= 2


def test_hint_knows_what_the_judge_knows_and_its_quick_card_is_not_faulted():
    view = at(36, DEAL_36)
    quick, tried = named(quick_hint(view)).card, named(hint(view)).card
    assert (quick, tried) == (Card.DT, Card.CT)
    assert [judge_choice(view, card).grade for card in (quick, tried)] == ["sound", "sound"]


@pytest.mark.parametrize(
    ("view", "card", "grade", "instead", "tip"),
    [
        (at(23, "H2 H3 H6 H9 HK HA H8"), "D6", "blunder", "C2", "leave-partners-winner"),
        (at(36, DEAL_36[:20]), "CK", "mistake", "C7", "follow-suit"),
        (at(13, DEAL_13), "H4", "slip", "C9", "leave-partners-winner"),
    ],
    ids=["deal 23", "deal 36", "deal 13"],
)
def test_a_plain_error_is_taught_by_its_own_tip_at_every_grade(view, card, grade, instead, tip):
    card = Card(card)
    known, fault = judge_choice(view, card), fault_of(view, card)
    assert (known.grade, known.instead, known.tip, known.plain_error) == (grade, instead, tip, True)
    assert known.cost.startswith(fault.sentence)
    assert ("on average" in known.cost) == (grade != "slip")
    assert player("normal").choose(view).card is known.instead

    verdict = Verdict(len(view.plays), view.seat, card, None, known, "", len(view.tricks) + 1)
    puzzle = Puzzle.of_mistake(Entry.of_mistake("hand", verdict), seen(view), verdict)
    right, wrong = outcome_of(puzzle, known.instead), outcome_of(puzzle, card)
    assert (puzzle.entry.group, right.correct, right.tip.id) == (tip, True, tip)
    assert not wrong.correct and fault.sentence in wrong.comparison
    for outcome in (right, wrong):
        assert (outcome.margin is None) == ("on average" not in outcome.comparison)
        assert (outcome.margin is None) == (grade == "slip")
