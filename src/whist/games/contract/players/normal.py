"""Normal: a sound player, who counts its hand and goes by the maxims. It does not search."""

import numpy as np

from whist.games.cards import AnyCard
from whist.games.contract.players.bid_reasons import why_bid
from whist.games.contract.players.card_reasons import why_card
from whist.games.contract.players.counting import Count, own_hand
from whist.games.contract.players.maxims import Maxims, bids_of
from whist.games.contract.players.reading import Reading
from whist.games.contract.view import View
from whist.games.decision import Decision
from whist.games.search import Playout, Worlds, layout_of


class Normal:
    def choose(self, view: View) -> Decision:
        view.check_turn()
        if view.is_bidding:
            return why_bid(view, usual_bid(view))
        return why_card(Reading(view), usual_card(view))


def usual_bid(view: View) -> int:
    return int(Count(view).bid(own_hand(view), len(view.bids), sum(view.bids.values()))[0])


def usual_card(view: View) -> AnyCard:
    """The maxims look at no other hand, so one world with all else undealt will do."""
    layout = layout_of(view.ranking)
    hands = np.array([own_hand(view) * (seat == view.seat) for seat in view.rules.seats])
    world = Worlds(layout, hands, np.array([layout.mask(view.unseen)], np.int64), seed=0)
    return layout.cards(Maxims(view, bids_of(view, 1))(Playout(view, world))[0])[0]
