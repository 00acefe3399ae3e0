"""What a partner relies on. The network knows nothing of these, so its choice is held to them."""

from enum import StrEnum

from whist.games.classic.players.book.custom import usual_leads
from whist.games.classic.players.book.peter import has_called, is_idle
from whist.games.classic.players.reading import ClassicReading
from whist.games.classic.players.tips import TIPS
from whist.rules import Card

EARLY_TRICKS = 6
"""Only so long does a trump lead promise length. After that, players count instead."""


class Breach(StrEnum):
    TRUMP_OWED = "fails to return partner's trump lead, or to answer the call"
    SHORT_TRUMPS = "opens trumps early from three or fewer, unasked"
    UNUSUAL_CARD = "leads a card that the guide does not teach from its suit"
    FALSE_SIGNAL = "plays a needlessly high card that is no call for trumps"


WORTH_BREAKING = {
    Breach.TRUMP_OWED: 0.4,
    Breach.SHORT_TRUMPS: 0.3,
    Breach.UNUSUAL_CARD: 0.06,
    Breach.FALSE_SIGNAL: 0.06,
}
"""The tricks that a card must be expected to gain, for Hard to play it all the same."""


def breach(table: ClassicReading, card: Card) -> Breach | None:
    return _in_following(table, card) if table.place else _in_leading(table, card)


def _in_leading(table: ClassicReading, card: Card) -> Breach | None:
    if card.suit is not table.trump:
        if _owes_a_trump(table):
            return Breach.TRUMP_OWED
    elif _opens_short(table):
        return Breach.SHORT_TRUMPS
    return None if card in usual_leads(table, card.suit) else Breach.UNUSUAL_CARD


def _owes_a_trump(table: ClassicReading) -> bool:
    """One trump goes back. Whether to lead a second is a matter of judgement."""
    if table.trump is None or not table.trumps or table.has_led(table.trump):
        return False
    card = usual_leads(table, table.trump)[0]
    was_early = any(trick.suit_led is table.trump for trick in table.view.tricks[:EARLY_TRICKS])
    is_return = was_early and TIPS["return-trumps"].fits(table, card)
    return bool(is_return or TIPS["answer-the-peter"].fits(table, card))


def _opens_short(table: ClassicReading) -> bool:
    is_early = len(table.view.tricks) < EARLY_TRICKS
    is_opening = is_early and not table.rounds(table.trump) and bool(table.side_suits)
    return is_opening and len(table.trumps) < 4 and not has_called(table, table.partner)


def _in_following(table: ClassicReading, card: Card) -> Breach | None:
    if table.is_lowest(card) or TIPS["blue-peter"].fits(table, card):
        return None
    could_call = table.trump not in (None, card.suit) and not table.rounds(table.trump)
    looks_idle = could_call and is_idle(table.trick, card)
    return Breach.FALSE_SIGNAL if looks_idle or card not in table.winners else None
