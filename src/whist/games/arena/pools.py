"""Closing Pebble's pools of processes, for a match and for the server."""

import sys
import time
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pebble import ProcessPool


def close_pools(*pools: "ProcessPool") -> None:
    """Ends their jobs, and waits until their processes have gone."""
    for pool in pools:
        pool.stop()
    if pools and sys.platform == "win32":
        # Pebble closes a pipe without waiting for the thread that looks at it every 0.1 s.
        # There, Python then warns that it may crash.
        time.sleep(0.3)
    for pool in pools:
        pool.join()
