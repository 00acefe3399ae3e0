"""The Blue Peter: a needlessly high card and then a lower one, which asks for a trump lead."""

from collections.abc import Iterator

from whist.bots.classic.reading import Reading
from whist.bots.classic.suggestion import Suggestion
from whist.rules import Card, Rank, Seat, Trick


def has_called(table: Reading, seat: Seat) -> bool:
    """Whether a seat has called for trumps, and none have been led yet."""
    if table.trump is None or table.rounds(table.trump):
        return False
    for suit, (first, *later) in _first_cards(table, seat).items():
        if suit is not table.trump and first and later and later[0] and later[0] < first:
            return True
    return False


def call_for_trumps(table: Reading) -> Iterator[Suggestion]:
    """Begin or finish the signal. Only for a trick to which the lowest card would go anyway."""
    cards = table.view.legal_cards
    suit, seat = cards[0].suit, table.view.seat
    if len(table.trumps) < 5 or suit is table.trump or table.rounds(table.trump):
        return
    played = _first_cards(table, seat).get(suit, [])
    if len(played) == 1 and played[0] and cards[-1] < played[0]:
        reason = "High and then low is the Blue Peter: it asks partner to lead a trump."
        yield Suggestion(cards[-1], "blue-peter", reason)
    elif not played and _is_idle(table.trick, cards[-2]) and not has_called(table, seat):
        secret = f"With {len(table.trumps)} trumps, a lower card next time will call for them."
        yield Suggestion(cards[-2], "blue-peter", "The start of a signal to partner.", secret)


def _first_cards(table: Reading, seat: Seat) -> dict[str, list[Card | None]]:
    """A seat's cards in each suit, in order. None stands for one that was played to win."""
    played: dict[str, list[Card | None]] = {}
    for trick in table.view.tricks:
        place = (seat.ordinal - trick.leader.ordinal) % 4
        card, before = trick.cards[place], Trick(trick.leader, trick.trump, trick.cards[:place])
        earlier = played.setdefault(card.suit, [])
        # Anyone can read a lower card on the second round, so only the first has to be idle.
        idle = place > 0 if earlier else _is_idle(before, card) and trick.winner is not seat
        earlier.append(card if idle else None)
    return played


def _is_idle(trick: Trick, card: Card) -> bool:
    """Whether a card is a small one that makes no real try for the trick."""
    return card.rank < Rank.TEN and (len(trick.cards) == 1 or not trick.would_win(card))
