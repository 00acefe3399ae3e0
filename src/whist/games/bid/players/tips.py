"""Bid Whist's tips, and the cards that they offer."""

from collections.abc import Iterator

from whist.games.bid.players import bidding, discarding
from whist.games.bid.players import follow_tips as follow
from whist.games.bid.players import lead_tips as lead
from whist.games.bid.players.conventions import sound_cards
from whist.games.bid.players.reading import BidReading, claim
from whist.games.bid.players.sure_things import decides
from whist.games.cards import AnyCard
from whist.games.reasons.tips import Reason, by_id, first_fit

TIPS = by_id(
    *bidding.TIPS,
    discarding.keep_your_best,
    *(lead.pull_trumps, lead.cash_winners, lead.give_a_cut, lead.force_the_bidder),
    *(lead.return_suit, lead.drive_out, lead.set_up, lead.make_a_void),
    *(follow.leave_partners_book, *follow.WINNING, follow.second_seat, follow.cut),
    *(follow.give_up_weakest, follow.keep_winners, follow.show_a_suit),
)


def offers(table: BidReading) -> Iterator[Reason]:
    """Something to say for each of the `sound_cards`, with Normal's choice first."""
    if forced := table.no_choice(table.cards[0]):
        yield Reason(table.cards[0], None, forced)
        return
    cards = sound_cards(table)
    decided = decides(table, cards[0]) and not all(decides(table, it) for it in table.cards)
    enough = [claim("sure-to-set" if table.bidder in table.opponents else "sure-to-make")] * decided
    for card, tip, claims in _reasons(table, cards):
        yield Reason(card, tip, [*claims, *enough])


def _reasons(table: BidReading, cards: list[AnyCard]) -> Iterator[Reason]:
    left = dict.fromkeys(cards)
    for reason in (follow.follows if table.led else lead.leads)(table):
        if reason.move in left:
            del left[reason.move]
            yield reason
    for card in left:
        tipped = first_fit(table, [follow.take_the_book], card)
        sets_suit = [table.claim("sets-suit", card)] if table.best and not table.led else []
        yield tipped or Reason(card, None, sets_suit or table.plainly(card))
