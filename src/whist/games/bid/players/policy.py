"""How all four seats play a world out: Normal's chief maxims, on bit masks.

A seat goes by its own cards and what has been played, never by another hand.
"""

from dataclasses import dataclass

import numpy as np

from whist.games.bid.players.lead_tips import WORTH_RETURNING
from whist.games.search import Layout, Masks, Playout, count, first_of, highest, lowest, only_if
from whist.games.search.playout import Numbers


@dataclass(frozen=True)
class Maxims:
    bidder: int
    discards: Masks
    """By world. Only the bidder knows them."""
    wanted: tuple[int, int] = (0, 0)
    """By side, the books that would decide the bid. Before the play there are none."""

    def __call__(self, at: Playout) -> Masks:
        out = at.unseen & ~only_if(at.turn == self.bidder, self.discards.take(at.world))
        masters = at.layout.masters(at.hand, out)
        if at.place:
            return _follow(at, out, masters)
        if at.layout.trumps:
            return first_of(self._pull(at, out, masters), self._side_lead(at, out, masters))
        return _no_trump_lead(at, out, masters, self._still_wanted(at))

    def _still_wanted(self, at: Playout) -> Numbers:
        taken = at.of(at.tricks) + at.of(at.tricks, at.seat_at(2))
        wanted: Numbers = np.array(self.wanted, np.int64)[at.turn % 2] - taken
        return wanted

    def _pull(self, at: Playout, out: Masks, masters: Masks) -> Masks:
        trumps = at.hand & at.layout.trumps
        theirs = count(out & at.layout.trumps & ~(_voids(at, 1) & _voids(at, 3)))
        helps = (at.seat_at(2) == self.bidder) & (theirs >= WORTH_RETURNING)
        pulls = only_if((at.turn == self.bidder) & (theirs > 0), trumps)
        drives = only_if((theirs > 1) & (count(trumps) > 2), pulls)
        return first_of(highest(pulls & masters | only_if(helps, trumps)), _open(at, drives, out))

    def _side_lead(self, at: Playout, out: Masks, masters: Masks) -> Masks:
        side, trumps_out = at.hand & ~at.layout.trumps, out & at.layout.trumps
        voids = [_voids(at, place) for place in (1, 2, 3)]
        left, partner, right = (only_if(trumps_out & ~each != 0, each) for each in voids)
        uncut = side & ~(left | right)
        defends = (at.turn ^ self.bidder) & 1 == 1
        forcing = only_if(defends, side & at.voids[self.bidder] & ~(voids[0] & voids[2]))
        return first_of(
            highest(uncut & masters),
            lowest(first_of(side & partner & ~right, forcing)),
            _open(at, at.layout.longest(first_of(uncut, side)), out),
            highest(at.hand),
        )


def _no_trump_lead(at: Playout, out: Masks, masters: Masks, wanted: Numbers) -> Masks:
    """Stray winners wait while a long suit is set up, unless they are enough to decide the bid."""
    mine, tops, theirs = (count(at.layout.by_suit(cards)) for cards in (at.hand, masters, out))
    sure = np.where(tops >= theirs, mine, tops).sum(axis=0)
    is_enough = (2 * count(masters) >= count(at.hand)) | (wanted > 0) & (sure >= wanted)
    long = at.layout.longest(at.hand & ~_voids(at, 2) | masters)
    cashes = first_of(masters & long, only_if(is_enough, masters))
    return first_of(highest(cashes), _open(at, long, out), lowest(at.hand))


def _open(at: Playout, cards: Masks, out: Masks) -> Masks:
    """From one suit: its best card if that heads a sequence, or else its weakest."""
    best = highest(cards)
    suit = at.layout.suit_of(best)
    touching = highest(cards & suit ^ best) > highest(out & suit & (best - 1))
    return first_of(only_if(touching, best), lowest(cards & suit))


def _follow(at: Playout, out: Masks, masters: Masks) -> Masks:
    cheapest, void = lowest(at.legal), np.flatnonzero(at.hand & at.led == 0)
    cheapest[void] = _throw_off(at.layout, at.hand[void], out[void], masters[void])
    partners = at.ahead == at.seat_at((at.place + 2) % 4)
    if at.place == 3:
        return first_of(lowest(only_if(~partners, at.winners)), cheapest)
    behind = out & ~_voids(at, at.place + 1)
    cuts = only_if(behind & at.led == 0, behind & at.layout.trumps)
    threats = behind & at.led | cuts
    tries = only_if(~partners | (at.layout.beaters(at.best) & threats != 0), at.winners)
    enough = lowest(tries & -np.maximum(highest(threats), 1))
    cheap_try = lowest(only_if(~partners & (cuts != 0), at.winners))
    if at.place == 2:
        return first_of(enough, cheap_try, highest(only_if(cuts == 0, tries)), cheapest)
    return first_of(enough, cheap_try & at.layout.trumps, cheapest)


def _throw_off(layout: Layout, hand: Masks, out: Masks, masters: Masks) -> Masks:
    """A loser that guards nothing and shortens no good suit; with trumps, from a short suit."""
    side = hand & ~layout.trumps
    suits = layout.by_suit(side)
    lengths, better = count(suits), count(layout.by_suit(out) & -highest(suits))
    guards = only_if((better <= 2) & (lengths == better + 1), suits).sum(axis=0)
    good = only_if((better == 0) & (lengths > 2), suits).sum(axis=0)
    losers = side & ~masters
    spare = first_of(losers & ~(guards | good), losers & ~guards, losers, side, hand)
    return lowest(first_of(only_if(side != hand, layout.shortest(spare)), spare))


def _voids(at: Playout, place: int) -> Masks:
    return at.of(at.voids, at.seat_at(place))
