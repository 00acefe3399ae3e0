import numpy as np

from whist.games.classic.players.hard.network import SHIPPED
from whist.games.network import weights


def test_the_shipped_file_is_small_and_holds_only_numbers():
    assert SHIPPED.stat().st_size < 2_000_000
    with np.load(SHIPPED, allow_pickle=False) as file:
        assert {file[name].dtype.name for name in file.files} == {"int8", "float32"}


def test_a_saved_layer_is_close_to_the_original_and_blind_to_the_order_of_adding(tmp_path):
    rng = np.random.default_rng(0)
    # All positive, so that the sums are as large as they can be.
    matrix, inputs = rng.random((768, 32), np.float32), 1 + rng.random((5, 768), np.float32) / 10
    bias, order = rng.random(32, np.float32), rng.permutation(768)
    layers = {"plain": (matrix, bias), "shuffled": (matrix[order], bias)}
    weights.save(tmp_path / "weights.npz", {"net": layers})
    loaded = weights.load("net", tmp_path / "weights.npz")
    assert np.allclose(loaded["plain"](inputs), inputs @ matrix + bias, rtol=0.002)
    assert np.array_equal(loaded["plain"](inputs), loaded["shuffled"](inputs[:, order]))
