"""What a card achieves that the textbook card would not, where no tip fits it."""

from collections.abc import Iterator
from itertools import islice

from whist.games.bid.players.reading import BidReading
from whist.games.cards import AnyCard
from whist.games.reasons.claims import Claim

_MOST = 2


def purpose(table: BidReading, card: AnyCard, usual: AnyCard) -> list[Claim]:
    """There may be nothing to say."""
    return [*islice((_of_following if table.led else _of_leading)(table, card, usual), _MOST)]


def _of_leading(table: BidReading, card: AnyCard, usual: AnyCard) -> Iterator[Claim]:
    cards, kept = table.fellows(card), table.fellows(usual)
    if table.is_trump(card) and table.their_trumps:
        yield table.claim("draws-trumps", card)
        if table.is_master(cards[-1]) and not table.is_master(card):
            yield table.claim("keeps-control", card)
    if not table.is_side(card):
        return
    better = (len(table.better_out(other)) for other in cards if other is not card)
    if table.better_out(card) and any(0 < count <= 2 for count in better):
        yield table.claim("draws-out", card)
    if table.is_side(usual) and card not in kept:
        above = len(table.better_out(kept[-1]))
        if above <= 1 < len(kept) + 1 - above:
            id = "keeps-guarded" if above else "keeps-winner"
            yield table.claim(id, card, other=table.suit_of(usual))
    elif table.is_trump(usual):
        yield table.claim("saves-trump", card)


def _of_following(table: BidReading, card: AnyCard, usual: AnyCard) -> Iterator[Claim]:
    if table.is_trump(usual) and not table.is_trump(card):
        yield table.claim("saves-trump", card)
    if usual in table.fellows(card) and table.worth(usual) > table.worth(card):
        yield table.claim("saves-better", card)
    if card in table.winners and table.best:
        otherwise = usual if usual in table.winners else table.best
        if len(table.dangers(card)) < len(table.dangers(otherwise)):
            yield table.claim("shuts-out", card)
        elif table.ahead == table.partner and usual in table.losers and table.is_safe(card):
            yield table.claim("takes-the-lead", card)
