"""The tips for leading a trump. None of them does so once the opponents have none."""

from whist.games.classic.players.book.custom import which_card
from whist.games.classic.players.book.peter import has_called
from whist.games.classic.players.reading import ClassicReading, claim
from whist.games.reasons.claims import Claim
from whist.rules import Card, Rank


def _draws(table: ClassicReading, card: Card) -> bool:
    return card.suit is table.trump and table.opponents_may_have_trumps


def answer_the_peter(table: ClassicReading, card: Card) -> list[Claim]:
    if _draws(table, card) and has_called(table, table.partner):
        return [claim("answer"), *which_card(table, card)]
    return []


def return_trumps(table: ClassicReading, card: Card) -> list[Claim]:
    if not _draws(table, card) or not table.may_have_trumps(table.partner):
        return []
    asked = table.trump in table.suits_opened(table.partner)
    return [claim("return-trumps"), *which_card(table, card)] if asked else []


def trumps_from_five(table: ClassicReading, card: Card) -> list[Claim]:
    if _draws(table, card) and table.trump_length >= 5:
        return [claim("five-trumps"), *which_card(table, card)]
    return []


def trumps_from_four(table: ClassicReading, card: Card) -> list[Claim]:
    """Four are enough with something to protect: a long suit, or a high card in another."""
    if (
        not _draws(table, card)
        or table.trump_length != 4
        or len(table.trumps) < 3
        or not table.has_time
    ):
        return []
    for suit in sorted(table.side_suits, key=table.strength, reverse=True):
        cards = table.mine[suit]
        has_a_guarded_honour = (
            table.higher_out(cards[0]) == 1 < len(cards) and cards[0].rank >= Rank.QUEEN
        )
        if len(cards) >= 5 or table.is_master(cards[0]) or has_a_guarded_honour:
            return [claim("four-trumps", suit=suit), *which_card(table, card)]
    return []


def count_the_trumps(table: ClassicReading, card: Card) -> list[Claim]:
    if not _draws(table, card) or not table.is_master(card):
        return []
    out = len(table.trumps_out)
    if out > min(5, 2 * len(table.equals(card)) + 2):
        return []
    count = claim("trump-count" if out > 1 else "one-trump-out", count=out)
    return [claim("draw-with-best", card=card), count]


def two_for_one(table: ClassicReading, card: Card) -> list[Claim]:
    if not _draws(table, card) or table.may_have_trumps(table.partner):
        return []
    both = len(table.trumps_out) >= 2 and all(map(table.may_have_trumps, table.opponents))
    return [claim("two-for-one")] if both else []


def stay_with_trumps(table: ClassicReading, card: Card) -> list[Claim]:
    if _draws(table, card) and table.trump in table.suits_opened(table.view.seat):
        return [claim("go-on-with-trumps"), *which_card(table, card)]
    return []
