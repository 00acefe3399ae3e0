"""Whether people are told the truth about their play. `looks.py` makes them of recorded hands."""

from random import Random

import pytest

from tests.coach import looks
from whist.coach import HandLosses, Judgement, improvement
from whist.games import GAMES, named

RUNS = 100
CARELESS, CAREFUL = HandLosses([0.4, 0, 0.2]), HandLosses([0, 0.1, 0])


@pytest.mark.parametrize("game", GAMES)
def test_someone_who_goes_from_easys_play_to_normals_is_told_within_30_hands(game):
    """The aim is 80%. Three games miss it, as docs/figures.md says, and must not fall further."""
    pool = looks.recorded(game, looks.REPORTING)
    told = sum(looks.is_told(pool, Random(run)) for run in range(RUNS))
    assert told >= RUNS * {"knockout": 0.25, "contract": 0.6, "bid": 0.35}.get(game, 0.8)


def test_someone_who_never_changes_is_seldom_told_otherwise_at_any_look():
    pools = [it for game in GAMES for it in looks.recorded(game, looks.REPORTING).values()]
    chance = Random(0)
    misled = [looks.is_misled(pool, chance) for pool in pools for _ in range(RUNS)]
    assert sum(misled) <= 0.05 * len(misled)


@pytest.mark.parametrize(
    ("hands", "reading"),
    [
        ([], "too_few"),
        ([CARELESS] * 10 + [CAREFUL] * 9 + [HandLosses([])] * 5, "too_few"),
        ([CARELESS] * 10 + [CAREFUL] * 10, "better"),
        ([CAREFUL] * 15 + [CARELESS] * 15, "worse"),
        ([HandLosses([0])] * 40, "unclear"),
        ([CAREFUL] * 40, "unclear"),
        ([CARELESS] * 30 + [CAREFUL] * 29 + [HandLosses([30.0])], "unclear"),
    ],
)
def test_nothing_is_said_that_the_losses_do_not_show(hands, reading):
    assert improvement(hands)["reading"] == reading


def test_smaller_stakes_are_not_better_play():
    def hands(game, loss, **rules):
        judged = [Judgement("forced"), Judgement("sound", loss)]
        return [HandLosses.of(named(game).new_game(**rules).rules, judged)] * 25

    told = improvement(hands("contract", 1.0) + hands("contract", 0.5, bonus=5))
    assert (told["reading"], told["hands"], told["recent"]["loss"]) == ("unclear", 25, 0.5)
    assert improvement(hands("whist", 1.0) + hands("whist", 0.5, target=10))["reading"] == "better"
