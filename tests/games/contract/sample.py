"""Seeded hands of every size, at every size of table, played by a mix of the levels."""

import random
from functools import cache

from whist.games.contract import VARIANT, Deal, Hand, Rules
from whist.games.deal import deal_out
from whist.rules import PACK


def dealt(players, cards, number):
    rules = Rules(players=players)
    hands, rest = deal_out(PACK, number, dict.fromkeys(rules.seats, cards))
    return Hand.start(
        rules, Deal(hands, rules.seats[number % players], rest[0].suit, rest[0], rest)
    )


def played_out(hand, level_of):
    """Each position with its decision, and the finished hand."""
    made = []
    while seat := hand.turn:
        decision = VARIANT.player(level_of(seat)).choose(hand.view(seat))
        made.append((hand, decision))
        hand = hand.play(decision.move)
    return made, hand


@cache
def sample(level, hands, seed=0):
    rng = random.Random(f"{level} {seed}")
    sizes = [(rng.choice([3, 3, 4, 4, 5, 7]), 7 - index % 7) for index in range(hands)]
    return [played_out(dealt(*size, rng.randrange(10**9)), lambda seat: level) for size in sizes]


def laid_out(*hands, turned="S2", moves=""):
    """The last seat deals, so the first bids first and leads."""
    deal = Deal([cards.split() for cards in hands], str(len(hands)), turned[0], turned, [turned])
    return Hand.start(Rules(players=len(hands)), deal, moves.split())
