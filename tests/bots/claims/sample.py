"""All that the product says about a seeded sample of positions, by who says it."""

from functools import cache
from typing import NamedTuple

from tests.bots.claims.play import Play
from tests.bots.positions import positions
from whist import Deal, Hand
from whist.bots import advice, explain, fault_of, hint, player, quick_player, tips_for
from whist.games.classic.players.explaining import rather_than, read, told
from whist.games.classic.players.hard.choice import Choice
from whist.games.classic.players.hard.player import reason_for
from whist.games.reasons.tips import Reason

_RARE = (
    (5000, "D6 DT D2 D3 DQ S5 D4 D5 H9 H8 HA H6 D7"),
    (
        5015,
        "HA H3 H4 H9 CA C2 C6 C3 SK S2 S3 SA D7 D5 D6 DT S4 D2 S5 S7 DJ H2 D8 DQ S6 D3 SQ S9 D4",
    ),
    (
        5487,
        "HA H2 H4 H7 DK D2 D6 D4 D3 D8 DA D5 HJ H8 HK H9 DQ D9 D7 DJ S9 S2 S3 SA CA S5 C4 C2 "
        "S8 SK S4 S7 H5 HT H6 HQ C3 S6 CJ CQ DT C5 H3",
    ),
)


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


@cache
def rare_positions():
    """Where Hard says what it seldom does: a deal, and the cards played so far."""
    hands = [Hand.start(Deal.from_number(number), plays.split()) for number, plays in _RARE]
    return [(hand, hand.view(hand.turn)) for hand in hands]


def _hards_lead(view):
    """Leads get a larger share, since that is where Hard most often leaves the tips."""
    return [] if view.trick.cards else [player("hard").choose(view), *_played_out(view)]


def _played_out(view):
    """Hard's card as Hint would set it beside the usual one."""
    table = read(view)
    if len(view.legal_cards) == 1:
        return []
    choice = Choice.of(table, with_search=True)
    return [told(table, reason_for(choice, choice.card(), plays_out=True))]


def _hints(view):
    given = hint(view)
    return [given.decision, *filter(None, [given.best])]


def _beside_the_usual(view):
    """What Hard would say of any card that fits no tip, before it plays the two out."""
    table, usual = read(view), player("normal").choose(view).card
    others = [card for card in view.legal_cards if card not in table.equals(usual)]
    return [
        told(table, Reason(card, None, rather_than(table, card, usual)))
        for card in others
        if not tips_for(view, card)
    ]


# For each source: its voice, its decisions in a view, and one position in how many it is asked.
SOURCES = {
    "easy": ("I", lambda view: [player("easy").choose(view)], 3),
    "normal": ("I", lambda view: [player("normal").choose(view)], 1),
    "hard": ("I", lambda view: [player("hard").choose(view), *_played_out(view)], 19),
    "hard on lead": ("I", _hards_lead, 15),
    "hint": ("you", _hints, 41),
    "advice": ("I", advice, 3),
    "advice to the holder": ("you", lambda view: advice(view, to_holder=True), 17),
    "beside the usual": ("I", _beside_the_usual, 13),
    "explain": ("I", lambda view: [explain(view, card) for card in view.legal_cards], 5),
}


def every_position():
    return positions() + strong_positions()


@cache
def sayings(source):
    speaker, decide, step = SOURCES[source]
    return [
        Saying(Play(hand, each.card, view), speaker, each.tip and each.tip.id, *words(each))
        for hand, view in every_position()[::step] + rare_positions()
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
