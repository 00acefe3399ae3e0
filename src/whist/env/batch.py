"""Many hands of any game in step: the simulator that Hard learns and searches on, with checks."""

from collections.abc import Iterable
from numbers import Integral
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

import whist
from whist.env.errors import BatchOver, IllegalCard, InvalidBatch
from whist.env.layout import Layout, Observation, new_game
from whist.env.numbering import Numbering, numbering
from whist.env.observer import Made, Observer
from whist.games import DEFAULT, Game, Hand, named
from whist.games.cards import card_of
from whist.games.classic.hand import classic_hand, from_classic
from whist.games.seats import seat_label, side_of
from whist.games.simulator import Dealt
from whist.games.simulator.cards import lowest
from whist.rules import IllegalPlay

Numbers = NDArray[np.int64]


class Batch:
    """`n` hands, each of which makes one move a step. Further keywords are house rules.

    A move is its place in the game's `moves`; a seat, in its `seats`; a suit, in S H D C. A step
    makes new arrays, so they may be kept. Those that are attributes are read-only.
    """

    def __init__(
        self,
        n: int,
        seed: int | None = None,
        game: str = DEFAULT.name,
        players: int | None = None,
        **rules: object,
    ) -> None:
        if not _is_integer(n) or n < 1:
            raise InvalidBatch(f"A batch has a whole number of hands from 1 up, not {n!r:.40}.")
        self._size, self._variant = int(n), named(game)
        self._new_game = new_game(self._variant, players, rules)
        self.layout = Layout(game, **self._new_game.rules.as_json())
        self._first = self._next_hand(self._new_game)
        self._seed(seed)
        self.reset()

    @classmethod
    def from_deals(cls, deals: Iterable[whist.Deal], seed: int | None = None) -> Self:
        """Classic Whist, with these very deals. The seed is for `random_cards` and later deals."""
        if not isinstance(deals, Iterable):
            raise InvalidBatch("from_deals takes a list of deals, such as [Deal.from_number(7)].")
        deals = list(deals)
        if not all(isinstance(deal, whist.Deal) for deal in deals):
            raise InvalidBatch("Each deal must be a whist.Deal, such as Deal.from_number(7).")
        batch = cls(len(deals), seed)
        batch._begin(Dealt.of([*map(from_classic, deals)], batch._at.seats))
        return batch

    def reset(self, seed: int | None = None, sheet: Game | None = None) -> None:
        """Shuffle and deal a game's first hand, or the next hand of a score `sheet`.

        Each dealer is drawn by lot, unless the sheet says who deals. With a seed, it is then as a
        new batch of that seed.
        """
        example = self._first if sheet is None else self._next_hand(sheet)
        if seed is not None:
            self._seed(seed)
        self._example, self._terms = example, example.view(example.deal.dealer)
        by_lot = not (sheet and sheet.sheet)
        self._begin(Dealt.like(self._terms, self._size, self._deals, by_lot))

    def _next_hand(self, sheet: Game) -> Hand:
        """An example, to deal the others like."""
        if not isinstance(sheet, Game) or sheet.rules != self._new_game.rules:
            raise InvalidBatch('"sheet" must be a score sheet of this game, under these rules.')
        # A classic deal number names its own dealer.
        seats = sheet.rules.seats
        return sheet.start_hand(sheet.deal(seats.index(sheet.next_dealer or seats[0])))

    def _seed(self, seed: int | None) -> None:
        if isinstance(seed, str | float) or (_is_integer(seed) and (seed or 0) < 0):
            raise InvalidBatch(
                f"A seed is a whole number from 0 up, not {seed!r:.40}. Name a game by game=."
            )
        self._deals, self._draws = np.random.default_rng(seed).spawn(2)

    def _begin(self, dealt: Dealt) -> None:
        self._dealt, self._at = dealt, self._variant.simulator()(self._terms, dealt)
        self._made: list[Made] = []
        self._observer: Observer | None = None

    def __len__(self) -> int:
        return self._size

    def __repr__(self) -> str:
        return f"<Batch of {self._size}: {self.played} moves made in each hand>"

    @property
    def legal(self) -> NDArray[np.bool]:
        """By hand and move: whether it may be made now."""
        return _read_only(self._numbering.legal(self._at.options))

    @property
    def _numbering(self) -> Numbering:
        return numbering(self.layout.moves, self._at.menu)

    @property
    def turn(self) -> Numbers:
        """Who is to move in each hand; at the end, who took the last trick."""
        return _read_only(self._at.chairs.take(self._at.turn))

    @property
    def trump(self) -> Numbers:
        """Each hand's trump suit; 4 where there is none, or none has been named yet."""
        return _read_only(self._at.trump)

    @property
    def tricks(self) -> Numbers:
        """By hand and side, in the order of the game's `sides`: the tricks that count."""
        return self._by_side(self._at.side_tricks())

    @property
    def points(self) -> Numbers:
        """By hand and side: what the hand has scored, which is nothing until it is over."""
        return self._by_side(self._at.points() if self.is_over else np.zeros_like(self._at.tricks))

    def _by_side(self, by_seat: NDArray[Any]) -> Numbers:
        sides = self._at.rules.sides
        numbers = np.zeros((self._size, len(sides)), np.int64)
        for seat, row in zip(self._at.seats, by_seat, strict=True):
            numbers[:, sides.index(side_of(seat))] = row
        return _read_only(numbers)

    @property
    def standing(self) -> NDArray[np.int16]:
        """By hand: the score as the seat in `turn` has it, as `Layout.standing` lays it out."""
        by_seat = [self.layout.standing(self._example.view(it)) for it in self._at.rules.seats]
        return _read_only(np.array(by_seat)[self.turn])

    @property
    def played(self) -> int:
        """How many moves have been made in each hand."""
        return len(self._made)

    @property
    def is_over(self) -> bool:
        return not self._at.menu

    def observe(self) -> Observation:
        """By hand: what the seat in `turn` may know, as `Layout` lays it out."""
        self._observer = self._observer or Observer(self.layout, self._at, self._made)
        return self._observer.observe()

    def random_cards(self) -> Numbers:
        """A legal move for each hand, all equally likely."""
        if self.is_over:
            raise BatchOver
        bits = self._at.options.copy()
        passed_over = (self._draws.random(self._size, np.float32) * np.bitwise_count(bits)).astype(
            np.int8
        )
        for count in range(passed_over.max()):
            bits &= bits - (passed_over > count).astype(np.int64)  # The lowest is dropped.
        return self._numbering.moves.take(lowest(bits))

    def step(self, cards: ArrayLike) -> None:
        """Make one move in each hand. If any is refused, none is made."""
        if self.is_over:
            raise BatchOver
        at, choices = self._at, self._checked(cards)
        is_turn = at.hand != 0
        self._made.append(Made(at.menu, at.cell, choices, at.beaters, is_turn))
        at.step(choices)

    def hand(self, index: int) -> Hand | whist.Hand:
        """One hand, with every card known. One of classic Whist is as `import whist` has it."""
        hand = self._hand(index)
        return classic_hand(hand) if self._variant is DEFAULT else hand

    def _hand(self, index: int) -> Hand:
        if not _is_integer(index) or not -self._size <= index < self._size:
            raise IndexError(f"The hands go from 0 to {self._size - 1}, and {index!r:.40} is none.")
        example = self._example
        made = (it for it in self._made if it.is_turn[index])
        deal = self._dealt.deal(index, example.deal, self._at.seats)
        moves = (it.menu[it.choices[index]] for it in made)
        return example.start(example.rules, deal, moves, example.standing)

    def _checked(self, moves: ArrayLike) -> Numbers:
        numbers = self._one_for_each_hand(moves)
        choices = self._numbering.choices(numbers)
        is_allowed = self._at.options >> choices & 1
        if not is_allowed.all():
            index = int(is_allowed.argmin())
            raise IllegalCard(index, self._why_not(index, np.asarray(moves, object)[index]))
        return choices

    def _one_for_each_hand(self, moves: ArrayLike) -> Numbers:
        wanted = f"A step takes one card or other move for each hand, in shape ({self._size},)"
        try:
            numbers = np.asarray(moves)
        except ValueError:
            raise InvalidBatch(f"{wanted}, not a ragged list.") from None
        if numbers.shape != (self._size,):
            short = numbers.ndim == 1 and len(numbers) < self._size
            lacking = f": hand {len(numbers)} has none" if short else ""
            raise InvalidBatch(f"{wanted}, not {numbers.shape}{lacking}.")
        if numbers.dtype.kind in "iu":
            return numbers.astype(np.intp, copy=False)
        # One stray value changes the type of a whole list, so look at each as it was given.
        given = np.asarray(moves, object)
        for index, move in enumerate(given):
            if not self._is_a_move(move):
                raise IllegalCard(index, self._why_not(index, move))
        return given.astype(np.intp)

    def _is_a_move(self, value: Any) -> bool:
        return _is_integer(value) and 0 <= value < len(self.layout.moves)

    def _why_not(self, index: int, number: Any) -> str:
        if not self._is_a_move(number):
            last = len(self.layout.moves) - 1
            return (
                f"{number!r:.40} is no card or other move: those are the integers from 0 to {last}."
            )
        move, hand = self.layout.moves[number], self.hand(index)
        seat, card = self._at.seats[self._at.turn[index]], card_of(move)
        refused = (
            f"{seat_label(seat)} cannot play {number}, {f'the {card.label}' if card else move}."
        )
        if hand.turn != seat:
            return f"{refused} A dog whose card has gone can only knock."
        try:
            hand.play(move)
        except IllegalPlay as error:
            return f"{refused} {error}"
        raise AssertionError("The simulator refused a move that the rules allow.")


def _is_integer(value: object) -> bool:
    return isinstance(value, Integral) and not isinstance(value, bool)


def _read_only(array: NDArray[Any]) -> NDArray[Any]:
    array.flags.writeable = False
    return array
