"""Whole numbers times a layer's weights, where no sum passes `EXACT_UP_TO`. Both ways agree."""

import sys

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

EXACT_UP_TO = 2**24

_APART = float(4 * EXACT_UP_TO)


class Plain:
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
