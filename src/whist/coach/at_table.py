"""The coach knows one game. These take its hands from a table's terms to those of `whist.rules`."""

from whist import games
from whist.games import classic
from whist.rules import Deal, Hand
from whist.tables.records import PlayedHand
from whist.tables.stored_values import Stored

COACHED = classic.VARIANT


def in_play(hand: games.Hand) -> Hand:
    return Hand.start(classic.hand.as_classic(hand.deal), hand.plays)


def played(record: PlayedHand) -> Hand:
    return Hand.start(dealt(record.deal), record.plays)


def dealt(deal: Stored) -> Deal:
    return classic.hand.as_classic(games.Deal(**deal))


def stored(deal: Deal) -> Stored:
    return classic.hand.from_classic(deal).stored()
