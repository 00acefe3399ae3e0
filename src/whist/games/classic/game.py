"""The classic score sheet, and the rubber that it may belong to."""

from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Self

import whist.rules
from whist.games import game, hand, house_rules
from whist.games.classic.hand import Hand, as_classic, from_classic
from whist.games.classic.house_rules import Rules
from whist.games.deal import Deal
from whist.games.seats import Seat, Side
from whist.rules import HonoursOutcome, Rubber, Suit, Tally, game_worth, honours_held, score_hand
from whist.rules.scoring import TRUMP_ROTATION


@dataclass(frozen=True)
class Honours:
    held: dict[Side, int]
    points: dict[Side, int]
    outcome: HonoursOutcome


@dataclass(frozen=True)
class Line(game.Line):
    winner: Side
    odd_tricks: int
    honours: Honours


@dataclass(frozen=True)
class Game(game.Game):
    hand_type: ClassVar[type[Hand]] = Hand

    rules: Rules
    sheet: tuple[Line, ...] = ()
    scored: tuple[whist.rules.HandScore, ...] = ()
    """The same sheet, as `whist.rules` keeps it."""
    earlier: Rubber = field(default_factory=Rubber)
    """The games of the rubber that came before this one."""

    @property
    def classic(self) -> whist.rules.Game:
        return whist.rules.Game(self.rules.scoring, self.scored)

    @property
    def winners(self) -> tuple[Side, ...]:
        return tuple(side for side, score in self.score.items() if score >= self.rules.target)[:1]

    @property
    def rubber(self) -> Rubber | None:
        if not self.rules.rubber:
            return None
        return self.earlier.record(self.classic) if self.is_over else self.earlier

    def _deal(self, number: int, dealer: Seat) -> Deal:
        """A classic deal number names its own dealer, in any hand."""
        deal = whist.rules.Deal.from_number(number)
        if self.rules.trump == "rotation":
            deal = deal.with_trump(TRUMP_ROTATION[len(self.sheet) % len(TRUMP_ROTATION)])
        return from_classic(deal)

    def deal_with_trump(self, number: int | str, trump: Suit | None) -> Deal:
        return replace(self.deal(number), trump=trump, turned=None)

    def record(self, hand: hand.Hand) -> Self:
        assert isinstance(hand, Hand)
        return replace(super().record(hand), scored=(*self.scored, self._score(hand)))

    def _score(self, hand: Hand) -> whist.rules.HandScore:
        before = self.scored[-1].after if self.scored else Tally()
        tricks, honours = Tally(*hand.tricks_won.values()), honours_held(as_classic(hand.deal))
        return score_hand(self.rules.scoring, before, tricks, honours)

    def _line(self, hand: Hand) -> Line:
        score = self._score(hand)
        held, points = score.honours_held.as_dict(), score.honours_points.as_dict()
        return Line(
            hand.deal.dealer,
            hand.trump,
            score.tricks.as_dict(),
            score.before.as_dict(),
            score.after.as_dict(),
            score.winner,
            score.odd_tricks,
            Honours(held, points, score.honours_outcome),
        )

    @property
    def in_mid_rubber(self) -> bool:
        return self.rules.rubber and self.rubber_winner is None

    @property
    def rubber_winner(self) -> Side | None:
        rubber = self.rubber
        return rubber.winner if rubber else None

    def next_game(self, rules: house_rules.Rules) -> Self:
        assert isinstance(rules, Rules)
        rubber = self.rubber if self.in_mid_rubber else None
        return type(self)(rules, earlier=rubber or Rubber())

    def extras(self) -> dict[str, Any]:
        rubber = self.rubber
        if rubber is None:
            return {}
        games = [
            {"winner": each.winner, "score": each.score.as_dict(), "worth": game_worth(each)}
            for each in rubber.games
        ]
        return {"rubber": {"games": games, "winner": rubber.winner, "points": rubber.points}}
