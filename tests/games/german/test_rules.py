import json
import random
from dataclasses import replace

import pytest

from tests.games.german.sample import at_random
from whist.games.german import VARIANT, Deal, Game, Rules
from whist.rules import InvalidDeal, MustFollowSuit, Suit


def test_the_top_of_the_stock_fixes_the_trump_and_the_other_player_leads():
    hands = list(at_random(4))
    deal = hands[0].deal
    assert (deal.dealer, hands[0].turn, deal.turned) == ("1", "2", deal.rest[0])
    assert {hand.trump for hand in hands} == {deal.rest[0].suit}
    assert Deal(**json.loads(json.dumps(deal.stored()))) == deal


def test_the_winner_takes_the_face_up_card_and_the_loser_the_one_below():
    for trick, hand in enumerate(list(at_random(1))[2:27:2]):
        winner = hand.winners[-1]
        loser = hand.view(winner).opponent
        face_up, below, *stock = hand.deal.rest[2 * trick :]
        assert face_up in hand.held(winner) and below in hand.held(loser)
        assert (hand.turn, len(hand.held("1")), len(hand.held("2"))) == (winner, 13, 13)
        took, drew, turned = hand.timeline(winner)[-3:]
        assert (took["card"], took["gains"]) == (face_up, (face_up,))
        assert not {"card", "gains"} & drew.keys()
        assert hand.timeline(loser)[-2]["gains"] == (below,)
        assert turned["face_up"] == hand.view(loser).face_up == (stock[0] if stock else None)
        assert hand.view(loser).facts == {"stock": len(stock), "counting": not stock}


def test_only_the_last_thirteen_tricks_count():
    hands = list(at_random(2))
    assert hands[26].tricks_won == {"1": 0, "2": 0}
    last = hands[-1]
    assert len(last.winners) == 26
    assert last.tricks_won == {seat: last.winners[13:].count(seat) for seat in "12"}


def test_suit_must_be_followed_while_there_is_a_stock():
    hand = next(hand for hand in at_random(3) if len(hand.moves) < 13)
    assert hand.stock
    with pytest.raises(MustFollowSuit):
        hand.play(next(card for card in hand.held(hand.turn) if card not in hand.moves))


@pytest.mark.parametrize("target", [5, 7, 10])
def test_tricks_above_six_score_until_the_target_and_the_deal_alternates(target):
    game, dice = Game(Rules(target=target)), random.Random(target)
    while not game.is_over:
        assert max(game.score.values()) < target
        hand = game.start_hand(game.deal(dice.getrandbits(60)))
        assert not game.sheet or hand.deal.dealer != game.sheet[-1].dealer
        while not hand.is_over:
            hand = hand.play(dice.choice(hand.moves))
        before, game = game.score, game.record(hand)
        assert game.score == {s: before[s] + max(hand.tricks_won[s] - 6, 0) for s in "12"}
    assert game.winners == (game.sheet[-1].winner,)


@pytest.mark.parametrize("number", range(8))
def test_what_a_view_knows_of_the_other_hand_is_so(number):
    for hand in at_random(number):
        view = hand.view("1")
        theirs = set(hand.held("2"))
        assert set(view.known) == theirs if view.counting else set(view.known) <= theirs
        assert not view.voids("2") & {card.suit for card in theirs}
        if not view.counting:
            blind = theirs - set(view.known)
            assert len(view.blind_cards) == len(blind)
            for suit in Suit:
                room = sum(suit not in barred for barred in view.blind_cards)
                assert room >= sum(card.suit is suit for card in blind)


def test_a_player_who_shows_out_may_draw_the_suit_again():
    hand = next(
        hand
        for number in range(20)
        for hand in at_random(number)
        if hand.stock and hand.timeline()[-1]["type"] == "turned"
        if hand.tricks[-1].cards[0].suit is not hand.tricks[-1].cards[1].suit
        if hand.winners[-1] == hand.tricks[-1].plays[0][0]
    )
    view, suit = hand.view(hand.turn), hand.tricks[-1].suit_led
    assert [suit in barred for barred in view.blind_cards][-2:] == [True, False]
    assert suit not in view.voids(view.opponent)


def test_a_sure_move_wins_all_the_rest():
    sure = [hand for number in range(12) for hand in at_random(number) if hand.sure_move()]
    assert any(len(hand.held("1")) > 2 for hand in sure)
    for hand in sure:
        seat, lost = hand.turn, hand.tricks_won[hand.view(hand.turn).opponent]
        while not hand.is_over:
            hand = hand.play(hand.sure_move() if hand.turn == seat else hand.moves[-1])
        assert hand.tricks_won[seat] == 13 - lost


def test_an_impossible_deal_is_refused():
    deal = VARIANT.new_game().deal(1)
    with pytest.raises(InvalidDeal, match="a stock of 26"):
        replace(deal, rest=deal.rest[:-1])
    with pytest.raises(InvalidDeal, match="without jokers"):
        replace(deal, rest=(*deal.rest[:-1], "BJ"))
    with pytest.raises(InvalidDeal, match="tops the stock"):
        replace(deal, turned=deal.rest[1])
