"""Why a bid is made."""

from whist.bots.claims import Claim
from whist.games.cards import AnyCard
from whist.games.contract.hand import bid_of
from whist.games.contract.players.counting import Count, own_hand
from whist.games.contract.players.reading import Reading, tricks_in_words
from whist.games.contract.view import View
from whist.games.decision import Decision

claim = Reading.book.claim


def why_bid(view: View, bid: int, chance: float | None = None, gain: str | None = None) -> Decision:
    """`chance` is how often it was made in play-outs; `gain`, how it beat the usual bid there."""
    if len(view.moves) == 1:
        return no_other_bid(view)
    count, hand, place = Count(view), own_hand(view), len(view.bids)
    total = sum(view.bids.values())
    alone, heeding = (
        int(count.nearest(count.expected(hand, place, so_far))[0]) for so_far in (None, total)
    )
    tip, claims = "count-your-tricks", [_counted(view, alone)]
    if heeding != alone:
        id = "others-bid-high" if heeding < alone else "others-bid-low"
        tip = "heed-the-bids"
        claims.append(claim(id, total=total, cards=view.cards, tricks=tricks_in_words(heeding)))
    if heeding == view.barred:
        claims.append(claim("barred", barred=heeding))
    if gain:
        claims.append(claim("close-bid" if gain == "close-choice" else "better-bid", bid=bid))
    elif heeding == view.barred:
        claims.append(claim("next-nearest", bid=bid))
    claims.append(_hopes(view, count, bid))
    if chance is not None:
        claims.append(_odds(chance))
    return Decision.because(bid_of(bid), tip if bid == heeding else None, claims)


def no_other_bid(view: View) -> Decision:
    return Decision.because(view.moves[0], None, [claim("only-bid", barred=view.barred)])


def _counted(view: View, tricks: int) -> Claim:
    if view.cards == 1:
        return claim("one-card-good" if tricks else "one-card-poor")
    return claim("count", tricks=tricks_in_words(tricks)) if tricks else claim("count-none")


def _hopes(view: View, count: Count, bid: int) -> Claim:
    (first, *_) = cards = sorted(
        view.hand, key=lambda card: count.chance(card, view.cards, not view.bids), reverse=True
    )
    if view.cards > 1:
        return claim("hopes", cards=listed(cards[:bid])) if bid else claim("danger", danger=first)
    if view.ranking.suit_of(first) is view.trump:
        above = sum(view.ranking.beats(card, first) for card in view.unseen)
        return claim("lone-trump", lone=first, above=above) if above else claim("lone-top-trump")
    return claim("lone-follower" if view.bids else "lone-leader", lone=first)


def _odds(chance: float) -> Claim:
    times = round(10 * chance)
    if times == 10:
        return claim("nearly-always")
    return claim("odds", times=times) if times > 1 else claim("seldom")


def listed(cards: list[AnyCard]) -> str:
    *others, last = [f"the {card.label}" for card in cards]
    return f"{', '.join(others)} and {last}" if others else last
