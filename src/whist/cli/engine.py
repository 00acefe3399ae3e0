"""`whist engine`: a computer player on stdin and stdout."""

import sys
from typing import Annotated

import typer

from whist.bots import LEVELS, player
from whist.bots.engine import serve
from whist.cli.threads import use_one_thread


def engine(
    level: Annotated[str, typer.Option(help=f"One of {', '.join(LEVELS)}.")] = "normal",
) -> None:
    """Be a computer player: a JSON request a line on stdin, a card a line on stdout."""
    use_one_thread()
    serve(player(level), sys.stdin.buffer, sys.stdout.buffer)
