"""The last 13 tricks, in which both hands are known, solved exactly.

The search asks only whether the leader can take so many tricks, and remembers the bounds that it
has proved for each position. It leaves out no card but the equals of one that it tries.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from whist.games.equals import after_an_equal
from whist.rules import Card, Suit

Split = int
"""How one suit lies between two hands, with nothing kept but the order of its cards.

A split is a number: a 1, and then a bit for each card from the highest down, set if the card is
the leader's. So A-Q against K-3 is 0b1_1010, and so is 9-5 against 8-4. A card is known by its
place, counted from the lowest.
"""


def split_of(suit: Iterable[Card], leaders: Collection[Card]) -> Split:
    split = 1
    for card in sorted(suit, reverse=True):
        split = 2 * split + (card in leaders)
    return split


def without(split: Split, place: int) -> Split:
    return split >> (place + 1) << place | split & ((1 << place) - 1)


@cache
def turned_round(split: Split) -> Split:
    """The same cards, with the other player on lead."""
    return split ^ ((1 << (split.bit_length() - 1)) - 1)


@cache
def choices(split: Split) -> tuple[int, ...]:
    """The leader's cards from the lowest up, with one for each run of equals."""
    bottoms = split & ~after_an_equal(split, ~split)
    return tuple(place for place in range(split.bit_length() - 1) if bottoms >> place & 1)


class Strength(NamedTuple):
    """What the leader has in a suit."""

    length: int
    their_length: int
    masters: int
    """The cards that are higher than all of theirs."""
    sure_as_trumps: int
    """Those left over when each of their cards has captured one, if it can."""


@cache
def strength(split: Split) -> Strength:
    owners = bin(split)[3:]
    sure = captors = 0
    for owner in owners:
        if owner == "0":
            captors += 1
        elif captors:
            captors -= 1
        else:
            sure += 1
    masters = len(owners) - len(owners.lstrip("1"))
    return Strength(owners.count("1"), owners.count("0"), masters, sure)


@cache
def follows(split: Split, led: int) -> tuple[tuple[Split, bool], ...]:
    """For each way to follow, the suit that is left and whether the lead won; likeliest first."""
    theirs = choices(turned_round(split))
    over = [place for place in theirs if place > led]
    order = dict.fromkeys([*over[:1], *theirs])
    return tuple(
        (without(without(split, max(led, place)), min(led, place)), led > place) for place in order
    )


@cache
def throws(split: Split) -> tuple[Split, ...]:
    """What is left after each ruff or discard from this suit, the cheapest first."""
    return tuple(without(split, place) for place in choices(turned_round(split)))


Position = tuple[Split, ...]
"""Trumps, and then the other suits in sorted order, since their names make no difference."""


class OutOfNodes(Exception):
    """The search has used up its budget."""


class Solver:
    """It raises `OutOfNodes` once it has searched `budget` positions in all."""

    def __init__(self, trump: Suit, budget: int | None = None) -> None:
        self.nodes = 0
        self._budget = budget
        self._suits = sorted(Suit, key=lambda suit: suit is not trump)
        self._bounds: dict[Position, tuple[int, int]] = {}

    def tricks(self, leader: Collection[Card], follower: Collection[Card]) -> int:
        """How many the leader takes, with the best play on both sides."""
        position = self._position(leader, follower)
        least, most = _plain_bounds(position)
        while least < most:
            guess = (least + most + 1) // 2
            least, most = (guess, most) if self._takes(position, guess) else (least, guess - 1)
        return least

    def can_take(self, tricks: int, leader: Collection[Card], follower: Collection[Card]) -> bool:
        return self._takes(self._position(leader, follower), tricks)

    def _position(self, leader: Collection[Card], follower: Collection[Card]) -> Position:
        cards = (*leader, *follower)
        return _sorted(
            [split_of((c for c in cards if c.suit is suit), leader) for suit in self._suits]
        )

    def _takes(self, position: Position, wanted: int) -> bool:
        bounds = self._bounds.get(position)
        if bounds is None:
            bounds = self._bounds[position] = _plain_bounds(position)
        least, most = bounds
        if not least < wanted <= most:
            return wanted <= least
        self.nodes += 1
        if self._budget is not None and self.nodes > self._budget:
            raise OutOfNodes
        left = (sum(map(int.bit_length, position)) - len(position)) // 2
        for suit, place in _leads(position):
            if self._holds(_replies(position, suit, place), wanted, left):
                self._bounds[position] = wanted, most
                return True
        self._bounds[position] = least, wanted - 1
        return False

    def _holds(self, replies: Iterator[tuple[list[Split], bool]], wanted: int, left: int) -> bool:
        """Whether a lead brings in the tricks wanted, whatever is played to it."""
        for suits, won in replies:
            if won and not self._takes(_sorted(suits), wanted - 1):
                return False
            if not won and self._takes(_sorted([*map(turned_round, suits)]), left - wanted):
                return False
        return True


def _sorted(suits: Sequence[Split]) -> Position:
    return (suits[0], *sorted(suits[1:]))


def _plain_bounds(position: Position) -> tuple[int, int]:
    """The leader is sure of some trumps and of what can be cashed; the other, of some trumps."""
    trumps, *others = map(strength, position)
    can_draw = trumps.masters >= trumps.their_length
    least, left = trumps.sure_as_trumps, trumps.length
    for length, their_length, masters, _ in others:
        left += length
        least += length if can_draw and masters >= their_length else min(masters, their_length)
    return least, left - strength(turned_round(position[0])).sure_as_trumps


def _leads(position: Position) -> list[tuple[int, int]]:
    leads = [
        (_promise(split, place, suit == 0), suit, place)
        for suit, split in enumerate(position)
        for place in choices(split)
    ]
    return [(suit, place) for _, suit, place in sorted(leads, reverse=True)]


def _promise(split: Split, place: int, is_trump: bool) -> int:
    """Good leads are tried first. The order changes the time taken, never the answer."""
    length, their_length, masters, _ = strength(split)
    if not their_length:
        return -50 if is_trump else 100
    is_top = place == choices(split)[-1]
    return 10 * (length - their_length) + (15 if masters and is_top else 0) - place


def _replies(position: Position, suit: int, place: int) -> Iterator[tuple[list[Split], bool]]:
    """The suits that are left after each reply to a lead, and whether the lead won."""
    suits = list(position)
    if followed := follows(position[suit], place):
        for suits[suit], won in followed:
            yield suits, won
        return
    suits[suit] = without(position[suit], place)
    for other, split in enumerate(position):
        for left in throws(split):
            yield [*suits[:other], left, *suits[other + 1 :]], other != 0
