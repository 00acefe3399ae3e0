"""What a network is told: only what the seat whose turn it is may know, with seats counted from it.

A network answers by *slot*. Each suit has one for each standing, and a last for naming it as trump.
The other slots are the game's `calls`. Equal cards share the slot of the lowest of them.
"""

from functools import cache, cached_property
from typing import ClassVar, Generic, TypeVar

import numpy as np

from whist.games.moves import Move, choice_of, kind_of
from whist.games.network.fields import (
    Field,
    Words,
    flag,
    for_each,
    in_bits,
    in_words,
    joined,
    level,
    which,
)
from whist.games.network.lineup import SUITS, Lineup
from whist.games.network.shape import SLOTS, SUIT_SLOTS, WORD, Facts
from whist.games.simulator import Masks, Numbers, Tables
from whist.games.simulator.cards import JOKERS, NO_CARD, NO_SUIT, Flags, lowest, unpacked
from whist.games.simulator.memory import Seen
from whist.games.simulator.tables import Menu
from whist.rules import Rank, Suit

Seated = TypeVar("Seated", bound=Tables)

_LAST = WORD - 1
_LENGTH = np.frexp(np.arange(2**WORD))[1].astype(np.uint8)
"""Of a word: how many bits it has, up to its highest."""
_WORST = (1 << _LENGTH.astype(np.int32) >> 1).astype(np.uint16)


