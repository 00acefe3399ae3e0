"""What the score sheet of any game answers."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any, ClassVar, Self

from whist.games.deal import Deal
from whist.games.hand import Hand
from whist.games.house_rules import Rules
from whist.games.scorer import Scorer
from whist.games.seats import Seat, Side, clockwise_after
from whist.games.standing import Standing
from whist.rules import GameOver, HandNotOver, InvalidDeal, Suit, parse_deal_number


@dataclass(frozen=True)
class Line:
    """A finished hand on the score sheet. A game's subclass adds plain values of its own."""

    dealer: Seat
    trump: Suit | None
    tricks: Mapping[Side, int]
    before: Mapping[Side, int]
    after: Mapping[Side, int]

    def as_json(self) -> dict[str, Any]:
        return asdict(self)


@dataclass(frozen=True)
class Game(ABC):
    """A score sheet: `deal`, `start_hand`, play the hand out, and `record` it.

    A subclass gives `rules` and `sheet` its own types, by which they are read back from storage.
    """

    hand_type: ClassVar[type[Hand]]

    rules: Rules
    sheet: tuple[Line, ...] = ()

    @property
    def score(self) -> Mapping[Side, int]:
        return self.sheet[-1].after if self.sheet else dict.fromkeys(self.rules.sides, 0)

    @property
    def standing(self) -> Standing:
        """For the next hand."""
        return Standing(score=dict(self.score), hand=len(self.sheet) + 1)

    @property
    @abstractmethod
    def winners(self) -> tuple[Side, ...]:
        """Who won the game, or shared it; nobody until it is over."""

    @property
    def is_over(self) -> bool:
        return bool(self.winners)

    @property
    def out(self) -> tuple[Seat, ...]:
        """Those who are dealt no more hands in this game."""
        return ()

    @property
    def next_dealer(self) -> Seat | None:
        """The next seat on the last dealer's left that is still in; None before the first hand."""
        if not self.sheet:
            return None
        seats = clockwise_after(self.sheet[-1].dealer, self.rules.seats)
        return next(seat for seat in seats if seat not in self.out)

    def deal(self, number: int | str) -> Deal:
        """The next hand's cards. A first hand's dealer is the number's remainder, by the seats."""
        if self.is_over:
            raise GameOver("The game is over.")
        number, seats = parse_deal_number(number), self.rules.seats
        return self._deal(number, self.next_dealer or seats[number % len(seats)])

    def deal_with_trump(self, number: int | str, trump: Suit | None) -> Deal:
        """The same cards with the trump named beforehand, in a game that allows it."""
        raise InvalidDeal("In this game the trump cannot be named before the deal.")

    def start_hand(self, deal: Deal) -> Hand:
        return self.hand_type.start(self.rules, deal, standing=self.standing)

    def record(self, hand: Hand) -> Self:
        """The game with a finished hand scored."""
        if not hand.is_over:
            raise HandNotOver("The hand is still being played.")
        return replace(self, sheet=(*self.sheet, self._line(hand)))

    @abstractmethod
    def entered(self, dealer: Seat, scorer: Scorer) -> Self:
        """The game with a hand of real cards scored, from what it asks of the scorer.

        It raises `Unanswered` while an answer is lacking, and `IllegalMove` if they do not add up.
        """

    @property
    def totals(self) -> tuple[str, Mapping[Side, int]]:
        """What a score pad's last line is called, and its figures."""
        return "Total", self.score

    @abstractmethod
    def _deal(self, number: int, dealer: Seat) -> Deal: ...

    @abstractmethod
    def _line(self, hand: Any) -> Line: ...

    # Games that follow one another at a table.

    @property
    def in_mid_rubber(self) -> bool:
        """Whether the next game goes on with a rubber, and so keeps these rules."""
        return False

    @property
    def rubber_winner(self) -> Side | None:
        return None

    def next_game(self, rules: Rules) -> Self:
        return type(self)(rules)

    def extras(self) -> dict[str, Any]:
        """The fields that only this game adds to a table's view."""
        return {}
