"""The checker knows every sentence and tip, and catches false ones."""

import pytest

from tests.bots.claims import tips
from tests.bots.claims.checker import MEANINGS, falsehoods
from tests.bots.claims.knowledge import possible
from tests.bots.claims.play import Play
from tests.bots.claims.reading import TEMPLATES, UnknownSentence, read
from tests.bots.positions import positions
from whist import Card, Deal, Hand
from whist.bots import TIPS
from whist.games.classic.players.worlds import deal_worlds, hand_in

# Spades are trumps, and North leads.
DEAL = Deal.from_hands(
    {
        "N": ["S5", "S4", "HA", "HK", "H9", "H8", "H7", "DK", "DJ", "D6", "D5", "C3", "C2"],
        "E": ["SK", "SQ", "S9", "HQ", "H6", "H5", "DQ", "D9", "D8", "D7", "D4", "CK", "C4"],
        "S": ["SJ", "ST", "S8", "HJ", "HT", "H4", "DA", "DT", "D3", "D2", "CQ", "CJ", "C5"],
        "W": ["SA", "S7", "S6", "S3", "S2", "H3", "H2", "CA", "CT", "C9", "C8", "C7", "C6"],
    },
    dealer="W",
    trump="S",
    turned="S2",
)


def last_of(plays):
    *before, card = plays.split()
    return Play(Hand.start(DEAL, before), Card(card))


def test_every_sentence_has_a_meaning_and_every_tip_a_test():
    assert set(MEANINGS) == set(TEMPLATES)
    assert set(tips.ON_LEAD) | set(tips.LATER) == set(TIPS)


@pytest.mark.parametrize("tip", TIPS)
def test_the_example_of_a_tip_fits_it(tip):
    example = TIPS[tip].example
    hand = hand_in(example.view, deal_worlds(example.view, 1)[0])
    assert tips.fits(Play(hand, example.card), tip)


@pytest.mark.parametrize(
    ("true_of", "false_of", "sentence"),
    [
        ("DK D4 D2", "DK D4 DA", "Partner's king is winning, so I keep my higher diamonds."),
        ("D5 D4 D2 S2", "D5 D4 D2 SA", "I have no diamonds, so I ruff with my lowest trump."),
        ("HA H5", "HA HQ", "I cannot beat the ace of hearts, so I give up my lowest heart."),
        ("HA H5", "HK H5", "I cannot beat the ace of hearts, so I give up my lowest heart."),
        ("C2 C4 CJ CA", "C2 C4 C5 CA", "I play last, and the ace is my cheapest card that wins."),
        ("H7", "D5", "Hearts are my longest suit."),
        ("C3", "C2", "From two cards, the higher goes first."),
        (
            "D5 D4 DA C6 D2",
            "HA H5 H4 H2 D5",
            "West has no diamonds, and must spend a trump to beat this.",
        ),
        ("HA", "DK", "I held A-K-9-8-7 in hearts. No heart left can beat it."),
    ],
)
def test_a_sentence_is_true_of_one_card_and_false_of_another(true_of, false_of, sentence):
    assert not falsehoods(last_of(true_of), sentence)
    assert falsehoods(last_of(false_of), sentence)


def test_three_two_is_not_a_sequence():
    assert not falsehoods(last_of("HA"), TEMPLATES["top-of-equals"])
    assert falsehoods(last_of("C3"), TEMPLATES["top-of-equals"])


def test_a_lucky_guess_at_a_hidden_hand_is_not_the_truth():
    assert falsehoods(last_of("D5"), "West has no diamonds, and must spend a trump to beat this.")


@pytest.mark.parametrize(
    ("plays", "tip"),
    [
        ("DK D4 DA", "leave-partners-winner"),
        ("D5 D4 D2 SA", "ruff-low"),
        ("D5 D4 D2 S2", "follow-suit"),
        ("C3", "top-of-sequence"),
        ("H7 H5 H4", "lowest-of-equals"),
    ],
)
def test_a_tip_that_does_not_fit_is_caught(plays, tip):
    assert not tips.fits(last_of(plays), tip)


@pytest.mark.parametrize(
    ("speaker", "text"),
    [
        ("I", "I have only trumps left."),
        ("you", "You have only trumps left."),
    ],
)
def test_a_sentence_is_read_in_its_own_voice_alone(speaker, text):
    assert [sentence.id for sentence in read(text, speaker)] == ["only-trumps"]
    with pytest.raises(UnknownSentence):
        read(text, "I" if speaker == "you" else "you")


def test_an_unknown_sentence_is_refused():
    with pytest.raises(UnknownSentence):
        read("I have only trumps left. No classic tip covers this card.", "I")


def test_the_real_deal_is_always_possible_and_counting_rules_others_out():
    counted_out = 0
    for hand, view in positions()[::31]:
        for card in view.unseen:
            holder = hand.deal.holder(card)
            assert possible(view, holds=[(holder, card)])
            if holder is not view.seat.left and card is not view.turned:
                has_shown_out = card.suit in view.voids(view.seat.left)
                may_hold = possible(view, holds=[(view.seat.left, card)])
                assert not (has_shown_out and may_hold)
                counted_out += not has_shown_out and not may_hold
    assert counted_out
