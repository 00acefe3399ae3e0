"""A card's worth in classic Whist: its side's tricks, with the understudy in all four seats."""

from collections.abc import Sequence

import numpy as np

from whist.games.classic.players.book.book import by_the_book
from whist.games.classic.players.hard.conventions import WORTH_BREAKING, breach
from whist.games.classic.players.hard.impression import Impression, impression_of, varied_worlds
from whist.games.classic.players.hard.positions import Array, Positions
from whist.games.classic.players.hard.rollouts import last_positions
from whist.games.classic.players.reading import ClassicReading, runs_of_equals
from whist.games.classic.players.sure_things import error_in
from whist.games.classic.players.tips import fits
from whist.games.classic.players.worlds import PLAYED, seed_of
from whist.games.classic.view import View
from whist.games.moves import Move
from whist.games.search import Appraisal, Evaluator, Layout, Masks, Worlds, layout_of
from whist.rules import PACK, Card, Suit

_MOST_RIVALS = 3
_OUT_OF_REACH = 0.2
"""A card that Hard rates this much lower is not worth a trial."""


class Tricks(Evaluator[View]):
    """The networks take a world as a row of holders, so worlds are turned to and from bits."""

    slip, mistake, blunder = 0.1, 0.25, 0.75
    first_round = 32

    def likely_worlds(self, view: View, count: int, seed: int = 0) -> Worlds:
        layout, seed = layout_of(view.ranking), seed_of(view.seat_view) + seed
        holders = varied_worlds(view.seat_view, count, seed)
        hands = np.array([(holders == seat) @ _bits(layout) for seat in range(4)])
        starts = np.flatnonzero(np.append(True, np.diff(hands).any(axis=0)))
        return Worlds(layout, hands, np.zeros(count, np.int64), seed, np.diff(starts, append=count))

    def appraise(self, view: View, moves: Sequence[Move], worlds: Worlds) -> Appraisal:
        repeats = np.ones(len(worlds), np.intp) if worlds.repeats is None else worlds.repeats
        holds = worlds.hands[:, repeats.cumsum() - repeats, None] & _bits(worlds.layout) != 0
        holders = np.where(holds.any(axis=0), holds.argmax(axis=0), PLAYED).astype(np.int8)
        end = last_positions(view.seat_view, holders, [*map(Card, moves)])
        tricks, parts = _tricks(end, view.seat_view.seat.ordinal)

        def by_move(values: Array) -> Array:
            return values.reshape(-1, len(moves)).T.repeat(repeats, axis=1)

        parts = {name: by_move(part) for name, part in parts.items()}
        return Appraisal(moves, by_move(tricks), repeats, parts)

    def rivals(self, view: View, move: Move) -> Sequence[Move]:
        return rivals_of(ClassicReading(view.seat_view), impression_of(view.seat_view), Card(move))


def _tricks(end: Positions, seat: int) -> tuple[Array, dict[str, Array]]:
    """A side's total; and its tricks in each suit led, its ruffs, and the opponents' ruffs."""
    ours, ruffs = end.holder % 2 == seat % 2, end.took & end.strayed
    parts: dict[str, Array] = dict(zip(Suit, (end.took & ~ruffs & ours).sum(2).T, strict=True))
    parts["more-ruffs"] = (ruffs & ours).sum((1, 2))
    parts["fewer-ruffs"] = -(ruffs & ~ours).sum((1, 2))
    return (end.took & ours).sum((1, 2)), parts


def rivals_of(table: ClassicReading, impression: Impression, card: Card) -> list[Card]:
    """One card of each other run that Hard might play. Of many, the book's and the best rated."""
    expected = impression.tricks

    def is_fair(rival: Card) -> bool:
        if error_in(table, rival) or rival in impression.rude:
            return False
        broken = None if breach(table, card) else breach(table, rival)
        least = WORTH_BREAKING[broken] if broken else -_OUT_OF_REACH
        return expected[rival] - expected[card] >= least

    usual = by_the_book(table).move
    cards = [_conventional(table, run) for run in runs_of_equals(table.view) if card not in run]
    cards.sort(key=lambda rival: (rival is usual, expected[rival]), reverse=True)
    return list(filter(is_fair, cards))[:_MOST_RIVALS]


def _conventional(table: ClassicReading, run: Sequence[Card]) -> Card:
    return next((card for card in reversed(run) if any(fits(table, card))), run[-1])


def _bits(layout: Layout) -> Masks:
    return np.array([layout.bits[card] for card in PACK], np.int64)


EVALUATOR = Tricks()
