"""NumPy's threads."""

import os


def use_one_thread() -> None:
    """Call before NumPy loads. Hard's sums are too small to share, so spare threads only spin."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
