"""What can be said, from the view alone, of a card that fits no tip."""

from whist.games.classic.players.book.side_leads import high_or_low, purpose_of_lead
from whist.games.classic.players.book.void import why_this_suit
from whist.games.classic.players.reading import ClassicReading, claim
from whist.games.reasons.claims import Claim
from whist.rules import Card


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
