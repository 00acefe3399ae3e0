"""The maxims by which Normal plays its cards."""

from collections.abc import Sequence

from whist.games.cards import AnyCard
from whist.games.contract.players.reading import ContractReading

_SMALL_TRUMP = 3
"""One with this many above it is likely to be beaten if it is led."""
_NO_TRUMP_MARGIN = 0.5
"""With no trump, a hand gives up a winner only if it counts this many tricks to spare."""


def by_the_maxims(t: ContractReading) -> AnyCard:
    need = _to_play_for(t)
    wants_all = not 0 <= need < len(t.hand)
    if len(t.top_trumps) >= need and not wants_all:
        return _duck(t) if t.best else _lead_to_lose(t, has_bid=need == 0)
    if not t.best:
        return _lead_to_win(t)
    margin = 0 if t.view.trump else _NO_TRUMP_MARGIN
    has_spare = t.count.tricks() > need + margin and not wants_all
    return _try_to_win(t, has_spare or (need == 1 and bool(t.winners) and not t.to_come))


def _to_play_for(t: ContractReading) -> int:
    """The tricks that the bid needs, for as long as it can be made."""
    if t.view.rules.scoring == "exact" and not 0 <= t.need <= len(t.hand):
        return len(t.hand) * _spoils_by_winning(t)
    return t.wanted


def _spoils_by_winning(t: ContractReading) -> bool:
    """A trick is left to whoever has their bid, and taken if there are too few to go round."""
    left = len(t.hand)
    are_scarce = sum(need for need in map(t.view.needs, t.view.bids) if 0 < need <= left) >= left
    if t.ahead is None:
        return are_scarce
    return t.view.needs(t.ahead) == left or (are_scarce and t.view.needs(t.ahead) != 0)


def _lead_to_lose(t: ContractReading, has_bid: bool) -> AnyCard:
    """A small trump goes while others must follow: kept, it may be forced to ruff.

    With no trump, even a small card wins once those above it have gone.
    """
    if not t.view.trump:
        return _cheapest(t, [card for card in t.hand if not t.is_master(card)] or t.hand)
    others_may_follow = sum(t.view.trump not in voids for voids in t.voids.values()) > 1
    small = [it for it in t.trumps if t.count.higher[it] >= _SMALL_TRUMP and not t.is_master(it)]
    return _cheapest(t, small if small and has_bid and others_may_follow else t.hand)


def _lead_to_win(t: ContractReading) -> AnyCard:
    side = [card for card in t.hand if not t.is_trump(card)]
    best = [card for card in side if not t.count.higher[card]]
    fewest = min((len(t.fellows(card)) for card in side), default=0)
    for_a_ruff = [card for card in side if t.trumps and len(t.fellows(card)) == fewest]
    return _dearest(t, t.top_trumps or best or for_a_ruff or t.hand)


def _duck(t: ContractReading) -> AnyCard:
    """The highest card that loses. If all win, the lowest, while it may still be beaten."""
    if t.losers or not t.to_come:
        return _dearest(t, t.losers or t.winners)
    return _cheapest(t, t.winners)


def _try_to_win(t: ContractReading, has_spare: bool) -> AnyCard:
    """A hand that counts more than it needs wins high, and loses high outside trumps."""
    if t.winners:
        cheap_will_do = not t.to_come or not t.mine(t.led)
        return (_cheapest if cheap_will_do and not has_spare else _dearest)(t, t.winners)
    side = [card for card in t.cards if not t.is_trump(card)]
    return _dearest(t, side) if has_spare and side else _cheapest(t, t.cards)


def _cheapest(t: ContractReading, cards: Sequence[AnyCard]) -> AnyCard:
    return min(cards, key=lambda card: (t.worth(card), t.view.pack.index(card)))


def _dearest(t: ContractReading, cards: Sequence[AnyCard]) -> AnyCard:
    return max(cards, key=lambda card: (t.worth(card), t.view.pack.index(card)))
