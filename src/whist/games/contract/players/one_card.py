"""The hand of one card. Nobody has a choice of play, so a bid is only a matter of the odds.

Each earlier bid tells of the card behind it, since its bidder was weighing the same odds.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import exp

from whist.games.cards import AnyCard
from whist.games.contract.house_rules import Rules
from whist.games.contract.players.stakes import least_chance
from whist.games.contract.view import View
from whist.games.tricks import Ranking

_DOUBT = 0.04
"""A player whose chance is within about this much of enough may bid either way."""
_WILD_BID = 0.01
"""The weight that is left to a card for which a bid makes no sense, since people's may not."""

Weights = dict[AnyCard, float]


def chance_of_the_trick(view: View, heeding: bool = True) -> float:
    """For the seat that is to bid. Unless it is `heeding`, the bids so far tell it nothing."""
    bids = tuple(bid if heeding else None for bid in view.bids.values())
    return _chances(view.rules, view.ranking, view.turned, bids)[view.hand[0]]


@lru_cache(maxsize=256)
def _chances(
    rules: Rules, ranking: Ranking, turned: AnyCard | None, bids: tuple[int | None, ...]
) -> Weights:
    """By card, for the next to bid: it must beat the lead, and nobody else may beat it."""
    chances = dict.fromkeys((card for card in rules.pack if card is not turned), 1.0)
    for place in range(rules.players - 1):
        weights = dict.fromkeys(chances, 1.0)
        if place < len(bids) and (bid := bids[place]) is not None:
            before = _chances(rules, ranking, turned, bids[:place])
            weights = {card: _fit(rules, chance, bid) for card, chance in before.items()}
        in_all = sum(weights.values())
        for card, (beaten, unbeating) in _rivals(ranking, (*chances,)).items():
            harmless = beaten if bids and place == 0 else unbeating
            chances[card] *= sum(map(weights.__getitem__, harmless)) / (in_all - weights[card])
    return chances


def _fit(rules: Rules, chance: float, bid: int) -> float:
    """How well a bid suits a card that has this chance."""
    bids_one = 1 / (1 + exp((least_chance(rules) - chance) / _DOUBT))
    return (bids_one if bid else 1 - bids_one) + _WILD_BID


@lru_cache(maxsize=64)
def _rivals(
    ranking: Ranking, cards: tuple[AnyCard, ...]
) -> dict[AnyCard, tuple[Sequence[AnyCard], Sequence[AnyCard]]]:
    """For each card: those that it beats, and the others that do not beat it."""
    return {
        card: (
            [other for other in cards if ranking.beats(card, other)],
            [other for other in cards if other is not card and not ranking.beats(other, card)],
        )
        for card in cards
    }
