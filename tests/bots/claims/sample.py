"""All that the product says about a seeded sample of positions, by who says it."""

from functools import cache
from typing import NamedTuple

from tests.bots.claims.play import Play
from tests.bots.positions import positions
from whist import Deal, Hand
from whist.bots import advice, explain, fault_of, hint, player, quick_player


class Saying(NamedTuple):
    play: Play
    speaker: str
    tip: str | None
    reason: str
    detail: str


@cache
def strong_positions():
    """Every turn of hands that Hard plays alone: with a turned card, a named trump, and none."""
    hard, found = quick_player("hard"), []
    for number in range(100, 106):
        deal = Deal.from_number(number)
        if number % 4 >= 2:
            deal = deal.with_trump(deal.trump if number % 4 == 2 else None)
        hand = Hand.start(deal)
        while hand.turn:
            found.append((hand, hand.view(hand.turn)))
            hand = hand.play(hard.choose(hand.view(hand.turn)).card)
    return found


def _hards_lead(view):
    """Leads get a larger share, since that is where Hard most often leaves the tips."""
    return [] if view.trick.cards else [player("hard").choose(view)]


def _hints(view):
    given = hint(view)
    return [given.decision, *filter(None, [given.best])]


# For each source: its voice, its decisions in a view, and one position in how many it is asked.
SOURCES = {
    "easy": ("I", lambda view: [player("easy").choose(view)], 3),
    "normal": ("I", lambda view: [player("normal").choose(view)], 1),
    "hard": ("I", lambda view: [player("hard").choose(view)], 19),
    "hard on lead": ("I", _hards_lead, 15),
    "hint": ("you", _hints, 41),
    "advice": ("I", advice, 3),
    "advice to the holder": ("you", lambda view: advice(view, to_holder=True), 17),
    "explain": ("I", lambda view: [explain(view, card) for card in view.legal_cards], 5),
}


def every_position():
    return positions() + strong_positions()


@cache
def sayings(source):
    speaker, decide, step = SOURCES[source]
    return [
        Saying(Play(hand, each.card, view), speaker, each.tip and each.tip.id, *words(each))
        for hand, view in every_position()[::step]
        for each in decide(view)
    ]


def words(decision):
    return decision.reason, decision.detail


@cache
def faults():
    return [
        (Play(hand, card, view), fault)
        for hand, view in every_position()[::3]
        for card in view.legal_cards
        if (fault := fault_of(view, card))
    ]
