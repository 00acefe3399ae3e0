"""`whist serve`, and plain `whist`."""

import hashlib
import re
import threading
from contextlib import ExitStack
from enum import StrEnum
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from whist.cli.failure import CommandFailed
from whist.cli.launch import DEFAULT_HOST, DEFAULT_PORT, Launch, open_as_owner
from whist.store.files import sqlite_path
from whist.web.addresses import Reach

if TYPE_CHECKING:
    from whist.web.hosting import Hosting

_IDLE_SECONDS = 60
_PUBLISHED_PASSPHRASE = "choose some words of your own"
"""It has stood in the manual as a sample, so anyone may know it."""

DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        "--database",
        metavar="URL",
        envvar="WHIST_DATABASE",
        help="sqlite:///FILE or postgresql://... By default, a file in your data folder.",
    ),
]


class Admit(StrEnum):
    PASSPHRASE = "passphrase"
    ANYONE = "anyone"


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on. 0.0.0.0 lets other devices in.")
    ] = DEFAULT_HOST,
    port: Annotated[
        int | None,
        # Kubernetes would set WHIST_PORT by itself, to an address.
        typer.Option(
            min=0,
            max=65535,
            envvar="WHIST_LISTEN_PORT",
            help=f"{DEFAULT_PORT} by default. 0 picks a free one.",
        ),
    ] = None,
    database: DatabaseUrl = None,
    no_rate_limit: Annotated[
        bool, typer.Option("--no-rate-limit", help="Lift every limit per address.")
    ] = False,
    public_url: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            envvar="WHIST_PUBLIC_URL",
            help="The address that people use, behind a proxy.",
        ),
    ] = None,
    open_browser: Annotated[
        bool,
        typer.Option(
            "--open", help="Open the browser too, as its owner. If Whist is running, open that."
        ),
    ] = False,
    idle_seconds: Annotated[
        int,
        typer.Option(
            min=1, max=86_400, help="How long a table waits for someone before offering a stand-in."
        ),
    ] = _IDLE_SECONDS,
    no_judge_ahead: Annotated[
        bool,
        typer.Option("--no-judge-ahead", help="Judge cards only for a review, to spare the CPU."),
    ] = False,
    passphrase: Annotated[
        str | None,
        typer.Option(
            metavar="WORDS",
            envvar="WHIST_PASSPHRASE",
            help="Keep out whoever has neither this nor an invitation. "
            "WHIST_PASSPHRASE does the same, and stays out of the process list.",
        ),
    ] = None,
    admit: Annotated[
        Admit | None,
        typer.Option(
            envvar="WHIST_ADMIT",
            help="Who is meant to get in. With 'passphrase', it will not start without one.",
        ),
    ] = None,
    engine: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=COMMAND", help="Offer your own bot beside the levels. May be repeated."
        ),
    ] = None,
    engine_timeout: Annotated[
        int, typer.Option(min=1, max=600, help="Seconds an engine has for a move.")
    ] = 10,
) -> None:
    """Serve the game."""
    if public_url and not re.fullmatch(r"https?://[\w.-]+(:[0-9]+)?/?", public_url):
        raise CommandFailed("--public-url must be like https://whist.example.org, with no path.")
    if passphrase is not None:
        _check_passphrase(passphrase)
    _check_admission(admit, passphrase)
    path = sqlite_path(database)
    differences = {
        f"--host {host}": host != DEFAULT_HOST,
        f"--public-url {public_url}": public_url,
        f"--passphrase {_digest(passphrase or '')}": passphrase,
        "--no-rate-limit": no_rate_limit,
        "--no-judge-ahead": no_judge_ahead,
        f"--idle-seconds {idle_seconds}": idle_seconds != _IDLE_SECONDS,
        f"--engine {' '.join(engine or ())} --engine-timeout {engine_timeout}": engine,
    }
    launch = Launch(host, port, path, [flag for flag, given in differences.items() if given])

    with ExitStack() as stack:
        listener = launch.listen_or_join(stack) if open_browser else launch.listen(stack)
        if listener is None:
            return

        from whist.service.processes.engines.program import programs_in
        from whist.service.processes.engines.roster import open_roster
        from whist.web.server import Options, run

        reach = Reach(host, listener.getsockname()[1], public_url)
        roster = stack.enter_context(open_roster(programs_in(engine or (), engine_timeout)))

        def on_ready(hosting: "Hosting") -> None:
            _announce(hosting, passphrase, roster.verdicts, open_browser)
            if open_browser:
                opening = partial(open_as_owner, reach, launch.key)
                threading.Thread(target=opening, daemon=True).start()

        options = Options(
            database_url=database,
            rate_limit=not no_rate_limit,
            idle_seconds=idle_seconds,
            judge_ahead=not no_judge_ahead,
            passphrase=passphrase,
            engines=roster,
            at_home=open_browser and reach.began_closed,
            has_owner=open_browser,
        )
        run(listener, reach, launch.key, options, on_ready, launch.withdraw)


def _digest(words: str) -> str:
    """Enough for a second launch to tell that it was given other words."""
    return hashlib.sha256(words.encode(errors="replace")).hexdigest()[:8]


def _announce(hosting: "Hosting", passphrase: str | None, verdicts: list[str], opens: bool) -> None:
    reach, old_file = hosting.reach, hosting.old_file
    print(f"Whist is at {reach.own_url}")
    if shared := reach.shared_url():
        print(f"Other devices can open {shared}")
    else:
        button = "use the button in any invitation, or " if opens else ""
        print(
            f"Only this computer can open it. To let others in: {button}whist serve --host 0.0.0.0"
        )
    if passphrase:
        print("Each device needs the passphrase, or an invitation.")
    elif reach.public_url:
        print("It has no passphrase: anyone who finds that address may play.")
    if old_file:
        print(f"The database has been upgraded. A copy of the old one is kept as {old_file}")
    if hosting.is_damaged:
        print(f"{hosting.file} is damaged. Restore a backup, or start afresh, in the browser.")
    for verdict in verdicts:
        print(verdict)
    print("Press Ctrl+C to stop. Your games are kept.", flush=True)


def _check_passphrase(passphrase: str) -> None:
    from whist.web.signed_passes import MAX_PASSPHRASE, MIN_PASSPHRASE, essence

    if len(essence(passphrase)) < MIN_PASSPHRASE or len(passphrase) > MAX_PASSPHRASE:
        raise CommandFailed(
            f"The passphrase must have at least {MIN_PASSPHRASE} letters or digits, and at most "
            f"{MAX_PASSPHRASE} characters. Three or four unrelated words make a good one."
        )
    if essence(passphrase) == essence(_PUBLISHED_PASSPHRASE):
        raise CommandFailed(
            "That passphrase is the manual's sample, which anyone can read. "
            "Put three or four unrelated words in its place."
        )


def _check_admission(admit: Admit | None, passphrase: str | None) -> None:
    if admit is Admit.PASSPHRASE and not passphrase:
        raise CommandFailed(
            "This server has no passphrase. Set WHIST_PASSPHRASE to three or four unrelated words "
            "or, to let in everyone on the internet, set WHIST_ADMIT=anyone."
        )
    if admit is Admit.ANYONE and passphrase:
        raise CommandFailed(
            "This server is to admit anyone, and has a passphrase too. "
            "Take away WHIST_ADMIT or WHIST_PASSPHRASE."
        )
