"""Hard's choices, and its reasons. It keeps to Normal's unless another is clearly better."""

import numpy as np

from whist.games.bid.bids import BIDS, PASS, Bid
from whist.games.bid.players import bidding
from whist.games.bid.players.discarding import discard_because, usual_discards
from whist.games.bid.players.hard import cards
from whist.games.bid.players.hard.auction import Outlook, outlook
from whist.games.bid.players.hard.contracts import bid_by, books_after_kitty, worth
from whist.games.bid.players.hard.discards import better_discards
from whist.games.bid.players.hard.worlds import before_the_kitty
from whist.games.bid.players.levels import Level
from whist.games.bid.players.maxims import Reading, advice, claim
from whist.games.bid.view import View
from whist.games.decision import Decision
from whist.games.moves import Move
from whist.games.search import Appraisal

LEAST_CHANCE = 0.525
"""A long shot may score better than a pass, but nobody wants a partner who is mostly set.

A chance is told to the nearest 5%, so this is the least that reads as better than even.
"""
CHANCE_OVER_PARTNER = 0.75
GAIN_OVER_PARTNER = 1
"""In points."""
_PLAIN_GAIN = 0.04
"""A smaller gain in the chance of the bid is as likely to come of how the worlds are played."""
_NAMING_WORLDS = 600


class Hard(Level):
    def bid(self, view: View) -> Decision:
        found = outlook(view)
        bids = _sound_bids(view, found)
        move = max(
            [PASS] * (PASS in view.moves) + [bid.move for bid in bids], key=found.appraisal.mean
        )
        if move == PASS:
            return bidding.rather_than_pass(view, _pass(view, found, bids))
        bid = BIDS[move]
        why = [claim("chance-is", percent=_percent(found, bid))]
        if PASS in view.moves:
            why.append(claim("likely-made", books=bid.books, bid=bid))
        if bidding.is_partners_bid(view):
            why.append(claim("over-partner-pays"))
        return bidding.bid_because(view, bid, found.prospects[bid].ranking, why)

    def name(self, view: View) -> Decision:
        (_, bid), worlds = view.contract, bid_by(view.seat, before_the_kitty(view, _NAMING_WORLDS))
        choices = {bidding.naming(p.ranking): p.ranking for p in bidding.plans(view, bid.direction)}
        books = books_after_kitty(view, [worlds.under(ranking) for ranking in choices.values()])
        appraisal = Appraisal(list(choices), worth(bid, np.array(books)))
        return bidding.named_because(view, choices[appraisal.best], "played")

    def discard(self, view: View) -> Decision:
        six = better_discards(view)
        if six and set(view.discards) <= set(six):
            return discard_because(view, six, claim("played-out-discards"))
        return discard_because(view, usual_discards(view))

    def play(self, table: Reading) -> Decision:
        advised = advice(table)
        usual, *others = tried = cards.candidates(table, advised)
        if not others:
            return advised[0].decision()
        found = cards.appraise(table, tried)
        card = max(tried, key=found.score.mean)
        if not found.score.is_clearly_better(card, usual):
            return advised[0].decision()
        chosen = next(each for each in advised if each.card is card)
        return chosen.decision(
            claim(_gain(table, found, card, usual)), claim("usual-card", usual=usual)
        )


def _gain(table: Reading, found: cards.Findings, card: Move, usual: Move) -> str:
    """The sentence for what the play-outs showed."""
    gain = found.bid.mean(card) - found.bid.mean(usual)
    if gain >= _PLAIN_GAIN and found.bid.is_clearly_better(card, usual):
        return "sets-more-often" if table.bidder in table.opponents else "makes-more-often"
    return "more-books" if found.books.is_clearly_better(card, usual) else "scores-better"


def _sound_bids(view: View, found: Outlook) -> list[Bid]:
    """Only the least of each kind, unless an opponent has yet to speak."""
    prospects, mean = found.prospects, found.appraisal.mean
    bids = [
        bid for bid in prospects if view.seat != view.dealer or bid == bidding.least_like(view, bid)
    ]
    if PASS not in view.moves:
        return bids
    if not bidding.is_partners_bid(view):
        return [bid for bid in bids if prospects[bid].chance > LEAST_CHANCE]
    likely = (bid for bid in bids if prospects[bid].chance >= CHANCE_OVER_PARTNER)
    return [bid for bid in likely if mean(bid.move) >= mean(PASS) + GAIN_OVER_PARTNER]


def _pass(view: View, found: Outlook, sound: list[Bid]) -> Decision:
    likeliest = max(found.prospects, key=lambda bid: found.prospects[bid].chance)
    chance = claim("best-chance-is", bid=likeliest, percent=_percent(found, likeliest))
    if sound:
        return Decision.because(PASS, None, [claim("pass-pays"), chance])
    return bidding.pass_because(view, [claim("unlikely-made"), chance])


def _percent(found: Outlook, bid: Bid) -> int:
    """To the nearest 5, which is about as well as the worlds can tell it."""
    return 5 * round(20 * found.prospects[bid].chance)