class Sight(Generic[Seated]):
    """Each game has one, which adds its own facts to these.

    A *glance* is all that the understudy is told. The player takes a *closer look* too, and the
    critic, which is only for training, is also told the *secrets*.
    """

    others: ClassVar[int]
    """The most other seats that there may be."""
    calls: ClassVar[tuple[Move, ...]] = ()

    def __init__(self, at: Seated) -> None:
        self.at, self.outstanding = at, at.outstanding()
        self._is_of_cards = len(at.menu) >= NO_CARD
        self._has_jokers = bool(at.pack & JOKERS)
        self.lineup = Lineup(self._live(), at.ranking, self._has_jokers)
        planes = self.lineup(np.array([at.hand, self.outstanding, at.beaters, at.options]))
        self.mine, self.theirs, self.beaters, legal = planes
        self._tied = legal & legal >> 1 & ~(self.beaters ^ self.beaters >> 1)
        """The legal cards that have an equal just beneath them."""
        self.allowed = self._allowed(legal & ~self._tied)
        """By table: the slots worth choosing among, in words."""

    def has_choice(self) -> Flags:
        has: Flags = np.bitwise_count(self.allowed).sum(axis=1) > 1
        return has

    def first_slots(self) -> Numbers:
        """By table: one that is allowed, which settles the matter where there is no choice."""
        slots: Numbers = in_bits(self.allowed).argmax(axis=1)
        return slots

    def facts(self, closely: bool) -> Facts:
        """In words. Those of a glance come first."""
        tables, looks = len(self.at), [(self._suit_glance(), self._table_glance())]
        looks += [(self._suits_closely(), self._table_closely())] if closely else []
        return Facts(
            np.concatenate([in_words(it, (NO_SUIT, tables)) for it, _ in looks], axis=-1),
            np.concatenate([in_words(it, (tables,)) for _, it in looks], axis=-1),
            self._marks(),
        )

    def choices(self, slots: Numbers) -> Numbers:
        """What the slots stand for. Of equals, the highest is led, and otherwise the lowest."""
        at = self.at
        if not self._is_of_cards:
            return _choices_by_slot(at.menu, self.calls).take(slots)
        suit, standing = np.divmod(slots % SUIT_SLOTS, WORD)
        if at.menu is at.cards and not at.place:
            tied = self._tied.take(suit * len(at) + np.arange(len(at)))
            standing = _LENGTH.take(~tied & (1 << standing) - 1).astype(np.intp)
        cards = np.where(slots < SUIT_SLOTS, self.lineup.card(suit, standing), NO_CARD)
        if self._has_jokers:
            return np.where(self.allowed.any(axis=1), cards, lowest(at.options & JOKERS))
        return cards

    def slots(self, choices: Masks) -> Words:
        """In words: the slots of a set of choices for each table, or of several sets for one."""
        if not self._is_of_cards:
            return self._in_slots(choices, None)
        cards, tied = self.lineup(choices), self._tied
        # The carry from a card runs down through its equals, to the lowest.
        return self._in_slots(choices, ((cards & tied) + tied | cards) & ~tied)

    def hands_of_others(self) -> Words:
        """By table, suit and seat: what a `belief` is about. The outstanding cards come last."""
        hands = Field(self.lineup(self.at.around(self.at.hands)[1:]), WORD)
        fields = [*for_each(hands, self.others), Field(self.theirs, WORD)]
        return in_words(fields, (NO_SUIT, len(self.at)))

    def secrets(self) -> tuple[Words, Words]:
        """For the suits, and for the table. Here cards go by their standing among those in play."""
        at, more = self.at, self._secret_cards()
        hands = at.around(at.hands)
        in_play = np.bitwise_or.reduce([*hands, *more])
        lineup = Lineup(in_play, at.ranking, self._has_jokers)
        held = lineup(hands)
        suits = [
            *for_each(Field(held, WORD), 1 + self.others),
            *(Field(lineup(cards), WORD) for cards in more),
            *for_each(level(np.bitwise_count(held[1:]), 5 if self.others > 3 else 8), self.others),
        ]
        jokers = for_each(Field(hands[1:] >> NO_CARD - 2 & 3, 2), self.others)
        return in_words(suits, (NO_SUIT, len(at))), in_words(jokers, (len(at),))

    # What a game adds to.

    def _live(self) -> Masks:
        return self.at.hand | self.outstanding

    def _suit_glance(self) -> list[Field]:
        is_led = self.at.led >> (len(Rank) * SUITS).astype(np.int64) & 1
        live_beaters = self.beaters if self.at.place else 0
        return [
            joined(Field(self.mine, _LAST), flag(self.lineup.is_trump)),
            joined(Field(live_beaters, _LAST), flag(is_led)),
            level(np.bitwise_count(self.mine), 6),
            level(np.bitwise_count(self.theirs), 10),
            flag(self.mine & live_beaters != 0),
            *for_each(flag(self.seen[1:] & Seen.VOID), self.others),
        ]

    def _table_glance(self) -> list[Field]:
        at, seats = self.at, self.others + 1
        return [
            level(at.tricks_left - 1, 12),
            flag(at.menu is at.cards),
            flag(~self.lineup.is_trump.any(axis=0)),
            flag(at.place == 0),
            flag(at.rules.first_trick(None).must_trump),
            which(at.players - 1 - at.place, seats),
            which(at.from_turn(at.ahead), seats),
        ]

    def _suits_closely(self) -> list[Field]:
        masters = np.bitwise_count(self.mine & ~(self.mine + 1))
        return [
            Field(_WORST.take(self.mine), WORD),
            level(masters, 5),
            level(np.bitwise_count(self.mine) - 6, 3),
            *for_each(Field(self.seen, 8), 1 + self.others),
        ]

    def _table_closely(self) -> list[Field]:
        return []

    def _secret_cards(self) -> list[Masks]:
        """Sets of cards, besides the hands, that the critic is shown."""
        return []

    # What it is built from.

    @cached_property
    def seen(self) -> Words:
        """By seat and suit."""
        seen = self.at.around(self.at.memory.seen)[:, None] >> (8 * SUITS).astype(np.int64)
        words: Words = (seen & 255).astype(np.uint16)
        return words

    def _allowed(self, cards: Words) -> Words:
        at = self.at
        allowed = self._in_slots(at.options, cards if self._is_of_cards else None)
        if self._is_of_cards and self._has_jokers:
            # At no trump a joker has no slot: it is the first to be given up, and the last led.
            is_idle = (at.options & JOKERS != 0) & ~self.lineup.is_trump.any(axis=0)
            allowed *= ~(is_idle & ((at.led != 0) | (at.menu is not at.cards)))[:, None]
        return allowed

    def _in_slots(self, choices: Masks, cards: Words | None) -> Words:
        if cards is None:
            by_slot = unpacked(choices)[:, _choices_by_slot(self.at.menu, self.calls)]
            return np.packbits(by_slot, axis=1, bitorder="little").copy().view(np.uint16)
        words = np.zeros((len(choices), SLOTS // WORD), np.uint16)
        words[:, :NO_SUIT] = cards.T
        return words

    def _marks(self) -> Words:
        """In each suit: the highest card and the lowest, the cheapest winner and the best loser."""
        cards = self.allowed[:, :NO_SUIT].T
        losers = cards & ~self.beaters
        marks = [cards & -cards, _WORST.take(cards), _WORST.take(cards ^ losers), losers & -losers]
        return np.array(marks).T


@cache
def _choices_by_slot(menu: Menu, calls: tuple[Move, ...]) -> Numbers:
    """A slot that is not on the menu has a choice that is never legal."""
    choices = np.full(SLOTS, len(menu))
    for choice, move in enumerate(menu):
        if kind_of(move) == "trump":
            choices[WORD * [*Suit].index(Suit(choice_of(move))) + _LAST] = choice
        else:
            choices[SUIT_SLOTS + calls.index(move)] = choice
    return choices
