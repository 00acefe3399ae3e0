"""What one player of Knock-out Whist may know."""

from functools import cached_property

from typing_extensions import TypedDict

from whist.games import view
from whist.games.seats import Seat, clockwise_after
from whist.rules import Card


class CutCard(TypedDict):
    seat: Seat
    card: Card


class Facts(TypedDict, total=False):
    cards: int
    """How many each player was dealt who is no dog, and so how many tricks there are."""
    dogs: list[Seat]
    """Those who were dealt one card in this hand, and may knock."""
    out: list[Seat]
    """Those who were out before this hand."""
    life_left: bool
    """Whether those who take no trick in this hand get the dog's life."""
    chooser: Seat | None
    """Who names the trump, or named it. Nobody, when it is turned, and until a cut is made."""
    cut: list[list[CutCard]]
    """The rounds of the cut for naming the trump; none, if there was no tie."""
    knocked: list[Seat]
    """The dogs who have knocked in the trick on the table."""


class View(view.View):
    @property
    def dogs(self) -> tuple[Seat, ...]:
        return tuple(self.facts["dogs"])

    @property
    def tricks_left(self) -> int:
        """The one on the table is among them."""
        return int(self.facts["cards"]) - len(self.tricks)

    @cached_property
    def rivals(self) -> tuple[Seat, ...]:
        """The others who were dealt cards, from this seat's left."""
        others = clockwise_after(self.seat, self.rules.seats)[:-1]
        return tuple(seat for seat in others if seat not in self.facts["out"])

    @cached_property
    def behind(self) -> tuple[Seat, ...]:
        """The others who have yet to play or knock in this trick, from this seat's left."""
        acted = {*self.facts["knocked"], *(seat for seat, _ in self.trick)}
        return tuple(seat for seat in self.rivals if self.cards_left[seat] and seat not in acted)
