"""The tips for a book that someone else has led."""

from collections.abc import Iterator

from whist.games.bid.players.conventions import signal_cards
from whist.games.bid.players.reading import BidReading, claim
from whist.games.bid.players.sure_things import decides
from whist.games.cards import AnyCard, Joker
from whist.games.reasons.claims import Claim
from whist.games.reasons.tips import Reason, first_fit, fitting, tip
from whist.rules import Rank


def follows(table: BidReading) -> Iterator[Reason]:
    if _why_leave_it(table) and not table.losers:
        yield must_overtake(table)
    elif _why_leave_it(table) or not table.winners:
        for card in _spare_cards(table):
            tips = (show_a_suit, leave_partners_book, give_up_weakest, keep_winners)
            tipped = first_fit(table, tips, card)
            yield tipped or Reason(card, None, _cannot_follow(table, card))
    elif table.is_ruff(table.winners[0]):
        safe = [] if table.dangers(table.safest) else [table.safest]
        yield from fitting(table, [cut], [*dict.fromkeys(safe + table.winners)])
    else:
        card = table.winners[0] if _try_for_it(table, table.winners[0]) else table.safest
        tipped = first_fit(table, WINNING, card)
        tries = [tipped or table.untipped(table.winners[0], "cheapest-winner")]
        waits = [*fitting(table, [second_seat], table.cards)]
        yield from waits + tries if table.dangers(table.safest) else tries + waits


@tip("leave-partners-book", "Leave partner's book alone")
def leave_partners_book(table: BidReading, card: AnyCard) -> list[Claim]:
    why = _why_leave_it(table)
    if why and table.losers and card in _spare_cards(table):
        return [table.claim(why, card), *_given_up(table, card)]
    return []


def _why_leave_it(table: BidReading) -> str | None:
    """The sentence for leaving the book to partner, if that is right."""
    if table.ahead != table.partner or not table.best:
        return None
    if table.is_partners_book:
        return "partner-is-best" if _over_cuts(table, table.best) else "partner-has-won"
    if not table.winners or len(table.dangers(table.safest)) >= len(table.dangers(table.best)):
        return "cannot-help"
    is_doubtful_cut = table.is_ruff(table.winners[0]) and table.dangers(table.safest)
    return "cannot-make-sure" if is_doubtful_cut else None


def _why_over_partner(table: BidReading) -> list[Claim]:
    assert table.best
    return [table.claim("partner-in-danger", table.best)] if table.ahead == table.partner else []


def must_overtake(table: BidReading) -> Reason:
    """Every legal card beats partner's."""
    weakest = table.cards[0]
    if table.follows(weakest):
        return table.untipped(weakest, "weakest-overtakes")
    return table.untipped(weakest, "only-trumps", table.claim("gives-weakest", weakest))


@tip("give-up-weakest", "If you cannot win, give up your weakest")
def give_up_weakest(table: BidReading, card: AnyCard) -> list[Claim]:
    if table.winners or card is not table.cards[0] or table.is_discard(card):
        return []
    if table.follows(card):
        return [table.claim("cannot-win", card)]
    return [table.claim(id, card) for id in ("only-trumps", "cannot-beat", "gives-weakest")]


@tip("keep-winners", "Throw off what cannot win")
def keep_winners(table: BidReading, card: AnyCard) -> list[Claim]:
    if table.winners or not table.is_discard(card) or table.is_master(card):
        return []
    return _cannot_follow(table, card) if card in _spare_cards(table) else []


@tip("show-a-suit", "Show a suit with your first discard")
def show_a_suit(table: BidReading, card: AnyCard) -> list[Claim]:
    if card not in signal_cards(table):
        return []
    why = _why_leave_it(table)
    lost = [table.claim(why, card)] if why else _why_lost(table, card)
    head = table.claim("heads-suit", card, top=table.fellows(card)[-1])
    return [*lost, table.claim("shows-suit", card), head]


def _why_lost(table: BidReading, card: AnyCard) -> list[Claim]:
    why = table.first_true(card, "cannot-ruff", "cannot-over-ruff", "could-ruff")
    return why or [table.claim("cannot-follow", card)]


def _cannot_follow(table: BidReading, card: AnyCard) -> list[Claim]:
    return [*_why_lost(table, card), *_given_up(table, card)]


@tip("cut", "Cut when you cannot follow")
def cut(table: BidReading, card: AnyCard) -> list[Claim]:
    if not table.is_ruff(card) or card not in table.winners or _why_leave_it(table):
        return []
    cheapest, why = table.winners[0], _why_over_partner(table)
    if card is cheapest:
        return [*why, *table.first_true(card, "over-ruff", "ruff-only", "ruff-lowest")]
    if card is table.safest and not table.dangers(card):
        return [*why, table.claim("cut-safely", card)]
    is_safer = len(_over_cuts(table, card)) < len(_over_cuts(table, cheapest))
    is_needed = is_safer and table.may_be_out(table.left, table.led)
    return [table.claim("cut-well", card)] if is_needed else []


