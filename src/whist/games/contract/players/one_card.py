"""The hand of one card. Nobody has a choice of play, so a bid is only a matter of the odds.

Each earlier bid tells of the card behind it, since its bidder was weighing the same odds.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from whist.games.cards import AnyCard
from whist.games.contract.players.stakes import least_chance
from whist.games.contract.view import View
from whist.games.tricks import Ranking

Chances = NDArray[np.float64]

_DOUBT = 0.04
"""A player whose chance is within about this much of enough may bid either way."""
_WILD_BID = 0.01
"""The weight that is left to a card for which a bid makes no sense, since people's may not."""


def chance_of_the_trick(view: View, heeding: bool = True) -> float:
    """For the seat that is to bid. Unless it is `heeding`, the bids so far tell it nothing."""
    is_live = np.array([card is not view.turned for card in view.pack])
    beats = _beats(view.ranking, view.pack)[is_live][:, is_live]
    cards = [card for card in view.pack if card is not view.turned]
    earlier: list[Chances] = []
    enough = least_chance(view.rules)
    for bid in view.bids.values():
        bids_one = 1 / (1 + np.exp((enough - _chances(view, beats, earlier)) / _DOUBT))
        fit = (bids_one if bid else 1 - bids_one) + _WILD_BID
        earlier.append(fit if heeding else np.ones(len(cards)))
    return float(_chances(view, beats, earlier)[cards.index(view.hand[0])])


@cache
def _beats(ranking: Ranking, pack: tuple[AnyCard, ...]) -> NDArray[np.bool_]:
    """By card, and by the card that it would take a trick from."""
    return np.array([[ranking.beats(card, other) for other in pack] for card in pack])


def _chances(view: View, beats: NDArray[np.bool_], earlier: list[Chances]) -> Chances:
    """By card, for the next to bid: it must beat the lead, and nobody else may beat it.

    `earlier` has a weight for each card that each earlier bidder may hold.
    """
    others = ~np.eye(len(beats), dtype=np.bool_)
    anything = [np.ones(len(beats))] * (view.rules.players - 1 - len(earlier))
    chances = np.ones(len(beats))
    for place, weights in enumerate([*earlier, *anything]):
        is_beaten = beats if earlier and place == 0 else others & ~beats.T
        chances *= (is_beaten * weights).sum(axis=1) / (others * weights).sum(axis=1)
    return chances
