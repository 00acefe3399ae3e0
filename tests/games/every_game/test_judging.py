"""The coach judges any move of any game, whether or not the game's hands are offered a review."""

from random import Random

import pytest

from tests.games.every_game.settings import random_hand
from whist.coach import Verdict, judge_choice
from whist.coach.judge import verdict_on
from whist.games import GAMES, IllegalMove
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
        assert judge_choice(view, (hint.best or hint.decision).move).instead is None


@every_game
def test_a_move_that_is_not_open_is_refused(variant):
    game = variant.new_game()
    hand = game.start_hand(game.deal(4))
    with pytest.raises(IllegalMove, match="bid:99 is not one of the moves open now"):
        judge_choice(hand.view(hand.turn), "bid:99")
