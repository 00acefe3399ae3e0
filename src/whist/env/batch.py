"""Many classic hands in step: the simulator that Hard is trained and judged on, with checks."""

from collections.abc import Iterable
from functools import cached_property
from numbers import Integral
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from whist.env.errors import BatchOver, IllegalCard, InvalidBatch
from whist.env.layout import Layout, Observation
from whist.games.classic.players.hard import positions
from whist.games.classic.players.hard.positions import NO_CARD, NO_TRUMP, UNPLAYED, Array, Positions
from whist.rules import PACK, SEATS, Deal, Hand, IllegalPlay, Suit

_LAYOUT = Layout()
_FOUR = np.arange(4, dtype=np.int8)


def observations(at: Positions, tricks: Array) -> Observation:
    """What the seat whose turn it is may know. Every hand is as many cards in as the others."""
    n, played = len(at.turn), int(at.played[0])
    rows, turn = np.arange(n), at.turn[:, None]
    when, seat = at.when.reshape(n, 52), (at.holder.reshape(n, 52) - turn) & 3
    gone, mine = when != UNPLAYED, seat == 0
    observed = np.zeros((n, _LAYOUT.size), np.int8)
    parts = _LAYOUT.split(observed)

    parts["hand"][:] = mine & ~gone
    for place in range(4):
        parts["played"][:, place] = gone & (seat == place)
    parts["table"][:] = gone & (when >= played - played % 4)
    parts["order"][:] = (when + 1) * gone
    # Where there is no such card, its index of -1 only writes a 0.
    parts["winning"][rows, at.best] = at.best >= 0
    parts["turned"][rows, at.turned] = at.turned >= 0
    parts["shown"][rows, at.turned] = (at.turned >= 0) & ~(gone | mine)[rows, at.turned]

    seats = (turn + _FOUR) & 3
    parts["trump"][:] = at.trump[:, None] == _FOUR
    parts["led"][:] = at.led[:, None] == _FOUR
    parts["voids"][:] = at.voids[rows[:, None], :, seats]
    parts["dealer"][:] = seats == at.dealer[:, None]
    parts["turn"][:, 0] = played < 52
    parts["tricks"][:] = tricks[rows[:, None], seats & 1]
    parts["held"][:] = 13 - played // 4 - (_FOUR + played % 4 > 3)
    return observed


Numbers = NDArray[np.int64]

_ROUND_THE_TABLE = np.arange(52) % 4


