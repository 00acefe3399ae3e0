"""The browser's way to multiply gives the very sums of the usual one."""

import numpy as np
import pytest

from whist.games.network.weights import EXACT_UP_TO, Paired, Plain


@pytest.mark.parametrize("outputs", [1, 2, 7, 96])
def test_both_products_are_exact_up_to_the_largest_sums(outputs):
    chance = np.random.default_rng(outputs)
    whole = chance.integers(-127, 128, (288, outputs)).astype(np.int8)
    most = EXACT_UP_TO // np.abs(whole.astype(int)).sum(0).max()
    largest = np.sign(whole.T).astype(int) * most
    rows = np.vstack([largest, -largest, chance.integers(-most, most + 1, (50, 288))])
    for product in (Plain, Paired):
        sums = product(whole)(rows.astype(np.float32))
        assert sums.dtype == np.float32
        assert np.array_equal(sums, rows @ whole.astype(int))
