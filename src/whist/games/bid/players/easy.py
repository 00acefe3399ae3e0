"""Easy: a beginner, who bids on length alone and plays one book at a time."""

from whist.games.bid.bids import DIRECTIONS, PASS, Direction
from whist.games.bid.players import bidding, discarding
from whist.games.bid.players.follow_tips import WINNING, cut, give_up_weakest, must_overtake
from whist.games.bid.players.judgement import worth_keeping
from whist.games.bid.players.lead_tips import pull_trumps
from whist.games.bid.players.reading import BidReading, claim, claim_under
from whist.games.bid.players.stages import Level
from whist.games.bid.players.tips import offers
from whist.games.bid.view import View
from whist.games.cards import AnyCard
from whist.games.decision import Decision
from whist.games.reasons.claims import Claim
from whist.games.reasons.tips import Reason, first_fit, fitting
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
            return (
                bidding.because(view, PASS).in_other_words(claim("never-over-partner")).decision()
            )
        if bid and PASS not in view.moves:
            return bidding.bid_because(view, bid, ranking, [])
        if bid and len(_cards_of(view, ranking)) >= bid.number + (2 if view.rules.kitty else 3):
            enough = claim_under(view, "long-enough", bid=bid)
            return Decision.because(bid.move, None, [enough, held])
        return Decision.because(PASS, None, [claim_under(view, "too-short"), held])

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
        first, *then = discarding.Discards(view, rest).moves
        return Decision.because(first, None, [claim_under(view, "first-book-plainly"), why], then)

    def play(self, table: BidReading) -> Decision:
        if len(table.runs) == 1 or (table.best and not table.led):
            return next(offers(table)).decision()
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


def _lead(table: BidReading) -> Reason:
    may_pull = table.is_bidder and table.trumps and table.their_trumps
    if may_pull and len(table.view.tricks) < 2:
        pull = next(fitting(table, [pull_trumps], table.trumps[-1:]))
        return pull.in_other_words(table.claim("starts-with-trumps", pull.move))
    card = max((cards[-1] for cards in table.side_suits), key=table.worth, default=table.hand[-1])
    mistake = _risk(table, card, table.opponents)
    if may_pull and not mistake and table.is_side(card) and table.is_master(table.trumps[-1]):
        mistake = [table.claim("leaves-trumps-out", card)]
    habit = "big-lead" if table.trumps and table.side_suits else "big-lead-of-all"
    return table.untipped(card, habit, *mistake)


def _follow(table: BidReading) -> Reason:
    weakest = table.cards[0]
    if table.ahead == table.partner and table.losers:
        does = (
            table.claim("gives-weakest", weakest)
            if not table.is_discard(weakest)
            else _thrown(table)
        )
        return table.untipped(weakest, "trusts-partner", does, *_should_help(table))
    if table.ahead == table.partner:
        return must_overtake(table)
    if not table.winners:
        tipped = first_fit(table, [give_up_weakest], weakest)
        return tipped or table.untipped(weakest, "cannot-beat", _thrown(table))
    cheapest, best = table.winners[0], table.winners[-1]
    if table.to_come and table.follows(best):
        return table.untipped(best, "grab", *_risk(table, best, (table.left,)))
    tipped = next(fitting(table, (cut, *WINNING), [cheapest]))
    return tipped.in_other_words(*table.plainly(cheapest))


def _thrown(table: BidReading) -> Claim:
    weakest = table.cards[0]
    return table.claim("throws-weakest" if table.suit_of(weakest) else "throws-joker", weakest)


def _risk(table: BidReading, card: AnyCard, behind: tuple[str, ...]) -> list[Claim]:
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


def _should_help(table: BidReading) -> list[Claim]:
    assert table.best
    if table.is_partners_book or not table.winners or not table.follows(table.winners[-1]):
        return []
    helps = len(table.dangers(table.winners[-1])) < len(table.dangers(table.best))
    return [table.claim("should-help", table.best)] if helps else []