class Batch:
    """`n` hands, each of which plays one card a step.

    A card is its place in `PACK`; a seat, in `SEATS`; a suit, in S H D C. A step makes new
    arrays, so they may be kept. Those that are attributes are read-only.
    """

    def __init__(self, n: int, seed: int | None = None) -> None:
        if not _is_integer(n) or n < 1:
            raise InvalidBatch(f"A batch has a whole number of hands from 1 up, not {n!r:.40}.")
        self._size = int(n)
        self._seed(seed)
        self.reset()

    @classmethod
    def from_deals(cls, deals: Iterable[Deal], seed: int | None = None) -> Self:
        """A batch of these very deals. The seed is for `random_cards`, and for later deals."""
        if not isinstance(deals, Iterable):
            raise InvalidBatch("from_deals takes a list of deals, such as [Deal.from_number(7)].")
        deals = list(deals)
        if not all(isinstance(deal, Deal) for deal in deals):
            raise InvalidBatch("Each deal must be a whist.Deal, such as Deal.from_number(7).")
        batch = cls(len(deals), seed)
        fields = zip(*(positions.deal_as_arrays(deal).values() for deal in deals), strict=True)
        batch._begin(*(np.array(field, np.int8) for field in fields))
        return batch

    def reset(self, seed: int | None = None) -> None:
        """Shuffle and deal again. Each dealer is drawn by lot, and turns up a card for trump.

        With a seed, it is then as a new batch of that seed.
        """
        if seed is not None:
            self._seed(seed)
        n, rng = self._size, self._deals
        # Sorting random numbers, each with a seat in its last two bits, is the quickest shuffle.
        lots = rng.integers(2**61, size=(n, 52)) << 2 | _ROUND_THE_TABLE
        lots.sort()
        holder = lots.astype(np.int8) & 3
        # Any card is as likely to be turned as any other, and whoever holds it is the dealer.
        turned = rng.integers(52, size=n, dtype=np.int8)
        dealer = holder[np.arange(n), turned]
        self._begin(holder.reshape(n, 4, 13), dealer, turned // 13, turned)

    def _seed(self, seed: int | None) -> None:
        self._deals, self._draws = np.random.default_rng(seed).spawn(2)

    def _begin(self, holder: Array, dealer: Array, trump: Array, turned: Array) -> None:
        self._trump = _read_only(trump.astype(np.int64))
        self._tricks = _read_only(np.zeros((self._size, 2), np.int64))
        self._move_to(positions.start(np, holder, dealer, trump, turned))

    def _move_to(self, at: Positions) -> None:
        self._at, self._legal_bits = at, positions.legal_bits(np, at)
        self._now = _Now(at, self._legal_bits)

    def __len__(self) -> int:
        return self._size

    def __repr__(self) -> str:
        return f"<Batch of {self._size}: {self.played} cards played in each hand>"

    @property
    def legal(self) -> NDArray[np.bool]:
        """By hand and card: whether it may be played now."""
        return self._now.legal

    @property
    def turn(self) -> Numbers:
        """Who is to play in each hand; at the end, who took the last trick."""
        return self._now.turn

    @property
    def trump(self) -> Numbers:
        """Each hand's trump suit; 4 for a deal that has none."""
        return self._trump

    @property
    def tricks(self) -> Numbers:
        """By hand and side, North-South first: the finished tricks that it has won."""
        return self._tricks

    @property
    def played(self) -> int:
        """How many cards have been played in each hand."""
        return int(self._at.played[0])

    @property
    def is_over(self) -> bool:
        return self.played == 52

    def observe(self) -> Observation:
        """By hand: what the seat in `turn` may know, as `Layout` lays it out."""
        return observations(self._at, self._tricks)

    def random_cards(self) -> Numbers:
        """A legal card for each hand, all equally likely."""
        if self.is_over:
            raise BatchOver
        bits = self._legal_bits.copy()
        passed_over = (self._draws.random(self._size) * np.bitwise_count(bits)).astype(np.int8)
        for count in range(passed_over.max()):
            bits &= bits - (passed_over > count)  # The lowest card is dropped.
        cards: Numbers = np.bitwise_count(~bits & (bits - 1)).astype(np.int64)
        return cards

    def step(self, cards: ArrayLike) -> None:
        """Play one card in each hand. If any is refused, none is played."""
        if self.is_over:
            raise BatchOver
        self._move_to(positions.play(np, self._at, self._checked(cards)))
        if self.played % 4 == 0:
            east_west = self._at.turn & 1
            self._tricks = _read_only(self._tricks + np.stack([1 - east_west, east_west], 1))

    def hand(self, index: int) -> Hand:
        """One hand as the rules library has it, with every card known."""
        at = Positions(*(field[index] for field in self._at))
        holder, when = at.holder.ravel(), at.when.ravel()
        deal = Deal(
            tuple(tuple(PACK[card] for card in np.flatnonzero(holder == s.ordinal)) for s in SEATS),
            SEATS[at.dealer],
            None if at.trump == NO_TRUMP else list(Suit)[at.trump],
            None if at.turned == NO_CARD else PACK[at.turned],
        )
        return Hand.start(deal, [PACK[card] for card in when.argsort()[: self.played]])

    def _checked(self, cards: ArrayLike) -> Array:
        numbers = self._one_for_each_hand(cards)
        in_pack = (numbers >= 0) & (numbers < 52)
        small = (numbers * in_pack).astype(np.int8)
        allowed = in_pack & (self._legal_bits >> small & 1 == 1)
        if not allowed.all():
            index = int(allowed.argmin())
            raise IllegalCard(index, self._why_not(index, int(numbers[index])))
        return small

    def _one_for_each_hand(self, cards: ArrayLike) -> NDArray[Any]:
        wanted = f"A step takes one card for each hand, in shape ({self._size},)"
        try:
            numbers = np.asarray(cards)
        except ValueError:
            raise InvalidBatch(f"{wanted}, not a ragged list.") from None
        if numbers.shape != (self._size,):
            short = numbers.ndim == 1 and len(numbers) < self._size
            lacking = f": hand {len(numbers)} has none" if short else ""
            raise InvalidBatch(f"{wanted}, not {numbers.shape}{lacking}.")
        if numbers.dtype.kind in "iu":
            return numbers
        # One stray value changes the type of a whole list, so look at each as it was given.
        given = np.asarray(cards, object)
        for index, card in enumerate(given):
            if not _is_integer(card) or not 0 <= card < 52:
                raise IllegalCard(index, _no_card(card))
        return given.astype(np.int64)

    def _why_not(self, index: int, card: int) -> str:
        if not 0 <= card < 52:
            return _no_card(card)
        hand = self.hand(index)
        try:
            hand.play(PACK[card])
        except IllegalPlay as error:
            return f"{hand.trick.turn.label} cannot play {card}, the {PACK[card].label}. {error}"
        raise AssertionError("The simulator refused a card that the rules allow.")


class _Now:
    """The arrays of one step, each made when it is first wanted."""

    def __init__(self, at: Positions, legal_bits: Numbers) -> None:
        self._at, self._legal_bits = at, legal_bits

    @cached_property
    def legal(self) -> NDArray[np.bool]:
        octets = self._legal_bits.astype("<i8", copy=False).view(np.uint8).reshape(-1, 8)
        return _read_only(np.unpackbits(octets, 1, count=52, bitorder="little").view(bool))

    @cached_property
    def turn(self) -> Numbers:
        return _read_only(self._at.turn.astype(np.int64))


def _is_integer(value: object) -> bool:
    return isinstance(value, Integral) and not isinstance(value, bool)


def _no_card(value: object) -> str:
    return f"{value!r:.40} is no card. A card is an integer from 0 to 51, its place in PACK."


def _read_only(array: NDArray[Any]) -> NDArray[Any]:
    array.flags.writeable = False
    return array
