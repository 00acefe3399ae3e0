"""`whist engine`: a computer player on stdin and stdout."""

import sys
from typing import Annotated

import typer

from whist.cli.match import GameName
from whist.cli.threads import use_one_thread
from whist.games import DEFAULT, named
from whist.games.decision import LEVELS
from whist.games.engine.protocol import serve


def engine(
    game: GameName = DEFAULT.name,
    level: Annotated[str, typer.Option(help=f"One of {', '.join(LEVELS)}.")] = "normal",
) -> None:
    """Be a computer player: a JSON request a line on stdin, a move a line on stdout."""
    use_one_thread()
    variant = named(game)
    serve(variant, variant.player(level), sys.stdin.buffer, sys.stdout.buffer)
