"""Seeded positions of German Whist, and what each level makes of them."""

import random
from functools import cache

from whist.games.german import VARIANT, Hand, Rules
from whist.games.german.players.hard import Hard

LEVELS = {"easy": VARIANT.player("easy"), "normal": VARIANT.player("normal"), "hard": Hard()}


@cache
def decisions(hands, seed=0):
    """Each position with each level's decision. A stray card now and then leads to odd ones."""
    dice, found, game = random.Random(seed), [], VARIANT.new_game()
    for _ in range(hands):
        hand = game.start_hand(game.deal(dice.getrandbits(60)))
        while hand.turn:
            view = hand.view(hand.turn)
            chosen = {level: player.choose(view) for level, player in LEVELS.items()}
            found += [(level, hand, decision) for level, decision in chosen.items()]
            stray = dice.choice(hand.moves)
            hand = hand.play(dice.choice([*(each.move for each in chosen.values()), stray]))
    return found


def at_random(number):
    """Each position of a hand of random play, the last too."""
    dice, hand = random.Random(number), Hand.start(Rules(), VARIANT.new_game().deal(number))
    while not hand.is_over:
        yield hand
        hand = hand.play(dice.choice(hand.moves))
    yield hand
