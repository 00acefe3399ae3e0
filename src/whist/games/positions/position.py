"""As much of a hand as somebody knows."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from whist.games.cards import AnyCard
from whist.games.house_rules import Rules
from whist.games.moves import Move
from whist.games.seats import Seat
from whist.games.standing import Standing
from whist.rules import Suit, WhistError

Cards = tuple[AnyCard, ...]


class ImpossiblePosition(WhistError):
    """No hand of the game could come to it, or it is not told clearly. The message says why."""


@dataclass(frozen=True)
class Position:
    rules: Rules
    dealer: Seat
    hands: Mapping[Seat, Cards]
    """As dealt: every seat's, or only one's."""
    trump: Suit | None = None
    turned: AnyCard | None = None
    rest: tuple[AnyCard | None, ...] = ()
    """The kitty or the stock from the top, as far as it is known."""
    moves: tuple[Move, ...] = ()
    """Of a move that the one known seat did not see, only its kind."""
    made_up: int = 0
    """How many of the moves were made up, to lead to an ending."""
    standing: Standing | None = None
    terms: Mapping[str, str] = field(default_factory=dict)
    """What only some games need to be told. Each game's `Setup` reads its own."""

    @property
    def only_seat(self) -> Seat | None:
        """The seat whose hand is known, if no other is."""
        return next(iter(self.hands)) if len(self.hands) == 1 else None
