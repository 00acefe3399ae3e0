"""Flags for a server with outside engines."""

import shlex
import sys
from pathlib import Path

BOT = str(Path(__file__).with_name("bot.py"))


def engine_flags(*habits):
    """An engine named for each habit of `bot.py`."""
    return [f"--engine={it}={shlex.join([sys.executable, '-IS', BOT, it])}" for it in habits]
