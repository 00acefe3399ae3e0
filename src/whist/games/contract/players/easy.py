"""Easy: a beginner, who bids its big cards, grabs until it has its bid, and then plays small."""

from whist.games.cards import AnyCard
from whist.games.contract.hand import bid_of
from whist.games.contract.players.bidding import claim, no_other_bid
from whist.games.contract.players.reading import ContractReading, tricks_in_words
from whist.games.contract.view import View
from whist.games.decision import Decision
from whist.games.reasons.claims import Claim
from whist.rules import Rank


class Easy:
    def choose(self, view: View) -> Decision:
        view.check_turn()
        if view.is_bidding:
            return _bid(view) if len(view.moves) > 1 else no_other_bid(view)
        table = ContractReading(view)
        wants_it = table.need > 0 and table.winners
        card = table.winners[-1] if wants_it else table.cards[0]
        habit = _grabs(table, card) if wants_it else _plays_small(table, card)
        return Decision.because(card, None, [*(table.no_choice(card) or habit), *table.duty(card)])


def _bid(view: View) -> Decision:
    """The same count however many play, and whatever they have bid."""
    ranking, (side_from, trump_from, kind) = view.ranking, _big_cards(view)
    big = sum(
        ranking.power(card) >= (trump_from if ranking.suit_of(card) is view.trump else side_from)
        for card in view.hand
    )
    claims = [claim(kind, tricks=tricks_in_words(big)) if big else claim(f"no-{kind}")]
    if big != view.barred:
        return Decision.because(bid_of(big), None, claims)
    bid = big - 1 if big else 1
    claims += [claim("barred", barred=big), claim("next-nearest", bid=bid)]
    return Decision.because(bid_of(bid), None, claims)


def _big_cards(view: View) -> tuple[Rank, Rank, str]:
    """The least side card and the least trump that it counts, and the sentence that says so."""
    if view.trump is None:
        return Rank.KING, Rank.KING, "aces-and-kings"
    if view.rules.short_pack:
        return Rank.ACE, Rank.JACK, "aces-and-trumps"
    return Rank.KING, Rank.NINE, "big-cards"


def _grabs(t: ContractReading, card: AnyCard) -> list[Claim]:
    claims = [t.claim("grab", card)]
    if t.best and t.need > 1 and t.is_sure(t.winners[0]) and not t.is_equal(card, t.winners[0]):
        claims.append(t.claim("too-dear", card))
    return claims


def _plays_small(t: ContractReading, card: AnyCard) -> list[Claim]:
    if t.need > 0:
        return [*t.first_true(card, "cannot-beat"), t.claim("smallest", card)]
    if t.need < 0:
        wastes = card in t.losers and t.winners and t.view.rules.scoring == "tricks"
        return [t.claim("gives-up", card), *[t.claim("still-a-point", card)] * bool(wastes)]
    claims = [t.aim(card), t.claim("smallest", card)]
    is_safe = card in t.losers and t.worth(t.losers[-1]) > t.worth(card)
    if is_safe and not t.is_equal(card, t.losers[-1]):
        claims.append(t.claim("keeps-danger", card))
    return claims
