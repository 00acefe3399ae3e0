"""What can be said, from the view alone, of a card that fits no tip."""

from whist.bots.claims import Claim, claim
from whist.bots.classic.reading import Reading
from whist.bots.classic.side_leads import avoided
from whist.bots.classic.void import why_this_suit
from whist.rules import Card


def purpose(table: Reading, card: Card) -> list[Claim]:
    """Something that this card achieves or avoids. There may be nothing."""
    if not table.place:
        return _purpose_of_lead(table, card)
    is_discard = card.suit not in (table.trump, table.trick.suit_led)
    if is_discard and table.is_lowest(card) and not table.winners:
        return why_this_suit(table, card)
    return []


def _purpose_of_lead(table: Reading, card: Card) -> list[Claim]:
    suit = card.suit
    if len(table.mine[suit]) == len(table.view.hand):
        return [claim("only-suit", suit=suit)]
    ruffers = [seat for seat in table.opponents if table.can_ruff(seat, suit)]
    if len(ruffers) == 1 and table.is_master(card) and table.unseen[suit]:
        return [claim("must-ruff-to-win", seat=ruffers[0], suit=suit)]
    if table.is_master(card) and table.may_be_ruffed(suit):
        return [claim("only-a-trump", card=card), claim("no-higher", card=card)]
    return avoided(table, card)


def what_it_does(table: Reading, card: Card) -> list[Claim]:
    """The bare fact, with no word of why."""
    if not table.place:
        return [claim("leads-trump" if card.suit is table.trump else "leads", suit=card.suit)]
    led, best = table.trick.suit_led, table.best
    if card in table.winners:
        return [claim("beats", best=best) if card.suit is led else claim("ruffs", suit=led)]
    if table.winners:
        return [
            claim("holds-back", best=best)
            if card.suit is led or card.suit is table.trump
            else claim("could-ruff", card=card)
        ]
    if card.suit is led:
        return [claim("gives-high", best=best, suit=led)]
    if card.suit is table.trump:
        return [claim("under-ruffs", best=best)]
    return [claim("discards", suit=led, card=card)]
