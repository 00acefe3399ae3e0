"""Measure what an "On average" sentence claims, in worlds that the product has not seen."""

import numpy as np

from tests.bots.claims.checker import others_named
from whist.bots import tips_for
from whist.bots.hard import likely_worlds
from whist.games.classic.players.hard.rollouts import last_positions
from whist.rules import PACK, Trick

WORLDS = 96


def is_ruffed(trick):
    return trick.winning_card.suit is not trick.suit_led


# What each trick adds to the count that is said to be higher.
COUNTS = {
    "more-tricks": lambda trick, ours, suit: ours,
    "more-ruffs": lambda trick, ours, suit: ours and is_ruffed(trick),
    "fewer-ruffs": lambda trick, ours, suit: -(not ours and is_ruffed(trick)),
    "more-in-suit": lambda trick, ours, suit: ours and trick.winning_card.suit is suit,
    "more-in-trumps": lambda trick, ours, suit: ours and trick.suit_led is trick.trump,
}


def tricks_of(view, when):
    """The tricks from here on, given each card's place in the order of play."""
    cards = [PACK[ordinal] for ordinal in np.argsort(when.ravel())]
    leader = view.trick.leader
    for first in range(4 * len(view.tricks), 52, 4):
        trick = Trick(leader, view.trump, tuple(cards[first : first + 4]))
        leader = trick.winner
        yield trick


def gains(play, sentence):
    """The mean gain and its standard error, over the sensible cards that "than" may mean."""
    view, count, suit = play.view, COUNTS[sentence.id], sentence.named.get("suit")
    side = play.me.side
    others = others_named(play, sentence.named["other"])
    cards = [play.card, *([card for card in others if tips_for(view, card)] or others)]
    # Likely worlds come with repeats, which add weight but no evidence.
    drawn = likely_worlds(view, WORLDS, seed=2024)
    worlds, repeats = np.unique(drawn, axis=0, return_counts=True)
    totals = [
        sum(count(trick, trick.winner.side is side, suit) for trick in tricks_of(view, when))
        for when in last_positions(view, worlds, cards).when
    ]
    by_world = np.reshape(totals, (len(worlds), len(cards)))
    gain, weight = by_world[:, 0] - by_world[:, 1:].mean(axis=1), repeats / WORLDS
    mean = weight @ gain
    return mean, np.linalg.norm(weight * (gain - mean))
