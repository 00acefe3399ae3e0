"""The mistakes that the family adds to those of `whist.rules`."""

from collections.abc import Mapping

from whist.games.cards import AnyCard
from whist.rules import IllegalPlay, InvalidRules, WhistError


class UnknownGame(WhistError):
    """A name that is not in `GAMES`."""


class Misfit(InvalidRules):
    """House rules that cannot be played together. `remedy` is the least change that mends it."""

    def __init__(self, message: str, remedy: Mapping[str, object]) -> None:
        super().__init__(message, remedy)
        self.remedy = remedy

    def __str__(self) -> str:
        return str(self.args[0])


class IllegalMove(IllegalPlay):
    """A move that the rules do not allow now. The message says why, to the player."""


class NotInHand(IllegalMove):
    """The seat whose turn it is does not hold the card."""

    def __init__(self, card: AnyCard) -> None:
        super().__init__(card)
        self.card = card

    def __str__(self) -> str:
        return f"You do not hold the {self.card.label}."


class NotOnTurn(WhistError):
    """A move was asked of a seat whose turn it is not."""


class UnknownLevel(WhistError):
    """A name that is not in `LEVELS`."""
