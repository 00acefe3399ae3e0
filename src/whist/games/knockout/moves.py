"""The moves of Knock-out Whist that are no card."""

from whist.games.moves import Move
from whist.rules import Suit

KNOCK: Move = "knock"
TRUMP_CALLS: dict[Move, Suit] = {f"trump:{suit}": suit for suit in Suit}


def call_of(suit: Suit) -> Move:
    return f"trump:{suit}"
