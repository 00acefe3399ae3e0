"""Playing by the book: the order in which Normal tries the tips, and when it passes one over."""

from collections.abc import Callable, Iterator

from whist.games.classic.players.book import void
from whist.games.classic.players.book.custom import usual_leads
from whist.games.classic.players.book.fits import LAST_RESORT, fit, fits
from whist.games.classic.players.book.following import partners_card_will_do
from whist.games.classic.players.book.reading import Reading
from whist.rules import Card, Suit

Rule = tuple[str, Callable[[Reading, Card], bool]]
"""A tip, and whether to follow it with a card that fits it."""


def by_the_book(table: Reading) -> tuple[Card, str]:
    """Normal's card, and the tip that it is played by. Some tip fits in every position."""
    return _with_a_call(table, *plain_card(table))


def plain_card(table: Reading) -> tuple[Card, str]:
    """The book's card and tip, leaving signals aside."""
    cards = _cards_in_order(table)
    tried = (
        (card, tip)
        for tip, is_wanted in _rules(table)
        for card in cards
        if fit(table, card, tip) and is_wanted(table, card)
    )
    anything = ((card, tip) for card in cards for tip, _ in fits(table, card))
    card, tip = next(tried, None) or next(anything)
    return card, next(fits(table, card))[0] if tip == LAST_RESORT else tip


def _with_a_call(table: Reading, card: Card, tip: str) -> tuple[Card, str]:
    """The signal is given only in a trick to which the lowest card would go anyway."""
    if tip in ("follow-suit", "leave-partners-winner", "second-hand-low"):
        for signal in table.mine[card.suit][-2:]:
            if fit(table, signal, "blue-peter"):
                return signal, "blue-peter"
    return card, tip


def _cards_in_order(table: Reading) -> list[Card]:
    if not table.place:
        held = [suit for suit in Suit if table.mine[suit]]
        suits = sorted(held, key=table.strength, reverse=True)
        return [card for suit in suits for card in usual_leads(table, suit)]
    if _can_follow(table):
        return list(reversed(table.view.legal_cards))
    return [*(table.mine[suit][-1] for suit in void.discard_order(table)), *reversed(table.trumps)]


def _can_follow(table: Reading) -> bool:
    return table.view.legal_cards[0].suit is table.trick.suit_led


def _rules(table: Reading) -> Iterator[Rule]:
    if not table.place:
        yield from _LEADING
    elif _can_follow(table):
        yield from _FOLLOWING
    else:
        yield from _VOID


def _always(table: Reading, card: Card) -> bool:
    return True


def _draws_two(table: Reading, card: Card) -> bool:
    """Nobody can ruff a trump, so the first round is led low unless the top three touch."""
    if not all(map(table.may_have_trumps, table.opponents)):
        return False
    can_wait = not table.rounds(table.trump) and len(table.equals(card)) < 3
    return card is not table.trumps[0] or not can_wait


def _draws_the_last(table: Reading, card: Card) -> bool:
    return len(table.trumps_out) <= len(table.equals(card)) + 1


def _is_ripe(table: Reading, card: Card) -> bool:
    """An unsupported ace is better kept to capture an honour, unless its suit is long."""
    is_long = len(table.mine[card.suit]) >= 5
    return bool(table.rounds(card.suit)) or len(table.equals(card)) > 1 or is_long


def _is_side_suit(table: Reading, card: Card) -> bool:
    return card.suit is not table.trump


def _wants_a_ruff(table: Reading, card: Card) -> bool:
    is_early = len(table.unseen[card.suit]) >= 7
    return len(table.trumps) <= 3 and is_early and table.higher_out(card) > 1


def _no_ruff_to_fear(table: Reading, card: Card) -> bool:
    return not table.can_ruff(table.left, card.suit)


def _cannot_wait(table: Reading, card: Card) -> bool:
    return table.may_be_ruffed(card.suit)


def _covers_best(table: Reading, card: Card) -> bool:
    """With the master, capture the honour outright."""
    is_best = table.is_master(card) or not table.is_master(table.winners[0])
    return is_best and _no_ruff_to_fear(table, card)


def _is_worth_the_risk(table: Reading, card: Card) -> bool:
    can_wait = not table.rounds(card.suit) or not table.may_be_ruffed(card.suit)
    is_onside = bool(table.threats(table.right, card))
    return table.higher_out(card) == 1 and can_wait and is_onside


def _is_first_discard(table: Reading, card: Card) -> bool:
    return card.suit is void.discard_order(table)[0]


_LEADING: tuple[Rule, ...] = (
    ("take-the-rest", _always),
    ("answer-the-peter", _always),
    ("return-trumps", _always),
    ("trumps-from-five", _draws_two),
    ("count-the-trumps", _draws_the_last),
    ("cash-a-winner", _is_ripe),
    ("give-partner-a-ruff", _always),
    ("return-partners-suit", _always),
    ("force-the-strong-hand", _always),
    ("top-of-sequence", _always),
    ("drive-out-the-master", _is_side_suit),
    ("lead-a-singleton", _wants_a_ruff),
    ("longest-suit", _always),
    ("up-to-weakness", _always),
    ("through-strength", _always),
    ("cash-a-winner", _always),
    ("no-ruff-and-discard", lambda table, card: bool(fit(table, card, LAST_RESORT))),
    ("stop-drawing-trumps", lambda table, card: bool(fit(table, card, LAST_RESORT))),
    (LAST_RESORT, _always),
)

_FOLLOWING: tuple[Rule, ...] = (
    ("leave-partners-winner", lambda table, card: partners_card_will_do(table)),
    ("follow-suit", _always),
    ("win-cheaply", _always),
    ("who-has-shown-out", lambda table, card: table.place == 2 or _no_ruff_to_fear(table, card)),
    ("turned-card", _always),
    ("know-the-masters", _cannot_wait),
    ("cover-an-honour", _covers_best),
    ("split-equals", lambda table, card: table.higher_out(card) == 1),
    ("second-hand-low", _always),
    ("finesse", _is_worth_the_risk),
    ("third-hand-high", _always),
    ("lowest-of-equals", _always),
)

_VOID: tuple[Rule, ...] = (
    ("leave-partners-winner", lambda table, card: void.partner_has_it(table)),
    ("keep-strong-trumps", _is_first_discard),
    ("ruff-low", _always),
    ("over-ruff", _always),
    ("waste-no-trump", _always),
    ("discard-weakest", _is_first_discard),
    ("keep-guards", _is_first_discard),
)
