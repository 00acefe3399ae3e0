"""From a card to its reason. Every sentence is a claim that a test of the view has found true."""

from dataclasses import dataclass

from whist.games.classic.players.book.book import by_the_book, plain_card
from whist.games.classic.players.book.leading import high_or_low, purpose_of_lead
from whist.games.classic.players.book.void import why_this_suit
from whist.games.classic.players.decision import Decision, check_turn
from whist.games.classic.players.reading import ClassicReading, claim
from whist.games.classic.players.sure_things import error_in
from whist.games.classic.players.tips import LAST_RESORT, TIPS, Tip, fits
from whist.games.reasons.claims import HOLDER, PLAYER, Claim, Voice, say
from whist.games.reasons.reading import holding_in_words
from whist.games.reasons.tips import Reason
from whist.rules import Card, IllegalPlay, SeatView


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
    return [claim("held", cards=holding_in_words(table.mine[card.suit]), suit=card.suit)]


# What can be said, from the view alone, of a card that fits no tip.


def purpose(table: ClassicReading, card: Card) -> list[Claim]:
    """Something that this card achieves or avoids. There may be nothing."""
    if not table.place:
        return purpose_of_lead(table, card)
    is_discard = card.suit not in (table.trump, table.trick.suit_led)
    if is_discard and table.is_lowest(card) and not table.winners:
        return why_this_suit(table, card)
    return []


def rather_than(table: ClassicReading, card: Card, other: Card) -> list[Claim]:
    """What this card does or keeps that the other would not."""
    suit = card.suit
    if not table.place:
        if other.suit is not suit:
            return [claim("leads-instead", suit=suit, kept=other.suit)]
        is_middling = other < card and not table.is_top_run(card)
        return (not is_middling and high_or_low(table, card)) or what_it_does(table, card)
    if card in table.winners:
        return _wins_rather_than(table, card, other) or what_it_does(table, card)
    is_discard = suit not in (table.trump, table.trick.suit_led)
    if is_discard and other.suit not in (suit, table.trump):
        return [claim("discards-instead", suit=suit, kept=other.suit)]
    if other.suit is suit and other < card:
        return [claim("keeps-a-low-one", suit=suit)]
    return what_it_does(table, card)


def _wins_rather_than(table: ClassicReading, card: Card, other: Card) -> list[Claim]:
    suit, best = card.suit, table.best
    if other.suit is suit and other > card:
        return [claim("beats-and-keeps", best=best, suit=suit)]
    if table.place == 3:
        return [claim("takes-the-lead", best=best)] if other not in table.winners else []
    if suit is not table.trick.suit_led:
        return []
    to_beat = other if other in table.winners else best
    shuts_out = len(table.threats(table.left, to_beat)) > len(table.threats(table.left, card))
    return [claim("shuts-out", seat=table.left)] if shuts_out else []


def what_it_does(table: ClassicReading, card: Card) -> list[Claim]:
    """The bare fact, with no word of why."""
    if not table.place:
        return [claim("leads-trump" if card.suit is table.trump else "leads", suit=card.suit)]
    led, best = table.trick.suit_led, table.best
    if card in table.winners:
        return [claim("beats", best=best) if card.suit is led else claim("ruffs", suit=led)]
    if table.winners:
        if card.suit in (led, table.trump):
            return [claim("holds-back", best=best, suit=card.suit)]
        return [claim("could-over-ruff" if best.suit is table.trump else "could-ruff", card=card)]
    if card.suit is led:
        return [claim("gives-high", best=best, suit=led)]
    if card.suit is table.trump:
        return [claim("under-ruffs", best=best)]
    return [claim("discards", suit=led, card=card)]
