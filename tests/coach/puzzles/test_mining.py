"""The miner serves any game, and the margins that ship hold."""

from itertools import islice
from statistics import fmean

import pytest

from mining.check import fresh_margins
from mining.filing import filed
from mining.margins import Split, confirmed_losses
from mining.positions import mine
from mining.recipes import RECIPES
from whist import SeatView
from whist.coach.classic import seen
from whist.coach.puzzles import outcome_of


@pytest.mark.parametrize("game", ["whist", "contract"])
def test_a_mined_position_is_a_puzzle_with_words(game):
    recipe = RECIPES[game]
    row = filed(recipe, next(mine(recipe, [], range(recipe.first_deal, recipe.first_deal + 50))))
    assert sorted([*row.answers, *row.losses]) == sorted(row.position.view.moves)
    wrong = outcome_of(row.puzzle, min(row.losses))
    assert not wrong.correct and wrong.margin >= recipe.wide and wrong.reason.endswith(".")


@pytest.mark.parametrize("game", ["whist", "contract"])
def test_the_margins_hold_in_fresh_worlds(game):
    recipe = RECIPES[game]
    shipped, fresh = zip(*islice(fresh_margins(recipe, 100), 6), strict=True)
    assert min(fresh) > recipe.wide / 2
    assert fmean(fresh) == pytest.approx(fmean(shipped), rel=0.2)


def test_a_card_must_beat_every_other_and_not_just_the_worst():
    def losses(spades):
        hand = f"{spades} H7 H5 H4 DJ D9 D7 C9 C4 C2 C3".split()[:13]
        view = seen(SeatView.from_plays("S", hand, "S", "H", None, ["S4", "S7", "S9"]))
        right, *wrong = spades.split()
        return confirmed_losses(RECIPES["whist"], view, Split([right], wrong))

    assert losses("ST SA S2")["S2"] > 0.5
    assert losses("ST SQ S2") is None
