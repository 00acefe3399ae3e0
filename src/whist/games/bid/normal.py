"""Normal: bids a long suit with its best cards, and wins books as cheaply as it can."""

from whist.bots.claims import Phrasebook
from whist.games.bid.bids import BIDS, PASS, Bid
from whist.games.bid.view import View
from whist.games.cards import AnyCard
from whist.games.decision import Decision
from whist.games.tricks import Ranking
from whist.rules import Suit

claim = Phrasebook("whist.games.bid").claim


class Normal:
    def choose(self, view: View) -> Decision:
        if len(view.moves) == 1:
            return Decision.because(view.moves[0], None, [claim("forced")])
        stages = {"bidding": _bid, "naming": _name, "discarding": _discard, "playing": _play}
        return stages[view.stage](view)


def _books(view: View, ranking: Ranking) -> float:
    trumps = sum(ranking.suit_of(card) is ranking.trump for card in view.hand)
    return 3 + 0.7 * trumps + 0.6 * sum(ranking.power(card) > 12 for card in view.hand)


def _best_trump(view: View, bid: Bid) -> Ranking:
    rankings = (Ranking(suit, bid.direction == "downtown") for suit in Suit)
    return max(rankings, key=lambda ranking: _books(view, ranking))


def _bid(view: View) -> Decision:
    bids = [BIDS[move] for move in view.moves if move in BIDS and not BIDS[move].no_trump]
    spare = {bid: _books(view, _best_trump(view, bid)) - bid.books for bid in bids}
    best = max(spare, key=spare.__getitem__, default=None)
    partners = view.high_bid and view.high_bid[0] == view.partner
    if best and (PASS not in view.moves or (spare[best] >= 0 and not partners)):
        return Decision.because(best.move, None, [claim("bid")])
    return Decision.because(PASS, None, [claim("pass")])


def _name(view: View) -> Decision:
    assert view.high_bid
    bid = view.high_bid[1]
    move = view.moves[0] if bid.no_trump else f"trump:{_best_trump(view, bid).trump}"
    return Decision.because(move, None, [claim("name")])


def _weakest_first(view: View, cards: tuple[AnyCard, ...]) -> list[AnyCard]:
    rank = view.ranking
    return sorted(cards, key=lambda card: (rank.suit_of(card) is view.trump, rank.power(card)))


def _discard(view: View) -> Decision:
    cards = _weakest_first(view, view.hand)[: view.facts["to_discard"]]
    first, *then = (f"discard:{card}" for card in cards)
    return Decision.because(first, None, [claim("discard")], then)


def _play(view: View) -> Decision:
    cards, best = _weakest_first(view, view.trick.legal_cards(view.hand)), view.trick.best
    if best is None:
        return Decision.because(cards[-1], None, [claim("lead")])
    winners = [card for card in cards if view.trick.would_win(card)]
    if winners and best[0] != view.partner:
        return Decision.because(winners[0], None, [claim("win")])
    return Decision.because(cards[0], None, [claim("save")])
