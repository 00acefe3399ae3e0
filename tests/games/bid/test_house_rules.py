"""Random mixes of the house rules, held against a referee that was written apart from the game."""

from contextlib import suppress
from random import Random

import pytest

from tests.games.bid.referee import USUAL, Referee
from tests.games.bid.tables import after, dealt, numbered, on_lead
from whist import IllegalPlay, InvalidDeal, InvalidRules
from whist.games import Joker
from whist.games.bid import VARIANT, Bid, Game, Hand, Rules
from whist.games.engine.replay import view_after
from whist.games.search import deal_worlds

OTHERS = {
    "least_bid": (1, 2, 4),
    "downtown_beats_uptown": (True,),
    "sport_kitty": (False,),
    "jokers": (1, 0),
    "kitty": (False,),
    "target": (5, 9, 11, 21),
    "hands": (4, 8),
    "double_no_trump": (False,),
    "double_boston": (True,),
    "defenders_score": (True,),
    "throw_jokers": (True,),
}


def mix(chance):
    rules = {name: chance.choice(OTHERS[name]) for name in OTHERS if chance.random() < 0.4}
    return rules if rules.get("kitty", True) else rules | {"jokers": 0}


def choose(hand, chance, keen):
    """Bids are modest. Keen bidders play their best card, and their opponents their worst."""
    if hand.stage == "bidding":
        return chance.choice(hand.moves[:4])
    if hand.stage == "playing" and keen:
        is_bidders = (hand.turn in "NS") == (hand.high_bid[0] in "NS")
        return (max if is_bidders else min)(hand.moves, key=hand.trick.ranking.worth)
    return chance.choice(hand.moves)


def play_before(referee, game, chance):
    """A whole game. The referee must agree at every turn, and with every line of the sheet."""
    while not game.is_over:
        hand = game.start_hand(game.deal(chance.getrandbits(40)))
        turns = referee.hand(hand.deal.dealer, hand.deal.hands, hand.deal.rest)
        turn, keen = next(turns), chance.random() < 0.5
        while turn:
            assert (hand.turn, set(hand.moves)) == turn
            move = choose(hand, chance, keen)
            hand, turn = hand.play(move), None
            with suppress(StopIteration):
                turn = turns.send(move)
        game = game.record(hand)
        assert {card for step in hand.steps for card in step.get("cards", ())} == referee.shown
        assert (game.sheet[-1].tricks, game.score) == (referee.books, referee.score)
        assert set(game.winners) == referee.winners()


def test_the_referee_knows_every_rule():
    known = {name: (USUAL[name], *OTHERS[name]) for name in USUAL}
    assert Rules.choices() == {"players": (4,), **known}


def test_the_referee_agrees_under_random_mixes():
    chance = Random(1)
    for _ in range(150):
        rules = mix(chance)
        play_before(Referee(**rules), VARIANT.new_game(**rules), chance)


@pytest.mark.parametrize(("rule", "value"), [(it, value) for it in OTHERS for value in OTHERS[it]])
def test_a_referee_who_was_not_told_of_a_rule_objects(rule, value):
    chance = Random(2)
    with pytest.raises(AssertionError):
        for _ in range(200):
            play_before(Referee(), VARIANT.new_game(**{rule: value}), chance)


def test_without_a_kitty_there_are_no_jokers():
    none = Rules(kitty=False)
    assert none.jokers == 0
    assert none == Rules(jokers=1).changed({"kitty": False}) == Rules().changed(none.as_json())
    for rules, asked in [
        (Rules(), {"kitty": False, "jokers": 2}),
        (Rules(), {"kitty": False, "jokers": 1}),
        (none, {"jokers": 2}),
    ]:
        with pytest.raises(InvalidRules, match='set "jokers" to 0, or "kitty" to true'):
            rules.changed(asked)


def test_rules_that_were_stored_before_read_as_they_were():
    stored = {"players": 4, "least_bid": 4, "downtown_beats_uptown": True, "sport_kitty": False}
    assert Rules.from_stored(stored).as_json() == USUAL | stored
    assert Rules.from_stored(stored) == Rules(4, 4, True, False)


def test_a_deal_must_be_of_the_pack_in_force():
    deal = numbered(1, jokers=1).deal
    with pytest.raises(InvalidDeal, match="13 cards each, and no kitty"):
        Hand.start(Rules(kitty=False), deal)
    hands, rest = ([[it.replace("BJ", "LJ") for it in cards] for cards in deal.hands], deal.rest)
    stray = {**deal.stored(), "hands": hands, "rest": [it.replace("BJ", "LJ") for it in rest]}
    with pytest.raises(InvalidDeal, match="there is no little joker"):
        VARIANT.start_hand(Rules(jokers=1), stray)


def test_hands_of_real_cards_are_scored_and_may_end_level():
    game = Game(Rules(hands=4, defenders_score=True, double_boston=True))
    game = game.scored("N", "E", Bid(4, None), 13, direction="downtown")
    assert game.score == {"NS": 0, "EW": 28} and game.sheet[0].boston and not game.is_over
    game = game.scored("E", "W", Bid(7, None), 12).scored("S", "E", Bid(7, "uptown"), 6, "S")
    assert (game.sheet[1].points, game.sheet[1].defenders_points) == (0, 14)
    game = game.scored("W", "W", Bid(7, "downtown"), 9, "H")
    assert (game.score, game.winners) == ({"NS": 28, "EW": 28}, ("NS", "EW"))


THROW = Rules(throw_jokers=True)
NO_HEARTS = "S2 S3 S4 S5 S6 C2 C3 C4 C5 C6 C7"


def test_a_joker_that_must_go_is_asked_for():
    hand = after(
        dealt(N="BJ", E="LJ", rules=THROW), "bid:3-notrump pass pass pass direction:uptown"
    )
    assert hand.view("E").facts["jokers_must_go"]
    while "discard:BJ" not in hand.moves[-1:]:
        hand = hand.play(hand.moves[-1])
    with pytest.raises(IllegalPlay, match="first chance: discard it"):
        hand.play(f"discard:{hand.held('N')[-1]}")
    cards = {"N": "HA", "E": f"BJ {NO_HEARTS}", "S": "LJ"}
    hand = on_lead("3-notrump", "direction:uptown", rules=THROW, **cards)
    with pytest.raises(IllegalPlay, match="first chance: throw it off"):
        after(hand, "HA S2")


def test_no_world_gives_a_joker_to_someone_who_would_have_thrown_it():
    cards = {"N": "HA", "E": f"C8 {NO_HEARTS}", "S": "H2 BJ LJ", "W": "H3"}
    hand = after(on_lead("3-notrump", "direction:uptown", rules=THROW, **cards), "HA S2 H2")
    for seat in "NW":
        worlds = deal_worlds(hand.view(seat), 200, VARIANT.evaluator().hidden(hand.view(seat)))
        jokers = worlds.hands & worlds.layout.mask(Joker)
        assert not jokers[:2].any() and jokers[2].any()


def test_an_engine_rebuilds_any_view_from_its_timeline():
    chance = Random(3)
    for number in range(40):
        hand = numbered(number, **mix(chance) | {"throw_jokers": True})
        hand = after(hand, "bid:4-notrump pass pass pass" if number % 4 else "")
        while hand.turn:
            if chance.random() < 0.1:
                view = hand.view(chance.choice("NESW"))
                assert view_after(VARIANT, hand.rules, view.seat, view.timeline) == view
            hand = hand.play(chance.choice(hand.moves))