def _over_cuts(table: BidReading, card: AnyCard) -> list[AnyCard]:
    """The trumps that the next opponent may hold, and that would beat a card."""
    trumps = table.may_hold(table.left, table.view.trump) if table.to_come else []
    return [trump for trump in trumps if table.view.ranking.beats(trump, card)]


@tip("second-seat", "Save your strength in second seat")
def second_seat(table: BidReading, card: AnyCard) -> list[Claim]:
    if len(table.to_come) != 2 or card is not table.cards[0] or not table.winners:
        return []
    may_wait = card is not table.safest and table.best and table.beaters(table.partner, table.best)
    return [table.claim("second-seat", card)] if may_wait else []


@tip("win-cheaply", "Spend no more than it takes")
def win_cheaply(table: BidReading, card: AnyCard) -> list[Claim]:
    """Nothing is saved by a card that is as good as any held."""
    claims = _try_for_it(table, card)
    return claims if claims and not table.is_equal(card, table.winners[-1]) else []


@tip("third-seat", "Play your best in third seat")
def third_seat(table: BidReading, card: AnyCard) -> list[Claim]:
    if len(table.to_come) != 1 or not table.winners:
        return []
    if table.dangers(table.safest) and not _left_may_cut(table) and card is table.safest:
        return [*_why_over_partner(table), table.claim("make-pay", card)]
    return _try_for_it(table, card) if table.is_equal(card, table.winners[-1]) else []


@tip("take-the-book", "Take the book while you can")
def take_the_book(table: BidReading, card: AnyCard) -> list[Claim]:
    if claims := _try_for_it(table, card):
        return claims
    if not (card in table.winners and table.is_safe(card) and decides(table, card)):
        return []
    why = table.plainly(card) if table.best else [table.claim("cash-safely", card)]
    return [claim("overtakes"), *why] if table.is_partners_book else why


WINNING = (win_cheaply, third_seat, take_the_book)


def _try_for_it(table: BidReading, card: AnyCard) -> list[Claim]:
    """Of the cheapest card of the suit led that holds the book, or that only a cut can beat."""
    if not table.follows(card) or card not in table.winners or _why_leave_it(table):
        return []
    if table.dangers(table.safest):
        is_enough = card is table.winners[0] and _left_may_cut(table)
        return [table.claim("left-may-cut", card)] if is_enough else []
    if card is not table.safest:
        return []
    if not table.to_come:
        return [table.claim("wins-cheaply" if table.winners[1:] else "wins-last", card)]
    holds = table.first_true(card, "sure-win", "master") or [table.claim("enough", card)]
    return [*_why_over_partner(table), *holds]


def _left_may_cut(table: BidReading) -> bool:
    return table.is_side_led and table.may_cut(table.left, table.led)


def _spare_cards(table: BidReading) -> list[AnyCard]:
    """The cards that give up least, the least first."""
    weakest = table.cards[0]
    if not table.is_discard(weakest) or isinstance(weakest, Joker):
        return [weakest]
    return [cards[0] for cards in sorted(table.side_suits, key=lambda cards: _loss(table, cards))]


def _given_up(table: BidReading, card: AnyCard) -> list[Claim]:
    if not table.is_discard(card):
        return [table.claim("gives-weakest", card)]
    if isinstance(card, Joker):
        return [table.claim("throws-joker", card)]
    return [*_thrown_off(table, card)]


def _thrown_off(table: BidReading, card: AnyCard) -> Iterator[Claim]:
    is_loser = not table.is_master(card)
    has_winners = any(table.is_master(cards[-1]) for cards in table.side_suits)
    yield table.claim("throws-loser" if is_loser and has_winners else "throws-weakest", card)
    if is_loser and len(table.hand) > 3:
        yield from table.first_true(card, "makes-void")
    guarded = [
        cards[-1]
        for cards in table.side_suits
        if card not in cards and _are_all_needed(table, cards)
    ]
    if guarded and not _are_all_needed(table, table.fellows(card)):
        yield table.claim("guards", card, other=table.suit_of(guarded[0]), guarded=guarded[0])


def _are_all_needed(table: BidReading, cards: list[AnyCard]) -> bool:
    """Whether a suit is just long enough for its best card to outlast the one or two above it."""
    better = len(table.better_out(cards[-1]))
    return 0 < better <= 2 and len(cards) == better + 1


def _loss(table: BidReading, cards: list[AnyCard]) -> tuple[int, ...]:
    """What it costs to throw off the weakest of a suit."""
    weakest, power = cards[0], table.view.ranking.power(cards[0])
    shortens_good_suit = table.is_master(cards[-1]) and len(cards) > 2
    length = len(cards) if table.trumps else 0
    dear = power == Rank.ACE, table.is_master(weakest), _are_all_needed(table, cards)
    return *dear, shortens_good_suit, length, power
