import random
from dataclasses import replace
from statistics import fmean

import pytest

from tests.games.german.meanings import after
from tests.games.german.sample import LEVELS, at_random, decisions
from whist.bots import NotOnTurn
from whist.games.german import VARIANT, Deal, Hand, Rules
from whist.games.german.players.evaluator import EVALUATOR
from whist.games.german.players.hard import best_play
from whist.games.german.players.reading import GermanReading
from whist.rules import PACK

MINE = "SA SK S4 S2 HA HQ H9 H3 DK D8 D5 D2 C9"


def second_trick(prize, led=None):
    """Spades are trumps. Seat 1 has won the first trick, or lost it and is led to."""
    mine, top = MINE.split(), ["S6", "C7", prize]
    theirs = ["C2" if led is None else "CT", *[led] * bool(led)]
    spare = [card for card in PACK if card not in (*mine, *top, *theirs)]
    theirs += [spare.pop() for _ in range(13 - len(theirs))]
    deal = Deal([mine, theirs], "2", rest=[*top, *spare])
    return Hand.start(Rules(), deal, ["C9", *theirs[: 1 + bool(led)]])


@pytest.mark.parametrize(
    ("prize", "led", "card", "tip"),
    [
        ("SQ", None, "HA", "win-good-cards"),
        ("S3", None, "DK", "win-good-cards"),
        ("H5", None, "D2", "lose-small-cards"),
        ("S3", "H7", "H9", "win-good-cards"),
        ("H5", "H7", "H3", "lose-small-cards"),
        ("DQ", "HK", "H3", "pay-no-more"),
    ],
)
def test_normal_plays_for_what_the_face_up_card_is_worth(prize, led, card, tip):
    decision = LEVELS["normal"].choose(second_trick(prize, led).view("1"))
    assert (decision.move, decision.tip) == (card, tip)


def test_easy_wins_a_worthless_card_and_is_told_so():
    decision = LEVELS["easy"].choose(second_trick("H5", "H7").view("1"))
    assert (decision.move, decision.tip) == ("H9", None)
    assert "beginner's mistake" in decision.reason


@pytest.mark.parametrize("level", LEVELS)
def test_a_player_asked_out_of_turn_says_so(level):
    with pytest.raises(NotOnTurn):
        VARIANT.player(level).choose(second_trick("H5").view("2"))


def test_hard_gives_away_no_trick_once_the_stock_is_gone():
    slips = dict.fromkeys(LEVELS, 0)
    for level, hand, decision in decisions(12):
        if not hand.stock and len(hand.held(hand.turn)) <= 9:
            most = max(after(hand, card, hand.turn) for card in hand.moves)
            slips[level] += after(hand, decision.move, hand.turn) < most
    assert slips["hard"] == 0 < slips["normal"] < slips["easy"]


def test_out_of_nodes_hard_plays_as_normal_and_promises_nothing():
    view = [*at_random(289)][42].view("2")
    normal = LEVELS["normal"].choose(view)
    assert best_play(GermanReading(view), budget=0) == normal
    assert best_play(GermanReading(view)).move != normal.move


def with_stock_shuffled(hand, dice):
    """The same position for the mover, with the stock below the face-up card shuffled."""
    seen = len(hand.deal.rest) - len(hand.stock) + 1
    below = dice.sample(hand.deal.rest[seen:], len(hand.stock) - 1)
    return replace(hand, deal=replace(hand.deal, rest=(*hand.deal.rest[:seen], *below)))


def trumps_ahead(hand, card):
    """The mover's trumps less the other's, once Normal has played out the stock."""
    seat, hand = hand.turn, hand.play(card)
    while hand.stock:
        hand = hand.play(LEVELS["normal"].choose(hand.view(hand.turn)).move)
    trumps = {each: sum(c.suit is hand.trump for c in hand.held(each)) for each in "12"}
    return 2 * trumps[seat] - sum(trumps.values())


def test_the_play_outs_agree_with_real_play_on_what_winning_a_trump_is_worth():
    hand, dice = second_trick("SQ", "H7"), random.Random(1)
    in_trumps = EVALUATOR.worth(hand.view("1"), ["H9", "H3"], 300).parts["better-trumps"]
    won, lost = map(in_trumps.mean, ["H9", "H3"])
    stocks = [with_stock_shuffled(hand, dice) for _ in range(12)]
    assert won > lost + 0.3
    assert fmean(trumps_ahead(each, "H9") - trumps_ahead(each, "H3") for each in stocks) > 0.5
