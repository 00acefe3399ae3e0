"""The maxims of card play. Each says which card it asks for, with claims found true of the view."""

from whist.games.bid.players.maxims.follows import follows
from whist.games.bid.players.maxims.leads import leads
from whist.games.bid.players.reading import Advice, Reading, claim
from whist.games.bid.players.sure_things import deciding_cards, sure_cards
from whist.games.cards import AnyCard

__all__ = ["Advice", "Reading", "advice", "claim"]


def advice(table: Reading) -> list[Advice]:
    """Something to say for each card that misses no sure thing, with Normal's choice first."""
    if forced := table.no_choice(table.cards[0]):
        return [Advice(table.cards[0], None, forced)]
    cards, deciding = sure_cards(table), deciding_cards(table)
    offers = [each for each in (follows if table.led else leads)(table) if each.card in cards]
    offered = {each.card for each in offers}
    offers += [_plainly(table, card, deciding) for card in cards if card not in offered]
    if cards[0] not in deciding or len(deciding) == len(table.cards):
        return offers
    enough = claim("sure-to-set" if table.bidder in table.opponents else "sure-to-make")
    return [each._replace(claims=[*each.claims, enough]) for each in offers]


def _plainly(table: Reading, card: AnyCard, deciding: list[AnyCard]) -> Advice:
    """For a card that no maxim asks for."""
    if card in deciding and card in table.winners and table.is_safe(card):
        why = table.plainly(card) if table.best else [table.claim("cash-safely", card)]
        overtakes = [claim("overtakes")] if table.is_partners_book else []
        return Advice(card, "take-the-book", [*overtakes, *why])
    return Advice(card, None, table.plainly(card))
