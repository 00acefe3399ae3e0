from itertools import groupby, product

import numpy as np

from whist.games.equals import after_an_equal, runs_in_suit

RANKS = range(7, 0, -1)
LAYOUTS = [dict(zip(RANKS, each, strict=True)) for each in product("hr-", repeat=len(RANKS))]
"""Each rank is held, a rival, or gone."""


def ranks(layout, place):
    return [rank for rank in RANKS if layout[rank] == place]


def test_a_run_ends_at_a_rival_and_not_at_a_card_that_is_gone():
    for layout in LAYOUTS:
        live = [rank for rank in RANKS if layout[rank] != "-"]
        expected = [list(run) for place, run in groupby(live, layout.get) if place == "h"]
        assert runs_in_suit(ranks(layout, "h"), ranks(layout, "r"), int) == expected


def test_arrays_get_the_same_answers_as_ints():
    held, rivals = ([sum(1 << r for r in ranks(each, place)) for each in LAYOUTS] for place in "hr")
    together = after_an_equal(np.array(held), np.array(rivals))
    assert together.tolist() == list(map(after_an_equal, held, rivals))
