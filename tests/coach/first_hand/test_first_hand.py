"""The guided hand, on every path that a learner can take."""

import re
from dataclasses import replace

import pytest

from tests.coach.first_hand.claims import CLAIMS, NO_CLAIM, Cloth, claim_of
from whist import Card, Seat, Side
from whist.coach.first_hand import first_hand, guide
from whist.coach.first_hand.steps import Topic
from whist.tables.refusal import Invalid

# At a slow reader's three words a second, this leaves two minutes of the five for the cards.
MOST_WORDS = 540


def walk(cards=(), steps_before=0):
    """Every position: the hand, all steps so far, those that are new, and the next hands."""
    hand, steps = guide(cards)
    choice = steps[-1].choice
    onward = []
    for card in choice.right if choice else ():
        onward.append((yield from walk((*cards, card), len(steps))))
    yield hand, steps, steps[steps_before:], onward
    return hand


@pytest.fixture(scope="module")
def positions():
    return list(walk())


@pytest.fixture(scope="module")
def endings(positions):
    return [(hand, steps) for hand, steps, _, onward in positions if not onward]


def sentences(words):
    return re.split(r"(?<=[.!?]) ", f"{words.head} {words.text}")


def everything_said(positions):
    for hand, _, new_steps, onward in positions:
        outcomes = [later.tricks[len(hand.tricks)] for later in onward]
        for step in new_steps:
            played, choice = step.moment.played, step.choice
            shown = hand if played == len(hand.plays) else hand.rewind(played)
            lying = step.moment.gathered < len(shown.tricks)
            cloth = Cloth(shown, lying, choice.right if choice else (), None, outcomes)
            yield step.words, cloth
            for card, answer in choice.wrong.items() if choice else ():
                yield answer, replace(cloth, tapped=card)


def test_every_sentence_is_true_of_the_cards_beside_it(positions):
    heard = set()
    for words, cloth in everything_said(positions):
        for sentence in sentences(words):
            if sentence in NO_CLAIM:
                heard.add(sentence)
                continue
            form, is_true, named = claim_of(sentence)
            assert is_true(cloth, *named), (sentence, cloth.hand.plays)
            heard.add(form)
    assert heard == {*CLAIMS, *NO_CLAIM}


def test_every_card_held_is_played_or_answered(positions):
    for hand, steps, _, _ in positions:
        if choice := steps[-1].choice:
            assert hand.turn is Seat.SOUTH
            assert steps[-1].moment.played == len(hand.plays)
            assert sorted([*choice.right, *choice.wrong]) == sorted(hand.held(Seat.SOUTH))
            assert choice.hint in (None, *choice.right)


def test_every_path_teaches_each_topic_in_turn_and_wins_the_hand(endings):
    assert len(endings) > 1000
    for hand, steps in endings:
        assert hand.is_over and hand.tricks_won[Side.NS] > 7
        assert list(dict.fromkeys(step.topic for step in steps)) == list(Topic)
        moments = [(step.moment.played, step.moment.gathered) for step in steps]
        assert moments == sorted(moments)
        said = " ".join(f"{step.words.head} {step.words.text}" for step in steps)
        assert said.count("called the book") == said.count("called odd tricks") == 1
        assert len(said.split()) <= MOST_WORDS


def test_the_view_is_the_learners_own(endings):
    view = first_hand([Card.SA]).view
    assert (view["plays"], view["winners"]) == (("SA", "S4", "S2", "S6"), ["S"])
    assert (len(view["hand"]), view["all_hands"], view["can"]) == (12, None, [])
    hand, _ = endings[0]
    last = first_hand(card for card in hand.plays if card in hand.deal[Seat.SOUTH]).view
    assert last["score"] == {"NS": hand.tricks_won[Side.NS] - 6, "EW": 0}


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ("HA", "This time, tap the ace of spades"),
        ("SA SA", "You do not hold the ace of spades"),
        ("SA S3 H2", "You must follow suit"),
        ("SA S3 CK C4 H2 S5 D3 DK S7 D6 HA HK S8 S8", "The hand is over"),
    ],
)
def test_a_card_off_the_path_is_refused_with_its_cause(cards, cause):
    with pytest.raises(Invalid, match=cause):
        first_hand(map(Card, cards.split()))
