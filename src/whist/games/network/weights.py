"""The weights file, and layers whose sums are exact.

The file is a NumPy archive of plain arrays, which runs no code on loading. Weights are whole
numbers of 8 bits, and a layer rounds its input to whole numbers small enough that no sum can
outgrow a float32. So the order of adding cannot matter, and a position gets the same answer
whatever the BLAS library, its thread count, or the other positions in the batch.
"""

import sys
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from whist.games.network.shape import Layers

Floats = NDArray[np.float32]

EXACT_UP_TO = 2**24

_PARTS = ("whole", "scale", "bias")
_APART = float(4 * EXACT_UP_TO)


class Plain:
    """Whole numbers times a layer's weights, where no sum passes `EXACT_UP_TO`."""

    def __init__(self, whole: NDArray[np.int8]) -> None:
        self._whole = whole.astype(np.float32)

    def __call__(self, rows: Floats) -> Floats:
        return rows @ self._whole


class Paired:
    """For a NumPy with no BLAS, where `einsum` beats `@`, and a float64 costs what a float32 does.

    A float64 has room for two exact sums side by side, which halves the multiplying.
    """

    def __init__(self, whole: NDArray[np.int8]) -> None:
        columns = np.ascontiguousarray(whole.T, np.float64)
        self._highs = len(columns) // 2
        self._pairs = columns[self._highs :]
        self._pairs[: self._highs] += columns[: self._highs] * _APART

    def __call__(self, rows: Floats) -> Floats:
        low = np.einsum("ij,kj->ik", rows.astype(np.float64), self._pairs)
        high = np.rint(low / _APART)
        low -= high * _APART
        sums: Floats = np.concatenate([high[:, : self._highs], low], axis=1, dtype=np.float32)
        return sums


Product: type[Plain | Paired] = Paired if sys.platform == "emscripten" else Plain


class ExactLayer:
    def __init__(
        self, whole: NDArray[np.int8], scale: Floats, bias: Floats, *, largest: float | None = None
    ) -> None:
        """Inputs are cut to the `largest`. Without that, each row is searched for its own."""
        self._largest = largest
        self._product, self._scale, self._bias = Product(whole), scale, bias
        self._steps = np.float32(EXACT_UP_TO // max(1, np.abs(whole.astype(int)).sum(0).max()))

    def __call__(self, inputs: Floats | NDArray[np.bool_]) -> Floats:
        rows = inputs.reshape(-1, inputs.shape[-1])
        if rows.dtype == np.bool_:
            sums = self._product(rows.astype(np.float32))
        elif self._largest:
            rows = rows.clip(-self._largest, self._largest)
            rows *= self._steps / np.float32(self._largest)
            sums = self._product(np.rint(rows, out=rows))
            sums *= np.float32(self._largest) / self._steps
        else:
            step = (np.abs(rows).max(axis=1, keepdims=True) + np.float32(1e-9)) / self._steps
            sums = self._product(np.rint(rows / step))
            sums *= step
        sums *= self._scale
        sums += self._bias
        outputs: Floats = sums.reshape(*inputs.shape[:-1], -1)
        return outputs


def save(path: Path, networks: Mapping[str, Mapping[str, tuple[Floats, Floats]]]) -> None:
    """Write networks, given each layer's weights (inputs by outputs) and bias."""
    arrays: dict[str, NDArray[np.generic]] = {}
    for network, layers in networks.items():
        for layer, (weights, bias) in layers.items():
            scale = np.abs(weights).max(axis=0) / 127 + np.float32(1e-12)
            arrays[f"{network}.{layer}.whole"] = np.rint(weights / scale).astype(np.int8, order="C")
            arrays[f"{network}.{layer}.scale"] = scale
            arrays[f"{network}.{layer}.bias"] = bias
    np.savez_compressed(path, allow_pickle=False, **arrays)


@cache
def load(network: str, path: Path, largest: float | None = None) -> Layers:
    """One network's layers: "player", or "understudy" for the small copy of it."""
    with np.load(path, allow_pickle=False) as file:
        layers = {name.split(".")[1] for name in file.files if name.startswith(f"{network}.")}
        return {
            layer: ExactLayer(*(file[f"{network}.{layer}.{p}"] for p in _PARTS), largest=largest)
            for layer in layers
        }
