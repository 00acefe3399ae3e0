"""Thirteen tricks for the stock, and thirteen that count."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar, Self, cast

from whist.games.cards import AnyCard, in_order
from whist.games.german.view import Facts, View
from whist.games.seats import Seat, clockwise_after
from whist.games.trick_play import TrickHand


@dataclass(frozen=True, repr=False)
class Hand(TrickHand):
    view_type: ClassVar[type[View]] = View

    @property
    def stock(self) -> tuple[AnyCard, ...]:
        """From the top, which lies face up."""
        return self.deal.rest[2 * len(self.tricks) :]

    def view(self, seat: Seat) -> View:
        return cast(View, super().view(seat))

    def follower(self) -> Seat | None:
        return self._other(self.turn) if self.turn and not self.trick.plays else None

    def _other(self, seat: Seat) -> Seat:
        return clockwise_after(seat, self.rules.seats)[0]

    def _may_play_out(self, seat: Seat) -> bool:
        return not self.stock

    def _hidden(self, view: View) -> Iterable[AnyCard]:
        return view.known

    def _opened(self) -> Self:
        facts = Facts(stock=len(self.stock), counting=False)
        return self._tell_deal(self._other(self.deal.dealer), facts=facts)

    def _trick_over(self) -> Self:
        if not self.stock:
            return super()._trick_over()
        (winner, _), (face_up, below, *stock) = self._best(), self.stock
        hand = self._gathered(None, counts=False)
        hand = hand._drew(winner, face_up, len(stock) + 1, card=face_up, face_up=None)
        hand = hand._drew(self._other(winner), below, len(stock))
        top = stock[0] if stock else None
        return hand._tell("turned", winner, face_up=top, facts=Facts(counting=not stock))

    def _drew(self, seat: Seat, drawn: AnyCard, stock: int, **shown: AnyCard | None) -> Self:
        cards = in_order((*self.holdings[seat], drawn))
        return self._holding(seat, cards)._tell(
            "drew",
            None,
            {seat: {"card": drawn, "gains": (drawn,)}},
            seat=seat,
            held={seat: len(cards)},
            facts=Facts(stock=stock),
            **shown,
        )
