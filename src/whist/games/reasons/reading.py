"""The trick on the table, as the seat whose turn it is can work it out."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import ClassVar

from whist.games.cards import AnyCard, Joker
from whist.games.equals import runs_of_equals
from whist.games.reasons.claims import Claim, Phrasebook
from whist.games.seats import Seat, clockwise_after
from whist.games.view import View
from whist.rules import Rank, Suit

_PLAINLY = (
    *("sure-lead", "master-lead", "highest-lead", "lowest-lead", "leads"),
    *("over-ruff", "ruff-only", "ruff-lowest", "ruffs"),
    *("wins-cheaply", "wins-last", "sure-win", "master", "cheapest-winner", "highest-winner"),
    *("beats", "cannot-win", "cannot-over-ruff", "cannot-ruff", "could-ruff", "discards"),
    *("cannot-beat", "holds-back"),
)


class Reading:
    """Every list of cards has the cheapest first."""

    book: ClassVar[Phrasebook] = Phrasebook("whist.games.reasons")

    def __init__(self, view: View) -> None:
        self.view: View = view
        self.suit_of: Callable[[AnyCard], Suit | None] = view.ranking.suit_of
        self.worth: Callable[[AnyCard], tuple[bool, bool, int]] = view.ranking.worth
        self.led: Suit | None = view.trick.suit_led
        best = view.trick.best
        self.ahead: Seat | None = best[0] if best else None
        self.best: AnyCard | None = best[1] if best else None
        self.hand: list[AnyCard] = sorted(view.hand, key=self.worth)
        self.cards: list[AnyCard] = list(view.trick.legal_cards(tuple(self.hand)))
        """The legal ones."""
        self.winners: list[AnyCard] = [card for card in self.cards if view.trick.would_win(card)]
        self.losers: list[AnyCard] = [card for card in self.cards if card not in self.winners]
        self.trumps: list[AnyCard] = self.mine(view.trump) if view.trump else []

    @cached_property
    def out(self) -> Sequence[AnyCard]:
        """What others may hold."""
        return self.view.outstanding

    @cached_property
    def to_come(self) -> list[Seat]:
        """Who has yet to play to this trick."""
        view, acted = self.view, {self.view.seat}
        acted.update(step["seat"] for step in view.trick_steps)
        others = clockwise_after(view.seat, view.rules.seats)
        return [seat for seat in others if view.cards_left[seat] and seat not in acted]

    @cached_property
    def voids(self) -> dict[Seat, frozenset[Suit]]:
        return {seat: self.view.voids(seat) for seat in self.view.rules.seats}

    @cached_property
    def runs(self) -> list[list[AnyCard]]:
        return runs_of_equals(self.view, self.out)

    def mine(self, suit: Suit | None) -> list[AnyCard]:
        return self.view.ranking.best_first(suit, self.hand)[::-1]

    def fellows(self, card: AnyCard) -> list[AnyCard]:
        """My cards of this card's suit, itself included."""
        return self.mine(self.suit_of(card))

    def without(self, card: AnyCard) -> list[AnyCard]:
        """My hand, once this card has gone."""
        return [other for other in self.hand if other is not card]

    def is_equal(self, card: AnyCard, other: AnyCard) -> bool:
        """Whether two legal cards are worth the same."""
        return any(card in run and other in run for run in self.runs)

    def differ_later(self, lower: AnyCard, higher: AnyCard) -> bool:
        """Of one suit. Two with only this trick's between them are equals once it is gathered."""
        beats = self.view.ranking.beats
        return any(beats(higher, it) and beats(it, lower) for it in self.out)

    def threats(self, card: AnyCard) -> list[AnyCard]:
        """The cards that might yet be played to this trick, and would beat this one."""
        beats = self.view.ranking.beats
        return [other for other in self._may_come if beats(other, card)]

    @cached_property
    def _may_come(self) -> list[AnyCard]:
        if not self.to_come:
            return []
        gone = frozenset.intersection(*(self.voids[seat] for seat in self.to_come))
        return [card for card in self.out if self.suit_of(card) not in gone]

    def is_sure(self, card: AnyCard) -> bool:
        """Whether it wins this trick, wherever the unseen cards lie."""
        return card in self.winners and bool(self.suit_of(card)) and not self.threats(card)

    def is_master(self, card: AnyCard) -> bool:
        """Whether nobody else can have a higher card of its suit."""
        return bool(self.suit_of(card)) and not self.better_out(card)

    def better_out(self, card: AnyCard) -> list[AnyCard]:
        """The higher cards of its suit that others may hold."""
        beats = self.view.ranking.beats
        return [other for other in self.out_by_suit[self.suit_of(card)] if beats(other, card)]

    @cached_property
    def out_by_suit(self) -> dict[Suit | None, list[AnyCard]]:
        best_first = self.view.ranking.best_first
        return {suit: best_first(suit, self.out)[::-1] for suit in (*Suit, None)}

    def is_trump(self, card: AnyCard) -> bool:
        return self.view.trump is not None and self.suit_of(card) is self.view.trump

    def is_side(self, card: AnyCard) -> bool:
        return self.suit_of(card) not in (None, self.view.trump)

    def follows(self, card: AnyCard) -> bool:
        return self.led is not None and self.suit_of(card) is self.led

    def is_ruff(self, card: AnyCard) -> bool:
        return self.is_side_led and self.is_trump(card)

    def is_discard(self, card: AnyCard) -> bool:
        return self.led is not None and not self.follows(card) and not self.is_trump(card)

    @property
    def is_side_led(self) -> bool:
        return self.led not in (None, self.view.trump)

    @property
    def is_ruffed(self) -> bool:
        return self.best is not None and self.is_ruff(self.best)

    # Claims.

    def claim(self, id: str, card: AnyCard, **about: object) -> Claim:
        """Any sentence of the book, which the caller has found true of this card."""
        given = {"card": card, "suit": self.suit_of(card), "best": self.best, "led": self.led}
        return self.book.claim(id, **{**given, **about})

    def first_true(self, card: AnyCard, *ids: str) -> list[Claim]:
        """The first of these shared sentences that is true of a legal card, if any is."""
        id = next((id for id in ids if is_true(self, card, id)), None)
        return (
            [self.claim(id, card, holding=holding_in_words(self.fellows(card)[::-1]))] if id else []
        )

    def no_choice(self, card: AnyCard) -> list[Claim]:
        """A forced card has no motive. Empty if there is a real choice."""
        return self.first_true(card, "last-card", "only-card", "no-difference")

    def plainly(self, card: AnyCard) -> list[Claim]:
        """What a card does, with no motive. Empty only for a joker that is led at no trump."""
        return self.no_choice(card) or self.first_true(card, *_PLAINLY)


