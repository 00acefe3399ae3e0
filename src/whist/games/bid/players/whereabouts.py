"""Who may hold each card, from the suits shown out of, the sported kitty, and the cards left."""

from collections import Counter
from itertools import combinations

from whist.games.bid.view import View
from whist.games.cards import AnyCard
from whist.games.search import Hidden
from whist.games.seats import Seat

_DISCARDS = "discards"


def hidden_from(view: View) -> Hidden:
    """A sported card is still with the bidder, unless it was discarded."""
    bidder, _ = view.contract
    return Hidden.of(view, held_or_put_away={bidder: view.kitty})


def holders(view: View) -> dict[AnyCard, frozenset[Seat]]:
    """Each card that may be in another hand, and whose hands those are."""
    hidden = hidden_from(view)
    room = {pocket.seat: pocket.size for pocket in hidden.pockets}
    room[_DISCARDS] = len(hidden.cards) - sum(room.values())
    places = {
        card: frozenset([_DISCARDS, *(p.seat for p in hidden.pockets if card not in p.barred)])
        for card in hidden.cards
    }
    narrowed = _narrowed(Counter(places.values()), room)
    seats = {card: narrowed[each] - {_DISCARDS} for card, each in places.items()}
    return {card: each for card, each in seats.items() if each}


def _narrowed(
    cards: Counter[frozenset[str]], room: dict[str, int]
) -> dict[frozenset[str], frozenset[str]]:
    """Places that are filled by the cards which can go nowhere else have room for no other."""
    narrowed = {places: places for places in cards}
    for size in range(1, len(room)):
        for group in map(frozenset, combinations(room, size)):
            confined = sum(count for places, count in cards.items() if places <= group)
            if confined == sum(room[place] for place in group):
                narrowed |= {each: narrowed[each] - group for each in cards if not each <= group}
    return narrowed
