"""How one suit lies between two hands, with nothing kept but the order of its cards.

A split is a number: a 1, and then a bit for each card from the highest down, set if the card is
the leader's. So A-Q against K-3 is 0b1_1010, and so is 9-5 against 8-4. A card is known by its
place, counted from the lowest.
"""

from collections.abc import Collection, Iterable
from functools import cache
from typing import NamedTuple

from whist.games.equals import after_an_equal
from whist.rules import Card

Split = int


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
