"""What Normal, Hard and Hint never miss in German Whist."""

from whist.games.cards import AnyCard
from whist.games.german.players.ending import Ending
from whist.games.german.players.reading import GermanReading
from whist.games.german.players.tips import is_a_good_trade, is_poor, is_wanted
from whist.games.sure_things import keeping, lose_low, top_tricks, win_cheaply
from whist.rules import Rank

IN_SIGHT = 4
"""With no more cards than this in each hand, a good player sees to the end."""


def sure_moves(table: GermanReading) -> list[AnyCard]:
    """The cheapest first."""
    if table.view.counting:
        things = [_see_to_the_end if len(table.hand) <= IN_SIGHT else take_the_rest]
    elif table.best:
        things = [win_a_cheap_trump, duck_a_poor_prize, win_cheaply, lose_low]
    else:
        things = [spend_nothing_on_a_small_prize]
    return keeping(things, table, table.cards)


def win_a_cheap_trump(table: GermanReading) -> list[AnyCard]:
    """A trump is worth any side card below the ace, unless a better one is likely to lie below."""
    if not table.is_trump(table.prize) or is_poor(table):
        return []
    return [card for card in table.winners if table.is_side(card) and table.rank(card) < Rank.ACE]


def duck_a_poor_prize(table: GermanReading) -> list[AnyCard]:
    return table.losers if is_poor(table) and not is_wanted(table) else []


def spend_nothing_on_a_small_prize(table: GermanReading) -> list[AnyCard]:
    """The lead is the least card held, a small loser, or a trump that draws a better one."""
    if is_wanted(table):
        return []

    def is_spare(card: AnyCard) -> bool:
        if table.is_trump(card):
            return is_a_good_trade(table, card)
        return table.rank(card) < Rank.JACK and not table.is_master(card)

    return [card for card in table.cards if is_spare(card) or table.is_cheapest(card, table.cards)]


def take_the_rest(table: GermanReading) -> list[AnyCard]:
    """The cards that win this trick, and leave all the others to be taken from the top."""
    ranking, theirs = table.view.ranking, table.view.known

    def takes_the_rest(card: AnyCard) -> bool:
        kept, drawn = table.without(card), None if table.best else table.suit_of(card)
        return top_tricks(ranking, kept, theirs, theirs, drawn) == len(kept)

    return [card for card in table.cards if table.is_sure(card) and takes_the_rest(card)]


def _see_to_the_end(table: GermanReading) -> list[AnyCard]:
    return Ending(table).best_cards()
