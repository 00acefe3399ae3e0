"""Plain errors: cards wasted for nothing, which a tip forbids outright."""

from collections.abc import Iterator
from typing import NamedTuple

from whist.bots.claims import Claim, claim
from whist.bots.classic.reading import Reading
from whist.bots.classic.void import discard_order
from whist.rules import Card, Rank


class Error(NamedTuple):
    claim: Claim
    instead: Card
    """The plain card that the tip asks for."""


def error_in(table: Reading, card: Card) -> Error | None:
    if not table.place or len(table.view.legal_cards) == 1:
        return None
    errors = _spent(table, card) if card in table.winners else _given_up(table, card)
    return next((each for each in errors if each.instead not in table.equals(card)), None)


def _is_high(table: Reading, card: Card) -> bool:
    return table.equals(card)[0].rank >= Rank.JACK or table.higher_out(card) <= 1


def _discard(table: Reading) -> Card | None:
    """The natural discard, for one who is out of the suit led."""
    if table.mine[table.trick.cards[0].suit] or not table.side_suits:
        return None
    return table.mine[discard_order(table)[0]][-1]


def _given_up(table: Reading, card: Card) -> Iterator[Error]:
    """A card that does not beat the table."""
    best = table.best
    if table.place == 3 and table.winners and not table.partner_is_winning:
        yield Error(claim("ducks", seat=table.trick.winner, best=best), table.winners[-1])
    if card.suit is table.trump and (discard := _discard(table)):
        yield Error(claim("wasted-trump", best=best), discard)
    if _is_high(table, card):
        yield Error(claim("wasted", card=card, best=best), table.mine[card.suit][-1])


def _spent(table: Reading, card: Card) -> Iterator[Error]:
    """A card that beats the table."""
    best, lowest, discard = table.best, table.mine[card.suit][-1], _discard(table)
    if table.partner_is_winning and table.place == 3:
        if discard:
            yield Error(claim("ruffs-partner"), discard)
        yield Error(claim("overtakes", card=card), lowest)
    elif table.partner_is_winning and discard:
        if table.is_master(best) and not table.can_ruff(table.left, best.suit):
            yield Error(claim("ruffs-partners-master", best=best), discard)
    elif table.place == 3:
        if _is_high(table, card):
            yield Error(claim("too-dear", card=card), table.winners[-1])
    elif table.place == 1 and card.suit is best.suit and _is_exposed(table, card):
        yield Error(claim("second-high", card=card), lowest)


def _is_exposed(table: Reading, card: Card) -> bool:
    """An honour with no equal behind it, put on a small card where the next player may beat it."""
    if card.rank < Rank.JACK or table.best.rank >= Rank.TEN or len(table.equals(card)) > 1:
        return False
    return table.is_top_run(card) and bool(table.threats(table.left, card))
