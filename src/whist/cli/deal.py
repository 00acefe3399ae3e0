"""`whist deal`: the cards that a number stands for."""

import json
from typing import Annotated

import typer

from whist.cli.diagram import diagram
from whist.cli.failure import CommandFailed
from whist.rules import Deal, deal_hash, parse_deal_number


def deal(
    number: Annotated[str, typer.Argument(help="The deal's number.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, not a diagram.")] = False,
    check: Annotated[
        str | None, typer.Option(metavar="HASH", help="Fail unless the deal has this hash.")
    ] = None,
) -> None:
    """Show the deal that a number stands for."""
    number = str(parse_deal_number(number))
    cards, digest = Deal.from_number(number), deal_hash(number)
    if check is not None and "".join(check.split()).lower() != digest:
        raise CommandFailed(f"Deal {number} does not match that hash: its own is {digest}.")
    if as_json:
        facts = {"dealer": cards.dealer, "trump": cards.trump, "turned": cards.turned}
        print(json.dumps({"number": number, **facts, "hands": cards.as_dict()}))
    else:
        print(f"Deal {number}\n{diagram(cards)}\n\nHash {digest}{' matches.' if check else ''}")
