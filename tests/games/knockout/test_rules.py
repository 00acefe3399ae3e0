import json
import random
from collections import Counter

import pytest

from tests.games.knockout.positions import position
from whist.games import IllegalMove
from whist.games.knockout import VARIANT, Deal, Game, Rules
from whist.games.knockout.deal import cut_among, highest
from whist.rules import InvalidDeal, MustFollowSuit


def recorded(hand):
    return Game(hand.rules).record(hand)


def test_the_first_trump_is_turned_from_the_undealt_cards():
    deal = VARIANT.new_game(players=7).deal(11)
    assert [len(cards) for cards in deal.hands] == [7] * 7
    assert (deal.turned, deal.trump, deal.chooser) == (deal.rest[0], deal.rest[0].suit, None)


def test_the_chooser_names_the_trump_and_the_dealers_left_leads():
    hand = position("SA S2 / HK H2 / D3 D4", chooser="2")
    assert (hand.turn, hand.trump) == ("2", None)
    assert hand.moves == ("trump:S", "trump:H", "trump:D", "trump:C")
    hand = hand.play("trump:H")
    assert (hand.turn, hand.trump, hand.timeline()[-1]["type"]) == ("1", "H", "named")
    assert hand.play("SA").play("H2").play("D3").winners == ["2"]


def test_a_dog_who_knocks_on_lead_does_not_play_to_that_trick():
    hand = position("SA / HK H2 / H3 H4", "knock", dogs=["1"])
    assert (hand.turn, hand.moves) == ("2", ("HK", "H2"))
    hand = hand.play("H2").play("H3")
    assert (hand.winners, hand.turn, hand.held("1")) == (["3"], "3", ("SA",))


def test_a_dog_who_wins_passes_the_lead_to_the_next_with_cards():
    hand = position("H2 H3 H4 / S2 / - / D5 / H5 H6 H7", "H2 S2 knock H5", dogs=["2", "4"])
    assert (hand.winners, hand.turn, hand.moves) == (["2"], "4", ("D5", "knock"))
    hand = position("H2 H3 H4 / S2 / - / D5 / H5 H6 H7", "H2 S2 D5 H5", dogs=["2", "4"])
    assert hand.turn == "5"


def test_a_dog_may_keep_a_card_of_the_suit_led_until_the_last_trick():
    hand = position("H2 H3 / HA", "H2 knock H3", dogs=["2"])
    assert (hand.winners, hand.moves) == (["1"], ("HA",))
    assert hand.view("1").voids("2") == frozenset()
    assert recorded(hand.play("HA")).sheet[-1].most_tricks == ("1", "2")


def test_the_last_with_cards_plays_out_alone():
    hand = position("HA H3 C2 / H4", "HA H4", dogs=["2"])
    while move := hand.sure_move():
        hand = hand.play(move)
    assert hand.tricks_won == {"1": 3, "2": 0}
    assert recorded(hand).winners == ("1",)


def test_the_rest_are_not_sure_while_a_dog_holds_a_card():
    assert position("HA H3 C2 / H4", dogs=["2"]).sure_move() is None


def test_a_dogs_trump_cannot_be_drawn():
    """Two trumps are unseen, and three would draw them from anyone who had to follow."""
    hands = "SA SK SQ SJ ST S9 HA / S8 S7 S6 D2 D3 D4 D5 / S5 S4 C2 C3 C4 C5 C6 / S3"
    hand = position(hands, "SA S8 S5 knock SK S7 S4 knock SQ S6 C2 knock", dogs=["4"])
    assert hand.sure_move() is None
    assert hand.play("SJ").play("D2").play("C3").play("S3").sure_move() == "ST"


def test_trumps_that_were_not_dealt_do_not_stop_the_rest_being_played_out():
    hand = position("SA HA DA / C2 C3 C4", "SA C2")
    assert hand.sure_move() in ("HA", "DA")


def test_dogs_can_knock_out_the_only_full_hand():
    game = recorded(position("H2 H3 / S2 / S3", "H2 S2 knock S3 H3", dogs=["2", "3"]))
    deal = game.deal(5)
    assert (game.out, deal.dealer, deal.dogs) == (("1",), "2", ())
    assert deal.chooser == highest(deal.cut[-1])[0]


def test_all_who_first_take_no_trick_become_dogs_and_a_dog_deals():
    hand = position("H2 H3 H4 / SA SK SQ / D2 D3 D4", "H2 SA D2 SK D3 H3 SQ D4 H4")
    game = recorded(hand)
    deal = game.deal(1)
    assert (game.out, game.winners) == ((), ())
    assert (deal.dogs, deal.dealer, deal.chooser, deal.cut) == (("1", "3"), "1", "2", ())
    assert [len(cards) for cards in deal.hands] == [1, 2, 1]


