"""The score sheet of German Whist."""

from dataclasses import dataclass
from typing import ClassVar

from whist.games import game
from whist.games.german.deal import Deal
from whist.games.german.hand import Hand
from whist.games.german.house_rules import Rules
from whist.games.seats import Seat, Side

BOOK = 6


@dataclass(frozen=True)
class Line(game.Line):
    winner: Seat
    odd_tricks: int
    """The winner's tricks above six, a point each."""


@dataclass(frozen=True)
class Game(game.Game):
    hand_type: ClassVar[type[Hand]] = Hand

    rules: Rules
    sheet: tuple[Line, ...] = ()

    @property
    def winners(self) -> tuple[Side, ...]:
        return tuple(seat for seat, score in self.score.items() if score >= self.rules.target)

    def _deal(self, number: int, dealer: Seat) -> Deal:
        return Deal.from_number(number, dealer)

    def _line(self, hand: Hand) -> Line:
        tricks, before = dict(hand.tricks_won), dict(self.score)
        winner = max(tricks, key=tricks.__getitem__)
        odd_tricks = tricks[winner] - BOOK
        after = {**before, winner: before[winner] + odd_tricks}
        return Line(hand.deal.dealer, hand.trump, tricks, before, after, winner, odd_tricks)
