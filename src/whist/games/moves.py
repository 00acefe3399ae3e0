"""Moves. Each is a string: a card, `pass`, `knock`, or a kind and a choice, such as `bid:3`."""

from contextlib import suppress

from whist.games.cards import card_of, parse_card
from whist.rules import InvalidCard

Move = str


def parse_move(text: str) -> Move:
    """A move as it is written in `moves`. A card in it may be as people type it."""
    if card := card_of(text):
        return card
    kind, colon, choice = text.strip().rpartition(":")
    with suppress(InvalidCard):
        card = parse_card(choice)
        return f"{kind}:{card}" if colon else card
    return text.strip()


def kind_of(move: Move) -> str:
    """`bid` for `bid:3`."""
    return move.partition(":")[0]


def choice_of(move: Move) -> str:
    """`3` for `bid:3`."""
    return move.partition(":")[2]
