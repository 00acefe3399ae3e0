"""What a seat can work out about the other hands, from its view and the rules alone."""

from collections import Counter
from itertools import combinations, pairwise

from whist.rules import SEATS, Suit, Trick


def possible(view, holds=(), lacks=()):
    """Whether some deal fits the view, given pairs of (seat, card) held and (seat, suit) not."""
    others = [seat for seat in SEATS if seat is not view.seat]
    homes = {
        suit: frozenset(
            seat for seat in others if suit not in view.voids(seat) and (seat, suit) not in lacks
        )
        for suit in Suit
    }
    placed = {}
    for seat, card in (*holds, (view.dealer, view.turned)):
        if card:
            placed[card] = placed.get(card, homes[card.suit]) & {seat}

    # The cards can be dealt unless some group of seats must take more than it has room for.
    cards = Counter(placed.get(card, homes[card.suit]) for card in view.unseen)
    return all(
        sum(count for seats, count in cards.items() if seats <= set(group))
        <= sum(map(view.cards_left, group))
        for size in range(3)
        for group in combinations(others, size)
    )


def leaders(view, suit):
    """Who has led a suit, in order."""
    return [trick.leader for trick in view.tricks if trick.suit_led is suit]


def plays_by(view, seat):
    """Each card that a seat has played, with the trick as the seat found it."""
    for trick in (*view.tricks, view.trick):
        for place, (player, card) in enumerate(trick):
            if player is seat:
                yield card, Trick(trick.leader, trick.trump, trick.cards[:place])


def is_a_try(card, trick):
    """A lead, or a card that takes the trick so far and is not just a small one in second seat."""
    return trick.would_win(card) and (len(trick.cards) != 1 or card.rank >= 10)


def has_called(view, seat, suit):
    """High and then low in a side suit, the high one being no try for its trick."""
    plays = [(card, trick) for card, trick in plays_by(view, seat) if card.suit is suit]
    return suit is not view.trump and any(
        first.rank > second.rank and not is_a_try(first, before) and bool(after.cards)
        for (first, before), (second, after) in pairwise(plays)
    )


def has_looked_weak(view, seat, suit):
    """Threw the suit away, let the other side's card win, or had no ace or king for third hand."""
    for card, trick in plays_by(view, seat):
        if card.suit is not suit or not trick.cards:
            continue
        if trick.suit_led is not suit:
            return suit is not view.trump
        if len(trick.cards) >= 2 and trick.winner is not seat.partner and not trick.would_win(card):
            return True
        if len(trick.cards) == 2 and card.rank <= 11 and trick.cards[0].rank < 10:
            return True
    return False
