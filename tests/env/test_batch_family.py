"""`Batch` against the rules of every game, move for move, under house rules drawn by lot."""

import random
from contextlib import suppress

import numpy as np
import pytest

from whist import Deal, InvalidRules, Suit
from whist.env import Batch, IllegalCard, InvalidBatch
from whist.games import GAMES
from whist.games.classic.hand import from_classic

TRUMPS = [*Suit, None]
MIXES = {"whist": 8, "german": 2, "knockout": 40, "contract": 30, "bid": 16}


def some_game(variant, dice):
    while True:
        with suppress(InvalidRules):
            choices = variant.rules_type.choices().items()
            return variant.new_game(
                **{k: dice.choice(v) for k, v in choices if dice.random() < 0.6}
            )


def some_way_in(sheet, dice):
    sheets = []
    while not sheet.is_over and len(sheets) < 6:
        sheets.append(sheet)
        hand = sheet.start_hand(sheet.deal(dice.getrandbits(60)))
        while hand.moves:
            hand = hand.play(dice.choice(hand.moves))
        sheet = sheet.record(hand)
    return dice.choice(sheets)


def dealt_in(batch, sheet, index):
    deal = batch.hand(index).deal
    return sheet.start_hand(from_classic(deal) if isinstance(deal, Deal) else deal)


def check_one(batch, index, hand, seen):
    seat, layout = hand.rules.seats[batch.turn[index]], batch.layout
    # A dog whose card has gone still has a place in the trick.
    moves = hand.moves if seat == hand.turn else () if batch.is_over else ["knock"]
    assert seat == hand.turn or not hand.held(seat)
    assert batch.legal[index].tolist() == layout.mask(moves).astype(bool).tolist()
    if seat == hand.turn or batch.is_over:
        view = hand.view(seat)
        assert TRUMPS[batch.trump[index]] is hand.trump
        assert batch.tricks[index].tolist() == [*hand.tricks_won.values()]
        assert batch.standing[index].tolist() == layout.standing(view).tolist()
        ours, right = layout.split(seen[index]), layout.split(layout.observe(view))
        assert [name for name in right if (ours[name] != right[name]).any()] == []


@pytest.mark.parametrize("game", GAMES)
def test_it_plays_scores_and_observes_as_the_rules_do(game):
    dice = random.Random(game)
    for _ in range(MIXES[game]):
        sheet = some_way_in(some_game(GAMES[game], dice), dice)
        batch = Batch(3, dice.getrandbits(60), game, **sheet.rules.as_json())
        batch.reset(sheet=sheet)
        hands = [dealt_in(batch, sheet, index) for index in range(len(batch))]
        while True:
            seen = batch.observe()
            for index, hand in enumerate(hands):
                check_one(batch, index, hand, seen)
            if batch.is_over:
                break
            assert not batch.points.any()
            moves, seats = batch.random_cards(), [sheet.rules.seats[it] for it in batch.turn]
            batch.step(moves)
            hands = [
                hand.play(batch.layout.moves[move]) if hand.turn == seat else hand
                for hand, move, seat in zip(hands, moves, seats, strict=True)
            ]
        scores = [sheet.record(hand).score for hand in hands]
        assert batch.points.tolist() == [[it[s] - sheet.score[s] for s in it] for it in scores]
        assert game == "whist" or [batch.hand(index) for index in range(len(batch))] == hands


def test_a_move_is_its_place_in_the_games_moves():
    batch, moves = Batch(4, 0, "bid"), GAMES["bid"].moves
    for move in ("pass", "bid:4-downtown", "pass", "pass", "trump:H"):
        batch.step([moves.index(move)] * 4)
    assert batch.trump.tolist() == [1] * 4
    assert {moves[it][:8] for it in np.flatnonzero(batch.legal[0])} == {"discard:"}


def test_an_illegal_bid_is_refused_for_the_rules_reason():
    batch, moves = Batch(2, 0, "contract", 3, cards=1), GAMES["contract"].moves
    for _ in range(2):
        batch.step([moves.index("bid:0")] * 2)
    with pytest.raises(IllegalCard, match=r"^Hand 1: Player \d .*bid:1.* As dealer you may not"):
        batch.step([moves.index("bid:0"), moves.index("bid:1")])
    assert batch.played == 2


def test_rules_and_sheets_that_do_not_fit_are_refused():
    with pytest.raises(InvalidRules, match='no rule "kitty"'):
        Batch(2, game="contract", kitty=False)
    with pytest.raises(InvalidBatch, match="under these rules"):
        Batch(2, game="contract").reset(sheet=GAMES["contract"].new_game(players=3))


def test_a_game_in_the_seeds_place_and_a_hand_beyond_the_last_are_refused():
    for seed in ("bid", -1):
        with pytest.raises(InvalidBatch, match="A seed is a whole number"):
            Batch(2, seed)
    with pytest.raises(IndexError, match="from 0 to 1"):
        Batch(2).hand(5)


def test_a_first_hands_dealer_is_drawn_by_lot():
    assert {*Batch(60, 0, "contract", 5).turn} == {*range(5)}
