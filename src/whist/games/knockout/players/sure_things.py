"""What Normal, Hard and Hint never miss in Knock-out Whist."""

from whist.games.cards import AnyCard
from whist.games.knockout.hand import KNOCK, TRUMP_CALLS
from whist.games.knockout.players.reading import KnockoutReading
from whist.games.moves import Move
from whist.games.sure_things import certain_tricks, keeping, lose_low, win_cheaply


def sure_moves(table: KnockoutReading) -> list[Move]:
    if table.view.trump is None:
        return keeping([_name_a_suit_held], table, table.view.moves)
    if table.may_knock:
        return keeping([_dog_plays_only_to_win], table, table.view.moves)
    return [*sure_cards(table)]


def sure_cards(table: KnockoutReading) -> list[AnyCard]:
    """The cheapest first."""
    return keeping((stay_in, _win_when_last, win_cheaply, lose_low), table, table.cards)


def _name_a_suit_held(table: KnockoutReading) -> list[Move]:
    return [move for move, suit in TRUMP_CALLS.items() if table.mine(suit)]


def _dog_plays_only_to_win(table: KnockoutReading) -> list[Move]:
    (card,) = table.hand
    return [card] if table.is_sure(card) else [KNOCK, *table.winners]


def stay_in(table: KnockoutReading) -> list[AnyCard]:
    """With no trick yet, a card that makes one certain: now, or later with the trumps kept."""
    cards = () if table.is_safe else table.cards
    return [card for card in cards if certain_tricks(table, card, table.out, table.is_sure(card))]


def _win_when_last(table: KnockoutReading) -> list[AnyCard]:
    """A trump may be worth more later, but a side card may never win again."""
    is_last = table.best and not table.to_come
    return [card for card in table.winners if is_last and table.is_side(card)]
