"""The score sheet of Contract Whist."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any, ClassVar, Self, cast

from whist.games import game
from whist.games.contract.hand import Hand
from whist.games.contract.house_rules import Planned, Rules
from whist.games.deal import Deal, deal_out
from whist.games.errors import IllegalMove
from whist.games.scorer import Scorer, check_tricks
from whist.games.seats import Seat, Side, clockwise_after
from whist.rules import Card, GameOver, Suit


@dataclass(frozen=True)
class Line(game.Line):
    cards: int
    """How many each player was dealt."""
    bids: Mapping[Seat, int]
    points: Mapping[Seat, int]
    """What the hand scored."""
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

    @property
    def next_hand(self) -> Planned:
        if self.is_over:
            raise GameOver("The game is over.")
        return self.rules.schedule[len(self.sheet)]

    def scored(
        self, dealer: Seat, trump: Suit | None, bids: Mapping[Seat, int], tricks: Mapping[Seat, int]
    ) -> Self:
        """The game with its next hand scored from figures alone, as when the cards are real."""
        cards = self.next_hand.cards
        _check_figures(self.rules, cards, dealer, bids, tricks)
        line = self._line_of(cards, dealer, trump, bids, tricks)
        return replace(self, sheet=(*self.sheet, line))

    def entered(self, dealer: Seat, scorer: Scorer) -> Self:
        planned = self.next_hand
        scorer.hands, scorer.cards = len(self.rules.hand_sizes), planned.cards
        trump = scorer.ask_trump() if planned.turned else scorer.tell_trump(planned.trump)
        bids: dict[Seat, int] = {}
        for seat in clockwise_after(dealer, self.rules.seats):
            bids[seat] = self._ask_bid(seat, bids, scorer)
        tricks = {
            seat: scorer.tricks_of(seat, planned.cards, f"{scorer.name(seat)} bid {bid}.")
            for seat, bid in bids.items()
        }
        scorer.check_tricks(tricks)
        game = self.scored(dealer, trump, bids, tricks)
        for seat, bid in bids.items():
            notes = f"bid {bid}", f"took {tricks[seat]}"
            scorer.write(seat, game.score[seat], *notes, ringed=seat in game.sheet[-1].exact)
        return game

    def _ask_bid(self, seat: Seat, bids: Mapping[Seat, int], scorer: Scorer) -> int:
        name, cards = scorer.name(seat), scorer.cards
        barred = self.rules.barred(cards, bids.values())
        note = f"The bids so far come to {sum(bids.values())}." if bids else f"{name} bids first."
        if barred is not None:
            note = f"{name} dealt, and may not bid {barred}."
        text = f"What does {name} bid?"
        return scorer.number(f"bid:{seat}", f"{name} bid", text, range(cards + 1), note, barred)

    def extras(self) -> dict[str, Any]:
        return {"schedule": [*map(asdict, self.rules.schedule)]}

    def _deal(self, number: int, dealer: Seat) -> Deal:
        rules, planned = self.rules, self.next_hand
        hands, rest = deal_out(rules.pack, number, dict.fromkeys(rules.seats, planned.cards))
        turned = cast(Card, rest[0]) if planned.turned else None
        return Deal(hands, dealer, turned.suit if turned else planned.trump, turned, rest)

    def _line(self, hand: Hand) -> Line:
        return self._line_of(hand.cards, hand.deal.dealer, hand.trump, hand.bids, hand.tricks_won)

    def _line_of(
        self,
        cards: int,
        dealer: Seat,
        trump: Suit | None,
        bids: Mapping[Seat, int],
        tricks: Mapping[Seat, int],
    ) -> Line:
        seats, before = self.rules.seats, dict(self.score)
        bids, tricks = ({seat: figures[seat] for seat in seats} for figures in (bids, tricks))
        points = {seat: self.rules.points(bids[seat], tricks[seat]) for seat in seats}
        after = {seat: before[seat] + points[seat] for seat in seats}
        exact = tuple(seat for seat in seats if bids[seat] == tricks[seat])
        return Line(dealer, trump, tricks, before, after, cards, bids, points, exact)


def _check_figures(
    rules: Rules, cards: int, dealer: Seat, bids: Mapping[Seat, int], tricks: Mapping[Seat, int]
) -> None:
    if dealer not in rules.seats or not {*bids} == {*tricks} == {*rules.seats}:
        raise IllegalMove("A hand needs a dealer, and a bid and a count of tricks for each player.")
    if not all(0 <= figure <= cards for figure in (*bids.values(), *tricks.values())):
        raise IllegalMove(f"In this hand, bids and tricks go from 0 to {cards}.")
    if bids[dealer] == rules.barred(cards, [bids[seat] for seat in bids if seat != dealer]):
        raise IllegalMove(f"The dealer may not bid {bids[dealer]}: someone must miss.")
    check_tricks(tricks, cards)
