"""The coach judges any move of any game, and all that it says is true."""

from collections import Counter
from dataclasses import replace
from itertools import islice, pairwise
from random import Random

import pytest

from tests.games.every_game.review_claims import ReviewChecker
from tests.games.every_game.settings import random_game, random_hand
from tests.games.sense.judge import tables
from whist.coach import Verdict, judge_choice
from whist.coach.judge import verdict_on
from whist.games import GAMES, IllegalMove, Variant
from whist.games.cards import card_of
from whist.games.moves import kind_of

every_game = pytest.mark.parametrize("variant", GAMES.values(), ids=GAMES)


def late_moves_of_each_kind(variant):
    """A hand, and the places in it of a late move of each kind."""
    game = variant.new_game()
    *_, hand = random_hand(game.start_hand(game.deal(4)), Random(4))
    early = enumerate(hand.history[:-8])
    return hand, {"card" if card_of(it) else kind_of(it): at for at, it in early}.values()


@every_game
def test_any_move_gets_a_verdict_that_can_be_stored_and_hints_is_never_faulted(variant):
    hand, places = late_moves_of_each_kind(variant)
    for place in places:
        verdict, before = verdict_on(hand, place, with_hindsight=False), hand.rewind(place)
        assert (verdict.move, verdict.seat) == (hand.history[place], before.turn)
        assert verdict.from_view.instead in (None, *before.moves) and verdict.sentence
        assert Verdict.from_json(verdict.as_json()) == verdict
        view = before.view(before.turn)
        hint = variant.hint(view)
        known = judge_choice(view, (hint.best or hint.decision).move)
        assert known.instead is None and (known.loss == 0 or variant.name == "whist")


@every_game
def test_a_move_that_is_not_open_is_refused(variant):
    game = variant.new_game()
    hand = game.start_hand(game.deal(4))
    with pytest.raises(IllegalMove, match="bid:99 is not one of the moves open now"):
        judge_choice(hand.view(hand.turn), "bid:99")


def careless_moves(name, games, each):
    """Random ones, under mixed rules: of each kind that plays no card, and some late cards."""
    dice = Random(name)
    for game in islice(tables(name), games):
        hands = [states for *_, states in islice(random_game(game, dice), 3)]
        turns = [(at, later.history[-1]) for it in hands for at, later in pairwise(it)]
        dice.shuffle(turns)
        cards = [(at, move) for at, move in turns if card_of(move) and at.moves[1:]]
        yield from [it for it in cards if len(it[0].tricks) >= 4 * (name != "knockout")][:each]
        yield from {kind_of(move): (at, move) for at, move in turns if not card_of(move)}.values()


@pytest.mark.parametrize(
    ("name", "games", "each"), [("german", 1, 24), ("knockout", 12, 6), ("bid", 3, 6)]
)
def test_all_that_is_said_of_careless_moves_is_true(name, games, each):
    check = ReviewChecker(name)
    for hand, move in careless_moves(name, games, each):
        known = judge_choice(replace(hand.view(hand.turn), standing=None), move)
        assert not (known.instead and check.faults(hand, move, known))
    assert len(check.met) >= 8


@pytest.mark.parametrize("name", ["german", "knockout", "contract", "bid"])
def test_a_move_needs_one_hint_and_no_play_out_is_made_twice(name, monkeypatch):
    asked, evaluator = Counter(), type(GAMES[name].evaluator())
    hint, worth = Variant.hint, evaluator.worth

    def hinted(variant, view):
        asked[view.history] += 1
        return hint(variant, view)

    def played_out(self, view, moves, worlds, seed=0, **known):
        asked[frozenset(moves), seed, bool(view.standing)] += not known
        return worth(self, view, moves, worlds, seed, **known)

    monkeypatch.setattr(Variant, "hint", hinted)
    monkeypatch.setattr(evaluator, "worth", played_out)
    for hand, move in careless_moves(name, games=1, each=3):
        asked.clear()
        judge_choice(hand.view(hand.turn), move)
        assert max(asked.values(), default=0) <= 1
