"""What everyone at the tables has seen of the play so far."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from whist.games.cards import PACK_WITH_JOKERS
from whist.games.simulator.cards import (
    BIT,
    NO_CARD,
    NO_SUIT,
    RANKINGS,
    ROW,
    SUIT_NUMBER,
    TRUMPS,
    WHOLE_SUIT,
    Flags,
    Masks,
    Numbers,
    lowest,
)
from whist.rules import Rank


class Seen(IntEnum):
    """What a seat has been seen to do in a suit."""

    VOID = 1
    OPENED = 2
    """It was the first to lead the suit."""
    THROWN = 4
    """It played the suit to a trick of another."""
    THROWN_FIRST = 8
    """That was the first card that it threw off, trumps aside."""
    LOST = 16
    """It followed suit, and did not beat what was on the table."""
    WON = 32
    HIGH = 64
    """It played one of the four best cards, or a joker."""
    AGAIN = 128


_IN_EVERY_SUIT = 0x01010101
_PLAYED = Seen.THROWN | Seen.LOST | Seen.WON
_IN_SUIT = (np.int64(1) << 8 * SUIT_NUMBER) * (SUIT_NUMBER != NO_SUIT)
_HIGH = np.zeros(len(SUIT_NUMBER), np.uint8)
for _place, _ranking in enumerate(RANKINGS):
    _high = [_ranking.power(card) >= Rank.JACK for card in PACK_WITH_JOKERS]
    _HIGH[_place * ROW :][: len(_high)] = np.multiply(_high, Seen.HIGH)


class Play(NamedTuple):
    cells: Numbers
    cards: Numbers
    led: Masks
    """Before this card."""
    wins: Flags


class Memory:
    def __init__(self, players: int, tables: int) -> None:
        self.gone: Masks = np.zeros(tables, np.int64)
        """The cards played, those on the table included."""
        self.opened: Masks = np.zeros(tables, np.int64)
        """The whole suits that have been led."""
        self.seen: Masks = np.zeros((players, tables), np.int64)
        """By seat: a byte of `Seen` for each suit."""

    def voids(self) -> Masks:
        """By seat: a bit for each suit. The product gathers the bytes' lowest bits."""
        return (self.seen & Seen.VOID * _IN_EVERY_SUIT) * 0x01020408 >> 24 & 15

    def note(self, play: Play, ranking: Numbers, owed: Masks | None) -> None:
        cells, cards, led, wins = play
        bits, row, seen = BIT.take(cards), ranking + cards, self.seen.take(cells)
        is_lead, follows = led == 0, bits & led != 0
        strays = ~(is_lead | follows) & (cards != NO_CARD)
        in_suit, opened = _IN_SUIT.take(row), is_lead & (bits & self.opened == 0)
        is_first = (seen & Seen.THROWN_FIRST * _IN_EVERY_SUIT | bits & TRUMPS.take(ranking)) == 0
        news = {
            Seen.OPENED: opened,
            Seen.THROWN: strays,
            Seen.THROWN_FIRST: strays & is_first,
            Seen.LOST: follows & ~wins,
            Seen.WON: wins,
            Seen.AGAIN: seen & in_suit * _PLAYED != 0,
        }
        byte = sum(
            (is_so.view(np.uint8) * np.uint8(it) for it, is_so in news.items()), _HIGH.take(row)
        )
        seen |= in_suit * byte | strays * _void_in(led, ranking)
        if owed is not None:
            seen |= (strays & (bits & owed == 0)) * _void_in(owed, ranking)
        self.seen.reshape(-1)[cells] = seen
        self.gone = self.gone | bits
        self.opened = self.opened | WHOLE_SUIT.take(row) * is_lead


def _void_in(suit: Masks, ranking: Numbers) -> Masks:
    """`Seen.VOID`, in that suit's byte."""
    bits: Masks = _IN_SUIT.take(ranking + lowest(suit | BIT[NO_CARD]))
    return bits
