"""Normal: bids its high cards and trumps, wins until it has its bid, and then ducks."""

from whist.bots.claims import Phrasebook
from whist.games.contract.hand import bid_of
from whist.games.contract.view import View
from whist.games.decision import Decision
from whist.games.moves import choice_of

claim = Phrasebook("whist.games.contract").claim


class Normal:
    def choose(self, view: View) -> Decision:
        return _bid(view) if view.is_bidding else _play(view)


def _bid(view: View) -> Decision:
    rank = view.ranking
    strong = sum(
        rank.power(card) >= (10 if rank.suit_of(card) is view.trump else 14) for card in view.hand
    )
    tricks = min((int(choice_of(move)) for move in view.moves), key=lambda n: abs(n - strong))
    return Decision.because(bid_of(tricks), None, [claim("nearest-bid")])


def _play(view: View) -> Decision:
    rank = view.ranking
    cards = sorted(
        view.trick.legal_cards(view.hand),
        key=lambda card: (rank.suit_of(card) is view.trump, rank.power(card)),
    )
    if len(cards) == 1:
        return Decision.because(cards[0], None, [claim("forced")])
    winners = [card for card in cards if view.trick.would_win(card)]
    losers = [card for card in cards if card not in winners]
    if view.needs(view.seat):
        return Decision.because(winners[-1] if winners else cards[0], None, [claim("wants")])
    return Decision.because(losers[-1] if losers else cards[0], None, [claim("has-bid")])
