"""One error class for each kind of mistake."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from whist.rules.cards import Card, Suit
    from whist.rules.seats import Seat


class WhistError(ValueError):
    """Anything that the rules do not allow."""


class InvalidCard(WhistError):
    """Text that names no card."""


class InvalidSuit(WhistError):
    """Text that names no suit."""


class InvalidSeat(WhistError):
    """Text that names no seat."""


class InvalidDealNumber(WhistError):
    """Something that is not a whole number of at most 40 digits."""


class InvalidDeal(WhistError):
    """Hands that are not one pack dealt fairly, or a turned card that does not fit them."""


class InvalidRules(WhistError):
    """Options that make no game of Whist."""


class ImpossibleView(WhistError):
    """A seat's view that no deal and no legal play could lead to."""


class HandNotOver(WhistError):
    """A hand was scored before its thirteenth trick."""


class GameOver(WhistError):
    """A hand was added to a finished game, or a game to a finished rubber."""


class GameNotOver(WhistError):
    """A game was added to a rubber before anyone had won it."""


class IllegalPlay(WhistError):
    """A card that may not be played now."""


class HandOver(IllegalPlay):
    """All thirteen tricks have been played."""

    def __str__(self) -> str:
        return "The hand is over."


class CardNotHeld(IllegalPlay):
    """The seat whose turn it is does not hold the card."""

    def __init__(self, seat: Seat, card: Card) -> None:
        super().__init__(seat, card)
        self.seat = seat
        self.card = card

    def __str__(self) -> str:
        return f"{self.seat.label} does not hold the {self.card.label}."


class MustFollowSuit(IllegalPlay):
    """The player holds a card of the suit led, and offered another."""

    def __init__(self, suit: Suit) -> None:
        super().__init__(suit)
        self.suit = suit

    def __str__(self) -> str:
        return f"You must follow with a {self.suit.singular}."
