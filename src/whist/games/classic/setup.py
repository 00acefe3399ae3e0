"""Setting up a position of classic Whist."""

from random import Random

from whist.games.classic.hand import Hand
from whist.games.deal import Deal
from whist.games.positions import endings, setup
from whist.games.positions.position import Position
from whist.games.seats import Seat
from whist.games.tricks import Ranking

_CARDS_EACH = 13


class Setup(setup.Setup):
    longest_ending = _CARDS_EACH - 1

    def cards_each(self, position: Position) -> int:
        return _CARDS_EACH

    def lead_up_to(self, ending: Position, leader: Seat, rng: Random) -> Hand:
        winners = endings.tricks_taken(ending, _CARDS_EACH - len(ending.hands[leader]), leader)
        tricks, _ = endings.earlier_tricks(ending, leader, Ranking(ending.trump), winners, rng)
        deal = Deal(endings.as_dealt(ending, tricks), dealer=tricks[0][-1][0], trump=ending.trump)
        return Hand.start(ending.rules, deal, endings.cards_of(tricks))
