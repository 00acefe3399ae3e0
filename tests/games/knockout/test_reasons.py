"""Every sentence that any level says is true of the cards, and every tip fits its move."""

from tests.games.claims.checker import Checker
from tests.games.claims.explained import explained
from tests.games.knockout.meanings import IN_A_REVIEW, MEANINGS, TIPS, Play
from tests.games.knockout.positions import position
from tests.games.knockout.sample import LEVELS, decisions
from whist.games.knockout import VARIANT

RARE = [position("HA H3 C2 / H4", "HA H4", dogs=["2"])]


def sample():
    rare = [
        (level, hand, player.choose(hand.view(hand.turn)))
        for hand in RARE
        for level, player in LEVELS.items()
    ]
    return [*decisions(18), *rare]


def test_every_sentence_is_true():
    checker = Checker("whist.games.knockout", MEANINGS)
    for level, hand, decision in sample():
        assert not checker.faults(Play(hand, decision.move), decision), level
    assert len(set(MEANINGS) - set(IN_A_REVIEW) - checker.met) <= 4


def test_every_tip_fits_its_move():
    tipped = [(hand, decision) for _, hand, decision in sample() if decision.tip]
    for hand, decision in tipped:
        play = Play(hand, decision.move)
        assert len(hand.moves) > 1 and TIPS[decision.tip](play), (decision, str(play))
    assert {decision.tip for _, decision in tipped} == set(TIPS) == set(VARIANT.tips)


def test_a_dog_who_could_knock_is_never_said_to_have_no_choice():
    said = [decision.detail for _, hand, decision in sample() if "knock" in hand.moves]
    assert said and not any("no choice" in text for text in said)


def test_a_reason_moved_to_another_move_is_mostly_caught():
    checker, caught = Checker("whist.games.knockout", MEANINGS), []
    for _, hand, decision in decisions(18)[::4]:
        others = [move for move in hand.moves if move != decision.move]
        if others and hand.trump and "no real choice" not in decision.reason:
            caught.append(bool(checker.faults(Play(hand, others[0]), decision)))
    assert sum(caught) > 0.8 * len(caught) > 100


def test_any_move_that_a_tip_explains_fits_it_and_has_a_true_reason():
    check = Checker("whist.games.knockout", MEANINGS)
    found = explained(VARIANT, [hand for _, hand, _ in decisions(18)[::9]])
    for hand, decision in found:
        play = Play(hand, decision.move)
        assert TIPS[decision.tip](play) and not check.faults(play, decision), str(play)
    assert len(found) > 100
