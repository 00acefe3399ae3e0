"""A batch's observations: what `Layout.observe` makes of a view, for every hand at once."""

from collections.abc import Iterator
from itertools import count
from math import ceil
from typing import NamedTuple

import numpy as np

from whist.env.layout import Layout, Observation
from whist.env.numbering import numbering
from whist.env.packing import Piece, as_rows
from whist.games.cards import PACK_WITH_JOKERS
from whist.games.moves import kind_of
from whist.games.simulator import Masks, Numbers, Tables
from whist.games.simulator.cards import ALL_CARDS, BIT, NO_CARD, Flags, either
from whist.games.simulator.tables import Menu

_PIECE = 48
"""The moves that are no card may be too many for one mask, so each has this many of them."""
_SUIT_BIT = np.array([1, 2, 4, 8, 0], np.int64)


class Made(NamedTuple):
    """One step of a batch."""

    menu: Menu
    cells: Numbers
    choices: Numbers
    beaters: Masks
    """Those before it."""
    is_turn: Flags
    """False where the seat had no card left, and so made no move."""


class Observer:
    """It catches up with the moves when it is asked, so an unobserved batch pays nothing."""

    def __init__(self, layout: Layout, at: Tables, made: list[Made]) -> None:
        self._layout, self._at, self._made, self._noted = layout, at, made, 0
        self._cards, self._others = layout.shapes["hand"][0], layout.shapes["said"][1]
        self._played = np.zeros_like(at.hands)
        self._table, self._winning = np.zeros((2, len(at)), np.int64)
        pieces = ceil(self._others / _PIECE)
        self._said, self._own = np.zeros((2, pieces, *at.hands.shape), np.int64)
        """By piece and seat. The second is of discards, which only their maker knows."""
        self._first_card = layout.starts["order"] - layout.starts["tricks"]
        self._counts = np.zeros((len(at), self._first_card + NO_CARD + 1), np.int8)
        self._rows = np.arange(len(at)) * self._counts.shape[1] + self._first_card
        self._count, self._turns = np.zeros(len(at), np.int8), 0

    def observe(self) -> Observation:
        for made in self._made[self._noted :]:
            self._note(made)
        self._noted, at, layout = len(self._made), self._at, self._layout
        observed = as_rows(self._pieces(), len(at), layout.size).view(np.int8)
        # The counts come last. They are gathered first, since each write visits every row.
        counts = (
            self._by_place(at.side_tricks().astype(np.int8)),
            self._by_place(np.bitwise_count(at.hands)),
        )
        self._counts[:, : self._first_card] = np.vstack(counts, dtype=np.int8, casting="unsafe").T
        observed[:, layout.starts["tricks"] :] = self._counts[:, : self._first_card + self._cards]
        return observed

    def _note(self, made: Made) -> None:
        if made.menu is self._at.cards:
            self._note_card(made)
        if made.menu is not PACK_WITH_JOKERS:
            actions = (
                numbering(self._layout.moves, made.menu).moves.take(made.choices) - self._cards
            )
            pieces = self._own if kind_of(made.menu[0]) == "discard" else self._said
            for place, piece in enumerate(pieces):
                is_here = (actions // _PIECE == place) & made.is_turn
                piece.reshape(-1)[made.cells] |= BIT.take(actions % _PIECE) * is_here

    def _note_card(self, made: Made) -> None:
        bits = BIT.take(made.choices) & ALL_CARDS
        self._played.reshape(-1)[made.cells] |= bits
        self._count += bits != 0
        self._counts.reshape(-1)[self._rows + made.choices] = self._count
        self._table |= bits
        self._winning = either(bits & made.beaters != 0, bits, self._winning)
        self._turns += 1
        if self._turns % self._at.players == 0:
            self._table, self._winning = np.zeros_like(bits), np.zeros_like(bits)

    def _pieces(self) -> Iterator[Piece]:
        at, starts, shapes = self._at, self._layout.starts, self._layout.shapes
        of_one = {
            "hand": at.hand,
            "table": self._table,
            "winning": self._winning,
            "turned": BIT.take(at.turned) & ALL_CARDS,
            "shown": at.shown() & ~(at.hand | at.memory.gone) & ALL_CARDS,
            "trump": _SUIT_BIT.take(at.trump),
            "led": _SUIT_BIT.take(at.suit_led),
            "dealer": BIT.take(self._place_of(at.dealer)),
            "turn": np.array([bool(at.menu)], np.int64),
        }
        yield from (Piece(starts[name], shapes[name][0], bits) for name, bits in of_one.items())
        for name, by_seat in (("played", self._played), ("voids", at.voids())):
            yield from _by_seat(starts[name], shapes[name][1], self._by_place(by_seat))
        for first, said, own in zip(count(0, _PIECE), self._said, self._own):
            said = self._by_place(said)
            said[0] |= own.take(at.cell)
            for start, _, bits in _by_seat(starts["said"] + first, self._others, said):
                yield Piece(start, min(_PIECE, self._others - first), bits)

    def _by_place(self, by_seat: np.ndarray) -> np.ndarray:
        """From the observer clockwise, with nothing for any seat that is out."""
        at, seats = self._at, len(self._at.rules.seats)
        if at.players == seats:
            return at.around(by_seat)
        whole = np.zeros((seats, len(at)), by_seat.dtype)
        places = self._place_of(np.arange(at.players)[:, None])
        np.put_along_axis(whole, places, by_seat, axis=0)
        return whole

    def _place_of(self, seats: Numbers) -> Numbers:
        at = self._at
        places = at.chairs.take(seats) - at.chairs.take(at.turn)
        return places + len(at.rules.seats) * (places < 0)


def _by_seat(start: int, width: int, rows: Masks) -> Iterator[Piece]:
    return (Piece(start + place * width, width, bits) for place, bits in enumerate(rows))
