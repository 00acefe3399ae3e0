"""What one seat may know of a hand of classic Whist."""

from functools import cached_property
from typing import cast

from whist import rules
from whist.games import view
from whist.games.cards import AnyCard, in_order
from whist.games.seats import COMPASS, Seat
from whist.games.tricks import Trick
from whist.rules import Card, SeatView

_SEATS = dict(zip(COMPASS, rules.SEATS, strict=True))


class View(view.View):
    @cached_property
    def outstanding(self) -> tuple[AnyCard, ...]:
        """The dealer holds the turned card until it is played."""
        if self.turned is None or self.turned in (*self.hand, *self.played):
            return self.unseen
        return in_order((*self.unseen, self.turned))

    @cached_property
    def seat_view(self) -> SeatView:
        """The same, as `import whist` gives it and the players of `whist.bots` take it."""
        leader = self.tricks[-1].best[0] if self.tricks and self.tricks[-1].best else None
        return SeatView(
            _SEATS[self.seat],
            cast(tuple[Card, ...], self.hand),
            _SEATS[self.dealer],
            self.trump,
            cast(Card | None, self.turned),
            tuple([_classic(trick, trick.plays[0][0]) for trick in self.tricks]),
            _classic(self.trick, leader or _SEATS[self.dealer].left),
        )


def _classic(trick: Trick, leader: Seat) -> rules.Trick:
    return rules.Trick(_SEATS[leader], trick.ranking.trump, cast(tuple[Card, ...], trick.cards))
