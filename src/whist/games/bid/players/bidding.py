"""What every level's bid is made of: the count, the bidding so far, and the tips."""

from typing import NamedTuple

from whist.games.bid.bids import BIDS, PASS, Bid, Direction
from whist.games.bid.players.judgement import counted, rankings
from whist.games.bid.players.reading import claim, claim_under
from whist.games.bid.players.sure_things import sure_bids, sure_moves
from whist.games.bid.view import View
from whist.games.cards import AnyCard, Joker
from whist.games.decision import Decision
from whist.games.moves import Move, kind_of
from whist.games.reasons.claims import Claim
from whist.games.reasons.tips import Reason, fitting, tip
from whist.games.seats import Seat, Side, seat_label, side_of
from whist.games.tricks import Ranking

_HEADS = {False: "aces, kings and queens", True: "aces, 2s and 3s"}


class Plan(NamedTuple):
    """What the bidder would name, and the count that goes with it."""

    ranking: Ranking
    books: float


def plans(view: View, direction: Direction | None) -> list[Plan]:
    """The best first."""
    each = (Plan(ranking, counted(view, ranking)) for ranking in rankings(direction))
    return sorted(each, key=lambda plan: -plan.books)


def open_bids(view: View) -> list[Bid]:
    """The lowest first."""
    return [BIDS[move] for move in view.moves if move != PASS]


def is_least(view: View, bid: Bid) -> bool:
    """Of the open bids of its kind."""
    return bid == next(other for other in open_bids(view) if other.direction == bid.direction)


def is_partners_bid(view: View) -> bool:
    return view.high_bid is not None and view.high_bid[0] == view.partner


def winners_if(view: View, bidder: Seat, bid: Bid, is_made: bool) -> tuple[Side, ...]:
    """Who would have won the game, if a bid were just made or set. Nobody, if it would go on."""
    if view.standing is None:
        return ()
    bidders, defenders = view.rules.gains(bid.points(bid.books - (not is_made), view.rules))
    score = {
        side: points + (bidders if side == side_of(bidder) else defenders)
        for side, points in view.standing["score"].items()
    }
    return view.rules.winners(score, view.standing["hand"])


def would_go_out(view: View) -> bool:
    """Whether the other side holds the bid, and wins the game by making it."""
    if view.high_bid is None or is_partners_bid(view):
        return False
    return winners_if(view, *view.high_bid, is_made=True) == (side_of(view.high_bid[0]),)


def naming(ranking: Ranking) -> Move:
    return f"trump:{ranking.trump}" if ranking.trump else f"direction:{direction_of(ranking)}"


def direction_of(ranking: Ranking) -> Direction:
    return "downtown" if ranking.downtown else "uptown"


class Grounds(NamedTuple):
    """What a level has to say for its choice: Normal has counted, and Hard has played it out."""

    view: View
    claims: list[Claim]


@tip("bid-the-least", "When you must bid, bid the least")
def bid_the_least(grounds: Grounds, move: Move) -> list[Claim]:
    is_forced = move in BIDS and PASS not in grounds.view.moves
    return [claim("must-bid"), claim("least-bid"), *grounds.claims] if is_forced else []


@tip("stop-them-going-out", "Do not let them go out")
def stop_them_going_out(grounds: Grounds, move: Move) -> list[Claim]:
    view, claims = grounds
    if move not in BIDS or not view.high_bid or not would_go_out(view):
        return []
    seat, theirs = view.high_bid
    return [claim("would-go-out", seat=seat_label(seat), theirs=theirs), *claims]


@tip("risk-a-set", "A set may cost less than a pass")
def risk_a_set(grounds: Grounds, move: Move) -> list[Claim]:
    is_risky = any(it.id in ("takes-it-away", "long-shot") for it in grounds.claims)
    return grounds.claims if is_risky else []


@tip("bid-your-books", "Bid what you can make")
def bid_your_books(grounds: Grounds, move: Move) -> list[Claim]:
    return grounds.claims if move in BIDS and is_least(grounds.view, BIDS[move]) else []


@tip("keep-the-bid", "Bid enough to keep the bid")
def keep_the_bid(grounds: Grounds, move: Move) -> list[Claim]:
    view, claims = grounds
    is_more = move in BIDS and not is_least(view, BIDS[move])
    return [*claims, claim("shut-out", seat=seat_label(view.left))] if is_more else []


@tip("leave-partners-bid", "Leave partner the bid")
def leave_partners_bid(grounds: Grounds, move: Move) -> list[Claim]:
    return [claim("partners-bid")] if move == PASS and is_partners_bid(grounds.view) else []


@tip("pass-without-books", "Pass without the books")
def pass_without_books(grounds: Grounds, move: Move) -> list[Claim]:
    return grounds.claims if move == PASS and not is_partners_bid(grounds.view) else []


@tip("name-your-best", "Name your best suit")
def name_your_best(grounds: Grounds, move: Move) -> list[Claim]:
    return grounds.claims if kind_of(move) == "trump" else []


@tip("go-your-way", "Go the way of your cards")
def go_your_way(grounds: Grounds, move: Move) -> list[Claim]:
    return grounds.claims if kind_of(move) == "direction" else []


TIPS = (
    *(bid_the_least, stop_them_going_out, risk_a_set, bid_your_books, keep_the_bid),
    *(leave_partners_bid, pass_without_books, name_your_best, go_your_way),
)


def because(view: View, move: Move, *why: Claim) -> Reason[Move]:
    """Some tip fits every bid, pass and naming that has grounds."""
    return next(fitting(Grounds(view, [*why]), TIPS, [move]))


def bid_because(view: View, bid: Bid, ranking: Ranking, why: list[Claim]) -> Decision:
    """A bid, with its level's own grounds and what else is true of it."""
    doubled = [claim("doubled")] if bid.no_trump and view.rules.double_no_trump else []
    return because(view, bid.move, holding(view, ranking), *why).decision(*doubled)


def pass_because(view: View, *why: Claim) -> Decision:
    return because(view, PASS, *why).decision()


def rather_than_pass(view: View, decision: Decision) -> Decision:
    """A count or a search may miss a bid that cannot fail."""
    if decision.move != PASS or PASS in sure_moves(view):
        return decision
    bid = sure_bids(view)[0]
    sure = claim_under(view, "sure-bid", books=bid.books, bid=bid)
    return because(view, bid.move, sure).decision()


def named_because(view: View, ranking: Ranking, grounds: str) -> Decision:
    """`grounds` are `count`, `played` or `close`."""
    kind = "suit" if ranking.trump else "way"
    why = claim(f"best-{kind}-{grounds}", named=ranking.trump, direction=direction_of(ranking))
    return because(view, naming(ranking), why, holding(view, ranking)).decision()


def holding(view: View, ranking: Ranking) -> Claim:
    """The cards that a bid rests on."""
    if ranking.trump:
        trumps = [card for card in view.hand if ranking.suit_of(card) is ranking.trump]
        names = [f"the {_name(card)}" for card in sorted(trumps, key=ranking.power, reverse=True)]
        cards = " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
        return claim_under(view, "trumps-held", named=ranking.trump, cards=cards)
    count = sum(ranking.power(card) > 11 for card in view.hand if ranking.suit_of(card))
    heads = _HEADS[ranking.downtown]
    return claim("heads-held", direction=direction_of(ranking), count=count, heads=heads)


def _name(card: AnyCard) -> str:
    return card.label if isinstance(card, Joker) else card.rank.label
