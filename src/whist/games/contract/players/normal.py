"""Normal: a sound player, who counts its hand and goes by the maxims. It does not search."""

import numpy as np

from whist.games.cards import AnyCard
from whist.games.contract.players.bidding import why_bid
from whist.games.contract.players.counting import aimed, own_hand
from whist.games.contract.players.policy import Maxims, bids_of
from whist.games.contract.players.reading import ContractReading
from whist.games.contract.players.sure_things import sure_cards, sure_moves
from whist.games.contract.players.tips import why_card
from whist.games.contract.view import View
from whist.games.decision import Decision
from whist.games.moves import Move, choice_of
from whist.games.search import Playout, Worlds, layout_of
from whist.rules import Card


class Normal:
    def choose(self, view: View) -> Decision:
        view.check_turn()
        table = ContractReading(view)
        if view.is_bidding:
            return why_bid(table, usual_bid(table))
        return why_card(table, usual_card(table))


def explain(view: View, move: Move) -> Decision | None:
    table = ContractReading(view)
    if move not in sure_moves(table):
        return None
    return why_bid(table, int(choice_of(move))) if view.is_bidding else why_card(table, Card(move))


def usual_bid(table: ContractReading) -> int:
    """Of the bids that can be made, the nearest to the count."""
    bids = [int(choice_of(move)) for move in sure_moves(table)]
    count = aimed(table.view)
    return min(bids, key=lambda bid: abs(bid - count))


def usual_card(table: ContractReading) -> AnyCard:
    """The maxims' card. If that misses a sure thing, the dearest that does not, to be rid of it."""
    sure = sure_cards(table)
    card = _by_the_maxims(table.view) if sure[1:] else sure[0]
    return card if card in sure else sure[-1 if table.may_take_too_many else 0]


def _by_the_maxims(view: View) -> AnyCard:
    """The maxims look at no other hand, so one world with all else undealt will do."""
    layout = layout_of(view.ranking)
    hands = np.array([own_hand(view) * (seat == view.seat) for seat in view.rules.seats])
    world = Worlds(layout, hands, np.array([layout.mask(view.unseen)], np.int64), seed=0)
    return layout.cards(Maxims(view, bids_of(view, 1))(Playout(view, world))[0])[0]
