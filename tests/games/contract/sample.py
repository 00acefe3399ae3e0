"""Seeded hands of every size, at every size of table, played by a mix of the levels."""

import random
from contextlib import suppress
from functools import cache

from whist.games.contract import VARIANT, Deal, Game, Hand, Line, Rules
from whist.games.deal import deal_out
from whist.rules import PACK, InvalidRules


def dealt(players, cards, number):
    rules = Rules(players=players)
    hands, rest = deal_out(PACK, number, dict.fromkeys(rules.seats, cards))
    return Hand.start(
        rules, Deal(hands, rules.seats[number % players], rest[0].suit, rest[0], rest)
    )


def mixed_rules(chance):
    """Any that can be played."""
    while True:
        with suppress(InvalidRules):
            return Rules(**{rule: chance.choice(it) for rule, it in Rules.choices().items()})


def dealt_under(rules, chance):
    """Any hand of such a game, most likely at no trump. The lines before it hold its place."""
    weights = [1 if it.turned or it.trump else 10 for it in rules.schedule]
    [played] = chance.choices(range(len(weights)), weights)
    score = {seat: chance.randrange(15) for seat in rules.seats}
    line = Line(chance.choice(rules.seats), None, {}, score, score, 1, {}, {}, ())
    game = Game(rules, (line,) * played)
    return game.start_hand(game.deal(chance.randrange(10**9)))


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


@cache
def mixed_sample(level, hands, seed=0):
    """Each hand is under another mix of house rules."""
    rng = random.Random(f"mixed {level} {seed}")
    return [played_out(dealt_under(mixed_rules(rng), rng), lambda _: level) for _ in range(hands)]


def laid_out(*hands, turned="S2", moves="", **rules):
    """The last seat deals, so the first bids first and leads."""
    top = (turned[0], turned, [turned]) if turned else ()
    deal = Deal([cards.split() for cards in hands], str(len(hands)), *top)
    return Hand.start(Rules(players=len(hands), **rules), deal, moves.split())
