"""Worlds that fit a view and the bidding: a bid tells of a good hand, and a pass of a poor one.

Nothing is ruled out by a bid alone, because people bid as they please.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from math import comb

import numpy as np
from numpy.typing import NDArray

from whist.games.bid.bids import BIDS, DIRECTIONS, Bid, Direction, bids_over, highest
from whist.games.bid.players.judgement import Books, counted, rankings, sound_discards
from whist.games.bid.players.reading import hidden_from
from whist.games.bid.view import View
from whist.games.cards import Joker
from whist.games.search import Masks, Worlds, count, deal_worlds, first_of, lowest
from whist.games.seats import COMPASS, Seat, side_of

_ORDINARY = {6: 9.5, 5: 9.3, 4: 9.3, 0: 7.8}
"""By the kitty's size, the count of a middling hand, which even a dealer who must bid has."""
_ODD_DISCARD = 0.25
"""How much less likely a world is for each discard that Normal would not have made."""
_LEFT_OUT = 0.1
"""How much less likely a world is if the bidder, holding the best trump, left others out."""
_WAYS_TO_DISCARD = np.array([[comb(cards, free) for free in range(7)] for cards in range(19)])


def likely_worlds(view: View, how_many: int, seed: int = 0) -> Worlds:
    """`rest` is the kitty until it is taken; then the discards, unless they are this seat's own."""
    deal = partial(deal_worlds, view, how_many, seed=seed)
    if view.stage in ("bidding", "naming"):
        return deal(weigh=partial(_fit_to_bids, view), tries=4) if view.bids else deal()
    if view.seat == view.contract[0]:
        return deal(hidden_from(view))
    return _with_sound_discards(view, deal(hidden_from(view), partial(_fit_to_bidder, view), 8))


def _likely(books_to_spare: Books) -> Books:
    chance: Books = 0.01 + 1 / (1 + np.exp(-(books_to_spare + 0.2) / 0.3))
    return chance


def _fit_to_bids(view: View, worlds: Worlds) -> Books:
    ways = {*DIRECTIONS, *(BIDS[move].direction for move in view.bids.values() if move in BIDS)}
    laid = {way: [worlds.under(ranking) for ranking in rankings(way)] for way in ways}
    fit = np.ones(len(worlds))
    for seat, bid, least in _calls(view):
        row = COMPASS.index(seat)
        best = {
            way: np.max(
                [counted(view.rules, each.layout, each.hands[row]) for each in laid[way]], axis=0
            )
            for way in ways
        }
        fit *= _fit_to_call(best, bid, least)
    return fit


def _calls(view: View) -> Iterator[tuple[Seat, Bid | None, Bid]]:
    """The others' free choices, each with the least bid open. A pass of partner's bid is none."""
    calls = list(view.bids.items())
    for place, (seat, move) in enumerate(calls):
        holder, high = highest(calls[:place]) or (None, None)
        open_bids = [bid for bid in bids_over(high, view.rules) if not bid.no_trump]
        is_partners = holder is not None and side_of(holder) == side_of(seat)
        if seat != view.seat and move in BIDS:
            yield seat, BIDS[move], BIDS[move]
        elif seat != view.seat and open_bids and not is_partners:
            yield seat, None, open_bids[0]


def _fit_to_call(best: dict[Direction | None, Books], bid: Bid | None, least: Bid) -> Books:
    with_trumps = np.maximum(best["uptown"], best["downtown"])
    if bid is None:
        return 0.1 + _likely(least.books - with_trumps)
    return _likely(best[bid.direction] - bid.books) * _likely(best[bid.direction] - with_trumps)


def _fit_to_bidder(view: View, worlds: Worlds) -> Books:
    """By the cards that were bid on, and by how sensible the discards would have been."""
    (bidder, bid), layout, rules = view.contract, worlds.layout, view.rules
    played, held = worlds.played_by(view, bidder), worlds.hands[COMPASS.index(bidder)]
    with_kitty = held | worlds.rest | played
    # An unseen kitty may be any of them, so the world's own discards may stand for it.
    dealt = with_kitty & ~layout.mask(view.kitty) if view.kitty else held | played
    fit = _likely(counted(rules, layout, dealt) - max(bid.books, _ORDINARY[rules.kitty_size]))
    if layout.trumps:
        longest_side = count(layout.by_suit(dealt & ~layout.trumps)).max(axis=0)
        fit *= _likely(0.4 * (count(dealt & layout.trumps) - longest_side))
        fit *= np.where(_left_trumps_out(view, worlds), _LEFT_OUT, 1)
    discards = _with_sound_discards(view, worlds).rest
    usual = sound_discards(rules, layout, with_kitty)
    odd = count(discards & ~usual) + count(discards & layout.trumps)
    # The same cards were dealt once for each way of choosing the discards from them.
    forced = count(worlds.rest & _cannot_hold(view, worlds, bidder))
    ways = _WAYS_TO_DISCARD[count(held | worlds.rest) - forced, rules.kitty_size - forced]
    fitting: Books = fit * _ODD_DISCARD**odd / ways
    return fitting


def _left_trumps_out(view: View, worlds: Worlds) -> NDArray[np.bool_] | bool:
    """Whether the bidder's latest side lead was made when there were still trumps to pull."""
    (bidder, _), layout, tricks = view.contract, worlds.layout, (*view.tricks, view.trick)
    side_leads = [
        at
        for at, trick in enumerate(tricks)
        if trick.plays and trick.plays[0][0] == bidder and trick.suit_led is not view.trump
    ]
    opponents = [seat for seat in COMPASS if side_of(seat) != side_of(bidder)]
    if not side_leads or all(view.trump in view.voids(seat) for seat in opponents):
        return False
    since = [play for trick in tricks[side_leads[-1] :] for play in trick]
    then = [[layout.mask(card for player, card in since if player == seat)] for seat in COMPASS]
    trumps = (worlds.hands | np.array(then, np.int64)) & layout.trumps
    held = trumps[COMPASS.index(bidder)]
    others = trumps.sum(axis=0) - held
    could_pull: NDArray[np.bool_] = (others != 0) & (held > others)
    return could_pull


def _with_sound_discards(view: View, worlds: Worlds) -> Worlds:
    """The bidder's cards and the discards, parted again as nearly as can be to Normal's way."""
    (bidder, _), layout, hands = view.contract, worlds.layout, worlds.hands.copy()
    row = COMPASS.index(bidder)
    held = both = hands[row] | worlds.rest
    usual = sound_discards(view.rules, layout, both | worlds.played_by(view, bidder))
    barred = _cannot_hold(view, worlds, bidder)
    for _ in range(view.rules.kitty_size):
        held = held ^ lowest(first_of(held & barred, held & usual, held))
    hands[row] = held
    discards: Masks = both ^ held
    return replace(worlds, hands=hands, rest=discards)


def _cannot_hold(view: View, worlds: Worlds, seat: Seat) -> int:
    jokers = worlds.layout.mask(Joker) if seat in view.without_jokers else 0
    return jokers + sum(worlds.layout.suits[suit] for suit in view.voids(seat))
