"""Which card the guide leads from a suit, once the suit is chosen."""

from whist.games.classic.players.book.peter import has_called
from whist.games.classic.players.reading import ClassicReading, claim
from whist.games.reasons.claims import Claim
from whist.rules import Card, Rank, Suit


def usual_leads(table: ClassicReading, suit: Suit) -> list[Card]:
    """One card, or two where a high card may be either made now or kept. The likelier is first."""
    if suit not in table.leads:
        table.leads[suit] = _usual_leads(table, suit)
    return table.leads[suit]


def _usual_leads(table: ClassicReading, suit: Suit) -> list[Card]:
    cards = table.mine[suit]
    top = cards[0]
    if len(cards) <= 2:
        return _from_two(table, cards)
    small = small_lead(table, suit)
    if not (table.is_master(top) or heads_equals(table, top)):
        return [small]
    # Nobody can ruff a trump, and a lone ace can wait to capture something.
    may_wait = suit is table.trump or len(table.equals(top)) == 1
    return [top, small] if may_wait or table.can_ruff(table.partner, suit) else [top]


def _from_two(table: ClassicReading, cards: list[Card]) -> list[Card]:
    """The higher shows the shortness, in partner's suit or a new one. Otherwise it may be kept."""
    top, suit = cards[0], cards[0].suit
    if table.can_ruff(table.partner, suit) and len(cards) == 2:
        return list(cards)
    if len(table.equals(top)) == len(cards) or is_partners(table, suit):
        return [top]
    if table.is_master(top):
        return list(cards) if table.rounds(suit) else [top]
    is_worth_keeping = table.rounds(suit) or table.higher_out(top) == 1
    return cards[::-1] if is_worth_keeping else [top]


def small_lead(table: ClassicReading, suit: Suit) -> Card:
    """Fourth best to open a suit; after that, or from fewer, the lowest."""
    cards = table.mine[suit]
    is_opening = not table.rounds(suit) and not is_partners(table, suit)
    return cards[:4][-1] if is_opening else cards[-1]


def is_partners(table: ClassicReading, suit: Suit) -> bool:
    """Whether partner opened this suit, or called for it."""
    called = suit is table.trump and has_called(table, table.partner)
    return called or suit in table.suits_opened(table.partner)


def heads_equals(table: ClassicReading, card: Card) -> bool:
    """Whether a card tops enough equals to be worth leading: K-Q, Q-J or J-10-9 in a new suit."""
    above = table.higher_out(card)
    is_top = card is table.mine[card.suit][0]
    is_high = above <= 2 or (above == 3 and card.rank >= Rank.TEN)
    return is_top and is_high and len(table.equals(card)) >= max(2, above)


def heads_a_sequence(table: ClassicReading, card: Card) -> bool:
    """As `heads_equals`, where the cards are high and touch without help from those played."""
    if card.rank < Rank.TEN or not heads_equals(table, card):
        return False
    return table.mine[card.suit][1].rank == card.rank - 1


def which_card(table: ClassicReading, card: Card) -> list[Claim]:
    """Why this one of its suit, where custom has something to say."""
    cards, suit = table.mine[card.suit], card.suit
    if len(cards) == 1:
        return []
    if card is cards[0]:
        if table.is_master(card):
            return [claim("best-first", suit=suit)]
        return [claim("higher-of-two" if len(cards) == 2 else "top-of-equals")]
    if len(cards) > 2 and is_partners(table, suit):
        return [claim("lowest-of-several")]
    return (
        [claim("fourth-best", card=card)] if cards[3:4] == [card] and not table.rounds(suit) else []
    )
