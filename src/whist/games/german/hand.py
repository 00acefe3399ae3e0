"""Thirteen tricks for the stock, and thirteen that count."""

from dataclasses import dataclass
from typing import ClassVar, cast

from whist.games.cards import AnyCard, in_order
from whist.games.german.view import Facts, View
from whist.games.hand import Hand as AnyHand
from whist.games.seats import Seat, clockwise_after


@dataclass(frozen=True, repr=False)
class Hand(AnyHand):
    view_type: ClassVar[type[View]] = View

    @property
    def stock(self) -> tuple[AnyCard, ...]:
        """From the top, which lies face up."""
        return self.deal.rest[2 * len(self.tricks) :]

    def view(self, seat: Seat) -> View:
        return cast(View, super().view(seat))

    def _other(self, seat: Seat) -> Seat:
        return clockwise_after(seat, self.rules.seats)[0]

    def _may_play_out(self, seat: Seat) -> bool:
        return not self.stock

    def _open(self) -> None:
        facts = Facts(stock=len(self.stock), counting=False)
        self._tell_deal(self._other(self.deal.dealer), facts=facts)

    def _end_trick(self) -> None:
        if not self.stock:
            super()._end_trick()
            return
        (winner, _), (face_up, below, *stock) = self._best(), self.stock
        self._gather(None, counts=False)
        self._draw(winner, face_up, len(stock) + 1, card=face_up, face_up=None)
        self._draw(self._other(winner), below, len(stock))
        top = stock[0] if stock else None
        self._tell("turned", winner, face_up=top, facts=Facts(counting=not stock))

    def _draw(self, seat: Seat, drawn: AnyCard, stock: int, **shown: AnyCard | None) -> None:
        cards = in_order((*self.holdings[seat], drawn))
        self._set(holdings={**self.holdings, seat: cards})
        self._tell(
            "drew",
            None,
            {seat: {"card": drawn, "gains": (drawn,)}},
            seat=seat,
            held={seat: len(cards)},
            facts=Facts(stock=stock),
            **shown,
        )
