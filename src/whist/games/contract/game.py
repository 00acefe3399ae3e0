"""The score sheet of Contract Whist."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, cast

from whist.games import game
from whist.games.contract.hand import Hand
from whist.games.contract.house_rules import Rules, points_for
from whist.games.deal import Deal, deal_out
from whist.games.seats import Seat, Side
from whist.rules import PACK, Card


@dataclass(frozen=True)
class Line(game.Line):
    cards: int
    """How many each player was dealt."""
    bids: Mapping[Seat, int]
    points: Mapping[Seat, int]
    """What the hand scored: a point a trick, and the bonus for an exact bid."""
    exact: tuple[Seat, ...]
    """Those who took just what they bid."""


@dataclass(frozen=True)
class Game(game.Game):
    hand_type: ClassVar[type[Hand]] = Hand

    rules: Rules
    sheet: tuple[Line, ...] = ()

    @property
    def winners(self) -> tuple[Side, ...]:
        if len(self.sheet) < len(self.rules.hand_sizes):
            return ()
        best = max(self.score.values())
        return tuple(seat for seat, total in self.score.items() if total == best)

    def _deal(self, number: int, dealer: Seat) -> Deal:
        cards = self.rules.hand_sizes[len(self.sheet)]
        hands, rest = deal_out(PACK, number, dict.fromkeys(self.rules.seats, cards))
        turned = cast(Card, rest[0])
        return Deal(hands, dealer, turned.suit, turned, rest)

    def _line(self, hand: Hand) -> Line:
        seats, before = self.rules.seats, dict(self.score)
        bids = {seat: hand.bids[seat] for seat in seats}
        points = {seat: points_for(bids[seat], hand.tricks_won[seat]) for seat in seats}
        after = {seat: before[seat] + points[seat] for seat in seats}
        tricks = dict(hand.tricks_won)
        exact = tuple(seat for seat in seats if bids[seat] == tricks[seat])
        return Line(
            hand.deal.dealer, hand.trump, tricks, before, after, hand.cards, bids, points, exact
        )
