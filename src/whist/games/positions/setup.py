"""What differs from game to game in setting a position up."""

from collections.abc import Mapping
from random import Random
from typing import Any, ClassVar

from whist.games.deal import Deal
from whist.games.hand import Hand
from whist.games.house_rules import Rules
from whist.games.positions.position import Position
from whist.games.seats import Seat


class Setup:
    """Each game's `setup.py` has one. As it stands, everyone is dealt any one number of cards."""

    rest_name: ClassVar[str | None] = None
    """What the undealt cards are called, if they come into play."""
    longest_ending: ClassVar[int] = 0
    """The most cards each that `lead_up_to` takes. A game with deals of any size needs none."""

    def cards_each(self, position: Position) -> int:
        return max(map(len, position.hands.values()))

    def sizes(self, position: Position) -> dict[Seat, int]:
        """How many cards each seat was dealt."""
        return dict.fromkeys(position.rules.seats, self.cards_each(position))

    def needs_trump(self, terms: Mapping[str, str]) -> bool:
        """Whether the trump is settled at the deal."""
        return True

    def rules_for(self, position: Position) -> Rules:
        """The house rules, with any change that such a deal calls for."""
        return position.rules

    def more_of_deal(self, position: Position) -> dict[str, Any]:
        """The fields that the game's own `Deal` adds."""
        return {}

    def terms_of(self, deal: Deal) -> dict[str, str]:
        """The `Position.terms` from which `more_of_deal` gives those fields back."""
        return {}

    def terms_of_ending(self, hand: Hand) -> dict[str, str]:
        """Those from which `lead_up_to` makes a hand that stands as this one does."""
        return {"tricks": str(hand.tricks_won[hand.rules.sides[0]])}

    def lead_up_to(self, ending: Position, leader: Seat, rng: Random) -> Hand:
        """A hand that has been played until just these cards are left."""
        raise NotImplementedError
