"""What to lead, in the order that a sound player thinks of it."""

from collections.abc import Iterator

from whist.games.bid.players.reading import Advice, Reading
from whist.games.cards import AnyCard
from whist.games.reasons.claims import Claim

WORTH_RETURNING = 7
"""With fewer trumps out than this, the bidder's partner takes them to be the bidder's."""


def leads(table: Reading) -> Iterator[Advice]:
    if table.best:
        yield from _after_a_joker(table)
        return
    maxims = _WITH_TRUMPS if table.view.trump else _AT_NO_TRUMP
    yield from [advice for maxim in maxims for advice in maxim(table)] or [_last_resort(table)]
    yield from _drive_out_a_trump(table)


def _pull_trumps(table: Reading) -> Iterator[Advice]:
    trumps, theirs = table.trumps, len(table.their_trumps)
    if not trumps or not theirs:
        return
    if table.is_bidder and table.is_master(trumps[-1]):
        yield table.advise(trumps[-1], "pull-trumps", "pull-with-best", _trumps_out(table))
    elif table.is_bidder and theirs > 1 and len(trumps) > 2:
        card = trumps[-1] if _heads_sequence(table, trumps) else trumps[0]
        yield table.advise(card, "pull-trumps", "drive-trumps", _trumps_out(table))
    elif table.bidder == table.partner and theirs >= WORTH_RETURNING:
        yield table.advise(trumps[-1], "pull-trumps", "help-pull")


def _trumps_out(table: Reading) -> Claim:
    count = sum(map(table.is_trump, table.out))
    return table.book.claim("trumps-out" if count > 1 else "one-trump-out", count=count)


def _cash_winners(table: Reading) -> Iterator[Advice]:
    for *_, best in _uncut(table):
        if table.is_master(best):
            yield table.advise(
                best, "cash-winners", "cash-now" if table.their_trumps else "cash-safely"
            )


def _run_winners(table: Reading) -> Iterator[Advice]:
    """At no trump, stray winners wait: they win the lead back while the long suit is set up."""
    plenty = 2 * sum(map(table.is_master, table.hand)) >= len(table.hand)
    for advice in _cash_winners(table):
        if plenty or len(table.fellows(advice.card)) == len(table.side_suits[0]):
            yield advice


def _give_partner_a_cut(table: Reading) -> Iterator[Advice]:
    for weakest, *_ in table.side_suits:
        suit = table.suit_of(weakest)
        if table.may_cut(table.partner, suit) and not table.may_cut(table.right, suit):
            yield table.advise(weakest, "give-a-cut", "partner-may-cut")


def _force_the_bidder(table: Reading) -> Iterator[Advice]:
    """Not if both opponents are out: one would cut while the other threw off a loser."""
    for weakest, *_ in table.side_suits if table.bidder in table.opponents else ():
        suit = table.suit_of(weakest)
        one_follows = any(table.may_hold(seat, suit) for seat in table.opponents)
        if table.may_cut(table.bidder, suit) and one_follows:
            yield Advice(
                weakest, "force-the-bidder", [table.claim("force", weakest, seat=table.bidder)]
            )


def _return_partners_suit(table: Reading) -> Iterator[Advice]:
    for cards in _uncut(table) if not table.is_bidder else ():
        suit = table.suit_of(cards[0])
        if _opener(table, cards[0]) == table.partner and table.may_hold(table.partner, suit):
            best_first = len(cards) <= 2 or table.is_master(cards[-1])
            yield table.advise(cards[-1 if best_first else 0], "return-suit", "return-suit")


def _set_up_a_suit(table: Reading) -> Iterator[Advice]:
    suits = [cards for cards in _uncut(table) if _may_be_set_up(table, cards)]
    for cards in sorted(suits, key=lambda cards: _opener(table, cards[0]) in table.opponents):
        why_this_suit = _why_this_suit(table, cards[0])
        if _heads_sequence(table, cards):
            sequence = table.claim("sequence", cards[-1], next=cards[-2])
            yield table.advise(cards[-1], "drive-out", "drive-out", *why_this_suit, sequence)
        else:
            yield table.advise(cards[0], "set-up", "set-up", *why_this_suit)


def _lead_a_last_card(table: Reading) -> Iterator[Advice]:
    for card, *others in _uncut(table):
        if table.trumps and not table.is_bidder and not others and table.better_out(card):
            yield table.advise(card, "make-a-void", "makes-void")


def _drive_out_a_trump(table: Reading) -> Iterator[Advice]:
    """From few trumps, or against the last one, this is seldom better than a side suit."""
    trumps = table.trumps
    if table.is_bidder and trumps[1:] and table.their_trumps & set(table.better_out(trumps[-1])):
        yield table.advise(trumps[0], "pull-trumps", "drive-trumps", _trumps_out(table))


def _last_resort(table: Reading) -> Advice:
    if not table.side_suits:
        card = table.trumps[-1] if table.is_master(table.trumps[-1]) else table.trumps[0]
        return table.advise(card, None, "only-trumps", *table.plainly(card))
    uncut = _uncut(table)
    card = min((cards[0] for cards in uncut or table.side_suits), key=table.worth)
    if not uncut:
        return table.advise(card, None, "all-may-be-cut", *table.plainly(card))
    return table.advise(
        card, None, "nothing-to-cash" if table.view.trump else "nothing-to-cash-no-trump"
    )


def _after_a_joker(table: Reading) -> Iterator[Advice]:
    """At no trump, where the next card is a lead in all but name."""
    masters = [cards[-1] for cards in table.side_suits if table.is_master(cards[-1])]
    for card in (*masters, *(cards[end] for end in (0, -1) for cards in table.side_suits)):
        wins = table.first_true(card, "sure-win")
        yield table.advise(card, "cash-winners" if wins else None, "sets-suit", *wins)


def _uncut(table: Reading) -> list[list[AnyCard]]:
    return [cards for cards in table.side_suits if not table.cutter(cards[0])]


def _may_be_set_up(table: Reading, cards: list[AnyCard]) -> bool:
    """It has no winner yet, but is long, or will outlast the cards above it."""
    better = len(table.better_out(cards[-1]))
    return better > 0 and len(cards) > min(better, 3)


def _heads_sequence(table: Reading, cards: list[AnyCard]) -> bool:
    """Whether the two best are equals, and good enough to force out something better."""
    better = len(table.better_out(cards[-1]))
    return better <= 3 and better == len(table.better_out(cards[-2]))


def _opener(table: Reading, card: AnyCard) -> str | None:
    """Who first led this card's suit."""
    suit = table.suit_of(card)
    leads = (trick.plays[0] for trick in table.view.tricks)
    return next((seat for seat, lead in leads if table.suit_of(lead) is suit), None)


def _why_this_suit(table: Reading, card: AnyCard) -> list[Claim]:
    longest = table.side_suits[0]
    if len(table.fellows(card)) == len(longest):
        return [table.claim("longest-but-trumps" if table.trumps else "longest", card)]
    if cutter := table.cutter(longest[0]):
        return [table.claim("keep-from-cut", card, other=table.suit_of(longest[0]), seat=cutter)]
    return []


_WITH_TRUMPS = (
    _pull_trumps,
    _cash_winners,
    _give_partner_a_cut,
    _force_the_bidder,
    _return_partners_suit,
    _set_up_a_suit,
    _lead_a_last_card,
)
_AT_NO_TRUMP = (_run_winners, _return_partners_suit, _set_up_a_suit, _cash_winners)
