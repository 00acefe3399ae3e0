"""Hard: its network plays for the hand's points, and the search may change that for the game."""

from whist.games.contract.hand import bid_of
from whist.games.contract.players.bidding import why_bid
from whist.games.contract.players.evaluator import EVALUATOR, POINTS, chance_of_making
from whist.games.contract.players.normal import usual_bid, usual_card, why_it_gambles
from whist.games.contract.players.reading import ContractReading
from whist.games.contract.players.tips import why_card, why_not_usual
from whist.games.contract.view import View
from whist.games.decision import Decision
from whist.games.moves import choice_of
from whist.games.reasons.claims import Claim
from whist.games.search.hard import Finding, Search
from whist.rules import Card


class Hard:
    def choose(self, view: View) -> Decision:
        view.check_turn()
        return (_bid if view.is_bidding else _card)(ContractReading(view))


def _bid(table: ContractReading) -> Decision:
    """Even a bid that has no rival is played out, for its chance."""
    view = table.view
    search = Search(EVALUATOR, view, bid_of(usual_bid(table)))
    found = search.among(search.likely())
    bid, chance = int(choice_of(found.move)), chance_of_making(view, found.worth, found.move)
    gain = None if found.move == found.usual else found.first_clear(POINTS)
    score = _for_the_game(table, search, found) or ([] if gain else why_it_gambles(table))
    return why_bid(table, bid, chance, gain, score)


def _card(table: ContractReading) -> Decision:
    view, usual = table.view, usual_card(table)
    if len(table.runs) == 1:
        return why_card(table, usual)
    search = Search(EVALUATOR, view, usual)
    tried = search.likely()
    if tried == [usual]:
        return why_card(table, usual)
    found = search.among(tried)
    score = _for_the_game(table, search, found)
    if score or found.move == usual:
        return why_card(table, Card(found.move), *score)
    return why_not_usual(table, Card(found.move), usual, _gain(found))


def _gain(found: Finding) -> str:
    return found.chief_gain(*(part for part in found.worth.parts if part != POINTS))


def _for_the_game(table: ContractReading, search: Search[View], found: Finding) -> list[Claim]:
    return table.for_the_game() if search.is_for_the_game(found, POINTS) else []