@pytest.mark.parametrize(("card", "back_in"), [("SA", ("2",)), ("S2", ())])
def test_a_dog_who_takes_a_trick_is_told_to_be_back_in(card, back_in):
    hand = position(f"S5 S6 / {card} / S7 S8", f"S5 {card} S7 S8 S6", dogs=("2",))
    assert tuple(hand.view("1").facts.get("back_in", ())) == back_in
    assert recorded(hand).sheet[-1].back_in == back_in


@pytest.mark.parametrize("no_life", [{"dogs_life": False}, {"life_spent": True}])
def test_with_no_life_to_give_no_trick_is_out(no_life):
    hand = position("H2 H3 / SA SK", "H2 SA SK H3", **no_life)
    assert not hand.view("1").facts["life_left"]
    assert recorded(hand).winners == ("2",)


def test_the_seventh_hand_gives_no_life_and_its_trick_wins():
    game = recorded(position("H2 / H9 / DA", "H2 H9 DA"))
    assert (game.winners, game.sheet[-1].new_dogs) == (("2",), ())


@pytest.mark.parametrize(
    ("hand", "move", "refusal"),
    [
        (position("SA S2 / HK H2", chooser="1"), "SA", "First name the trump"),
        (position("SA S2 / HK H2", chooser="1"), "trump:X", "spades, hearts, diamonds or clubs"),
        (position("SA S2 / HK H2"), "trump:H", "settled for this hand: it is spades"),
        (position("SA S2 / HK H2"), "knock", "Only a player on the dog's life may knock"),
        (position("SA / HK", dogs=["1"]), "knock", "last trick, so you must play your card"),
        (position("SA S2 / HK H2"), "HK", "You do not hold the king of hearts"),
    ],
)
def test_a_refusal_says_why(hand, move, refusal):
    with pytest.raises(IllegalMove, match=refusal):
        hand.play(move)


def test_suit_is_set_by_the_first_card_after_a_knock():
    with pytest.raises(MustFollowSuit, match="heart"):
        position("DA / HK H2 / H3 D4", "knock H2 D4", dogs=["1"])


@pytest.mark.parametrize(
    ("hands", "deal"),
    [
        ("SA S2 / HK", {}),
        ("SA S2 / HK H2", {"dogs": ["1"]}),
        ("SA / HK / -", {}),
        ("BJ / HK", {}),
        ("SA / HK", {"trump": None}),
        ("SA S2 / HK", {"dogs": ["2"], "chooser": "2"}),
        ("SA / HK", {"chooser": "1", "cut": [[["1", "S2"], ["2", "S3"]]]}),
        ("SA / HK", {"turned": "D2", "rest": ["D2"]}),
    ],
)
def test_an_impossible_deal_is_refused(hands, deal):
    with pytest.raises(InvalidDeal):
        position(hands, **deal)


def test_the_cut_is_fair_and_those_who_tie_cut_again():
    cuts = [cut_among(("1", "3", "4"), number) for number in range(600)]
    wins = Counter(highest(cut[-1]) for cut in cuts)
    assert set(wins) == {("1",), ("3",), ("4",)} and min(wins.values()) > 165
    again = [cut for cut in cuts if len(cut) > 1]
    assert again and all(tuple(dict(cut[1])) == highest(cut[0]) for cut in again)


def test_a_card_that_was_cut_is_still_unseen():
    hand = position("SA / HK", chooser="2", cut=[[["1", "S2"], ["2", "HK"]]])
    assert [step["type"] for step in hand.timeline()] == ["dealt", "cut"]
    assert len(hand.view("1").unseen) == 51


@pytest.mark.parametrize("players", range(2, 8))
@pytest.mark.parametrize("dogs_life", [True, False])
def test_every_game_ends_with_one_winner_and_gives_one_life_at_most(players, dogs_life):
    dice = random.Random(players)
    for _ in range(5):
        game = Game(Rules(players, dogs_life))
        while not game.is_over:
            deal = game.deal(dice.getrandbits(60))
            assert Deal(**json.loads(json.dumps(deal.stored()))) == deal
            assert (deal.cards, deal.out) == (7 - len(game.sheet), game.out)
            hand = game.start_hand(deal)
            while not hand.is_over:
                follower, hand = hand.follower(), hand.play(dice.choice(hand.moves))
                assert follower in (None, hand.turn)
            assert sum(hand.tricks_won.values()) == deal.cards
            assert not any(hand.holdings.values())
            game = game.record(hand)
        assert len(game.winners) == 1
        assert sum(bool(line.new_dogs) for line in game.sheet) <= dogs_life
