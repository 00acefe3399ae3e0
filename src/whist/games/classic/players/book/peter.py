"""The Blue Peter: a needlessly high card and then a lower one, which asks for a trump lead."""

from whist.games.classic.players.reading import ClassicReading, claim
from whist.games.reasons.claims import Claim
from whist.rules import Card, Rank, Seat, Trick


def has_called(table: ClassicReading, seat: Seat) -> bool:
    """Whether a seat has called for trumps, and none have been led yet."""
    if table.trump is None or table.rounds(table.trump):
        return False
    for suit, (first, *later) in _first_cards(table, seat).items():
        if suit is not table.trump and first and later and later[0] and later[0] < first:
            return True
    return False


def blue_peter(table: ClassicReading, card: Card) -> list[Claim]:
    cards, suit, seat = table.view.legal_cards, card.suit, table.view.seat
    if len(table.trumps) < 5 or suit is table.trump or table.rounds(table.trump):
        return []
    played = _first_cards(table, seat).get(suit, [])
    if len(played) == 1 and played[0] and card < played[0] and card is cards[-1]:
        return [claim("finish-call", suit=suit)]
    begins = not played and cards[-2:-1] == (card,) and is_idle(table.trick, card)
    return [claim("begin-call", suit=suit)] if begins and not has_called(table, seat) else []


def _first_cards(table: ClassicReading, seat: Seat) -> dict[str, list[Card | None]]:
    """A seat's cards in each suit, in order. None stands for one that was played to win."""
    played: dict[str, list[Card | None]] = {}
    for trick in table.view.tricks:
        place = (seat.ordinal - trick.leader.ordinal) % 4
        card, before = trick.cards[place], Trick(trick.leader, trick.trump, trick.cards[:place])
        earlier = played.setdefault(card.suit, [])
        # Anyone can read a lower card on the second round, so only the first has to be idle.
        idle = place > 0 if earlier else is_idle(before, card) and trick.winner is not seat
        earlier.append(card if idle else None)
    return played


def is_idle(trick: Trick, card: Card) -> bool:
    """Whether a card is a small one that makes no real try for the trick."""
    return card.rank < Rank.TEN and (len(trick.cards) == 1 or not trick.would_win(card))
