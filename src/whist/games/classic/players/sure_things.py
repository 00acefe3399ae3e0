"""The sure things of docs/programmers/computer-players.md, and the plain error of missing each.

No tip fits a plain error, so whoever plays by the tips makes none.
"""

from collections.abc import Iterator

from whist.games.classic.players.book.following import shuts_out
from whist.games.classic.players.reading import ClassicReading, claim
from whist.games.reasons.claims import Claim
from whist.rules import Card, Rank


def error_in(table: ClassicReading, card: Card) -> Claim | None:
    """What is plainly wrong with a legal card, if anything is."""
    if card not in table.errors:
        table.errors[card] = next(_errors(table, card), None)
    return table.errors[card]


def _errors(table: ClassicReading, card: Card) -> Iterator[Claim]:
    if len(table.view.legal_cards) == 1 or card is table.sure_card:
        return
    if table.place and not _unblocks(table, card):
        yield from _spent(table, card) if card in table.winners else _given_up(table, card)
        if _is_too_low(table, card):
            yield claim("third-low", card=card, seat=table.left)
    if _risks_the_rest(table, card):
        yield claim("risks-the-rest")


def _given_up(table: ClassicReading, card: Card) -> Iterator[Claim]:
    """A card that does not beat the table."""
    best, is_void = table.best, card.suit is not table.trick.suit_led
    if _must_win(table):
        how = "ducks" if table.place == 3 else "third-ducks"
        yield claim(how, seat=table.trick.winner, best=best)
    if card.suit is table.trump and _can_discard(table):
        yield claim("wasted-trump", best=best)
    if _is_high(table, card) and table.mine[card.suit][-1] not in table.equals(card):
        yield claim("wasted", card=card, best=best)
    if is_void and card.rank is Rank.ACE and card.suit is not table.trump and _has_a_loser(table):
        yield claim("throws-an-ace", card=card)


def _spent(table: ClassicReading, card: Card) -> Iterator[Claim]:
    """A card that beats the table."""
    if _is_partners(table):
        if _can_discard(table):
            how = "ruffs-partner" if table.place == 3 else "ruffs-partners-master"
            yield claim(how, best=table.best)
        elif any(table.mine[card.suit][-1] < out < card for out in table.unseen[card.suit]):
            yield claim("overtakes" if table.place == 3 else "overtakes-master", card=card)
    elif table.place == 3:
        if table.winners[-1] not in table.equals(card):
            yield claim("too-dear", card=card)
    elif table.place == 1 and card.suit is table.best.suit and _is_exposed(table, card):
        yield claim("second-high", card=card)


def _is_high(table: ClassicReading, card: Card) -> bool:
    return table.equals(card)[0].rank >= Rank.JACK or table.higher_out(card) <= 1


def _can_discard(table: ClassicReading) -> bool:
    return not table.mine[table.trick.cards[0].suit] and bool(table.side_suits)


def _has_a_loser(table: ClassicReading) -> bool:
    return not all(table.is_master(table.mine[suit][-1]) for suit in table.side_suits)


def _is_partners(table: ClassicReading) -> bool:
    """Whether partner has won the trick, or only a ruff that nobody has seen coming can take it."""
    if not table.partner_is_winning or table.place == 3:
        return table.partner_is_winning
    return table.is_master(table.best) and not table.can_ruff(table.left, table.best.suit)


def _must_win(table: ClassicReading) -> bool:
    """Whether the opponents have the trick, and this is the side's last and clear chance of it."""
    if table.place < 2 or not table.winners or table.partner_is_winning or _holds_up(table):
        return False
    if table.place == 3:
        return True
    led, top = table.trick.cards[0].suit, table.winners[0]
    if table.can_ruff(table.left, led):
        return False
    return _is_high(table, top) if top.suit is led else table.best.suit is led


def _is_too_low(table: ClassicReading, card: Card) -> bool:
    """Third hand leaves a small card winning, where a high one would shut out two more."""
    if table.place != 2 or card.suit is not table.trick.suit_led or not table.winners:
        return False
    top, left_on_top = table.winners[0], card if card in table.winners else table.best
    if left_on_top.rank >= Rank.TEN or not _is_high(table, top):
        return False
    return shuts_out(table, top) - shuts_out(table, left_on_top) >= 2


def _is_exposed(table: ClassicReading, card: Card) -> bool:
    """An honour with no equal behind it, put on a small card where the next player may beat it."""
    if card.rank < Rank.JACK or table.best.rank >= Rank.TEN or len(table.equals(card)) > 1:
        return False
    return table.has_time and table.is_top_run(card) and bool(table.threats(table.left, card))


def _holds_up(table: ClassicReading) -> bool:
    """With no trumps, a lone stopper may be kept back from an honour, to cut the suit off."""
    is_lone_stopper = len(table.winners) == 1 and table.is_master(table.winners[0])
    return table.trump is None and is_lone_stopper and table.best.rank >= Rank.JACK


def _unblocks(table: ClassicReading, card: Card) -> bool:
    """With no trumps, third hand may overtake or drop the higher of two, so that the suit runs."""
    if table.trump or table.place != 2 or not table.partner_is_winning:
        return False
    is_higher_of_two = card.suit is table.best.suit and table.mine[card.suit][:-1] == [card]
    return is_higher_of_two or (card in table.winners and table.is_master(table.best))


def take_the_rest(table: ClassicReading, card: Card) -> list[Claim]:
    if not table.sure_card:
        return []
    if table.place:
        is_needed = not table.partner_is_winning and len(table.view.legal_cards) > 1
        return [claim("the-rest")] if card is table.sure_card and is_needed else []
    if card is not table.mine[card.suit][0] or _risks_the_rest(table, card):
        return []
    if card.suit is not table.trump or not table.side_suits:
        return [claim("the-rest")]
    return [claim("the-rest-after-trumps")] if table.opponents_may_have_trumps else []


def _risks_the_rest(table: ClassicReading, card: Card) -> bool:
    """Whether every trick is there to be taken, and this card may not win its own."""
    if not table.sure_card:
        return False
    if not table.place:
        return not table.is_master(card) or table.may_be_ruffed(card.suit)
    if table.partner_is_winning:
        return False
    return card not in table.winners or (table.place < 3 and bool(table.threats(table.left, card)))
