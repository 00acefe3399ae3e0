"""The tips for bidding, and why a bid is made."""

from collections.abc import Sequence

from whist.games.contract.hand import bid_of
from whist.games.contract.players.counting import Count, aimed
from whist.games.contract.players.reading import ContractReading, listed, tricks_in_words
from whist.games.contract.players.sure_things import certain_at_the_bid
from whist.games.contract.view import View
from whist.games.decision import Decision
from whist.games.moves import Move
from whist.games.reasons.claims import Claim
from whist.games.reasons.tips import Reason, first_fit, tip

claim = ContractReading.book.claim


@tip("count-your-tricks", "Count your tricks")
def count_your_tricks(table: ContractReading, bid: Move) -> list[Claim]:
    alone, heeding = table.counts
    fits = bid == bid_of(alone) and heeding != table.view.barred
    return [_counted(table.view, alone)] if fits else []


@tip("heed-the-bids", "Listen to the bids")
def heed_the_bids(table: ContractReading, bid: Move) -> list[Claim]:
    alone, heeding = table.counts
    fits = bid == bid_of(heeding) and heeding != alone
    return [_counted(table.view, alone), _heeded(alone, heeding)] if fits else []


def why_bid(
    table: ContractReading,
    bid: int,
    chance: float | None = None,
    gain: str | None = None,
    score: Sequence[Claim] = (),
) -> Decision:
    """`chance` is how often the bid is made; `gain`, how it beat the usual bid in play-outs.

    `score` is what to say instead, if the bid is made for the sake of the game.
    """
    view, move = table.view, bid_of(bid)
    if len(view.moves) == 1:
        return no_other_bid(view)
    tipped = first_fit(table, (count_your_tricks, heed_the_bids), move)
    why = [_counted(view, table.counts[0])] if score else _off_the_count(table, bid, gain)
    reason = tipped or Reason(move, None, why)
    odds = [] if chance is None else [_odds(chance)]
    return reason.decision(*score, _hopes(view, table.count, bid), *odds)


def _off_the_count(table: ContractReading, bid: int, gain: str | None) -> list[Claim]:
    view, (alone, heeding) = table.view, table.counts
    counted, claims = alone, [_counted(view, alone)]
    if heeding != alone and ((bid - alone) * (heeding - alone) > 0 or heeding == view.barred):
        counted = heeding
        # With the bid itself, the count before the bids would make three numbers.
        claims = [claim("count-heeded", tricks=tricks_in_words(heeding))]
    claims += _instead(view, counted, bid, gain)
    if counted == view.barred and bid > counted == certain_at_the_bid(table) > 0:
        claims.append(claim("no-fewer", tricks=tricks_in_words(counted)))
    return claims


def _heeded(alone: int, heeding: int) -> Claim:
    id = "others-bid-high" if heeding < alone else "others-bid-low"
    return claim(id, tricks=tricks_in_words(heeding))


def no_other_bid(view: View) -> Decision:
    return Decision.because(view.moves[0], None, [claim("only-bid", barred=view.barred)])


def _counted(view: View, tricks: int) -> Claim:
    if view.cards == 1:
        return claim("one-card-good" if tricks else "one-card-poor")
    id = "count" if view.trump else "count-no-trump"
    return claim(id, tricks=tricks_in_words(tricks)) if tricks else claim("count-none")


def _instead(view: View, counted: int, bid: int, gain: str | None) -> list[Claim]:
    """Why the bid is not the count."""
    is_clear = gain != "close-choice"
    if counted != view.barred:
        if not gain and bid == round(aimed(view)) > counted:
            points, fewer = (view.rules.points(it, it) for it in (bid, counted))
            return [claim("pays-more", bid=bid, points=points, lower=counted, fewer=fewer)]
        return [claim("better-bid" if gain and is_clear else "close-bid", bid=bid)]
    id = "next-nearest" if gain is None else "best-allowed" if is_clear else "close-bid"
    return [claim("barred", barred=counted), claim(id, bid=bid)]


def _hopes(view: View, count: Count, bid: int) -> Claim:
    (first, *_) = cards = sorted(
        view.hand, key=lambda card: count.chance(card, not view.bids), reverse=True
    )
    if view.cards > 1:
        return claim("hopes", cards=listed(cards[:bid])) if bid else claim("danger", danger=first)
    suit_of, beats = view.ranking.suit_of, view.ranking.beats
    above = sum(suit_of(card) is suit_of(first) and beats(card, first) for card in view.unseen)
    if suit_of(first) is view.trump:
        return claim("lone-trump", lone=first, above=above) if above else claim("lone-top-trump")
    if view.trump is None:
        on_lead = "lone-plain-leader" if above else "lone-sure-leader"
        return claim("lone-plain-follower" if view.bids else on_lead, lone=first)
    if view.bids:
        return claim("lone-follower", lone=first)
    return claim("lone-leader" if above else "lone-top-leader", lone=first)


def _odds(chance: float) -> Claim:
    times = round(10 * chance)
    if times == 10:
        return claim("nearly-always")
    return claim("odds", times=times) if times > 1 else claim("seldom")
