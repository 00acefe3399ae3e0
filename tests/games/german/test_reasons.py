"""Every sentence that any level says is true of the cards, and every tip fits its card."""

from tests.games.claims.checker import Checker
from tests.games.claims.explained import explained
from tests.games.german.meanings import IN_A_REVIEW, MEANINGS, TIPS, Play
from tests.games.german.sample import LEVELS, at_random, decisions
from whist.games.german import VARIANT


def sample():
    throw_in = [*at_random(289)][46]
    return [*decisions(12), ("hard", throw_in, LEVELS["hard"].choose(throw_in.view("2")))]


def test_every_sentence_is_true():
    checker = Checker("whist.games.german", MEANINGS)
    for level, hand, decision in sample():
        assert not checker.faults(Play(hand, decision.move), decision), level
    assert len(set(MEANINGS) - set(IN_A_REVIEW) - checker.met) <= 3


def test_every_tip_fits_its_card():
    tipped = [(hand, decision) for _, hand, decision in sample() if decision.tip]
    tipped += explained(VARIANT, [hand for _, hand, _ in sample()[::5] if not hand.stock])
    for hand, decision in tipped:
        play = Play(hand, decision.move)
        assert len(hand.moves) > 1 and TIPS[decision.tip](play), (decision, str(play))
    assert {decision.tip for _, decision in tipped} == set(TIPS) == set(VARIANT.tips)


def test_a_reason_moved_to_another_card_is_mostly_caught():
    checker, caught = Checker("whist.games.german", MEANINGS), []
    for level, hand, decision in decisions(12)[::4]:
        play = Play(hand, decision.move)
        others = [card for card in hand.moves if not play.is_equal(card)]
        if others and level != "hard":
            caught.append(bool(checker.faults(Play(hand, others[-1]), decision)))
    assert sum(caught) > 0.8 * len(caught) > 100


def test_any_move_that_a_tip_explains_fits_it_and_has_a_true_reason():
    check = Checker("whist.games.german", MEANINGS)
    found = explained(VARIANT, [hand for _, hand, _ in decisions(12)[::9]])
    for hand, decision in found:
        play = Play(hand, decision.move)
        assert TIPS[decision.tip](play) and not check.faults(play, decision), str(play)
    assert len(found) > 100
