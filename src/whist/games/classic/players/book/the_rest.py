"""A hand that is all winners: the cards that take the rest, and those that risk it."""

from whist.games.classic.players.book.reading import Reading
from whist.games.classic.players.phrases import claim
from whist.games.reasons.claims import Claim
from whist.rules import Card


def take_the_rest(table: Reading, card: Card) -> list[Claim]:
    if not table.sure_card:
        return []
    if table.place:
        is_needed = not table.partner_is_winning and len(table.view.legal_cards) > 1
        return [claim("the-rest")] if card is table.sure_card and is_needed else []
    if card is not table.mine[card.suit][0] or risks_the_rest(table, card):
        return []
    if card.suit is not table.trump or not table.side_suits:
        return [claim("the-rest")]
    return [claim("the-rest-after-trumps")] if table.opponents_may_have_trumps else []


def risks_the_rest(table: Reading, card: Card) -> bool:
    """Whether every trick is there to be taken, and this card may not win its own."""
    if not table.sure_card:
        return False
    if not table.place:
        return not table.is_master(card) or table.may_be_ruffed(card.suit)
    if table.partner_is_winning:
        return False
    return card not in table.winners or (table.place < 3 and bool(table.threats(table.left, card)))
