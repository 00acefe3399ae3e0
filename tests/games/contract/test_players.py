"""How each level plays Contract Whist."""

from dataclasses import replace

import pytest

from tests.games.claims.checker import Checker
from tests.games.contract.meanings import MEANINGS, Play
from tests.games.contract.sample import laid_out
from whist.bots import LEVELS, NotOnTurn
from whist.coach import judge_choice
from whist.games import GAMES
from whist.games.contract import VARIANT
from whist.games.contract.players.evaluator import EVALUATOR
from whist.games.search import count


def decision(level, hand):
    return VARIANT.player(level).choose(hand.view(hand.turn))


def third_to_play(cards, bid, trick="HQ H3"):
    """Spades are trumps."""
    return laid_out("HQ D2 D3", "H3 C2 C3", cards, moves=f"bid:2 bid:2 bid:{bid} {trick}")


def on_lead(cards, bid):
    return laid_out(cards, "D2 D3 D4", "C2 C3 C4", moves=f"bid:{bid} bid:2 bid:2")


@pytest.mark.parametrize(
    ("hand", "card", "tip"),
    [
        (third_to_play("HK HJ H4", 0), "HJ", "duck-high"),
        (third_to_play("S9 DA C5", 0), "DA", "shed-danger"),
        (third_to_play("SA HK H4", 1), "H4", "count-sure-tricks"),
        (third_to_play("SK S3 C5", 2), "S3", "win-cheaply"),
        (third_to_play("SK S9 S3", 1), "SK", "win-high"),
        (
            laid_out("D5 H2 H3", "C2 C3 C4", "DK D6 C6", moves="bid:2 bid:2 bid:1 D5 C2"),
            "DK",
            "win-high",
        ),
        (on_lead("S4 H3 DK", 0), "S4", "lose-a-trump"),
        (on_lead("HK H3 DK", 0), "H3", "lead-low"),
        (on_lead("HA H3 S7", 2), "HA", "cash-early"),
        (on_lead("H9 S5 S7", 2), "H9", "make-a-void"),
    ],
)
def test_normal_goes_by_the_maxims(hand, card, tip):
    chosen = decision("normal", hand)
    assert (chosen.move, chosen.tip) == (card, tip)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_sound_player_takes_what_it_can_once_the_bid_is_lost(level):
    moves = "bid:0 bid:2 bid:2 HA H2 H3"
    assert decision(level, laid_out("HA SA D4", "H2 D2 D3", "H3 C2 C3", moves=moves)).move == "SA"


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(
    ("scoring", "bids", "card"),
    [("tricks", "0 0 1", "DK"), ("difference", "0 0 1", "D3"), ("exact", "0 1 1", "D3")],
)
def test_a_player_with_too_many_takes_another_only_if_it_pays(level, scoring, bids, card):
    """The second player has one trick, and holds this one."""
    moves = "".join(f"bid:{bid} " for bid in bids.split()) + "HA H2 H3 C2 CA C3 DQ D2"
    hands = ("HA C2 DK D3", "H2 CA DQ C9", "H3 C3 D2 H4")
    assert decision(level, laid_out(*hands, moves=moves, scoring=scoring)).move == card


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_smaller_bonus_for_none_makes_a_bid_of_one_worth_the_risk(level):
    usual, lean = (laid_out("H7", "D2", "C2", zero_bonus=bonus) for bonus in (None, 5))
    assert (decision(level, usual).move, decision(level, lean).move) == ("bid:0", "bid:1")
    assert "it scores 11 if made, and a bid of 0 only 5" in decision(level, lean).reason


@pytest.mark.parametrize("level", LEVELS)
def test_top_trumps_are_bid_and_small_cards_are_not(level):
    assert decision(level, laid_out("SA SK SQ", "D2 D3 D4", "C2 C3 C4")).move == "bid:3"
    assert decision(level, laid_out("H2 D5 C5", "D2 D3 D4", "C2 C3 C4")).move == "bid:0"


