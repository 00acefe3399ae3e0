"""What one player of Knock-out Whist may know."""

from typing_extensions import TypedDict

from whist.games import view
from whist.games.seats import Seat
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
    back_in: list[Seat]
    """The dogs who have taken a trick, and so are dealt a whole hand again. Told once any has."""


class View(view.View):
    @property
    def dogs(self) -> tuple[Seat, ...]:
        return tuple(self.facts["dogs"])