def holding_in_words(cards: Sequence[AnyCard]) -> str:
    """One suit's cards, given from the best down, as in "K-10-4"."""
    if cards[1:]:
        return "-".join(map(_short, cards))
    return f"only the {cards[0].label if isinstance(cards[0], Joker) else cards[0].rank.label}"


def _short(card: AnyCard) -> str:
    if isinstance(card, Joker):
        return card.label
    return "10" if card.rank is Rank.TEN else card.rank.letter


Truth = Callable[[Reading, AnyCard], object]
"""When a shared sentence is true of a legal card."""

ANYWHERE: dict[str, Truth] = {
    "last-card": lambda t, c: len(t.view.hand) == 1,
    "only-card": lambda t, c: len(t.cards) == 1 and t.suit_of(c),
    "no-difference": lambda t, c: len(t.cards) > 1 and len(t.runs) == 1,
    "makes-void": lambda t, c: t.is_side(c) and t.fellows(c) == [c] and t.trumps,
    "held": lambda t, c: t.suit_of(c),
}

ON_LEAD: dict[str, Truth] = {
    "sure-lead": lambda t, c: t.is_sure(c),
    "master-lead": lambda t, c: t.is_master(c) and not t.is_sure(c),
    "highest-lead": lambda t, c: t.suit_of(c) and t.fellows(c)[1:][-1:] == [c],
    "lowest-lead": lambda t, c: t.suit_of(c) and t.fellows(c)[:-1][:1] == [c],
    "leads": lambda t, c: t.suit_of(c),
}

WINNING: dict[str, Truth] = {
    "wins-cheaply": lambda t, c: not t.to_come and c is t.winners[0],
    "wins-last": lambda t, c: not t.to_come,
    "sure-win": lambda t, c: t.to_come and t.is_sure(c),
    "master": lambda t, c: t.is_master(c) and not t.is_sure(c),
    "cheapest-winner": lambda t, c: c is t.winners[0],
    "highest-winner": lambda t, c: (
        t.fellows(c)[1:][-1:] == [c] and len(t.threats(c)) < len(t.threats(t.winners[0]))
    ),
    "beats": lambda t, c: True,
    "ruff-only": lambda t, c: t.is_ruff(c) and t.trumps == [c],
    "ruff-lowest": lambda t, c: t.is_ruff(c) and t.trumps[:-1][:1] == [c],
    "over-ruff": lambda t, c: t.is_ruffed and c is t.winners[0],
    "ruffs": lambda t, c: t.is_ruff(c),
}

LOSING: dict[str, Truth] = {
    "cannot-win": lambda t, c: not t.winners and t.follows(c) and c is t.cards[0],
    "cannot-ruff": lambda t, c: t.is_discard(c) and t.view.trump and not t.trumps and t.is_side_led,
    "cannot-over-ruff": lambda t, c: t.is_discard(c) and t.is_ruffed and t.trumps and not t.winners,
    "cannot-beat": lambda t, c: not t.winners,
    "holds-back": lambda t, c: t.winners,
    "could-ruff": lambda t, c: t.is_discard(c) and t.suit_of(c) and t.winners,
    "discards": lambda t, c: t.is_discard(c) and t.suit_of(c),
    "cheapest-discard": lambda t, c: t.is_discard(c) and t.worth(c) == t.worth(t.cards[0]),
}

SHARED = frozenset({*ANYWHERE, *ON_LEAD, *WINNING, *LOSING})


def is_true(table: Reading, card: AnyCard, id: str) -> bool:
    if id not in SHARED:
        raise KeyError(f"No shared sentence has the id {id!r}.")
    here = ON_LEAD if table.best is None else WINNING if card in table.winners else LOSING
    truth = ANYWHERE.get(id) or here.get(id)
    return bool(truth and truth(table, card))
