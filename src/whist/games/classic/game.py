"""The classic score sheet, and the rubber that it may belong to."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Self

import whist.rules
from whist.games import game, hand, house_rules
from whist.games.classic.hand import Hand, as_classic, from_classic
from whist.games.classic.house_rules import Rules
from whist.games.deal import Deal
from whist.games.scorer import Scorer
from whist.games.seats import Seat, Side
from whist.rules import HonoursOutcome, Rubber, Suit, Tally, game_worth, honours_held, score_hand
from whist.rules.scoring import TRUMP_ROTATION

_HONOURS = 4
_OF_HONOURS = {
    HonoursOutcome.SCORED: "{holders} score {points} for honours.",
    HonoursOutcome.GAME_WON_ON_TRICKS: "The tricks end the game, so honours do not count.",
    HonoursOutcome.AT_THE_POINT: "{holders} were at the point, so their honours do not count.",
}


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

    @property
    def _trump_in_turn(self) -> Suit | None:
        return TRUMP_ROTATION[len(self.sheet) % len(TRUMP_ROTATION)]

    def _deal(self, number: int, dealer: Seat) -> Deal:
        """A classic deal number names its own dealer, in any hand."""
        deal = whist.rules.Deal.from_number(number)
        if self.rules.trump == "rotation":
            deal = deal.with_trump(self._trump_in_turn)
        return from_classic(deal)

    def deal_with_trump(self, number: int | str, trump: Suit | None) -> Deal:
        return replace(self.deal(number), trump=trump, turned=None)

    def record(self, hand: hand.Hand) -> Self:
        assert isinstance(hand, Hand)
        return replace(super().record(hand), scored=(*self.scored, self._score_of(hand)))

    def entered(self, dealer: Seat, scorer: Scorer) -> Self:
        in_turn = self.rules.trump == "rotation"
        trump = scorer.tell_trump(self._trump_in_turn) if in_turn else scorer.ask_trump()
        took = scorer.tricks_of(self.rules.sides[0], scorer.cards)
        honours = self._ask_honours(scorer) if trump and self.rules.honours else Tally()
        score = self._score(Tally(took, scorer.cards - took), honours)
        line = self._line_of(dealer, trump, score)
        game = replace(self, sheet=(*self.sheet, line), scored=(*self.scored, score))
        game._write(line, scorer)
        return game

    @property
    def totals(self) -> tuple[str, Mapping[Side, int]]:
        rubber = self.rubber
        return ("Games", rubber.games_won.as_dict()) if rubber else super().totals

    def _ask_honours(self, scorer: Scorer) -> Tally:
        one, other = map(scorer.name, self.rules.sides)
        by_the_first_sides = {
            4: f"{one} held four",
            3: f"{one} held three",
            2: "Two each",
            1: f"{other} held three",
            0: f"{other} held four",
        }
        text, note = "Who held the honours?", "The ace, king, queen and jack of trumps, as dealt."
        held = scorer.choice("honours", "Honours:", text, by_the_first_sides, note)
        return Tally(held, _HONOURS - held)

    def _write(self, line: Line, scorer: Scorer) -> None:
        for side, tricks in line.tricks.items():
            scorer.write(side, line.after[side], f"took {tricks}", ringed=side == line.winner)
        holders = max(line.honours.held, key=line.honours.held.__getitem__)
        if remark := _OF_HONOURS.get(line.honours.outcome):
            points = line.honours.points[holders]
            scorer.remarks.append(remark.format(holders=scorer.name(holders), points=points))
        if self.is_over and (rubber := self.rubber):
            won = f"{scorer.name(*self.winners)} win game {len(rubber.games)}"
            scorer.remarks.append(f"{won}, worth {game_worth(self.classic)}.")
            if rubber.points:
                scorer.remarks.append(f"They win the rubber by {rubber.points}.")

    def _score_of(self, hand: Hand) -> whist.rules.HandScore:
        return self._score(Tally(*hand.tricks_won.values()), honours_held(as_classic(hand.deal)))

    def _score(self, tricks: Tally, honours: Tally) -> whist.rules.HandScore:
        before = self.scored[-1].after if self.scored else Tally()
        return score_hand(self.rules.scoring, before, tricks, honours)

    def _line(self, hand: Hand) -> Line:
        return self._line_of(hand.deal.dealer, hand.trump, self._score_of(hand))

    def _line_of(self, dealer: Seat, trump: Suit | None, score: whist.rules.HandScore) -> Line:
        held, points = score.honours_held.as_dict(), score.honours_points.as_dict()
        return Line(
            dealer,
            trump,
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
