"""Hard's choices, and its reasons. It keeps to Normal's unless another is clearly better."""

from dataclasses import replace
from itertools import chain, product

from whist.games.bid.bids import BIDS, PASS, Bid
from whist.games.bid.players import bidding
from whist.games.bid.players.discarding import discard_because, usual_discards
from whist.games.bid.players.evaluator import EVALUATOR
from whist.games.bid.players.judgement import with_kitty, worth_keeping
from whist.games.bid.players.playouts.auction import Outlook, outlook
from whist.games.bid.players.reading import BidReading, claim, claim_under
from whist.games.bid.players.stages import Level
from whist.games.bid.players.tips import offers
from whist.games.bid.view import View
from whist.games.cards import AnyCard
from whist.games.decision import Decision
from whist.games.search import Finding, Search
from whist.rules import Suit

LEAST_CHANCE = 0.525
"""A long shot may score better than a pass, but nobody wants a partner who is mostly set.

A chance is told to the nearest 5%, so this is the least that reads as better than even.
"""
CHANCE_OVER_PARTNER = 0.75
GAIN_OVER_PARTNER = 1
"""In points."""
_PLAIN_GAIN = 0.04
"""A smaller gain in the chance of the bid is as likely to come of how the worlds are played."""
_DISCARD_PLAY_OUTS = 6000


class Hard(Level):
    def bid(self, view: View) -> Decision:
        found = outlook(view, EVALUATOR.likely_worlds(view, 400))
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
        plans = bidding.plans(view, view.contract[1].direction)
        choices = {bidding.naming(plan.ranking): plan.ranking for plan in plans}
        best = EVALUATOR.worth(view, [*choices], 600).best
        return bidding.named_because(view, choices[best], "played")

    def discard(self, view: View) -> Decision:
        chosen = _better_discards(view)
        if chosen and set(view.discards) <= set(chosen):
            return discard_because(view, chosen, claim_under(view, "played-out-discards"))
        return discard_because(view, usual_discards(view))

    def play(self, table: BidReading) -> Decision:
        usual, *others = offers(table)
        found = Search(EVALUATOR, 300, standard_errors=2).improve(table.view, usual.move)
        if not found:
            return usual.decision()
        chosen = next(each for each in others if each.move == found.move)
        return chosen.decision(claim(_gain(found)), claim("usual-card", usual=usual.move))


def _gain(found: Finding) -> str:
    """The sentence for what the play-outs showed."""
    of_bid, of_books = found.worth.parts
    plain = [of_bid] if found.gain_in(of_bid) >= _PLAIN_GAIN else []
    return found.first_clear(*plain, of_books, otherwise="scores-better")


def _better_discards(view: View) -> tuple[AnyCard, ...] | None:
    """Discards that do clearly better than Normal's, if there are any.

    They are chosen as when the kitty was taken, so that each later discard agrees with the first.
    """
    cards, timeline = with_kitty(view), view.timeline[: len(view.timeline) - len(view.discards)]
    view = replace(view, hand=cards, moves=tuple(f"discard:{c}" for c in cards), timeline=timeline)
    ways = {
        " ".join(f"discard:{card}" for card in chosen): chosen for chosen in _ways_to_discard(view)
    }
    usual, *rivals = ways
    search = Search(EVALUATOR, min(_DISCARD_PLAY_OUTS // len(ways), 400), standard_errors=1.5)
    best = search.among(view, usual, rivals).move if rivals else usual
    return None if best == usual else ways[best]


def _ways_to_discard(view: View) -> list[tuple[AnyCard, ...]]:
    """Normal's, and then each other way of taking losers from the bottom of the suits."""
    usual, good, ranking = usual_discards(view), worth_keeping(view), view.ranking
    losers = sorted((card for card in view.hand if card not in good), key=ranking.worth)
    jokers = [card for card in losers if ranking.suit_of(card) is None]
    suits = [[card for card in losers if ranking.suit_of(card) is suit] for suit in Suit]
    bottoms = [[cards[:count] for count in range(len(cards) + 1)] for cards in suits]
    ways = (tuple(chain(jokers, *way)) for way in product(*bottoms))
    return [
        usual,
        *(chosen for chosen in ways if len(chosen) == len(usual) and set(chosen) != set(usual)),
    ]


def _sound_bids(view: View, found: Outlook) -> list[Bid]:
    """Only the least of each kind, unless an opponent has yet to speak."""
    prospects, mean = found.prospects, found.appraisal.mean
    bids = [bid for bid in prospects if view.seat != view.dealer or bidding.is_least(view, bid)]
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
    return bidding.pass_because(view, claim("unlikely-made"), chance)


def _percent(found: Outlook, bid: Bid) -> int:
    """To the nearest 5, which is about as well as the worlds can tell it."""
    return 5 * round(20 * found.prospects[bid].chance)
