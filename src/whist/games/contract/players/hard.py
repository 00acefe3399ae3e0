"""Hard: tries each move in worlds that fit the bidding, and plays them out by the maxims."""

from whist.games.contract.hand import bid_of
from whist.games.contract.players.bidding import why_bid
from whist.games.contract.players.evaluator import EVALUATOR, chance_of_making
from whist.games.contract.players.normal import usual_bid, usual_card
from whist.games.contract.players.one_card import chance_of_the_trick
from whist.games.contract.players.reading import ContractReading
from whist.games.contract.players.tips import why_card, why_not_usual
from whist.games.contract.view import View
from whist.games.decision import Decision
from whist.games.moves import choice_of
from whist.games.search import Search
from whist.rules import Card

WORLDS = 500
_SEARCH = Search(EVALUATOR, worlds=WORLDS, standard_errors=1)


class Hard:
    def choose(self, view: View) -> Decision:
        view.check_turn()
        return (_bid if view.is_bidding else _card)(ContractReading(view))


def _bid(table: ContractReading) -> Decision:
    """Even a bid that has no rival is played out, for its chance."""
    view, count = table.view, usual_bid(table)
    if view.cards == 1:
        chance = chance_of_the_trick(view)
        return why_bid(table, count, chance if count else 1 - chance)
    usual = bid_of(count)
    found = _SEARCH.among(view, usual, EVALUATOR.rivals(view, usual))
    chance = chance_of_making(view, found.worth, found.move)
    gain = None if found.move == usual else found.chief_gain()
    return why_bid(table, int(choice_of(found.move)), chance, gain)


def _card(table: ContractReading) -> Decision:
    usual = usual_card(table)
    if found := _SEARCH.improve(table.view, usual):
        return why_not_usual(table, Card(found.move), usual, found.chief_gain())
    return why_card(table, usual)
