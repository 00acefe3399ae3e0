"""From a card to its reason. Every sentence is a claim that a test of the view has found true."""

from collections.abc import Sequence
from dataclasses import dataclass

from whist.games.classic.players.book.book import by_the_book, plain_card
from whist.games.classic.players.book.faults import error_in
from whist.games.classic.players.book.fits import LAST_RESORT, fit, fits
from whist.games.classic.players.book.reading import Reading
from whist.games.classic.players.decision import Decision, check_turn
from whist.games.classic.players.phrases import claim
from whist.games.classic.players.tips import TIPS, Tip
from whist.games.classic.players.untipped import purpose, what_it_does
from whist.games.reasons.claims import HOLDER, PLAYER, Claim, Voice, say
from whist.rules import Card, IllegalPlay, Rank, SeatView, Suit


@dataclass(frozen=True, slots=True)
class Reason:
    card: Card
    tip: str | None
    claims: Sequence[Claim]

    def told(self, table: Reading, voice: Voice = PLAYER) -> Decision:
        """Only the computer, looking back, needs to say what it held."""
        claims = [*self.claims, *(_held(table, self.card) if voice is PLAYER else ())]
        public = say([each for each in claims if each.is_open], voice)
        tip = TIPS[self.tip] if self.tip else None
        return Decision(self.card, tip, public, say(claims, voice), tuple(claims))


@dataclass(frozen=True, slots=True)
class Fault:
    """A plain error, such as an honour thrown under a higher card."""

    sentence: str
    """What is wrong with the card, as said to its holder."""
    instead: Card


def advice(view: SeatView, *, to_holder: bool = False) -> tuple[Decision, ...]:
    """Every legal card that a tip explains, once for each such tip, Normal's choice first.

    There is always at least one. With `to_holder`, the words speak to whoever holds the cards.
    """
    table = read(view)
    fitting = [(card, tip) for card in view.legal_cards for tip, _ in fits(table, card)]
    return tuple(
        by_tip(table, card, tip).told(table, voice_for(to_holder))
        for card, tip in dict.fromkeys([by_the_book(table), *fitting])
    )


def explain(view: SeatView, card: Card, *, to_holder: bool = False) -> Decision:
    """A true account of any legal card: its tip, or its fault, or failing both what it does."""
    table, card = read(view, card), Card(card)
    reason = tipped(table, card) or faulted(table, card) or plain(table, card)
    return reason.told(table, voice_for(to_holder))


def tips_for(view: SeatView, card: Card) -> tuple[Tip, ...]:
    """The tips that a legal card fits, the most telling first."""
    return tuple(TIPS[tip] for tip, _ in fits(read(view, card), Card(card)))


def fault_of(view: SeatView, card: Card) -> Fault | None:
    """The plain error that a legal card is, if it is one."""
    table = read(view, card)
    error = error_in(table, Card(card))
    return Fault(error.said(HOLDER), plain_card(table)[0]) if error else None


def read(view: SeatView, card: Card | None = None) -> Reading:
    check_turn(view)
    if card and card not in view.legal_cards:
        raise IllegalPlay(f"{view.seat.label} may not play the {Card(card).label} now.")
    return Reading(view)


def voice_for(to_holder: bool) -> Voice:
    return HOLDER if to_holder else PLAYER


def no_choice(table: Reading) -> Reason | None:
    """A forced card has no motive, so its only tip can be to follow suit."""
    card, *others = table.view.legal_cards
    if others:
        return None
    tip = "follow-suit" if card.suit is table.trick.suit_led else None
    is_last = len(table.view.hand) == 1
    return Reason(card, tip, [claim("last-card" if is_last else "only-card", suit=card.suit)])


def no_real_choice(table: Reading, card: Card) -> Reason | None:
    """With one suit left, and all its cards equal, a lead has no motive either."""
    if table.place or not 1 < len(table.view.hand) == len(table.equals(card)):
        return no_choice(table)
    claims = [claim("only-suit", suit=card.suit), claim("all-equal", suit=card.suit)]
    return Reason(card, None, claims)


def by_tip(table: Reading, card: Card, tip: str) -> Reason:
    """The reason for a card that fits this tip."""
    forced = no_real_choice(table, card)
    return Reason(card, tip, forced.claims if forced else fit(table, card, tip))


def tip_of(table: Reading, card: Card) -> str | None:
    """The one tip that Hint, Why? and the review all name for a card: the book's, or the first."""
    usual, tip = by_the_book(table)
    return tip if card is usual else next((tip for tip, _ in fits(table, card)), None)


def is_tipped(table: Reading, card: Card) -> bool:
    """The last resort tells nothing, so it does not count."""
    return any(tip != LAST_RESORT for tip, _ in fits(table, card))


def tipped(table: Reading, card: Card) -> Reason | None:
    tip = tip_of(table, card) if is_tipped(table, card) else None
    return no_real_choice(table, card) or (by_tip(table, card, tip) if tip else None)


def faulted(table: Reading, card: Card) -> Reason | None:
    error = error_in(table, card)
    return Reason(card, None, [error]) if error else None


def plain(table: Reading, card: Card) -> Reason:
    return Reason(card, None, purpose(table, card) or what_it_does(table, card))


def _held(table: Reading, card: Card) -> list[Claim]:
    if len(table.view.legal_cards) == 1:
        return []
    return [claim("held", cards=_holding(table, card.suit), suit=card.suit)]


def _holding(table: Reading, suit: Suit) -> str:
    """As in "K-10-4"."""
    ranks = [card.rank for card in table.mine[suit]]
    if len(ranks) == 1:
        return f"only the {ranks[0].label}"
    return "-".join("10" if rank is Rank.TEN else rank.letter for rank in ranks)
