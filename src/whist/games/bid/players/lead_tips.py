"""The tips for leading, in the order that a sound player thinks of them."""

from collections.abc import Iterator
from itertools import chain

from whist.games.bid.players.conventions import shown_by_partner
from whist.games.bid.players.reading import BidReading
from whist.games.cards import AnyCard
from whist.games.reasons.claims import Claim
from whist.games.reasons.tips import Reason, first_fit, fitting, tip

WORTH_RETURNING = 7
"""With fewer trumps out than this, the bidder's partner takes them to be the bidder's."""


def leads(table: BidReading) -> Iterator[Reason]:
    if table.best:
        yield from _after_a_joker(table)
        return
    tipped = _by_the_tips(table)
    yield next(tipped, None) or _last_resort(table)
    yield from tipped
    yield from fitting(table, [_DRIVE_OUT_A_TRUMP], table.trumps)


def _by_the_tips(table: BidReading) -> Iterator[Reason]:
    """A suit that the opponents have opened is the last to be set up."""
    suits, cards = table.side_suits, [*chain(table.trumps, *table.side_suits)]
    first, last = _WITH_TRUMPS if table.view.trump else _AT_NO_TRUMP
    yield from fitting(table, first, cards)
    for suit in sorted(suits, key=lambda suit: table.opener(suit[0]) in table.opponents):
        yield from fitting(table, (drive_out, set_up), suit)
    yield from fitting(table, last, cards)


@tip("pull-trumps", "Pull trumps")
def pull_trumps(table: BidReading, card: AnyCard) -> list[Claim]:
    if not table.is_trump(card) or not table.their_trumps:
        return []
    top = table.trumps[-1]
    if not table.is_bidder:
        helps = table.bidder == table.partner and len(table.their_trumps) >= WORTH_RETURNING
        return [table.claim("help-pull", card)] if helps and card is top else []
    if table.is_master(top):
        return [table.claim("pull-with-best", card), _trumps_out(table)] if card is top else []
    is_an_end = card in (table.trumps[0], top)
    return [table.claim("drive-trumps", card), _trumps_out(table)] if is_an_end else []


def _pulls_at_once(table: BidReading, card: AnyCard) -> bool:
    """From few trumps, or against the last one, a losing lead is seldom better than a side suit."""
    trumps = table.trumps
    if not table.is_bidder or table.is_master(card):
        return True
    is_long = len(table.their_trumps) > 1 and len(trumps) > 2
    return is_long and card is trumps[-1 if _heads_sequence(table, trumps) else 0]


def _drives_out_theirs(table: BidReading, card: AnyCard) -> bool:
    *lower, top = table.trumps
    return card in lower and not table.their_trumps.isdisjoint(table.better_out(top))


def _trumps_out(table: BidReading) -> Claim:
    count = sum(map(table.is_trump, table.out))
    return table.book.claim("trumps-out" if count > 1 else "one-trump-out", count=count)


@tip("cash-winners", "Cash your winners")
def cash_winners(table: BidReading, card: AnyCard) -> list[Claim]:
    if table.best:
        wins = table.first_true(card, "sure-win")
        return wins and [table.claim("sets-suit", card), *wins]
    if card is table.fellows(card)[-1] and _is_uncut(table, card) and table.is_master(card):
        return [table.claim("cash-now" if table.their_trumps else "cash-safely", card)]
    return []


def _is_no_stray(table: BidReading, card: AnyCard) -> bool:
    """At no trump, stray winners wait: they win the lead back while the long suit is set up."""
    plenty = 2 * sum(map(table.is_master, table.hand)) >= len(table.hand)
    return plenty or len(table.fellows(card)) == len(table.side_suits[0])


@tip("give-a-cut", "Give partner a cut")
def give_a_cut(table: BidReading, card: AnyCard) -> list[Claim]:
    suit = table.suit_of(card)
    may_cut = table.is_weakest_of_side_suit(card) and table.may_cut(table.partner, suit)
    if may_cut and not table.may_cut(table.right, suit):
        return [table.claim("partner-may-cut", card)]
    return []


@tip("force-the-bidder", "Make the bidder cut")
def force_the_bidder(table: BidReading, card: AnyCard) -> list[Claim]:
    """Not if both opponents are out: one would cut while the other threw off a loser."""
    if table.bidder not in table.opponents or not table.is_weakest_of_side_suit(card):
        return []
    suit = table.suit_of(card)
    one_follows = any(table.may_hold(seat, suit) for seat in table.opponents)
    forces = one_follows and table.may_cut(table.bidder, suit)
    return [table.claim("force", card, seat=table.bidder)] if forces else []


