"""Easy: a beginner, who bids on length alone and plays one book at a time."""

from whist.games.bid.bids import DIRECTIONS, PASS, Direction
from whist.games.bid.players import bidding, discarding
from whist.games.bid.players.judgement.keep import worth_keeping
from whist.games.bid.players.levels import Level
from whist.games.bid.players.maxims import Advice, Reading, advice, claim
from whist.games.bid.players.maxims.follows import must_overtake, must_under_cut, tip_for_winning
from whist.games.bid.view import View
from whist.games.cards import AnyCard
from whist.games.decision import Decision
from whist.games.reasons.claims import Claim
from whist.games.tricks import Ranking
from whist.rules import Suit

_GOOD_CARD = 11
"""The power of a suit's four best."""


class Easy(Level):
    def bid(self, view: View) -> Decision:
        way = _direction(view, _longest(view))
        ranking = Ranking(_longest(view), way == "downtown")
        bid = next((bid for bid in bidding.open_bids(view) if bid.direction == way), None)
        held = bidding.holding(view, ranking)
        if bidding.is_partners_bid(view):
            return Decision.because(PASS, "leave-partners-bid", [claim("never-over-partner")])
        if bid and PASS not in view.moves:
            return bidding.bid_because(view, bid, ranking, [])
        if bid and len(_cards_of(view, ranking)) >= bid.number + 2:
            return Decision.because(bid.move, None, [claim("long-enough", bid=bid), held])
        return Decision.because(PASS, None, [claim("too-short"), held])

    def name(self, view: View) -> Decision:
        _, bid = view.contract
        way = bid.direction or _direction(view, None)
        ranking = Ranking(None if bid.no_trump else _longest(view), way == "downtown")
        why = claim("more-good-cards", direction=way) if bid.no_trump else claim("names-longest")
        return Decision.because(
            bidding.naming(ranking), None, [why, bidding.holding(view, ranking)]
        )

    def discard(self, view: View) -> Decision:
        good = worth_keeping(view)
        order = sorted(view.hand, key=lambda card: (card in good, view.ranking.worth(card)))
        rest = order[: view.facts["to_discard"]]
        why = claim("too-few-losers" if rest[-1] in good else "weakest-losers")
        return discarding.discard_rest(view, rest, None, [claim("first-book-plainly"), why])

    def play(self, table: Reading) -> Decision:
        if len(table.runs) == 1 or (table.best and not table.led):
            return advice(table)[0].decision()
        return (_follow(table) if table.best else _lead(table)).decision()


def _cards_of(view: View, ranking: Ranking) -> list[AnyCard]:
    return [card for card in view.hand if ranking.suit_of(card) is ranking.trump]


def _longest(view: View) -> Suit:
    return max(Suit, key=lambda suit: len(_cards_of(view, Ranking(suit))))


def _direction(view: View, trump: Suit | None) -> Direction:
    cards = _cards_of(view, Ranking(trump)) if trump else view.hand

    def good_cards(way: Direction) -> int:
        return sum(Ranking(trump, way == "downtown").power(card) >= _GOOD_CARD for card in cards)

    return max(DIRECTIONS, key=good_cards)


def _lead(table: Reading) -> Advice:
    may_pull = table.is_bidder and table.trumps and table.their_trumps
    if may_pull and len(table.view.tricks) < 2:
        return table.advise(table.trumps[-1], "pull-trumps", "starts-with-trumps")
    card = max((cards[-1] for cards in table.side_suits), key=table.worth, default=table.hand[-1])
    mistake = _risk(table, card, table.opponents)
    if may_pull and not mistake and table.is_side(card) and table.is_master(table.trumps[-1]):
        mistake = [table.claim("leaves-trumps-out", card)]
    habit = "big-lead" if table.trumps and table.side_suits else "big-lead-of-all"
    return table.advise(card, None, habit, *mistake)


def _follow(table: Reading) -> Advice:
    weakest = table.cards[0]
    if table.ahead == table.partner and table.losers:
        does = (
            table.claim("gives-weakest", weakest)
            if not table.is_discard(weakest)
            else _thrown(table)
        )
        return table.advise(weakest, None, "trusts-partner", does, *_should_help(table))
    if table.ahead == table.partner:
        return must_overtake(table)
    if not table.winners:
        return _beaten(table)
    cheapest, best = table.winners[0], table.winners[-1]
    if table.to_come and table.follows(best):
        return table.advise(best, None, "grab", *_risk(table, best, (table.left,)))
    tip = "cut" if table.is_ruff(cheapest) else tip_for_winning(table, cheapest)
    return Advice(cheapest, tip, table.plainly(cheapest))


def _beaten(table: Reading) -> Advice:
    weakest = table.cards[0]
    if table.is_discard(weakest):
        return table.advise(weakest, None, "cannot-beat", _thrown(table))
    if table.follows(weakest):
        return table.advise(weakest, "give-up-weakest", "cannot-win")
    return must_under_cut(table)


def _thrown(table: Reading) -> Claim:
    weakest = table.cards[0]
    return table.claim("throws-weakest" if table.suit_of(weakest) else "throws-joker", weakest)


def _risk(table: Reading, card: AnyCard, behind: tuple[str, ...]) -> list[Claim]:
    """What a better player would have feared from the opponents who play after this card."""
    suit, better = table.suit_of(card), table.better_out(card)
    for seat in behind:
        if table.is_side(card) and suit in table.voids[seat] and table.may_cut(seat, suit):
            return [table.claim("into-a-cut", card, seat=seat)]
    may_fall = any(other in better for seat in behind for other in table.may_hold(seat, suit))
    # In third seat the best card is the right one; and so it is from a sequence, or with no other.
    is_exposed = (
        len(table.to_come) > 1 and card is not table.fellows(card)[0] and [card] in table.runs
    )
    return [table.claim("unsupported", card)] if may_fall and is_exposed else []


def _should_help(table: Reading) -> list[Claim]:
    assert table.best
    if table.is_partners_book or not table.winners or not table.follows(table.winners[-1]):
        return []
    helps = len(table.dangers(table.winners[-1])) < len(table.dangers(table.best))
    return [table.claim("should-help", table.best)] if helps else []
