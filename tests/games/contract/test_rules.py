"""The rules of Contract Whist."""

import random
from dataclasses import replace

import pytest

from tests.games.contract.sample import dealt, dealt_under, laid_out, mixed_rules
from whist.games import IllegalMove
from whist.games.contract import VARIANT, Game, Hand, Line, Rules
from whist.rules import PACK, GameOver, InvalidDeal, InvalidRules, MustFollowSuit

HANDS = ("HA D3", "H4 S3", "DK C9")


def after(moves=""):
    return laid_out(*HANDS, moves=moves)


def random_game(**rules):
    game, rng, deals = VARIANT.new_game(**rules), random.Random(3), []
    while not game.is_over:
        deals.append(game.deal(rng.randrange(10**6)))
        hand = game.start_hand(deals[-1])
        while hand.turn:
            hand = hand.play(rng.choice(hand.moves))
        game = game.record(hand)
    return game, deals


@pytest.mark.parametrize(
    ("rules", "sizes"),
    [({"players": 7}, "7654321"), ({"players": 3, "up_again": True}, "7654321234567")],
)
def test_the_hands_shrink_and_the_deal_passes_left(rules, sizes):
    game, deals = random_game(**rules)
    assert "".join(str(line.cards) for line in game.sheet) == sizes
    for index, deal in enumerate(deals):
        assert (int(deal.dealer) - int(deals[0].dealer) - index) % rules["players"] == 0
        assert sorted(sum(deal.hands, deal.rest)) == list(PACK)
        assert deal.turned is deal.rest[0] and deal.trump is deal.turned.suit
    for line in game.sheet:
        assert sum(line.tricks.values()) == line.cards != sum(line.bids.values())
    with pytest.raises(GameOver):
        game.deal(1)


@pytest.mark.parametrize("players", [2, 8])
def test_three_to_seven_play(players):
    with pytest.raises(InvalidRules, match="3, 4, 5, 6 or 7"):
        Rules(players=players)


def test_the_dealers_left_bids_first_from_none_to_all_and_then_leads():
    assert (after().turn, after().moves) == ("1", ("bid:0", "bid:1", "bid:2"))
    assert after("bid:2").moves == ("bid:0", "bid:1", "bid:2")
    hand = after("bid:1 bid:1 bid:1")
    assert (hand.turn, hand.moves) == ("1", ("HA", "D3"))


@pytest.mark.parametrize(
    ("bids", "barred", "allowed"),
    [("0 0", 2, "01"), ("1 0", 1, "02"), ("1 1", 0, "12"), ("2 1", None, "012")],
)
def test_the_dealer_may_not_let_everyone_be_right(bids, barred, allowed):
    hand = after(" ".join(f"bid:{bid}" for bid in bids.split()))
    assert hand.moves == tuple(f"bid:{bid}" for bid in allowed)
    assert hand.view("1").barred == barred
    assert hand.rewind(1).view("1").barred is hand.play(hand.moves[0]).view("1").barred is None


@pytest.mark.parametrize(
    ("before", "move", "words"),
    [
        ("bid:1 bid:0", "bid:1", "As dealer you may not bid 1: the bids would add up to 2, the"),
        ("", "bid:3", "from 0 to 2"),
        ("", "bid:-1", "from 0 to 2"),
        ("", "pass", "Bid the number of tricks"),
        ("", "HA", "Everyone bids before the first card"),
        ("bid:1 bid:1 bid:1", "bid:0", "The bidding is over"),
        ("bid:1 bid:1 bid:1", "DK", "You do not hold the king of diamonds"),
    ],
)
def test_a_refusal_says_why(before, move, words):
    with pytest.raises(IllegalMove, match=words):
        after(before).play(move)


def test_a_player_must_follow_suit_but_need_not_trump():
    with pytest.raises(MustFollowSuit):
        after("bid:1 bid:1 bid:1 HA").play("S3")
    assert after("bid:1 bid:1 bid:1 D3").moves == ("S3", "H4")


def test_each_trick_is_a_point_and_an_exact_bid_ten_more():
    hand = after("bid:1 bid:2 bid:0 HA H4 C9 D3 S3 DK")
    (line,) = VARIANT.new_game(players=3).record(hand).sheet
    assert line.tricks == {"1": 1, "2": 1, "3": 0}
    assert line.points == line.after == {"1": 11, "2": 1, "3": 10}
    assert line.exact == ("1", "3")


def test_equal_totals_share_the_win_and_nobody_wins_early():
    totals = {"1": 40, "2": 31, "3": 40}
    line = Line("1", None, {}, {}, totals, 1, {}, {}, ())
    assert Game(Rules(players=3), (line,) * 7).winners == ("1", "3")
    assert Game(Rules(players=3), (line,) * 6).winners == ()
    assert Game(Rules(players=3, up_again=True), (line,) * 7).winners == ()


def test_the_facts_follow_the_bidding():
    facts = after("bid:1 bid:0").view("2").facts
    assert facts == {"cards": 2, "hands": 7, "bids": {"1": 1, "2": 0}, "total": 1, "barred": 1}


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"hands": [["HA"], ["H4", "S3"], ["DK", "C9"]]}, "the same number of cards"),
        ({"hands": [[], [], []]}, "the same number of cards"),
        ({"hands": [["HA"], ["H4"], ["BJ"]]}, "without jokers"),
        ({"hands": [["HA"], ["H4"]]}, "not a deal for the seats"),
        ({"turned": None}, "must be turned up"),
        ({"trump": "H"}, "is not a trump"),
    ],
)
def test_a_bad_deal_is_refused(change, words):
    with pytest.raises(InvalidDeal, match=words):
        Hand.start(Rules(players=3), replace(after().deal, **change))


def test_the_rest_is_played_out_only_if_no_trick_could_be_lost_on_purpose():
    masters = laid_out("SA SK", "H4 S3", "DK C9", moves="bid:2 bid:0 bid:1")
    assert masters.rewind(0).sure_move() is None
    assert masters.sure_move() == "SA"
    # The ace is sure to hold the trick and the king the next, but the three would lose it.
    choice = laid_out("S4 H2 H3", "H4 D3 D4", "SA SK S3", moves="bid:0 bid:0 bid:2 S4 H4")
    assert choice.sure_move() is None


def test_playing_out_scores_what_any_other_cards_would():
    rng, offered = random.Random(5), 0
    mixed = [dealt_under(replace(mixed_rules(rng), players=3, cards=4), rng) for _ in range(150)]
    for hand in (*(dealt(3, 4, number) for number in range(150)), *mixed):
        while hand.turn and not (len(hand.held(hand.turn)) > 1 and hand.sure_move()):
            hand = hand.play(rng.choice(hand.moves))
        if seat := hand.turn:
            offered += 1
            assert set(last_winners(hand)) == {seat}
    assert offered


def last_winners(hand):
    """Whoever could win a trick from here on, whatever anyone plays."""
    for move in hand.moves:
        after = hand.play(move)
        yield from after.winners[len(hand.winners) :]
        yield from last_winners(after)
