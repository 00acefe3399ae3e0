"""Trick play at many tables in step, of which a game overrides only what differs in it."""

from collections.abc import Iterable
from copy import copy
from functools import cache
from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import NDArray

from whist.games.cards import PACK_WITH_JOKERS
from whist.games.moves import Move
from whist.games.seats import Seat, side_of
from whist.games.simulator.cards import (
    ALL_CARDS,
    BEATERS,
    BIT,
    NO_CARD,
    ROW,
    SUIT_NUMBER,
    TRUMP_NUMBER,
    TRUMPS,
    WHOLE_SUIT,
    Masks,
    Numbers,
    either,
    lowest,
    mask_of,
)
from whist.games.simulator.dealing import Dealt, sizes_dealt
from whist.games.simulator.memory import Memory, Play
from whist.games.view import View

Menu = tuple[Move, ...]
"""The moves of one stage of a hand. A *choice* is a place in it."""


class Tables:
    """Hands of one kind, all at the same stage. It changes as they are played.

    A seat is its place in `seats`. Each has a turn in every trick, so one with no card left plays
    `NO_CARD`. Choices are taken to be legal: `whist.env.Batch` is the face that checks them.
    """

    cards: ClassVar[Menu] = PACK_WITH_JOKERS
    """The menu while tricks are played."""

    menu: Menu
    """Empty once the hands are over."""
    options: Masks
    """The legal choices, a bit for each."""
    turn: Numbers
    cell: Numbers
    """That seat's, as `cells` gives it."""
    hand: Masks
    """The cards of the seat whose turn it is."""
    place: int
    """How many seats have had their turn in this trick, or round of bids."""
    led: Masks
    """The whole suit that was led; none before the lead."""
    beaters: Masks
    """All the cards that beat what is on the table."""
    ahead: Numbers
    """The seat that holds the trick so far."""
    ranking: Numbers
    """Its number, times `ROW`."""

    def __init__(self, view: View, dealt: Dealt) -> None:
        """The view gives what all the tables share, such as the rules and the hands' sizes."""
        sizes, standing, tables = sizes_dealt(view), view.standing, len(dealt.dealer)
        self.rules, self.seats, self.players = view.rules, tuple(sizes), len(sizes)
        self.pack = mask_of(view.pack)
        self.dealer, self.turned, self.rest = dealt.dealer, dealt.turned, dealt.rest
        self.hands = dealt.hands.copy()
        self.tricks = np.zeros(self.hands.shape, np.int8)
        """By seat: those that count."""
        self.tricks_left = self.size = max(sizes.values())
        score = [[standing["score"][side_of(seat)] if standing else 0] for seat in sizes]
        self.score = np.array(score, np.intp).repeat(tables, axis=1)
        """By seat: its side's, before this hand."""
        self.hand_number = np.full(tables, standing["hand"] if standing else 0)
        """From 1; or 0 where the hand is played for itself alone."""
        self._columns = np.arange(tables)
        self._memory, self._unremembered = Memory(self.players, tables), list[Play]()
        self._rank_by(dealt.trump)
        self._open(view)
        self._offer()

    @classmethod
    def seen_in(cls, view: View) -> Self:
        """One table as a view has it. The other hands hold only what was seen going into them."""
        at = cls(view, Dealt.seen_in(view))
        at.follow(view.history, view.turn)
        return at

    def follow(self, history: Iterable[tuple[Seat, Move]], turn: Seat | None) -> None:
        """Make a hand's moves at the one table. Of a secret move, only its kind need be given."""
        for seat, move in history:
            self._pass_over_empty_hands(until=seat)
            self.step(np.array([self.menu.index(move) if move in self.menu else NO_CARD]))
        self._pass_over_empty_hands(until=turn)

    def _pass_over_empty_hands(self, until: Seat | None) -> None:
        while self.menu and self.seats[self.turn[0]] != until:
            self.step(np.array([NO_CARD]))

    def __len__(self) -> int:
        return len(self._columns)

    @property
    def turns_left(self) -> int:
        """At each table, counting only the cards that are played."""
        return self.players * self.tricks_left - self.place * (self.menu is self.cards)

    @property
    def chairs(self) -> Numbers:
        """By seat: its place among all the seats of the game, those that are out included."""
        return np.array([self.rules.seats.index(seat) for seat in self.seats])

    @property
    def trump(self) -> Numbers:
        return TRUMP_NUMBER.take(self.ranking)

    @property
    def suit_led(self) -> Numbers:
        return SUIT_NUMBER.take(self.ranking + lowest(self.led | BIT[NO_CARD]))

    def take(self, columns: Numbers) -> Self:
        """New tables that are copies of these ones."""
        other, memory = copy(self), copy(self.memory)
        for holder in (other, memory):
            for name, value in vars(holder).items():
                if isinstance(value, np.ndarray):
                    setattr(holder, name, value.take(columns, axis=-1))
        other._memory, other._unremembered, other._columns = memory, [], np.arange(len(columns))
        other._cells = other.cells(other._order)
        other.cell = other._cells[other.place]
        return other

    def lay_out(self, cards: Masks, seed: int) -> None:
        """Say what each of the game's seats holds, and then which hidden cards are in no hand."""
        self.hands = cards[self.chairs]
        self._place_the_rest(cards[-1], seed)
        self._offer()

    def step(self, choices: Numbers) -> None:
        """One choice at each table, by the seat whose turn it is."""
        if self.menu is self.cards:
            self._play(choices)
        else:
            self._call(choices)
        self._offer()

    def points(self) -> Numbers:
        """By seat, once the hands are over: what its side has scored."""
        return self.side_tricks()

    def edges(self) -> NDArray[np.float64]:
        """By seat: those points, less the other sides' average. A match measures this."""
        points, sides = self.points(), 2 if self.rules.partnership else self.players
        edges: NDArray[np.float64] = points - (points[:sides].sum(axis=0) - points) / (sides - 1)
        return edges

    def side_tricks(self) -> Numbers:
        """By seat: its side's tricks that count."""
        tricks = self.tricks.astype(np.intp)
        return tricks + np.roll(tricks, 2, axis=0) if self.rules.partnership else tricks

    # What the seat whose turn it is knows.

    @property
    def memory(self) -> Memory:
        """It is kept up only when asked for, so that play which needs none is the quicker."""
        for play in self._unremembered:
            self._memory.note(play, self.ranking, self._owed)
        self._unremembered.clear()
        return self._memory

    def outstanding(self) -> Masks:
        """As `View.outstanding`: the cards that others may hold."""
        return self.pack & ~(self.memory.gone | self.hand | self._laid_aside())

    def shown(self) -> Masks:
        """The cards that have been turned up, or shown to everyone."""
        return BIT.take(self.turned)

    def voids(self) -> Masks:
        """By seat, as `View.voids`: a bit for each suit."""
        return self.memory.voids()

    def around(self, by_seat: NDArray[Any]) -> NDArray[Any]:
        """The same, with the seat whose turn it is first, and the rest clockwise."""
        cells = self._cells
        return by_seat.take(np.concatenate([cells[self.place :], cells[: self.place]]))

    def from_turn(self, seats: Numbers) -> Numbers:
        """How many places they sit to the left of the seat whose turn it is."""
        return (seats - self.turn) % self.players

    def cells(self, seats: Numbers) -> Numbers:
        """Where these seats are in a flattened array that goes by seat."""
        return seats * len(self._columns) + self._columns

    # What a game overrides.

    def _open(self, view: View) -> None:
        self._begin_round(self.cards, self._left_of(self.dealer))

    def _call(self, choices: Numbers) -> None:
        """Choices from any menu but `cards`."""
        raise NotImplementedError

    def _legal(self) -> Masks:
        following = self.hand & self.led
        if self._owed is not None:
            following |= self.hand & self._owed * ((following == 0) & (self.led != 0))
        legal: Masks = following | self.hand * (following == 0)
        return legal

    def _end_trick(self) -> None:
        self.tricks += self.ahead == np.arange(self.players)[:, None]
        self.tricks_left -= 1
        self._begin_round(self.cards if self.tricks_left else (), self.ahead)

    def _place_the_rest(self, cards: Masks, seed: int) -> None:
        """It matters only where they may yet come into play."""

    def _laid_aside(self) -> Masks:
        """The cards that the seat whose turn it is knows to be in no hand."""
        return BIT.take(self.turned)

    # What it builds them from.

    def _rank_by(self, ranking: Numbers) -> None:
        self.ranking = ranking * ROW
        is_owed = self.rules.first_trick(None).must_trump
        self._owed: Masks | None = TRUMPS.take(self.ranking) if is_owed else None
        """What must be played, if it is held, by whoever cannot follow."""

    def _left_of(self, seats: Numbers) -> Numbers:
        left: Numbers = _rounds(self.players)[1].take(seats)
        return left

    def _begin_round(self, menu: Menu, first: Numbers) -> None:
        self.menu, self.place, self.ahead = menu, 0, first
        self._order = _rounds(self.players).take(first, axis=1)
        self._cells = self.cells(self._order)
        self.led = np.zeros(len(first), np.int64)
        self.beaters = np.full(len(first), ALL_CARDS, np.int64)

    def _offer(self) -> None:
        self.turn, self.cell = self._order[self.place], self._cells[self.place]
        self.hand = self.hands.take(self.cell)
        self.options = self._legal() if self.menu else np.zeros_like(self.hand)

    def _give_up(self, bits: Masks) -> None:
        self.hands.reshape(-1)[self.cell] = self.hand & ~bits

    def _play(self, cards: Numbers) -> None:
        bits, row = BIT.take(cards), self.ranking + cards
        wins = bits & self.beaters != 0
        self._give_up(bits)
        self._unremembered.append(Play(self.cell, cards, self.led, wins))
        self.beaters = either(wins, BEATERS.take(row), self.beaters)
        self.ahead = either(wins, self.turn, self.ahead)
        if not self.led.all():
            self.led = self.led | WHOLE_SUIT.take(row) * (self.led == 0)
        self.place += 1
        if self.place == self.players:
            self._end_trick()


@cache
def _rounds(players: int) -> Numbers:
    """By place in a round, and by its first seat."""
    return (np.arange(players)[:, None] + np.arange(players)) % players
