"""Mixes of Contract Whist's house rules, against a referee that shares no code with the game."""

from dataclasses import asdict, replace
from random import Random

import pytest

from tests.games.contract import referee
from tests.games.contract.sample import dealt_under, laid_out, mixed_rules
from whist.games import IllegalMove, named
from whist.games.contract import VARIANT, Game, Hand, Rules
from whist.games.engine.protocol import request_for, view_in
from whist.games.engine.replay import plain
from whist.rules import GameOver, InvalidDeal, InvalidRules

USUAL = Rules().as_json()


def refereed_hand(game, rules, chance):
    """A hand of random moves, each of which both agree on. And the referee's points, by seat."""
    seats, played = game.rules.seats, len(game.sheet)
    deal = game.deal(chance.randrange(10**9))
    cards = [str(card) for held in (*deal.hands, deal.rest) for card in held]
    assert sorted(cards) == sorted(referee.pack(rules))
    assert {len(held) for held in deal.hands} == {referee.hand_sizes(rules)[played]}
    trump, turned = referee.trump_and_turned(rules, played, deal.rest)
    assert (deal.trump, deal.turned) == (trump, turned)
    planned = {
        "cards": len(deal.hands[0]),
        "turned": bool(turned),
        "trump": None if turned else trump,
    }
    assert asdict(game.next_hand) == planned
    hand = game.start_hand(deal)

    def choose(seat, legal):
        nonlocal hand
        assert (hand.turn, set(hand.moves)) == (seats[seat], legal)
        move = chance.choice(sorted(legal))
        hand = hand.play(move)
        return move

    bids, tricks = referee.play_hand(rules, deal.hands, seats.index(deal.dealer), trump, choose)
    return hand, [referee.points(rules, *each) for each in zip(bids, tricks, strict=True)]


def refereed_game(game, rules, chance):
    """Fails unless the game is played as the referee would play it under `rules`."""
    seats, totals = game.rules.seats, [0] * rules["players"]
    for _ in referee.hand_sizes(rules):
        assert not game.is_over and len(seats) == len(totals)
        hand, points = refereed_hand(game, rules, chance)
        if game.sheet:
            assert int(hand.deal.dealer) == int(game.sheet[-1].dealer) % len(seats) + 1
        by_figures = game.scored(hand.deal.dealer, hand.trump, hand.bids, hand.tricks_won)
        game, totals = game.record(hand), [*map(sum, zip(totals, points, strict=True))]
        assert [*game.sheet[-1].points.values()] == points and [*game.score.values()] == totals
        assert by_figures == game
    assert set(game.winners) == {seats[at] for at, it in enumerate(totals) if it == max(totals)}


def test_any_mix_is_played_as_the_referee_would_or_refused_if_it_cannot_be():
    chance, refused = Random(1), 0
    for _ in range(150):
        rules = {rule: chance.choice(values) for rule, values in Rules.choices().items()}
        if referee.can_be_played(rules):
            refereed_game(VARIANT.new_game(**rules), rules, chance)
        else:
            refused += 1
            with pytest.raises(InvalidRules):
                VARIANT.new_game(**rules)
    assert 20 < refused < 80


@pytest.mark.parametrize(
    ("rule", "value"), [(rule, it) for rule, (_, *rest) in Rules.choices().items() for it in rest]
)
def test_each_value_of_each_rule_changes_something_that_the_referee_notices(rule, value):
    game = VARIANT.new_game(**{rule: value})
    refereed_game(game, USUAL | {rule: value}, Random(2))
    with pytest.raises(AssertionError):
        refereed_game(game, USUAL, Random(2))


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ({"players": 6, "cards": 9}, "9 each to 6 players: the largest hand can be 8 at most"),
        ({"short_pack": True, "cards": 9}, "The short pack .* can be 8 at most"),
        ({"short_pack": True, "players": 7}, "for 3 to 6 players"),
        ({"zero_bonus": 0}, "must be 5 or null"),
    ],
)
def test_a_refusal_says_what_would_fit(rules, words):
    with pytest.raises(InvalidRules, match=words):
        VARIANT.new_game(**rules)


def test_the_ready_made_sets_suit_the_number_of_players():
    sets = {players: VARIANT.ready_made(players) for players in range(3, 8)}
    assert [*sets[4]] == ["Contract Whist", "Oh Hell", "Nomination Whist", "Romanian Whist"]
    assert [*sets[7]] == [*sets[4]][:3] and not named("german").ready_made(2)
    assert [it["Oh Hell"].cards for it in sets.values()] == [10, 10, 10, 8, 7]
    assert "".join(map(str, sets[4]["Romanian Whist"].hand_sizes)) == "111123456788887654321111"
    assert sets[5]["Contract Whist"] == Rules(players=5)


def test_rules_stored_before_the_others_existed_are_the_same_game():
    assert Rules.from_stored({"players": 5, "up_again": True}) == Rules(5, True)


def test_a_discard_is_refused_if_one_must_trump_and_otherwise_shows_that_one_has_none():
    hand = laid_out("HA H3", "S3 D3", "DK C9", moves="bid:1 bid:1 bid:1 HA", must_trump=True)
    with pytest.raises(IllegalMove, match="You have no hearts, so you must play a trump"):
        hand.play("D3")
    view = hand.play("S3").play("C9").view("1")
    assert (view.voids("2"), view.voids("3")) == ({"H"}, {"H", "S"})


@pytest.mark.parametrize(
    ("rules", "change", "words"),
    [
        ({"cards": 1}, {}, "the same number of cards, 1 to 1"),
        ({"short_pack": True}, {}, "The short pack has no 2 of spades"),
        ({"trump": "rotation"}, {}, "no card is turned"),
        ({"trump": "four_suits"}, {"turned": None, "trump": None}, "the hand has a trump"),
    ],
)
def test_a_deal_that_the_rules_could_not_make_is_refused(rules, change, words):
    deal = replace(laid_out("HA HK", "SA SK", "DA DK").deal, **change)
    with pytest.raises(InvalidDeal, match=words):
        Hand.start(Rules(players=3, **rules), deal)


@pytest.mark.parametrize(
    ("bids", "tricks", "words"),
    [
        ("110", "110", "The tricks add up to 2, but this hand has 1"),
        ("001", "100", "The dealer may not bid 1"),
        ("200", "100", "from 0 to 1"),
        ("00", "100", "for each player"),
    ],
)
def test_figures_that_no_hand_could_have_are_not_scored(bids, tricks, words):
    bids, tricks = (dict(zip("123", map(int, it), strict=False)) for it in (bids, tricks))
    with pytest.raises(IllegalMove, match=words):
        Game(Rules(players=3, cards=1)).scored("3", None, bids, tricks)


def test_nothing_is_scored_after_the_last_hand():
    figures = {"1": 0, "2": 0, "3": 0}, {"1": 1, "2": 0, "3": 0}
    game = Game(Rules(players=3, cards=1)).scored("3", None, *figures)
    with pytest.raises(GameOver):
        game.scored("1", None, *figures)


def test_an_engine_gets_the_same_view_back_under_any_mix():
    chance = Random(3)
    for _ in range(25):
        hand = dealt_under(mixed_rules(chance), chance)
        for _ in range(chance.randrange(hand.rules.players * (hand.cards + 1))):
            hand = hand.play(chance.choice(hand.moves))
        view = hand.view(hand.turn)
        assert view_in(VARIANT, plain(request_for(VARIANT, view))) == view
