"""The learning pages' worked examples, checked against the rules library."""

import json
from importlib.resources import files
from itertools import product
from math import comb, prod

import pytest

from tests.web.lessons import played, stored
from whist import (
    Card,
    Deal,
    Game,
    Hand,
    Rubber,
    Rules,
    Tally,
    cut_for_partners,
    deal_hash,
    game_worth,
    score_hand,
)
from whist.games.classic.hand import as_classic

EXAMPLES = json.loads((files("whist") / "page/learn/examples.json").read_text("utf-8"))


def tally(sides):
    return Tally(sides["NS"], sides["EW"])


def test_the_worked_tricks_go_to_the_winners_that_their_notes_name():
    winners = [trick["timeline"][-1]["seat"] for trick in stored("whist")["tricks"]]
    assert winners == ["N", "E", "S", "N"]


def test_the_exercise_has_a_card_that_wins_and_one_that_loses():
    tries = stored("whist")["exercise"]["tries"]
    assert {card: steps[-1]["seat"] for card, steps in tries.items()} == {"DK": "S", "D4": "E"}


def test_the_whole_hand_is_its_numbers_and_scored_right():
    example = stored("whist")
    hand = Hand.start(Deal.from_number(example["number"]), example["moves"].split())
    assert as_classic(played("whist", example).deal) == hand.deal
    assert hand.tricks_won == tally(example["line"]["tricks"])
    assert Game().record(hand).score == tally(example["line"]["after"])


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
