"""Moves. Each is a string: a card, `pass`, `knock`, or a kind and a choice, such as `bid:3`."""

from contextlib import suppress

from whist.games.cards import card_of, parse_card
from whist.rules import InvalidCard, Suit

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


def in_words(move: Move) -> str:
    """Such as "the king of hearts", "a bid of 3", "a pass" or "naming spades"."""
    kind, choice = kind_of(move), choice_of(move)
    if card := card_of(move):
        return f"the {card.label}"
    if card := card_of(choice):
        return f"{kind}ing the {card.label}"
    if choice[:1].isdigit():
        return f"a {kind} of {choice.replace('-', ' ').replace('notrump', 'no trump')}"
    if choice:
        return f"naming {Suit(choice).label}" if kind == "trump" else f"going {choice}"
    return f"a {kind}"
