"""Every game answers which tip explains a move."""

from random import Random

import pytest

from tests.games.every_game.settings import random_game
from whist.games import GAMES, IllegalMove
from whist.games.errors import NotOnTurn

every_game = pytest.mark.parametrize("variant", GAMES.values(), ids=GAMES)


@every_game
def test_normals_move_is_explained_by_the_tip_that_chose_it(variant):
    states = [it for *_, hands in random_game(variant.new_game(), Random(3)) for it in hands[:-1]]
    tips = set()
    for hand in states[:200]:
        view = hand.view(hand.turn)
        usual = variant.player("normal").choose(view)
        explained = variant.explain(view, usual.move)
        assert (explained and explained.tip) == usual.tip
        assert not explained or (explained.move, explained.reason) == (usual.move, usual.reason)
        tips.add(usual.tip)
    assert len(tips) > 4 and tips <= {None, *variant.tips}


@every_game
def test_only_a_move_that_is_open_is_explained(variant):
    game = variant.new_game()
    hand = game.start_hand(game.deal(1))
    closed = next(move for move in variant.moves if move not in hand.moves)
    with pytest.raises(IllegalMove):
        variant.explain(hand.view(hand.turn), closed)
    waiting = next(seat for seat in game.rules.seats if seat != hand.turn)
    with pytest.raises(NotOnTurn):
        variant.explain(hand.view(waiting), hand.moves[0])
