"""What the rules of every game must do."""

import json
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from tests.games.every_game.settings import every_house_rule, every_table, random_game
from whist import GameOver, HandNotOver, HandOver, IllegalPlay, InvalidRules
from whist.bots import LEVELS
from whist.games import PACK_WITH_JOKERS, View, side_of

ANY_MOVE = [
    *PACK_WITH_JOKERS,
    *(f"discard:{card}" for card in PACK_WITH_JOKERS),
    *(f"bid:{number}" for number in range(-1, 15)),
    *(f"bid:{n}-{way}" for n in range(9) for way in ("uptown", "downtown", "notrump")),
    *(f"trump:{suit}" for suit in "SHDCX"),
    *("pass", "knock", "direction:uptown", "direction:downtown"),
    *("", ":", "bid", "bid:", "bid:x", "bid:²", "discard", "discard:", "trump:", "{0}", "x" * 999),
]


def states_of(variant, players, seed):
    game = variant.new_game(players=players)
    return [hand for *_, states in random_game(game, Random(seed)) for hand in states]


@every_table
def test_random_games_end_under_every_house_rule(variant, players):
    for seed, clean in enumerate(every_house_rule(variant, players)):
        for game, _, states in random_game(clean, Random(seed)):
            with pytest.raises(HandNotOver):
                game.record(states[-2])
            after = game.record(states[-1])
            assert (after.sheet[-1].before, after.sheet[-1].after) == (game.score, after.score)
            assert after.sheet[-1].tricks == states[-1].tricks_won
        assert after.winners and set(after.winners) <= set(clean.rules.sides)
        with pytest.raises(GameOver):
            after.deal(1)


@every_table
def test_an_illegal_move_is_refused_in_a_sentence_and_changes_nothing(variant, players):
    states = states_of(variant, players, seed=1)
    kinds = {tuple(sorted({len(move) for move in hand.moves})): hand for hand in states}
    for hand in [*kinds.values(), *Random(1).sample(states, 8)]:
        before = hand.rewind(len(hand.history))
        assert set(hand.moves) <= set(ANY_MOVE)
        for move in set(ANY_MOVE) - set(hand.moves):
            with pytest.raises(IllegalPlay if hand.turn else HandOver) as refusal:
                hand.play(move)
            said = str(refusal.value)
            assert said[0].isupper() and said.endswith(".") and len(said) < 200
        assert hand == before


@every_table
def test_the_timeline_alone_tells_each_seat_how_the_hand_stands(variant, players):
    """As the page reads it."""
    for hand in states_of(variant, players, seed=2)[::3]:
        for seat in hand.rules.seats:
            cards, held, latest = Counter(), {}, {}
            for step in hand.timeline(seat):
                cards.update(step.get("gains", ()))
                if "move" in step and step["seat"] == seat and "card" in step:
                    cards[step["card"]] -= 1
                held |= step.get("held", {})
                latest |= step
            assert cards == Counter(hand.held(seat))
            assert held == {other: len(hand.held(other)) for other in hand.rules.seats}
            told = latest["turn"], latest["trump"], latest["tricks"]
            assert told == (hand.turn, hand.trump, hand.tricks_won)
        steps = hand.timeline()
        assert sum("move" in step for step in steps) == len(hand.history)
        assert all(it["side"] == side_of(it["seat"]) for it in steps if it["type"] == "won")


@every_table
def test_a_stored_deal_can_be_played_and_scored_with_no_game_around_it(variant, players):
    clean = variant.new_game(players=players)
    for *_, states in random_game(clean, Random(3)):
        hand = states[-1]
        rules, deal = json.loads(json.dumps([hand.rules.stored(), hand.deal.stored()]))
        again = variant.start_hand(variant.rules_type.from_stored(rules), deal, hand.history)
        assert again == hand
        assert clean.record(again).sheet[0].tricks == hand.tricks_won


@every_table
def test_a_sure_move_wins_all_the_rest_and_a_follower_follows(variant, players):
    chance = Random(4)
    for hand in states_of(variant, players, seed=4):
        if follower := hand.follower():
            assert {hand.play(move).turn for move in hand.moves} == {follower} != {hand.turn}
        if hand.sure_move():
            seat, won = hand.turn, len(hand.winners)
            while hand.turn:
                move = hand.sure_move() if hand.turn == seat else chance.choice(hand.moves)
                hand = hand.play(move)
            assert set(hand.winners[won:]) == {seat}


@every_table
def test_each_level_makes_a_legal_move_for_a_reason_and_the_same_one_again(variant, players):
    states = [hand for hand in states_of(variant, players, seed=5) if hand.turn]
    for level in LEVELS:
        for hand in Random(5).sample(states, 2 if level == "hard" else 12):
            decision = variant.player(level).choose(hand.view(hand.turn))
            copy = hand.rewind(len(hand.history))
            assert variant.player(level).choose(copy.view(hand.turn)) == decision
            assert decision.reason and decision.detail
            assert decision.tip is None or decision.tip in variant.tips
            seat = hand.turn
            for move in (decision.move, *decision.then):
                assert hand.turn == seat
                hand = hand.play(move)


@every_table
def test_every_house_rule_changes_something(variant, players):
    def course(game):
        games = (random_game(game, Random(seed)) for seed in range(30))
        for before, _, states in (hand for hands in games for hand in hands):
            after = before.record(states[-1])
            yield [hand.moves for hand in states], states[-1].steps, after.sheet, after.winners

    usual = variant.new_game(players=players)
    for rule, (_, *others) in variant.rules_type.choices().items():
        # Random play makes no Boston. The referee of Bid Whist sees some.
        for value in others if rule not in ("players", "double_boston") else ():
            try:
                changed = replace(usual, rules=usual.rules.changed({rule: value}))
            except InvalidRules:
                assert players != variant.rules_type().players, "Any one rule suits a usual table."
                continue
            assert any(a != b for a, b in zip(course(usual), course(changed), strict=False)), rule


@every_table
def test_a_view_means_the_same_in_every_game(variant, players):
    for hand in states_of(variant, players, seed=6)[::5]:
        for seat in hand.rules.seats:
            view = hand.view(seat)
            assert isinstance(view, View) and list(view.timeline) == hand.timeline(seat)
            assert view.moves == (hand.moves if seat == hand.turn else ())
            assert view.cards_left == {it: len(hand.held(it)) for it in hand.rules.seats}
            assert (len(view.history), view.played) == (len(hand.history), hand.plays)
            others = {card for it in hand.rules.seats if it != seat for card in hand.held(it)}
            assert others <= set(view.outstanding) >= set(view.unseen)
            assert set(view.outstanding).isdisjoint((*view.hand, *view.played))
            assert hand.deal.turned not in view.unseen
