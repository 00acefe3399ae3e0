"""`whist deal`: the cards that a number stands for."""

import json
from itertools import chain
from typing import Annotated, Any

import typer

from whist import games
from whist.cli.diagram import diagram, listing
from whist.cli.failure import CommandFailed
from whist.cli.match import GameName, HouseRules, Players, rules_asked
from whist.games.deal import deal_out
from whist.rules import Deal, deal_hash, parse_deal_number

_Shown = tuple[dict[str, Any], str]
"""As JSON, and as text."""


def deal(
    number: Annotated[str, typer.Argument(help="The deal's number.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, not a diagram.")] = False,
    check: Annotated[
        str | None, typer.Option(metavar="HASH", help="Fail unless the deal has this hash.")
    ] = None,
    game: GameName = games.DEFAULT.name,
    players: Players = None,
    rule: HouseRules = None,
    cards: Annotated[
        str | None,
        typer.Option(metavar="N,N,...", help="How many each seat was dealt, in a later hand."),
    ] = None,
) -> None:
    """Show the deal that a number stands for."""
    number = str(parse_deal_number(number))
    digest, variant, sizes = deal_hash(number), games.named(game), _sizes(cards)
    if check is not None and "".join(check.split()).lower() != digest:
        raise CommandFailed(f"Deal {number} does not match that hash: its own is {digest}.")
    players = len(sizes) if sizes and players is None else players
    sheet = variant.new_game(**rules_asked(players, rule))
    if variant is games.DEFAULT and sizes not in (None, [13] * 4):
        raise CommandFailed("In the classic game, each seat is dealt 13 cards.")
    facts, text = _classic(number) if variant is games.DEFAULT else _other(sheet, number, sizes)
    if as_json:
        print(json.dumps({"number": number, **facts}))
    else:
        print(f"Deal {number}\n{text}\n\nHash {digest}{' matches.' if check else ''}")


def _classic(number: str) -> _Shown:
    cards = Deal.from_number(number)
    facts = {"dealer": cards.dealer, "trump": cards.trump, "turned": cards.turned}
    return {**facts, "hands": cards.as_dict()}, diagram(cards)


def _other(game: games.Game, number: str, sizes: list[int] | None) -> _Shown:
    first, seats = game.deal(number), game.rules.seats
    hands, rest = first.hands, first.rest
    if sizes:
        in_pack = set(chain(*hands, rest))
        if len(sizes) != len(seats) or sum(sizes) > len(in_pack):
            raise CommandFailed(
                f"--cards takes {len(seats)} numbers, {len(in_pack)} at most in all."
            )
        pack = [card for card in games.PACK_WITH_JOKERS if card in in_pack]
        hands, rest = deal_out(pack, int(number), dict(zip(seats, sizes, strict=True)))
    by_seat = dict(zip(seats, games.Deal(hands, first.dealer).hands, strict=True))
    return {"hands": by_seat, "rest": rest}, listing(by_seat, rest)


def _sizes(typed: str | None) -> list[int] | None:
    if typed is None:
        return None
    sizes = typed.replace(",", " ").split()
    if not sizes or not all(size.isascii() and size.isdigit() and len(size) < 3 for size in sizes):
        raise CommandFailed("--cards takes a number for each seat, such as 6,6,0,1.")
    return list(map(int, sizes))
