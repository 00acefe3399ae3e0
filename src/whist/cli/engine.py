"""`whist engine`: a computer player on stdin and stdout."""

import sys
from typing import Annotated

import typer

from whist.bots import LEVELS, player
from whist.bots.engine import serve


def engine(
    level: Annotated[str, typer.Option(help=f"One of {', '.join(LEVELS)}.")] = "normal",
) -> None:
    """Be a computer player: a JSON request a line on stdin, a card a line on stdout."""
    serve(player(level), sys.stdin.buffer, sys.stdout.buffer)
