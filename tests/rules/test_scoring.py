import random
from itertools import product

import pytest

from tests.support.cards import play_randomly
from whist import (
    Deal,
    Game,
    GameNotOver,
    GameOver,
    HandNotOver,
    InvalidRules,
    Rubber,
    Rules,
    Side,
    Tally,
    honours_held,
    score_hand,
)


@pytest.mark.parametrize(
    ("target", "before", "tricks", "honours", "after", "outcome"),
    [
        (7, (4, 3), 8, None, (6, 3), "off"),
        (5, (3, 4), 6, (4, 0), (3, 5), "game_won_on_tricks"),
        (5, (4, 0), 5, (3, 1), (4, 2), "at_the_point"),
        (5, (2, 0), 8, (3, 1), (6, 0), "scored"),
        (5, (3, 0), 4, (3, 1), (5, 3), "scored"),
        (10, (9, 8), 6, (4, 0), (9, 9), "at_the_point"),
        (7, (0, 0), 7, (0, 4), (1, 4), "scored"),
        (7, (0, 0), 7, (2, 2), (1, 0), "divided"),
        (7, (0, 0), 7, (0, 0), (1, 0), "no_trump"),
    ],
)
def test_the_scoring_table(target, before, tricks, honours, after, outcome):
    rules = Rules(target, honours=honours is not None)
    line = score_hand(rules, Tally(*before), Tally(tricks, 13 - tricks), Tally(*honours or (4, 0)))
    assert (line.after, line.honours_outcome) == (Tally(*after), outcome)


def test_honours_are_the_top_four_trumps_as_dealt():
    assert honours_held(Deal.from_number(7)) == Tally(2, 2)
    assert honours_held(Deal.from_number(7).with_trump(None)) == Tally(0, 0)


@pytest.mark.parametrize("options", list(product((5, 7, 10), (False, True), (False, True))))
def test_every_game_ends_with_one_winner(options):
    chance = random.Random(str(options))
    for _ in range(8):
        game, hand = Game(Rules(*options)), None
        while not game.is_over:
            hand = game.start_hand(Deal.from_number(chance.getrandbits(40)))
            if game.rules.trump_rotation:
                assert (hand.trump, hand.deal.turned) == (
                    [*"HDCS", None][len(game.sheet) % 5],
                    None,
                )
            hand = play_randomly(hand, chance)
            game = game.record(hand)
            assert game.next_dealer is hand.deal.dealer.left
        assert game.score[game.winner.other] < game.rules.target <= game.score[game.winner]
        with pytest.raises(GameOver):
            game.record(hand)


def test_defaults_and_mistakes():
    assert Rules() == Rules(target=7, honours=False, trump_rotation=False)
    with pytest.raises(InvalidRules):
        Rules(target=6)
    with pytest.raises(HandNotOver):
        Game().record(Game().start_hand(Deal.from_number(1)))
    with pytest.raises(GameNotOver):
        Rubber().record(Game(Rules(5)))


def game_ending(ns, ew):
    before, tricks = (Tally(4, ew), Tally(7, 6)) if ns == 5 else (Tally(ns, 4), Tally(6, 7))
    return Game(Rules(5), (score_hand(Rules(5), before, tricks, Tally()),))


@pytest.mark.parametrize(
    ("scores", "winner", "points"),
    [
        ([(5, 0), (5, 0)], Side.NS, 8),
        ([(5, 3), (0, 5), (5, 4)], Side.NS, 1),
        ([(1, 5), (5, 2), (2, 5)], Side.EW, 4),
        ([(5, 0), (0, 5)], None, None),
    ],
)
def test_a_rubber_is_worth_one_to_eight(scores, winner, points):
    rubber = Rubber()
    for score in scores:
        rubber = rubber.record(game_ending(*score))
    assert (rubber.winner, rubber.points) == (winner, points)
