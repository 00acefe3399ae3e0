"""What one seat may know of a hand of Contract Whist."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from typing_extensions import TypedDict

from whist.games import view
from whist.games.contract.house_rules import Rules
from whist.games.seats import Seat


class Facts(TypedDict, total=False):
    cards: int
    """How many each player was dealt, and so how many tricks the hand has."""
    hands: int
    """How many the game has."""
    bids: dict[Seat, int]
    """Those made so far, in the order made."""
    total: int
    """Their sum."""
    barred: int | None
    """While the dealer is to bid: the number that the dealer may not, if there is one."""


@dataclass(frozen=True)
class View(view.View):
    rules: Rules

    @property
    def cards(self) -> int:
        """How many each player was dealt."""
        return int(self.facts["cards"])

    @cached_property
    def bids(self) -> Mapping[Seat, int]:
        return dict(self.facts["bids"])

    @property
    def barred(self) -> int | None:
        barred: int | None = self.facts["barred"]
        return barred

    @property
    def is_bidding(self) -> bool:
        return len(self.bids) < self.rules.players

    @property
    def hands_to_come(self) -> int | None:
        """After this one; None if there is no standing."""
        return max(0, self.facts["hands"] - self.standing["hand"]) if self.standing else None

    def needs(self, seat: Seat) -> int:
        """The tricks that a seat is short of its bid; less than none if it has too many."""
        return self.bids[seat] - self.tricks_won[seat]
