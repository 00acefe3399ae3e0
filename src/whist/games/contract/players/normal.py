"""Normal: a sound player, who counts its hand and goes by the maxims. It does not search."""

from whist.games.cards import AnyCard
from whist.games.contract.players.bidding import claim, why_bid
from whist.games.contract.players.counting import aimed
from whist.games.contract.players.maxims import by_the_maxims
from whist.games.contract.players.reading import ContractReading
from whist.games.contract.players.sure_things import sure_cards, sure_moves
from whist.games.contract.players.tips import why_card
from whist.games.contract.view import View
from whist.games.decision import Decision
from whist.games.moves import Move, choice_of
from whist.games.reasons.claims import Claim
from whist.games.seats import Seat
from whist.rules import Card


class Normal:
    def choose(self, view: View) -> Decision:
        view.check_turn()
        table = ContractReading(view)
        if view.is_bidding:
            return why_bid(table, usual_bid(table), score=why_it_gambles(table))
        return why_card(table, usual_card(table))


def explain(view: View, move: Move) -> Decision | None:
    table = ContractReading(view)
    if move not in sure_moves(table):
        return None
    return why_bid(table, int(choice_of(move))) if view.is_bidding else why_card(table, Card(move))


def usual_bid(table: ContractReading) -> int:
    """Of the bids that can be made, the nearest to the count that might still win the game."""
    return _nearest(table, hopeful_bids(table))


def why_it_gambles(table: ContractReading) -> list[Claim]:
    """If the usual bid is made for the game's sake."""
    sure, hopeful = sure_moves(table), hopeful_bids(table)
    if hopeful == sure or (nearest := _nearest(table, sure)) == (bid := _nearest(table, hopeful)):
        return []
    return [claim("must-catch-up", other=nearest, bid=bid)]


def hopeful_bids(table: ContractReading) -> list[Move]:
    """Those that miss no sure thing, less any that must lose the game where another need not."""
    bids = sure_moves(table)
    return [bid for bid in bids if _may_win(table.view, int(choice_of(bid)))] or bids


def _nearest(table: ContractReading, bids: list[Move]) -> int:
    count = aimed(table.view)
    return min((int(choice_of(bid)) for bid in bids), key=lambda bid: abs(bid - count))


def _may_win(view: View, bid: int) -> bool:
    """False only in the last hand, for a bid that is too few points however the others fare."""
    if view.standing is None or view.hands_to_come:
        return True
    rules, score, each = view.rules, dict(view.standing["score"]), range(view.cards + 1)
    best = score.pop(view.seat) + max(rules.points(bid, tricks) for tricks in each)

    def worst(seat: Seat) -> int:
        bids = [view.bids[seat]] if seat in view.bids else each
        return min(rules.points(theirs, tricks) for theirs in bids for tricks in each)

    return all(best >= points + worst(seat) for seat, points in score.items())


def usual_card(table: ContractReading) -> AnyCard:
    """The maxims' card. If that misses a sure thing, the dearest that does not, to be rid of it."""
    sure = sure_cards(table)
    card = by_the_maxims(table) if sure[1:] else sure[0]
    return card if card in sure else sure[-1 if table.may_take_too_many else 0]
