"""Normal: a sound player, who bids by a count and plays by the tips."""

from whist.games.bid.bids import PASS, Bid
from whist.games.bid.players import bidding
from whist.games.bid.players.discarding import discard_because
from whist.games.bid.players.judgement import usual_discards
from whist.games.bid.players.reading import BidReading, claim, claim_under
from whist.games.bid.players.stages import Level
from whist.games.bid.players.tips import offers
from whist.games.bid.view import View
from whist.games.cards import card_of
from whist.games.decision import Decision
from whist.games.moves import Move

_TO_SHUT_OUT = 0.5
OVER_PARTNER = 1
"""The books to spare that it takes to bid more than is needed, and to bid over partner."""


class Normal(Level):
    def bid(self, view: View) -> Decision:
        bids = bidding.open_bids(view)
        plans = {way: bidding.plans(view, way)[0] for way in {bid.direction for bid in bids}}
        spare = {bid: plans[bid.direction].books - bid.books for bid in bids}
        bid, over_partner = max(bids, key=spare.__getitem__), bidding.is_partners_bid(view)
        ranking, books = plans[bid.direction]
        count = claim_under(view, "count-is", count=_about(books))
        if PASS not in view.moves:
            return bidding.bid_because(view, bid, ranking, [count])
        if spare[bid] < 0 and _must_stop_them(view, bid):
            return bidding.bid_because(view, bid, ranking, [claim("set-goes-on"), count])
        if spare[bid] < (OVER_PARTNER if over_partner else 0):
            best = claim_under(view, "best-count-is", bid=bid, books=bid.books, count=_about(books))
            passing = bidding.pass_because(view, claim("counts-short"), best)
            return bidding.rather_than_pass(view, passing)
        if view.seat != view.dealer and not over_partner:
            bid = _most_that_is_safe(bid, spare)
        why = [claim("counts-enough", books=bid.books, bid=bid), count]
        why += [claim("over-partner-count")] if over_partner else []
        return bidding.bid_because(view, bid, ranking, why)

    def name(self, view: View) -> Decision:
        _, bid = view.contract
        return bidding.named_because(view, bidding.plans(view, bid.direction)[0].ranking, "count")

    def discard(self, view: View) -> Decision:
        return discard_because(view, usual_discards(view))

    def play(self, table: BidReading) -> Decision:
        return next(offers(table)).decision()


def explain(view: View, move: Move) -> Decision | None:
    """Before the play the tips rest on a count, so they explain only what the count gives."""
    if card_of(move):
        return next((it.decision() for it in offers(BidReading(view)) if it.move == move), None)
    usual = Normal().choose(view)
    moves = [usual.move, *usual.then]
    others = [other for other in moves if other != move]
    return Decision.because(move, usual.tip, usual.claims, others) if move in moves else None


def _must_stop_them(view: View, bid: Bid) -> bool:
    """It is this side's last chance to, and neither side's being set would end the game."""
    if view.partner not in view.bids or not bidding.would_go_out(view):
        return False
    bids = view.contract, (view.seat, bid)
    return not any(bidding.winners_if(view, *each, is_made=False) for each in bids)


def _most_that_is_safe(least: Bid, spare: dict[Bid, float]) -> Bid:
    safe = (bid for bid in spare if bid.direction == least.direction and spare[bid] >= _TO_SHUT_OUT)
    return max(safe, key=lambda bid: bid.number, default=least)


def _about(books: float) -> str:
    """To the half below, so that a count which is short of a bid never reads as enough."""
    return f"{int(books)}{'½' if books % 1 >= 0.5 else ''}"