@tip("return-suit", "Return partner's suit")
def return_suit(table: BidReading, card: AnyCard) -> list[Claim]:
    suit, cards = table.suit_of(card), table.fellows(card)
    is_shown = suit is shown_by_partner(table)
    is_partners = is_shown or (not table.is_bidder and table.opener(card) == table.partner)
    if not is_partners or not _is_uncut(table, card) or not table.may_hold(table.partner, suit):
        return []
    usual = cards[-1 if len(cards) <= 2 or table.is_master(cards[-1]) else 0]
    return [table.claim("shown-suit" if is_shown else "return-suit", card)] * (card is usual)


@tip("drive-out", "Drive out the better cards")
def drive_out(table: BidReading, card: AnyCard) -> list[Claim]:
    cards = table.fellows(card)
    if card is cards[-1] and _may_be_set_up(table, cards) and _heads_sequence(table, cards):
        sequence = table.claim("sequence", card, next=cards[-2])
        return [table.claim("drive-out", card), *_why_this_suit(table, card), sequence]
    return []


@tip("set-up", "Set up a suit")
def set_up(table: BidReading, card: AnyCard) -> list[Claim]:
    cards = table.fellows(card)
    if card is cards[0] and _may_be_set_up(table, cards) and not _heads_sequence(table, cards):
        return [table.claim("set-up", card), *_why_this_suit(table, card)]
    return []


@tip("make-a-void", "Run out of a suit, to cut it")
def make_a_void(table: BidReading, card: AnyCard) -> list[Claim]:
    if table.is_bidder or not _is_uncut(table, card) or table.is_master(card):
        return []
    return table.first_true(card, "makes-void")


def _last_resort(table: BidReading) -> Reason:
    if not table.side_suits:
        card = table.trumps[-1] if table.is_master(table.trumps[-1]) else table.trumps[0]
        return table.untipped(card, "only-trumps", *table.plainly(card))
    weakest = [cards[0] for cards in table.side_suits]
    uncut = [card for card in weakest if _is_uncut(table, card)]
    card = min(uncut or weakest, key=table.worth)
    if not uncut:
        return table.untipped(card, "all-may-be-cut", *table.plainly(card))
    why = "nothing-to-cash" if table.view.trump else "nothing-to-cash-no-trump"
    return table.untipped(card, why)


def _after_a_joker(table: BidReading) -> Iterator[Reason]:
    """At no trump, where the next card is a lead in all but name."""
    masters = [cards[-1] for cards in table.side_suits if table.is_master(cards[-1])]
    for card in (*masters, *(cards[end] for end in (0, -1) for cards in table.side_suits)):
        yield first_fit(table, [cash_winners], card) or table.untipped(card, "sets-suit")


def _is_uncut(table: BidReading, card: AnyCard) -> bool:
    return table.is_side(card) and not table.cutter(card)


def _may_be_set_up(table: BidReading, cards: list[AnyCard]) -> bool:
    """It has no winner yet, but is long, or will outlast the cards above it."""
    better = len(table.better_out(cards[-1]))
    return better > 0 and len(cards) > min(better, 3) and _is_uncut(table, cards[0])


def _heads_sequence(table: BidReading, cards: list[AnyCard]) -> bool:
    """Whether the two best are equals, and good enough to force out something better."""
    better = len(table.better_out(cards[-1]))
    return better <= 3 and better == len(table.better_out(cards[-2]))


def _why_this_suit(table: BidReading, card: AnyCard) -> list[Claim]:
    longest = table.side_suits[0]
    if len(table.fellows(card)) == len(longest):
        return [table.claim("longest-but-trumps" if table.trumps else "longest", card)]
    if cutter := table.cutter(longest[0]):
        return [table.claim("keep-from-cut", card, other=table.suit_of(longest[0]), seat=cutter)]
    return []


_WITH_TRUMPS = (
    [pull_trumps.when(_pulls_at_once), cash_winners, give_a_cut, force_the_bidder, return_suit],
    [make_a_void],
)
"""The tips that come before setting up a suit, and those that come after."""
_AT_NO_TRUMP = ([cash_winners.when(_is_no_stray), return_suit], [cash_winners])
_DRIVE_OUT_A_TRUMP = pull_trumps.when(_drives_out_theirs)
