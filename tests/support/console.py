"""A program in a terminal of its own, and Ctrl+C there."""

import os
import signal
import subprocess
import sys

OWN_CONSOLE = {"start_new_session": True}
"""For `Popen`."""

if sys.platform == "win32":
    import ctypes

    OWN_CONSOLE = {"creationflags": subprocess.CREATE_NO_WINDOW}
    # If this process was told to ignore Ctrl+C, all that it starts would do the same.
    ctypes.windll.kernel32.SetConsoleCtrlHandler(None, False)

# Only a process of a console can press its keys.
_ON_WINDOWS = """
import ctypes, sys
windows = ctypes.windll.kernel32
windows.FreeConsole()
assert windows.AttachConsole(int(sys.argv[1]))
windows.SetConsoleCtrlHandler(None, True)
assert windows.GenerateConsoleCtrlEvent(0, 0)
"""


def press_ctrl_c(process):
    """As at a keyboard, it reaches the workers too."""
    if sys.platform == "win32":
        subprocess.run([sys.executable, "-c", _ON_WINDOWS, str(process.pid)], check=True)
    else:
        os.killpg(process.pid, signal.SIGINT)
