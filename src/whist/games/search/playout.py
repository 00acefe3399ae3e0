"""Many worlds, played out in step."""

from collections.abc import Callable, Sequence
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from whist.games.cards import card_of
from whist.games.moves import Move
from whist.games.search.bits import Masks, count, first_of, only_if
from whist.games.search.worlds import Worlds
from whist.games.seats import Seat
from whist.games.view import View

Numbers = NDArray[np.int64]
Policy = Callable[["Playout"], Masks]
"""A legal card for each column, or 0 to let the turn go by."""
AfterTrick = Callable[["Playout"], None]
"""It may change `hands`, as by drawing from a stock. The trick's winner is `leader`."""


class Playout:
    """Copies of the worlds side by side, from the view's position. It changes as they are played.

    Every seat has a place in every trick. One with no cards plays none, so the lead passes on.
    """

    turn: Numbers
    hand: Masks
    """The cards of the seat whose turn it is."""
    legal: Masks
    winners: Masks
    """The legal cards that beat all on the table."""

    def __init__(
        self,
        view: View,
        worlds: Worlds,
        copies: int = 1,
        leader: Seat | None = None,
        after_trick: AfterTrick | None = None,
    ) -> None:
        seats, layout, size = view.rules.seats, worlds.layout, copies * len(worlds)
        first = seats.index(leader or _leader(view))
        self.layout, self.players, self._after_trick = layout, len(seats), after_trick
        self._must_trump = layout.trumps * view.trick.must_trump
        """The cards that come next in duty to the suit led."""
        self._columns = np.arange(size)
        self.copy, self.world = np.divmod(self._columns, len(worlds))
        self.hands: Masks = np.tile(worlds.hands, copies)
        self.tricks: Numbers = np.zeros((self.players, size), np.int64)
        """By seat: those taken since the view, the one on the table included."""
        voids = [[sum(layout.suits[suit] for suit in view.voids(seat))] for seat in seats]
        self.voids: Masks = np.array(voids, np.int64).repeat(size, axis=1)
        """By seat: the suits that it has shown out of."""
        self.gone: Masks = np.full(size, layout.mask(view.played), np.int64)
        """The cards played, those on the table included."""
        self._in_doubt: Masks = np.tile(worlds.rest | np.bitwise_or.reduce(worlds.hands), copies)
        on_table = {seats.index(seat) for seat, _ in view.trick}
        held = count(worlds.hands[:, 0]).tolist()
        self.tricks_left: int = max(n + (seat in on_table) for seat, n in enumerate(held))
        self._begin_trick(np.full(size, first))
        if leader is None and view.turn:
            self.place = (seats.index(view.turn) - first) % self.players
        for seat, card in view.trick:
            self._lay(np.full(size, seats.index(seat)), np.full(size, layout.bits[card], np.int64))
        self._begin_turn()

    @property
    def unseen(self) -> Masks:
        """What the seat whose turn it is cannot see: the other hands, and the rest."""
        return self._in_doubt & ~(self.gone | self.hand)

    def of(self, by_seat: NDArray[Any], seats: Numbers | None = None) -> NDArray[Any]:
        """From an array by seat and column, the entries for these seats, or for `turn`."""
        return by_seat.take(self._at_turn if seats is None else self._cells(seats))

    def seat_at(self, place: int) -> Numbers:
        """Who has this place in the trick on the table."""
        seats = self.leader + place
        return seats - self.players * (seats >= self.players)

    def play(self, cards: Masks) -> None:
        """One card in each column, from the seat whose turn it is."""
        self.hands.put(self._at_turn, self.hand ^ cards)
        if self.place:
            denied = self.led
            if self._must_trump:
                denied = denied | only_if(cards & self._must_trump == 0, self._must_trump)
            renounced = only_if((cards != 0) & (cards & self.led == 0), denied)
            self.voids.put(self._at_turn, self.of(self.voids) | renounced)
        self.gone = self.gone | cards
        self._lay(self.turn, cards)
        self.place += 1
        if self.place == self.players:
            self._end_trick()
        self._begin_turn()

    def finish(self, policy: Policy) -> Self:
        """Play the `tricks_left`."""
        while self.tricks_left:
            self.play(policy(self) & self.legal)
        return self

    def _cells(self, seats: Numbers) -> Numbers:
        return seats * len(self._columns) + self._columns

    def _begin_trick(self, leader: Numbers) -> None:
        self.leader, self.place = leader, 0
        self.led: Masks = np.zeros_like(leader, np.int64)
        """The whole suit."""
        self.best: Masks = np.zeros_like(leader, np.int64)
        self.ahead: Numbers = leader
        """Who played `best`."""
        self._beaters = self.layout.beaters(self.best)

    def _begin_turn(self) -> None:
        self.turn = self.seat_at(self.place)
        self._at_turn = self._cells(self.turn)
        self.hand = self.of(self.hands)
        ruffs = [self.hand & self._must_trump] if self._must_trump and self.place else []
        self.legal = first_of(self.hand & self.led, *ruffs, self.hand)
        self.winners = self.legal & self._beaters

    def _lay(self, seats: Numbers, cards: Masks) -> None:
        wins = cards & self._beaters != 0
        self.best = self.best + wins * (cards - self.best)
        self.ahead = self.ahead + wins * (seats - self.ahead)
        self._beaters = self.layout.beaters(self.best)
        if not self.led.all():
            self.led = first_of(self.led, self.layout.suit_of(cards))

    def _end_trick(self) -> None:
        self.tricks.put(self._cells(self.ahead), self.of(self.tricks, self.ahead) + 1)
        self.tricks_left -= 1
        self._begin_trick(self.ahead)
        if self._after_trick:
            self._after_trick(self)


def play_out(
    view: View,
    worlds: Worlds,
    moves: Sequence[Move],
    policy: Policy,
    after_trick: AfterTrick | None = None,
    tricks: int | None = None,
) -> Playout:
    """A copy of the worlds for each move, played to the end. A knock plays no card."""
    at = Playout(view, worlds, len(moves), after_trick=after_trick)
    if tricks is not None:
        at.tricks_left = tricks
    bits = [worlds.layout.bits[card] if (card := card_of(move)) else 0 for move in moves]
    at.play(np.array(bits, np.int64).repeat(len(worlds)))
    return at.finish(policy)


def _leader(view: View) -> Seat:
    """Who had the first turn in the trick on the table, even if they played no card."""
    steps = view.trick_steps
    return steps[0]["seat"] if steps else view.turn or view.seat
