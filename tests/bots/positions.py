"""Positions from seeded play, with the whole hand, so that tests can see what the player cannot."""

from functools import cache

from whist import Deal, Hand, SeatView
from whist.bots import player
from whist.games.classic.players.baselines import RandomPlayer


@cache
def positions():
    """Every turn of 90 hands: Normal sits with itself, with Easy and with a random player."""
    normal = player("normal")
    found = []
    for number in range(90):
        deal = Deal.from_number(number)
        if number % 5 >= 3:
            deal = deal.with_trump(deal.trump if number % 5 == 3 else None)
        other = (normal, player("easy"), RandomPlayer())[number % 3]
        hand = Hand.start(deal)
        while hand.turn:
            view = hand.view(hand.turn)
            found.append((hand, view))
            hand = hand.play((normal if hand.turn in "NE" else other).choose(view).card)
    return found


def south(hand, dealer, trump, plays=""):
    return SeatView.from_plays("S", hand.split(), dealer, trump, None, plays.split())


def request_for(view):
    """The short request, which is all that an engine of classic Whist needs."""
    return {it: getattr(view, it) for it in ("seat", "hand", "dealer", "trump", "turned", "plays")}
