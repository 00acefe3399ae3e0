"""Playing by the book: the order in which Normal tries the tips, and when it passes one over."""

from whist.games.classic.players.book import void
from whist.games.classic.players.book.custom import usual_leads
from whist.games.classic.players.book.following import partners_card_will_do
from whist.games.classic.players.reading import ClassicReading
from whist.games.classic.players.tips import LAST_RESORT, TIPS, fits
from whist.games.reasons.tips import Reason, first_fit
from whist.rules import Card, Suit


def by_the_book(table: ClassicReading) -> Reason[Card]:
    """Normal's card, and the tip that it is played by. Some tip fits in every position."""
    return _with_a_call(table, plain_card(table))


def plain_card(table: ClassicReading) -> Reason[Card]:
    """The book's card and tip, leaving signals aside."""
    cards = _cards_in_order(table)
    tips = _LEADING if not table.place else _FOLLOWING if _can_follow(table) else _VOID
    anything = (reason for card in cards for reason in fits(table, card))
    reason = first_fit(table, tips, *cards) or next(anything)
    return next(fits(table, reason.move)) if reason.tip == LAST_RESORT else reason


def _with_a_call(table: ClassicReading, reason: Reason[Card]) -> Reason[Card]:
    """The signal is given only in a trick to which the lowest card would go anyway."""
    if reason.tip not in ("follow-suit", "leave-partners-winner", "second-hand-low"):
        return reason
    return first_fit(table, [TIPS["blue-peter"]], *table.mine[reason.move.suit][-2:]) or reason


def _cards_in_order(table: ClassicReading) -> list[Card]:
    if not table.place:
        held = [suit for suit in Suit if table.mine[suit]]
        suits = sorted(held, key=table.strength, reverse=True)
        return [card for suit in suits for card in usual_leads(table, suit)]
    if _can_follow(table):
        return list(reversed(table.view.legal_cards))
    return [*(table.mine[suit][-1] for suit in void.discard_order(table)), *reversed(table.trumps)]


def _can_follow(table: ClassicReading) -> bool:
    return table.view.legal_cards[0].suit is table.trick.suit_led


def _draws_two(table: ClassicReading, card: Card) -> bool:
    """Nobody can ruff a trump, so the first round is led low unless the top three touch."""
    if not all(map(table.may_have_trumps, table.opponents)):
        return False
    can_wait = not table.rounds(table.trump) and len(table.equals(card)) < 3
    return card is not table.trumps[0] or not can_wait


def _draws_the_last(table: ClassicReading, card: Card) -> bool:
    return len(table.trumps_out) <= len(table.equals(card)) + 1


def _is_ripe(table: ClassicReading, card: Card) -> bool:
    """An unsupported ace is better kept to capture an honour, unless its suit is long."""
    is_long = len(table.mine[card.suit]) >= 5
    return bool(table.rounds(card.suit)) or len(table.equals(card)) > 1 or is_long


def _is_side_suit(table: ClassicReading, card: Card) -> bool:
    return card.suit is not table.trump


def _wants_a_ruff(table: ClassicReading, card: Card) -> bool:
    is_early = len(table.unseen[card.suit]) >= 7
    return len(table.trumps) <= 3 and is_early and table.higher_out(card) > 1


def _no_ruff_to_fear(table: ClassicReading, card: Card) -> bool:
    return not table.can_ruff(table.left, card.suit)


def _cannot_wait(table: ClassicReading, card: Card) -> bool:
    return table.may_be_ruffed(card.suit)


def _covers_best(table: ClassicReading, card: Card) -> bool:
    """With the master, capture the honour outright."""
    is_best = table.is_master(card) or not table.is_master(table.winners[0])
    return is_best and _no_ruff_to_fear(table, card)


def _is_worth_the_risk(table: ClassicReading, card: Card) -> bool:
    can_wait = not table.rounds(card.suit) or not table.may_be_ruffed(card.suit)
    is_onside = bool(table.threats(table.right, card))
    return table.higher_out(card) == 1 and can_wait and is_onside


def _is_first_discard(table: ClassicReading, card: Card) -> bool:
    return card.suit is void.discard_order(table)[0]


_LEADING = (
    TIPS["take-the-rest"],
    TIPS["answer-the-peter"],
    TIPS["return-trumps"],
    TIPS["trumps-from-five"].when(_draws_two),
    TIPS["count-the-trumps"].when(_draws_the_last),
    TIPS["cash-a-winner"].when(_is_ripe),
    TIPS["give-partner-a-ruff"],
    TIPS["return-partners-suit"],
    TIPS["force-the-strong-hand"],
    TIPS["top-of-sequence"],
    TIPS["drive-out-the-master"].when(_is_side_suit),
    TIPS["lead-a-singleton"].when(_wants_a_ruff),
    TIPS["longest-suit"],
    TIPS["up-to-weakness"],
    TIPS["through-strength"],
    TIPS["cash-a-winner"],
    TIPS["no-ruff-and-discard"].when(TIPS[LAST_RESORT].fits),
    TIPS["stop-drawing-trumps"].when(TIPS[LAST_RESORT].fits),
    TIPS[LAST_RESORT],
)

_FOLLOWING = (
    TIPS["leave-partners-winner"].when(lambda table, card: partners_card_will_do(table)),
    TIPS["follow-suit"],
    TIPS["win-cheaply"],
    TIPS["who-has-shown-out"].when(
        lambda table, card: table.place == 2 or _no_ruff_to_fear(table, card)
    ),
    TIPS["turned-card"],
    TIPS["know-the-masters"].when(_cannot_wait),
    TIPS["cover-an-honour"].when(_covers_best),
    TIPS["split-equals"].when(lambda table, card: table.higher_out(card) == 1),
    TIPS["second-hand-low"],
    TIPS["finesse"].when(_is_worth_the_risk),
    TIPS["third-hand-high"],
    TIPS["lowest-of-equals"],
)

_VOID = (
    TIPS["leave-partners-winner"].when(lambda table, card: void.partner_has_it(table)),
    TIPS["keep-strong-trumps"].when(_is_first_discard),
    TIPS["ruff-low"],
    TIPS["over-ruff"],
    TIPS["waste-no-trump"],
    TIPS["discard-weakest"].when(_is_first_discard),
    TIPS["keep-guards"].when(_is_first_discard),
)