def test_normal_listens_to_the_bids_and_easy_does_not():
    hands = ("D2 D3 D4", "C2 C3 C4", "S9 S8 HA", "H2 H3 H4")
    quiet, loud = (laid_out(*hands, moves=bids) for bids in ("bid:0 bid:0", "bid:2 bid:2"))
    assert decision("normal", quiet).move > decision("normal", loud).move
    assert decision("easy", quiet).move == decision("easy", loud).move


def test_easy_keeps_a_dangerous_card_and_is_told_so():
    chosen = decision("easy", third_to_play("HK HJ H4", 0))
    assert chosen.move == "H4"
    assert "beginner's habit" in chosen.reason


def test_hard_puts_the_trumps_with_whoever_bid_high():
    hand = laid_out("D2 D3 D4", "C2 C3 C4", "H2 H3 H4", moves="bid:2 bid:0")
    worlds = EVALUATOR.likely_worlds(hand.view("3"), 500)
    high, low, _ = count(worlds.hands & worlds.layout.trumps).mean(axis=1)
    assert high > 1.2 and low < 0.6


@pytest.mark.parametrize("level", LEVELS)
def test_nobody_moves_out_of_turn(level):
    with pytest.raises(NotOnTurn, match="Player 1's turn"):
        VARIANT.player(level).choose(laid_out("H2", "H3", "H4").view("2"))


def in_the_last_hand(hand, *scores):
    score = dict(zip(hand.rules.seats, scores, strict=True))
    return replace(hand, standing={"score": score, "hand": len(hand.rules.hand_sizes)})


def is_true(hand, chosen):
    return not Checker("whist.games.contract", MEANINGS).faults(Play(hand, chosen.move), chosen)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_player_whom_only_a_bolder_bid_can_save_makes_it_and_says_why(level):
    hand = laid_out("H6", "D2", "C2", scoring="exact")
    behind = in_the_last_hand(hand, 30, 41, 0)
    assert decision(level, hand).move == "bid:0"
    assert decision(level, behind).move == "bid:1" and is_true(behind, decision(level, behind))
    assert "could not win the game" in decision(level, behind).reason


def test_hard_gambles_when_behind_where_its_usual_bid_would_do_as_the_leader_does():
    """If the small trump loses, the leader has most likely won the trick, and the game."""
    hand = laid_out("SQ", "S5", "C2", moves="bid:1", hook=False)
    behind, ahead = in_the_last_hand(hand, 35, 30, 0), in_the_last_hand(hand, 20, 30, 0)
    assert decision("hard", hand).move == decision("hard", ahead).move == "bid:0"
    gamble = decision("hard", behind)
    assert gamble.move == "bid:1" and is_true(behind, gamble)
    assert "In the last hand, I trail by 5 points" in gamble.reason


def test_the_coach_does_not_fault_a_move_that_serves_the_game():
    hand = laid_out("H4", "D2", "C2", scoring="exact")
    assert judge_choice(hand.view("1"), "bid:1").instead == "bid:0"
    assert judge_choice(in_the_last_hand(hand, 30, 0, 41).view("1"), "bid:1").instead is None


@pytest.mark.parametrize("game", ["contract", "bid"])
@pytest.mark.parametrize(("points", "number"), [(10_000, 10_000), (-10_000, 1)])
def test_a_standing_that_no_game_could_have_still_gets_a_legal_move(game, points, number):
    sheet = GAMES[game].new_game(**{"hands": 4} if game == "bid" and number > 1 else {})
    hand, score = sheet.start_hand(sheet.deal(1)), dict.fromkeys(sheet.rules.sides, 0)
    hand = replace(hand, standing={"score": score | {sheet.rules.sides[0]: points}, "hand": number})
    for level in LEVELS:
        assert GAMES[game].player(level).choose(hand.view(hand.turn)).move in hand.moves
