"""The options that choose a game of the family, and its rules."""

import json
from typing import Annotated

import typer

from whist.cli.failure import CommandFailed
from whist.games import GAMES

GameName = Annotated[str, typer.Option(help=f"One of {', '.join(GAMES)}.")]
Players = Annotated[int | None, typer.Option(show_default="the game's own", help="How many play.")]
HouseRules = Annotated[
    list[str] | None, typer.Option(metavar="NAME=VALUE", help="A house rule. It may be repeated.")
]


def rules_asked(players: int | None, house_rules: list[str] | None) -> dict[str, object]:
    asked = dict(map(_house_rule, house_rules or ()))
    return asked if players is None else {**asked, "players": players}


def _house_rule(text: str) -> tuple[str, object]:
    name, equals, value = text.partition("=")
    if not equals:
        raise CommandFailed(f"A house rule is written NAME=VALUE, not {text!r:.40}.")
    try:
        return name, json.loads(value.lower())
    except (ValueError, RecursionError):
        return name, value
