"""The download's program: `whist`, and what that needs when it is frozen or double-clicked."""

import multiprocessing
import os
import sys
from pathlib import Path


def main() -> None:
    _hand_on_a_plain_environment()
    multiprocessing.freeze_support()

    # Only now, since each worker is this program too, and may need none of it.
    from desktop.double_click import open_the_game
    from whist import cli
    from whist.games.engine import warden

    if sys.argv[1:] == warden.ARGUMENTS:
        warden.keep_watch()
    elif sys.argv[1:]:
        cli.main()
    else:
        open_the_game()


def _hand_on_a_plain_environment() -> None:
    """A browser or an engine that loaded our libraries in place of its own might not start."""
    # With this, a worker sets up its libraries for itself.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    if sys.platform == "win32":
        import ctypes

        # Other programs would inherit the first, but not the second.
        ctypes.windll.kernel32.SetDllDirectoryW(None)
        os.add_dll_directory(str(Path(__file__).parent))
    elif sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original


if __name__ == "__main__":
    main()
