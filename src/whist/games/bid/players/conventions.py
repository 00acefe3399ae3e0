"""What a person may take a computer partner's moves to mean. They give way only to sure things.

Normal and Hard keep the signals. Hard keeps to the meaning of the bids too, which Normal's count
has without being told.
"""

from whist.games.bid.bids import BIDS, PASS, Bid
from whist.games.bid.players.bidding import is_least
from whist.games.bid.players.judgement import rankings
from whist.games.bid.players.reading import BidReading
from whist.games.bid.players.sure_things import sure_cards, sure_moves
from whist.games.bid.view import View
from whist.games.cards import AnyCard
from whist.games.moves import Move
from whist.games.seats import Seat, side_of
from whist.games.sure_things import keeping
from whist.games.tricks import Ranking
from whist.rules import Card, Rank, Suit

_TRUMPS_TO_BID, _TRUMPS_TO_NAME = 4, 3
"""Counting any jokers."""
_LEAN = {Rank.KING: 3, Rank.QUEEN: 2, Rank.JACK: 1, Rank.FOUR: -1, Rank.THREE: -2, Rank.TWO: -3}
_HEADS_FOR_NO_TRUMP = 4
"""Of the three best cards of each suit, one way or the other."""
_TOO_LATE = 3
"""With no more cards than this, a signal would come too late to be of use."""


def sound_moves(view: View) -> list[Move]:
    match view.stage:
        case "bidding":
            return keeping([_mean_the_bid, _dealer_bids_the_least], view, sure_moves(view))
        case "naming":
            return keeping([name_a_suit_held], view, sure_moves(view))
        case "discarding":
            return sure_moves(view)
    return [*sound_cards(BidReading(view))]


def sound_cards(table: BidReading) -> list[AnyCard]:
    """The cheapest first."""
    customs = [_capture_their_top_trump, _show_a_suit] if table.best else [_lead_partners_suit]
    return keeping(customs, table, sure_cards(table))


# Before the play.


def _mean_the_bid(view: View) -> list[Move]:
    """Uptown is bid on high cards, downtown on low, and no trump on the best of several suits."""
    longest = max(Suit, key=lambda suit: trumps_with(view, suit))
    cards = [card for card in view.hand if isinstance(card, Card)]
    lean = sum(_LEAN.get(card.rank, 0) * (1 + (card.suit is longest)) for card in cards)
    has_a_suit = trumps_with(view, longest) >= _TRUMPS_TO_BID or PASS not in view.moves

    heads = max(sum(it.power(card) >= Rank.QUEEN for card in cards) for it in rankings(None))

    def is_meant(bid: Bid) -> bool:
        if bid.no_trump:
            return heads >= _HEADS_FOR_NO_TRUMP
        return has_a_suit and (lean >= 0 if bid.direction == "uptown" else lean <= 0)

    return [PASS, *(move for move, bid in BIDS.items() if is_meant(bid))]


def _dealer_bids_the_least(view: View) -> list[Move]:
    """Nobody is left to shut out."""
    bids = [move for move in view.moves if move in BIDS and is_least(view, BIDS[move])]
    return [PASS, *bids] if view.seat == view.dealer else []


def name_a_suit_held(view: View) -> list[Move]:
    least = max(_TRUMPS_TO_NAME, max(trumps_with(view, suit) for suit in Suit) - 2)
    return [f"trump:{suit}" for suit in Suit if trumps_with(view, suit) >= least]


def trumps_with(view: View, suit: Suit) -> int:
    return len(Ranking(suit).best_first(suit, view.hand))


# The play.


def _capture_their_top_trump(table: BidReading) -> list[AnyCard]:
    """A trump that nobody else can beat is not let win."""
    best = table.best if table.ahead in table.opponents else None
    return (
        table.winners
        if best and table.follows(best) and table.is_trump(best) and table.is_master(best)
        else []
    )


def signal_cards(table: BidReading) -> list[AnyCard]:
    """For a first discard: the weakest of each suit that has a winner at its head and a loser."""
    is_due = not table.is_bidder and len(table.hand) > _TOO_LATE
    if not is_due or _first_discard(table, table.view.seat):
        return []
    headed = [cards[0] for cards in table.side_suits if table.is_master(cards[-1])]
    spare = [card for card in headed if card in table.cards and not table.is_master(card)]
    return [card for card in spare if table.is_discard(card)]


def _show_a_suit(table: BidReading) -> list[AnyCard]:
    signals = signal_cards(table)
    return signals and [*signals, *(card for card in table.cards if not table.is_discard(card))]


def shown_by_partner(table: BidReading) -> Suit | None:
    """The suit of partner's first discard, unless it has been led since, or an opponent showed it.

    The bidder gives no signal.
    """
    found = _first_discard(table, table.partner) if table.partner != table.bidder else None
    if found is None:
        return None
    book, suit = found
    was_in_time = table.view.rules.cards_each - book > _TOO_LATE
    is_open = all(trick.suit_led is not suit for trick in table.view.tricks[book + 1 :])
    theirs = (_first_discard(table, seat) for seat in table.opponents if seat != table.bidder)
    is_theirs = any(it and it[1] is suit for it in theirs)
    return suit if was_in_time and is_open and not is_theirs else None


def _first_discard(table: BidReading, seat: Seat) -> tuple[int, Suit | None] | None:
    """In which book, and of which suit."""
    for book, trick in enumerate(table.view.tricks):
        card = dict(trick.plays)[seat]
        if table.is_side(card) and table.suit_of(card) is not trick.suit_led:
            return book, table.suit_of(card)
    return None


def _lead_partners_suit(table: BidReading) -> list[AnyCard]:
    """Only a winner comes before it, or the bidders' trumps, or a card for partner to cut."""
    suit = shown_by_partner(table) or _to_return(table)
    asked = table.mine(suit) if table.may_hold(table.partner, suit) else []
    if not asked or table.cutter(asked[0]):
        return []
    may_pull = side_of(table.bidder) == side_of(table.view.seat)

    def comes_first(card: AnyCard) -> bool:
        if table.is_master(card) or table.is_trump(card):
            return table.is_master(card) or may_pull
        return table.may_cut(table.partner, table.suit_of(card))

    return [*asked, *filter(comes_first, table.cards)]


def _to_return(table: BidReading) -> Suit | None:
    """The first side suit that partner opened, until this seat has led it."""
    leads = [trick.plays[0] for trick in table.view.tricks if table.is_side(trick.plays[0][1])]
    opened = (card for _, card in leads if table.opener(card) == table.partner)
    if table.is_bidder or (card := next(opened, None)) is None:
        return None
    mine = (table.suit_of(it) for seat, it in leads if seat == table.view.seat)
    return None if table.suit_of(card) in mine else table.suit_of(card)
