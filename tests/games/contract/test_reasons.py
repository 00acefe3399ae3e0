"""Every sentence of every reason is true of the cards, at every level."""

import re
from itertools import chain
from statistics import fmean

import pytest

from tests.games.claims.checker import Checker
from tests.games.claims.explained import explained
from tests.games.contract.meanings import IN_A_REVIEW, MEANINGS, THE_SCORE, TIPS, Play
from tests.games.contract.sample import laid_out, mixed_sample, played_out, sample
from tests.games.sense.survey import survey
from whist.games.contract import VARIANT

HANDS = {"easy": 28, "normal": 56, "hard": 14}
RARE = [
    laid_out("HA", "H2", "D5", turned=None, trump="rotation"),
    laid_out("H9", "D2", "C2", zero_bonus=5),
    *(
        laid_out("HA H9 C2 D3", "H3 HK H2 D9", "H5 H4 D6 C7", moves=bids, scoring=scoring)
        for bids in ("bid:2 bid:4 bid:0 HA H3 H4 H9", "bid:1 bid:4 bid:0 HA H3 H4 H9")
        for scoring in ("tricks", "exact", "difference")
    ),
]


def sayings(*levels):
    """Under the usual rules, and under mixes of house rules."""
    hands = [kind(level, HANDS[level]) for level in levels for kind in (sample, mixed_sample)]
    hands += [[played_out(hand, lambda _, it=it: it) for hand in RARE] for it in levels]
    return [each for made, _ in chain(*hands) for each in made]


def checker():
    return Checker("whist.games.contract", MEANINGS)


def test_every_sentence_is_true_and_nearly_all_are_met():
    check = checker()
    for hand, decision in sayings(*HANDS):
        assert not check.faults(Play(hand, decision.move), decision)
    unmet = set(MEANINGS) - {*IN_A_REVIEW, *THE_SCORE} - check.met
    assert len(unmet) <= 6, unmet


def test_a_tip_is_named_only_for_a_move_that_fits_it():
    tipped = [(Play(hand, each.move), each.tip) for hand, each in sayings(*HANDS) if each.tip]
    assert {tip for _, tip in tipped} == set(VARIANT.tips) == set(TIPS)
    for play, tip in tipped:
        assert play.has_choice and TIPS[tip](play), f"{tip}: {play}"


def test_no_sure_thing_is_missed_under_any_mix_of_rules():
    hands = (*mixed_sample("normal", HANDS["normal"]), *mixed_sample("hard", HANDS["hard"]))
    met, proved, faults = survey("contract", [each for made, _ in hands for each in made])
    assert not faults and len(met) > 4 and any(proved.values())


def test_a_reason_moved_to_another_move_is_nearly_always_caught():
    check, caught = checker(), []
    for hand, decision in sayings("normal")[::3]:
        others = [Play(hand, move) for move in hand.moves if move != decision.move]
        for other in others[-2:]:
            if not other.card or not other.is_equal(decision.move):
                caught.append(None in check.true_ids(other, decision.detail))
    assert fmean(caught) > 0.85


@pytest.mark.parametrize("hands", [sample, mixed_sample])
def test_hards_bids_are_made_about_as_often_as_it_says(hands):
    said, made = [], []
    for moves, end in hands("hard", HANDS["hard"]):
        for hand, decision in moves:
            if odds := re.search(r"about (\d) times in 10|nearly every time", decision.detail):
                said.append(int(odds[1] or 10) / 10)
                made.append(end.bids[hand.turn] == end.tricks_won[hand.turn])
    assert len(said) > 40
    assert fmean(made) == pytest.approx(fmean(said), abs=0.15)


def test_any_move_that_a_tip_explains_fits_it_and_has_a_true_reason():
    check = checker()
    found = explained(VARIANT, [hand for hand, _ in sayings("normal")[::3]])
    for hand, decision in found:
        play = Play(hand, decision.move)
        assert TIPS[decision.tip](play) and not check.faults(play, decision), str(play)
    assert len(found) > 100
