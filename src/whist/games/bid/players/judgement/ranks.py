"""Cards by their standing in a suit, uptown or downtown."""

from functools import cache

from whist.games.search import Layout, Masks


@cache
def nth_best(layout: Layout, place: int) -> int:
    """From every suit, trumps too, the card with that place in it. The best is 1."""
    return layout.mask(layout.cards(suit)[-place] for suit in layout.suits.values())


def suited(layout: Layout) -> int:
    """All the pack, but for the jokers at no trump."""
    return sum(layout.suits.values())


def winners(layout: Layout, cards: Masks) -> Masks:
    """Those that only cards of this same hand can beat in their suit."""
    return layout.masters(cards, suited(layout) & ~cards)
