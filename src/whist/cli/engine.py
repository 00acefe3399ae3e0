"""`whist engine`: a computer player on stdin and stdout."""

import sys
from functools import partial
from typing import Annotated

import typer

from whist.bots import LEVELS, player
from whist.bots.engine import answer_lines, serve
from whist.cli.game_options import GameName
from whist.cli.threads import use_one_thread
from whist.games import DEFAULT, named
from whist.games.engine import answer


def engine(
    game: GameName = DEFAULT.name,
    level: Annotated[str, typer.Option(help=f"One of {', '.join(LEVELS)}.")] = "normal",
) -> None:
    """Be a computer player: a JSON request a line on stdin, a move a line on stdout."""
    use_one_thread()
    variant, pipes = named(game), (sys.stdin.buffer, sys.stdout.buffer)
    if variant is DEFAULT:
        serve(player(level), *pipes)
    else:
        answer_lines(partial(answer, variant, variant.player(level)), *pipes)
