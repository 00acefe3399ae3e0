"""What one seat may know of a hand of Bid Whist."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from typing_extensions import TypedDict

from whist.games import view
from whist.games.bid.bids import Bid, Direction, highest
from whist.games.bid.house_rules import Rules
from whist.games.cards import AnyCard, Joker
from whist.games.moves import Move
from whist.games.seats import COMPASS, Seat, clockwise_after

Stage = Literal["bidding", "naming", "discarding", "playing"]


class Contract(TypedDict):
    """The bid that won."""

    seat: Seat
    number: int
    """The books above six."""
    books: int
    """How many the bidders need, counting any discards."""
    direction: Direction | None
    """At no trump it is null until the bidder names it."""
    no_trump: bool


class Facts(TypedDict, total=False):
    bids: Mapping[Seat, Move]
    """The move of each seat that has spoken: `pass`, or such as `bid:4-uptown`."""
    high_bidder: Seat | None
    """Who holds the bid so far."""
    contract: Contract | None
    """Null until all four have spoken."""
    kitty: int
    """The cards in it: none once the bidder has taken it, or in a game without one."""
    to_discard: int
    """How many cards the bidder has still to discard."""
    jokers_must_go: bool
    """Told only when it is so: at no trump, under `throw_jokers`."""


def stage_after(moves_made: int, rules: Rules) -> Stage:
    """Every hand has four bids or passes, one naming, and a discard for each card of the kitty."""
    since_bidding = moves_made - len(COMPASS)
    if since_bidding < 0:
        return "bidding"
    if since_bidding == 0:
        return "naming"
    return "discarding" if since_bidding <= rules.kitty_size else "playing"


@dataclass(frozen=True)
class View(view.View):
    rules: Rules

    @property
    def stage(self) -> Stage:
        return stage_after(len(self.history), self.rules)

    @property
    def left(self) -> Seat:
        return clockwise_after(self.seat, COMPASS)[0]

    @property
    def partner(self) -> Seat:
        return clockwise_after(self.seat, COMPASS)[1]

    @cached_property
    def bids(self) -> dict[Seat, Move]:
        """What each seat has said, in order."""
        return dict(self.history[: len(COMPASS)])

    @cached_property
    def high_bid(self) -> tuple[Seat, Bid] | None:
        """Who holds the bid so far, and with what."""
        return highest(self.bids.items())

    @property
    def contract(self) -> tuple[Seat, Bid]:
        """The bidder and the bid, once the bidding is over."""
        assert self.high_bid, "The dealer may not be the fourth to pass."
        return self.high_bid

    @cached_property
    def kitty(self) -> tuple[AnyCard, ...]:
        """The kitty's cards, if this seat has taken it or seen it sported."""
        steps = (step for step in self.timeline if step["type"] == "kitty")
        return next((tuple(step.get("gains") or step.get("cards", ())) for step in steps), ())

    @cached_property
    def discards(self) -> tuple[AnyCard, ...]:
        """This seat's own discards."""
        steps = (step for step in self.timeline if step["type"] == "discarded")
        return tuple(step["card"] for step in steps if "card" in step)

    @cached_property
    def without_jokers(self) -> frozenset[Seat]:
        """Those who would have had to be rid of a joker by now."""
        if self.stage != "playing" or not self.trick.must_trump:
            return frozenset()
        thrown_off = (
            (seat, dict(trick.plays)[seat])
            for trick in (*self.tricks, self.trick)
            for seat, _ in trick.renounced
        )
        kept_none = (seat for seat, card in thrown_off if not isinstance(card, Joker))
        return frozenset([self.contract[0], *kept_none])

    @cached_property
    def outstanding(self) -> tuple[AnyCard, ...]:
        gone = {*self.hand, *self.discards, *self.played}
        return (*self.unseen, *(card for card in self.kitty if card not in gone))
