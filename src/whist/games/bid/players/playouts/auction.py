"""What each bid, and a pass, is worth once the seats still to speak have had their say."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from whist.games.bid.bids import DIRECTIONS, PASS, Bid, Direction
from whist.games.bid.house_rules import Rules
from whist.games.bid.players import bidding
from whist.games.bid.players.judgement import Books, rankings
from whist.games.bid.players.normal import OVER_PARTNER
from whist.games.bid.players.playouts.contracts import (
    Taken,
    best_named,
    bid_by,
    books_after_kitty,
    points,
)
from whist.games.bid.view import View
from whist.games.moves import Move
from whist.games.search import Appraisal, Worlds
from whist.games.seats import COMPASS, Seat, clockwise_after, side_of
from whist.games.tricks import Ranking

_TRIED: dict[Direction | None, int] = {"uptown": 2, "downtown": 2, None: 1}
"""How many of the best counts are played out."""

Numbers = NDArray[np.int64]


class Prospect(NamedTuple):
    ranking: Ranking
    """What this seat would name."""
    chance: float
    """Of making the bid, if it stands."""


class Outlook(NamedTuple):
    prospects: dict[Bid, Prospect]
    appraisal: Appraisal
    """By move: this side's points, less the other's."""


class _Speaker(NamedTuple):
    """A seat still to speak, which is taken to bid its best trump by Normal's count."""

    sign: int
    counted: Books
    books: Taken


class _Standing(NamedTuple):
    """The bid so far, by world. `sign` is 1 for this side's, -1 for the other's, and 0 for none."""

    number: Numbers
    sign: Numbers
    points: Numbers

    @classmethod
    def of(cls, bid: Bid, sign: int, books: Taken, rules: Rules) -> "_Standing":
        scored = points(bid, books, rules)
        return cls(np.full_like(books, bid.number), np.full_like(books, sign), scored)


def outlook(view: View, worlds: Worlds) -> Outlook:
    laid = {each: worlds.under(each) for way in _TRIED for each in rankings(way)}
    mine = [plan.ranking for way, n in _TRIED.items() for plan in bidding.plans(view, way)[:n]]
    theirs = _their_contracts(view, laid)
    contracts = [
        *(bid_by(view.seat, laid[each]) for each in mine),
        *(w for w, _ in theirs.values()),
    ]
    names: list[Ranking | Seat] = [*mine, *theirs]
    books = dict(zip(names, books_after_kitty(view, contracts), strict=True))

    later = [_Speaker(_sign(view, seat), theirs[seat][1], books[seat]) for seat in _to_speak(view)]
    standings: dict[Move, _Standing] = {PASS: _if_passed(view, books)} if PASS in view.moves else {}
    prospects = {}
    for bid in bidding.open_bids(view):
        choices = [each for each in mine if each in rankings(bid.direction)]
        ranking = max(choices, key=lambda each: books[each].mean())
        prospects[bid] = Prospect(ranking, float((books[ranking] >= bid.books).mean()))
        standings[bid.move] = _Standing.of(bid, 1, books[ranking], view.rules)
    payoffs = [_outcome(standing, later, view.rules) for standing in standings.values()]
    return Outlook(prospects, Appraisal(list(standings), np.array(payoffs), worlds.repeats))


def _to_speak(view: View) -> tuple[Seat, ...]:
    return clockwise_after(view.dealer, COMPASS)[len(view.bids) + 1 :]


def _sign(view: View, seat: Seat) -> int:
    return 1 if side_of(seat) == side_of(view.seat) else -1


def _their_contracts(view: View, laid: dict[Ranking, Worlds]) -> dict[Seat, tuple[Worlds, Books]]:
    choices = {seat: [r for way in DIRECTIONS for r in rankings(way)] for seat in _to_speak(view)}
    if view.high_bid:
        seat, bid = view.high_bid
        choices[seat] = rankings(bid.direction)
    return {
        seat: best_named(view.rules, [bid_by(seat, laid[ranking]) for ranking in each])
        for seat, each in choices.items()
    }


def _if_passed(view: View, books: dict[Ranking | Seat, Taken]) -> _Standing:
    if view.high_bid:
        seat, bid = view.high_bid
        return _Standing.of(bid, _sign(view, seat), books[seat], view.rules)
    return _Standing.of(Bid(view.rules.least_bid - 1, "uptown"), 0, books[view.dealer], view.rules)


def _outcome(standing: _Standing, later: list[_Speaker], rules: Rules) -> Numbers:
    number, sign, scored = standing
    for speaker in later:
        spare = speaker.counted - (7 + number) - OVER_PARTNER * (sign == speaker.sign)
        must = (sign == 0) & (speaker is later[-1])
        bids = must | (spare >= 0) & (number < 7)
        number, sign = number + bids, np.where(bids, speaker.sign, sign)
        if_made = points(Bid(1, "uptown"), speaker.books, rules)
        theirs = np.where(speaker.books >= 6 + number, if_made, -number)
        scored = np.where(bids, theirs, scored)
    return sign * scored
