"""The learning pages' worked examples, checked against the rules library."""

import json
from importlib.resources import files
from itertools import product
from math import comb, prod

import pytest

from whist import (
    Card,
    Deal,
    Game,
    Hand,
    Rubber,
    Rules,
    Seat,
    Suit,
    Tally,
    Trick,
    cut_for_partners,
    deal_hash,
    game_worth,
    score_hand,
)

EXAMPLES = json.loads((files("whist") / "page/learn/examples.json").read_text("utf-8"))


def trick_of(example):
    return Trick(
        Seat(example["leader"]), Suit(example["trump"]), tuple(map(Card, example["cards"]))
    )


def tally(sides):
    return Tally(sides["NS"], sides["EW"])


@pytest.mark.parametrize("example", EXAMPLES["tricks"], ids=lambda example: example["title"])
def test_a_worked_trick_goes_to_its_winner(example):
    assert trick_of(example).winner == example["winner"]


def test_the_exercise_marks_the_legal_and_the_winning_cards():
    example = EXAMPLES["exercise"]
    trick = trick_of(example)
    legal = trick.legal_cards(tuple(map(Card, example["hand"])))
    assert trick.turn is Seat.SOUTH
    assert list(legal) == example["legal"]
    assert list(filter(trick.would_win, legal)) == example["winning"]


def test_the_whole_hand_is_legal_and_scored_right():
    example = EXAMPLES["hand"]
    deal = Deal.from_number(example["number"])
    assert list(deal[Seat.SOUTH]) == example["south"]
    for fact in ("dealer", "trump", "turned"):
        assert getattr(deal, fact) == example[fact]
    hand = Hand.start(deal, [card for trick in example["tricks"] for card in trick["cards"]])
    assert [(trick.leader, trick.winner) for trick in hand.tricks] == [
        (trick["leader"], trick["winner"]) for trick in example["tricks"]
    ]
    assert hand.tricks_won == tally(example["won"])
    assert Game().record(hand).score == tally(example["points"])


@pytest.mark.parametrize("case", EXAMPLES["honours"], ids=lambda case: case["why"])
def test_honours(case):
    facts = (tally(case[key]) for key in ("before", "tricks", "honours"))
    assert score_hand(Rules(5, honours=True), *facts).after == tally(case["after"])


def test_the_cut():
    example = EXAMPLES["cut"]
    cut = cut_for_partners(lambda _: list(map(Card, example["cards"])))
    assert (cut.dealer, list(map(list, cut.partners))) == (example["dealer"], example["partners"])


def game_ending(score):
    """A game to 5 in which the losers take all their points in one hand, and then the winners."""
    sheet, before = [], Tally()
    for side in sorted(score, key=score.get):
        if points := score[side]:
            tricks = Tally(7 - points, 7 - points).add(side, 2 * points - 1)
            sheet.append(score_hand(Rules(5), before, tricks, Tally()))
            before = sheet[-1].after
    assert before == tally(score)
    return Game(Rules(5), tuple(sheet))


def test_the_rubber():
    rubber = Rubber()
    for example in EXAMPLES["rubber"]["games"]:
        rubber = rubber.record(game_ending(example["score"]))
        assert game_worth(rubber.games[-1]) == example["worth"]
    assert (rubber.winner, rubber.points) == ("NS", EXAMPLES["rubber"]["points"])


def test_the_hash_belongs_to_the_number():
    assert deal_hash(EXAMPLES["commitment"]["number"]) == EXAMPLES["commitment"]["hash"]


def hands_shaped(fits):
    shapes = (shape for shape in product(range(14), repeat=4) if sum(shape) == 13)
    return sum(prod(comb(13, length) for length in shape) for shape in shapes if fits(shape))


def test_the_odds():
    hands = {
        "no-ace": comb(48, 13),
        "long-suit": hands_shaped(lambda shape: max(shape) >= 6),
        "void": hands_shaped(lambda shape: 0 in shape),
        "all-aces": comb(48, 9),
        "yarborough": comb(32, 13),
    }
    assert {chance["id"]: chance["oneIn"] for chance in EXAMPLES["odds"]} == {
        name: round(comb(52, 13) / count) for name, count in hands.items()
    }
