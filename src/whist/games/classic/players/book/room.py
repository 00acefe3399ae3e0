"""Counting out the hidden hands: a seat whose places are all spoken for can hold nothing else."""

from collections import Counter
from itertools import combinations

from whist.rules import SEATS, Seat, SeatView, Suit


class Room:
    """How the unseen cards could be shared. The turned card is set aside with the dealer."""

    def __init__(self, view: SeatView) -> None:
        others = [seat for seat in SEATS if seat is not view.seat]
        loose = [card for card in view.unseen if card is not view.turned]
        self._cards = Counter(card.suit for card in loose)
        self._places = Counter({seat: view.cards_left(seat) for seat in others})
        if len(loose) < len(view.unseen):
            self._places[view.dealer] -= 1
        self._suits = {seat: self._cards.keys() - view.voids(seat) for seat in others}
        self._is_open = not any(view.voids(seat) for seat in others)

    def may_have(self, seat: Seat, suit: Suit) -> bool:
        if suit not in self._suits[seat] or not self._places[seat]:
            return False
        if self._is_open:
            return True
        return _fits(self._places - Counter([seat]), self._cards - Counter([suit]), self._suits)

    def may_lack(self, seat: Seat, suit: Suit) -> bool:
        return _fits(self._places, self._cards, self._suits | {seat: self._suits[seat] - {suit}})


def _fits(places: Counter[Seat], cards: Counter[Suit], suits: dict[Seat, set[Suit]]) -> bool:
    """Hall's condition: every group of seats has enough cards that it could hold."""
    for size in (1, 2, 3):
        for group in combinations(suits, size):
            possible = set().union(*(suits[seat] for seat in group))
            if sum(cards[suit] for suit in possible) < sum(places[seat] for seat in group):
                return False
    return True
