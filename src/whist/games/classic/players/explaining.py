"""From a card to its reason. Every sentence is a claim that a test of the view has found true."""

from dataclasses import dataclass

from whist.games.classic.players.book.book import by_the_book, plain_card
from whist.games.classic.players.decision import Decision, check_turn
from whist.games.classic.players.reading import ClassicReading, claim
from whist.games.classic.players.sure_things import error_in
from whist.games.classic.players.tips import LAST_RESORT, TIPS, Tip, fits
from whist.games.classic.players.untipped import purpose, what_it_does
from whist.games.reasons.claims import HOLDER, PLAYER, Claim, Voice, say
from whist.games.reasons.tips import Reason
from whist.rules import Card, IllegalPlay, Rank, SeatView, Suit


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
    reasons = [by_the_book(table), *(it for card in view.legal_cards for it in fits(table, card))]
    distinct = {(it.move, it.tip): it for it in reasons}.values()
    return tuple(told(table, unless_forced(table, it), voice_for(to_holder)) for it in distinct)


def explain(view: SeatView, card: Card, *, to_holder: bool = False) -> Decision:
    """A true account of any legal card: its tip, or its fault, or failing both what it does."""
    table, card = read(view, card), Card(card)
    reason = tipped(table, card) or faulted(table, card) or plain(table, card)
    return told(table, reason, voice_for(to_holder))


def tips_for(view: SeatView, card: Card) -> tuple[Tip, ...]:
    """The tips that a legal card fits, the most telling first."""
    return tuple(TIPS[it.tip] for it in fits(read(view, card), Card(card)) if it.tip)


def fault_of(view: SeatView, card: Card) -> Fault | None:
    """The plain error that a legal card is, if it is one."""
    table = read(view, card)
    error = error_in(table, Card(card))
    return Fault(error.said(HOLDER), plain_card(table).move) if error else None


def read(view: SeatView, card: Card | None = None) -> ClassicReading:
    check_turn(view)
    if card and card not in view.legal_cards:
        raise IllegalPlay(f"{view.seat.label} may not play the {Card(card).label} now.")
    return ClassicReading(view)


def told(table: ClassicReading, reason: Reason[Card], voice: Voice = PLAYER) -> Decision:
    """Only the computer, looking back, needs to say what it held."""
    claims = [*reason.claims, *(_held(table, reason.move) if voice is PLAYER else ())]
    public = say([each for each in claims if each.is_open], voice)
    tip = TIPS[reason.tip] if reason.tip else None
    return Decision(reason.move, tip, public, say(claims, voice), tuple(claims))


def voice_for(to_holder: bool) -> Voice:
    return HOLDER if to_holder else PLAYER


def no_choice(table: ClassicReading) -> Reason[Card] | None:
    """A forced card has no motive, so its only tip can be to follow suit."""
    card, *others = table.view.legal_cards
    if others:
        return None
    tip = "follow-suit" if card.suit is table.trick.suit_led else None
    is_last = len(table.view.hand) == 1
    return Reason(card, tip, [claim("last-card" if is_last else "only-card", suit=card.suit)])


def no_real_choice(table: ClassicReading, card: Card) -> Reason[Card] | None:
    """With one suit left, and all its cards equal, a lead has no motive either."""
    if table.place or not 1 < len(table.view.hand) == len(table.equals(card)):
        return no_choice(table)
    claims = [claim("only-suit", suit=card.suit), claim("all-equal", suit=card.suit)]
    return Reason(card, None, claims)


def unless_forced(table: ClassicReading, reason: Reason[Card]) -> Reason[Card]:
    """A card that fits a tip is given no motive if there was no real choice."""
    forced = no_real_choice(table, reason.move)
    return reason.in_other_words(*forced.claims) if forced else reason


def by_a_tip(table: ClassicReading, card: Card) -> Reason[Card] | None:
    """The one tip that Hint, Why? and the review all name for a card: the book's, or the first."""
    usual = by_the_book(table)
    reason = usual if card is usual.move else next(fits(table, card), None)
    return reason and unless_forced(table, reason)


def is_tipped(table: ClassicReading, card: Card) -> bool:
    """The last resort tells nothing, so it does not count."""
    return any(it.tip != LAST_RESORT for it in fits(table, card))


def tipped(table: ClassicReading, card: Card) -> Reason[Card] | None:
    forced = no_real_choice(table, card)
    return forced or (by_a_tip(table, card) if is_tipped(table, card) else None)


def faulted(table: ClassicReading, card: Card) -> Reason[Card] | None:
    error = error_in(table, card)
    return Reason(card, None, [error]) if error else None


def plain(table: ClassicReading, card: Card) -> Reason[Card]:
    return Reason(card, None, purpose(table, card) or what_it_does(table, card))


def _held(table: ClassicReading, card: Card) -> list[Claim]:
    if len(table.view.legal_cards) == 1:
        return []
    return [claim("held", cards=_holding(table, card.suit), suit=card.suit)]


def _holding(table: ClassicReading, suit: Suit) -> str:
    """As in "K-10-4"."""
    ranks = [card.rank for card in table.mine[suit]]
    if len(ranks) == 1:
        return f"only the {ranks[0].label}"
    return "-".join("10" if rank is Rank.TEN else rank.letter for rank in ranks)
