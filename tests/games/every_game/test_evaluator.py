"""What every game's evaluator promises, at every stage of a hand."""

import numpy as np
import pytest

from whist.games import GAMES, IllegalMove
from whist.games.search import count

pytestmark = pytest.mark.parametrize("variant", GAMES.values(), ids=GAMES)


def choices(variant):
    """Views with Normal's move: all before the first card, and then a few, the last too."""
    game, normal = variant.new_game(), variant.player("normal")
    game = game.record(played_out(variant, game)) if variant.name == "knockout" else game
    hand, found = game.start_hand(game.deal(7)), []
    while hand.turn:
        view = hand.view(hand.turn)
        found.append((view, normal.choose(view).move))
        hand = hand.play(found[-1][1])
    cards = [each for each in found if each[1] in each[0].hand]
    return [*(each for each in found if each not in cards), *cards[::-11]]


def played_out(variant, game):
    """Knock-out's trump is named only from the second hand on."""
    hand = game.start_hand(game.deal(1))
    while hand.turn:
        hand = hand.play(variant.player("normal").choose(hand.view(hand.turn)).move)
    return hand


def test_any_legal_move_has_a_worth_that_does_not_depend_on_its_company(variant):
    evaluator = variant.evaluator()
    for view, _ in choices(variant):
        together = evaluator.worth(view, view.moves, 4)
        alone = evaluator.worth(view, view.moves[-1:], 4)
        assert np.array_equal(alone.payoffs[view.moves[-1]], together.payoffs[view.moves[-1]])
        assert np.isfinite([*together.payoffs.values()]).all() and together.repeats.sum() == 4


def test_worlds_fit_the_view_and_differ_by_seed(variant):
    evaluator, views = variant.evaluator(), [view for view, _ in choices(variant)]
    for view in views:
        worlds, seats = evaluator.likely_worlds(view, 8), view.rules.seats
        assert ([view.cards_left[seat] for seat in seats] == count(worlds.hands).T).all()
        assert (worlds.hands[seats.index(view.seat)] == worlds.layout.mask(view.hand)).all()
        assert not (worlds.hands & worlds.layout.mask(view.played)).any()
    first = min(views, key=lambda view: len(view.timeline))
    assert (
        evaluator.likely_worlds(first, 8).hands != evaluator.likely_worlds(first, 8, 1).hands
    ).any()


def test_equals_part_the_legal_moves_and_rivals_come_from_other_runs(variant):
    evaluator = variant.evaluator()
    for view, usual in choices(variant):
        run_of = {move: n for n, run in enumerate(evaluator.equals(view)) for move in run}
        assert sorted(map(str, run_of)) == sorted(map(str, view.moves))
        runs = [run_of[move] for move in (usual, *evaluator.rivals(view, usual))]
        assert len(set(runs)) == len(runs)


def test_an_illegal_move_has_no_worth(variant):
    view, _ = choices(variant)[-1]
    gone = view.played[0]
    for move, cause in (gone, f"may not play the {gone.label}"), ("bid:9", "not one of the moves"):
        with pytest.raises(IllegalMove, match=cause):
            variant.evaluator().worth(view, [move], 4)
