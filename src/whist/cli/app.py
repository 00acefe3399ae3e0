"""The list of commands, and the one place where errors become a line on stderr."""

import io
import os
import sys
from typing import NoReturn

import typer

from whist.cli import backup, deal, engine, match, move_link, review, serve
from whist.cli.failure import CommandFailed
from whist.rules import WhistError
from whist.store.errors import CannotOpen, Unavailable

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command()(serve.serve)
app.command(context_settings={"ignore_unknown_options": True})(deal.deal)
app.command()(engine.engine)
app.command()(match.match)
app.command()(backup.backup)
app.command()(backup.restore)
app.command()(move_link.move_link)
app.command()(review.review)


@app.callback()
def whist() -> None:
    """Play Whist in the browser. With no command, serve the game and open it."""


def main() -> None:
    if sys.platform == "win32" and isinstance(sys.stdout, io.TextIOWrapper):
        # Output that is sent to a file has a narrow encoding there, which a name may not fit.
        sys.stdout.reconfigure(errors="backslashreplace")
    arguments = sys.argv[1:] or ["serve", "--open"]
    try:
        sys.exit(app(arguments, prog_name="whist", standalone_mode=False))
    except (CommandFailed, WhistError, CannotOpen, Unavailable) as error:
        _fail(str(error), 1)
    except typer.TyperException as error:
        _fail(error.format_message(), 2)
    except (KeyboardInterrupt, typer.Abort):
        sys.exit(130)
    except BrokenPipeError:
        # Whoever read our output has gone; keep Python from flushing into the closed pipe.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)


def _fail(message: str, status: int) -> NoReturn:
    print("whist:", *message.split(), file=sys.stderr)
    sys.exit(status)
