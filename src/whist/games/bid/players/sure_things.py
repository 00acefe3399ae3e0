"""What Normal, Hard and Hint never miss in Bid Whist."""

from whist.games.bid.bids import BIDS, BOOKS, Bid
from whist.games.bid.players.judgement import rankings, worth_keeping
from whist.games.bid.players.reading import BidReading
from whist.games.bid.view import View
from whist.games.cards import AnyCard
from whist.games.moves import Move
from whist.games.seats import side_of
from whist.games.sure_things import certain_tricks, keeping, lose_low, top_tricks, win_cheaply
from whist.rules import Rank


def sure_moves(view: View) -> list[Move]:
    match view.stage:
        case "bidding":
            return keeping([no_pass_with_a_sure_bid], view, view.moves)
        case "naming":
            return [*view.moves]
        case "discarding":
            return keeping([_jokers_go_first, losers_go_next], view, view.moves)
    return [*sure_cards(BidReading(view))]


def sure_cards(table: BidReading) -> list[AnyCard]:
    """The cheapest first."""
    return keeping(_FOLLOWING if table.led else _LEADING, table, table.cards)


# Before the play.


def sure_bids(view: View) -> list[Bid]:
    """Those that the cards dealt can make from the top, with any kitty thrown back."""
    hand, out = view.hand, view.unseen
    bids = [BIDS[move] for move in view.moves if move in BIDS]
    books = {
        way: view.rules.kitty
        + max(top_tricks(ranking, hand, out, out) for ranking in rankings(way))
        for way in {bid.direction for bid in bids}
    }
    return [bid for bid in bids if books[bid.direction] >= bid.books]


def no_pass_with_a_sure_bid(view: View) -> list[Move]:
    is_partners = view.high_bid and view.high_bid[0] == view.partner
    return [*BIDS] if not is_partners and sure_bids(view) else []


def _jokers_go_first(view: View) -> list[Move]:
    return [f"discard:{card}" for card in view.hand if not view.ranking.suit_of(card)]


def losers_go_next(view: View) -> list[Move]:
    good = worth_keeping(view)
    losers = [f"discard:{card}" for card in view.hand if card not in good]
    return losers if len(losers) >= view.facts["to_discard"] else []


# The books that decide the bid.


def books_wanted(view: View, side: str) -> int:
    """How many more a side needs, to make its bid or to set the other's."""
    bidder, bid = view.contract
    goal = bid.books if side == side_of(bidder) else BOOKS + 1 - bid.books
    return goal - view.tricks_won[side]


def deciding_cards(table: BidReading) -> list[AnyCard]:
    return [card for card in table.cards if decides(table, card)]


def decides(table: BidReading, card: AnyCard) -> bool:
    """Whether the bid is then sure to be made, or set, so long as partner lets my winners win."""
    wanted = books_wanted(table.view, side_of(table.view.seat))
    return 0 < wanted <= len(table.hand) and _sure_books(table, card) >= wanted


def _sure_books(table: BidReading, card: AnyCard) -> int:
    wins = card in table.winners and bool(table.suit_of(card))
    ours = card if wins else table.best if table.ahead == table.partner else None
    is_won = ours is not None and table.is_safe(ours)
    books = certain_tricks(table, card, table.their_trumps, is_won)
    if not (wins and is_won) or table.may_be_overtaken(card):
        return books
    drawn = None if table.best else table.suit_of(card)
    kept = table.without(card)
    return max(
        books, 1 + top_tricks(table.view.ranking, kept, table.out, table.their_trumps, drawn)
    )


# Leading.


def lead_a_card_that_can_win(table: BidReading) -> list[AnyCard]:
    """At no trump a joker is for throwing off."""
    return [card for card in table.cards if table.suit_of(card)]


def spare_partners_trumps(table: BidReading) -> list[AnyCard]:
    """Once the opponents have no trumps, a trump lead pulls only partner's."""
    return [] if table.their_trumps else [card for card in table.cards if table.is_side(card)]


# Following.


def _do_not_cut_partner(table: BidReading) -> list[AnyCard]:
    return leave_partners_book(table) if any(map(table.is_ruff, table.winners)) else []


def leave_partners_book(table: BidReading) -> list[AnyCard]:
    return table.losers if table.is_partners_book else []


def take_the_book(table: BidReading) -> list[AnyCard]:
    """A side's last card beats the opponents' if it can.

    A cut may be held back if it would be with the best trump, or is likely to be cut over.
    """
    if table.partner in table.to_come or table.ahead == table.partner or not table.winners:
        return []
    cheapest = table.winners[0]
    may_wait = table.is_ruff(cheapest) and (table.is_master(cheapest) or table.dangers(cheapest))
    return [] if may_wait else table.winners


def third_seat_high(table: BidReading) -> list[AnyCard]:
    """The book is left as hard to beat as it can be, but for a finesse against one card."""
    if table.to_come != [table.left] or not table.winners or not table.follows(table.winners[0]):
        return []
    assert table.best
    most = len(table.dangers(table.winners[-1])) + 1
    tops = {card: card if card in table.winners else table.best for card in table.cards}
    return [card for card, top in tops.items() if len(table.dangers(top)) <= most]


def throw_a_joker_first(table: BidReading) -> list[AnyCard]:
    return [card for card in table.cards if not table.suit_of(card)]


def keep_aces(table: BidReading) -> list[AnyCard]:
    """An ace is thrown off only for want of any other card outside trumps."""
    thrown = [card for card in table.cards if table.is_discard(card)]
    aces = [card for card in thrown if table.view.ranking.power(card) == Rank.ACE]
    return [card for card in table.cards if card not in aces] if aces != thrown else []


_LEADING = (deciding_cards, lead_a_card_that_can_win, spare_partners_trumps)
_FOLLOWING = (
    _do_not_cut_partner,
    deciding_cards,
    leave_partners_book,
    take_the_book,
    third_seat_high,
    throw_a_joker_first,
    keep_aces,
    win_cheaply,
    lose_low,
)
