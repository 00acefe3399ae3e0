"""What every level's bid is made of: the count, the bidding so far, and the words for both."""

from typing import NamedTuple

import numpy as np

from whist.games.bid.bids import BIDS, PASS, Bid, Direction
from whist.games.bid.players.judgement.count import counted, rankings
from whist.games.bid.players.maxims import claim
from whist.games.bid.players.sure_things import sure_bids, sure_moves
from whist.games.bid.view import View
from whist.games.cards import AnyCard, Joker
from whist.games.decision import Decision
from whist.games.moves import Move
from whist.games.reasons.claims import Claim
from whist.games.search import layout_of
from whist.games.seats import seat_label
from whist.games.tricks import Ranking

_HEADS = {False: "aces, kings and queens", True: "aces, 2s and 3s"}


class Plan(NamedTuple):
    """What the bidder would name, and the count that goes with it."""

    ranking: Ranking
    books: float


def plans(view: View, direction: Direction | None) -> list[Plan]:
    """The best first."""
    each = (Plan(ranking, _count(view, ranking)) for ranking in rankings(direction))
    return sorted(each, key=lambda plan: -plan.books)


def _count(view: View, ranking: Ranking) -> float:
    layout = layout_of(ranking)
    return round(float(counted(layout, np.array([layout.mask(view.hand)], np.int64))[0]), 2)


def open_bids(view: View) -> list[Bid]:
    """The lowest first."""
    return [BIDS[move] for move in view.moves if move != PASS]


def least_like(view: View, bid: Bid) -> Bid:
    return next(other for other in open_bids(view) if other.direction == bid.direction)


def is_partners_bid(view: View) -> bool:
    return view.high_bid is not None and view.high_bid[0] == view.partner


def naming(ranking: Ranking) -> Move:
    return f"trump:{ranking.trump}" if ranking.trump else f"direction:{direction_of(ranking)}"


def direction_of(ranking: Ranking) -> Direction:
    return "downtown" if ranking.downtown else "uptown"


def bid_because(view: View, bid: Bid, ranking: Ranking, why: list[Claim]) -> Decision:
    """A bid, with its level's own grounds and what else is true of it."""
    doubled = [claim("doubled")] if bid.no_trump else []
    held = holding(view, ranking)
    if PASS not in view.moves:
        claims = [claim("must-bid"), claim("least-bid"), *doubled, held, *why]
        return Decision.because(bid.move, "bid-the-least", claims)
    if bid == least_like(view, bid):
        return Decision.because(bid.move, "bid-your-books", [held, *why, *doubled])
    shut_out = claim("shut-out", seat=seat_label(view.left))
    return Decision.because(bid.move, "keep-the-bid", [held, *why, shut_out, *doubled])


def pass_because(view: View, why: list[Claim]) -> Decision:
    if is_partners_bid(view):
        return Decision.because(PASS, "leave-partners-bid", [claim("partners-bid")])
    return Decision.because(PASS, "pass-without-books", why)


def rather_than_pass(view: View, decision: Decision) -> Decision:
    """A count or a search may miss a bid that cannot fail."""
    if decision.move != PASS or PASS in sure_moves(view):
        return decision
    bid = sure_bids(view)[0]
    return Decision.because(
        bid.move, "bid-your-books", [claim("sure-bid", books=bid.books, bid=bid)]
    )


def named_because(view: View, ranking: Ranking, grounds: str) -> Decision:
    """`grounds` are `count` or `played`."""
    kind, tip = ("suit", "name-your-best") if ranking.trump else ("way", "go-your-way")
    why = claim(f"best-{kind}-{grounds}", named=ranking.trump, direction=direction_of(ranking))
    return Decision.because(naming(ranking), tip, [why, holding(view, ranking)])


def holding(view: View, ranking: Ranking) -> Claim:
    """The cards that a bid rests on."""
    if ranking.trump:
        trumps = [card for card in view.hand if ranking.suit_of(card) is ranking.trump]
        names = [f"the {_name(card)}" for card in sorted(trumps, key=ranking.power, reverse=True)]
        cards = " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
        return claim("trumps-held", named=ranking.trump, cards=cards)
    count = sum(ranking.power(card) > 11 for card in view.hand if ranking.suit_of(card))
    heads = _HEADS[ranking.downtown]
    return claim("heads-held", direction=direction_of(ranking), count=count, heads=heads)


def _name(card: AnyCard) -> str:
    return card.label if isinstance(card, Joker) else card.rank.label
