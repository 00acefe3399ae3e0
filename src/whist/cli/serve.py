"""`whist serve`, and plain `whist`."""

import errno
import re
import socket
import threading
import webbrowser
from enum import StrEnum
from typing import Annotated

import typer

from whist.cli.failure import CommandFailed

DEFAULT_PORT = 8013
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
    ] = "127.0.0.1",
    port: Annotated[
        int,
        # Kubernetes would set WHIST_PORT by itself, to an address.
        typer.Option(min=0, max=65535, envvar="WHIST_LISTEN_PORT", help="0 picks a free one."),
    ] = DEFAULT_PORT,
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
    open_browser: Annotated[bool, typer.Option("--open", help="Open the browser too.")] = False,
    idle_seconds: Annotated[
        int,
        typer.Option(
            min=1, max=86_400, help="How long a table waits for someone before offering a stand-in."
        ),
    ] = 60,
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
    listener = _listen(host, port)

    from whist.service.processes.engines.program import programs_in
    from whist.service.processes.engines.roster import open_roster
    from whist.web.addresses import Reach
    from whist.web.server import run

    reach = Reach(host, listener.getsockname()[1], public_url)

    def announce() -> None:
        print(f"Whist is at {reach.own_url}")
        if shared := reach.shared_url():
            print(f"Other devices can open {shared}")
        else:
            print("Only this computer can open it. To let others in: whist serve --host 0.0.0.0")
        if passphrase:
            print("Each device needs the passphrase, or an invitation.")
        elif public_url:
            print("It has no passphrase: anyone who finds that address may play.")
        for verdict in roster.verdicts:
            print(verdict)
        print("Press Ctrl+C to stop. Your games are kept.", flush=True)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=[reach.own_url], daemon=True).start()

    with open_roster(programs_in(engine or (), engine_timeout)) as roster:
        run(
            listener,
            reach,
            database,
            not no_rate_limit,
            announce,
            idle_seconds,
            not no_judge_ahead,
            passphrase,
            roster,
        )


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


def _listen(host: str, port: int) -> socket.socket:
    try:
        both = host == "::" and socket.has_dualstack_ipv6()
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=both)
    except (OSError, UnicodeError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise CommandFailed(
                f"Port {port} is already in use. If Whist is running, open "
                f"http://127.0.0.1:{port}; if not, try: whist serve --port {port + 1}"
            ) from error
        cause = getattr(error, "strerror", None) or str(error)
        raise CommandFailed(f"Cannot listen on {host}:{port}: {cause.split(' (')[0]}.") from error
