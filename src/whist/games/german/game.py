"""The score sheet of German Whist."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from whist.games import game
from whist.games.german.deal import Deal
from whist.games.german.hand import Hand
from whist.games.german.house_rules import Rules
from whist.games.scorer import Scorer
from whist.games.seats import Seat, Side
from whist.rules import Suit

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

    def entered(self, dealer: Seat, scorer: Scorer) -> Self:
        trump, (one, other) = scorer.ask_trump(), self.rules.seats
        took = scorer.tricks_of(one, scorer.cards, f"Count only the last {scorer.cards}.")
        line = self._line_of(dealer, trump, {one: took, other: scorer.cards - took})
        for seat, tricks in line.tricks.items():
            scorer.write(seat, line.after[seat], f"took {tricks}", ringed=seat == line.winner)
        return replace(self, sheet=(*self.sheet, line))

    def _deal(self, number: int, dealer: Seat) -> Deal:
        return Deal.from_number(number, dealer)

    def _line(self, hand: Hand) -> Line:
        return self._line_of(hand.deal.dealer, hand.trump, dict(hand.tricks_won))

    def _line_of(self, dealer: Seat, trump: Suit | None, tricks: dict[Seat, int]) -> Line:
        before = dict(self.score)
        winner = max(tricks, key=tricks.__getitem__)
        odd_tricks = tricks[winner] - BOOK
        after = {**before, winner: before[winner] + odd_tricks}
        return Line(dealer, trump, tricks, before, after, winner, odd_tricks)
