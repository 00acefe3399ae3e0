"""Seeded positions of Knock-out Whist, and what each level makes of them."""

import random
from functools import cache

from whist.games.knockout import VARIANT
from whist.games.knockout.players.hard import Hard

LEVELS = {"easy": VARIANT.player("easy"), "normal": VARIANT.player("normal"), "hard": Hard()}


@cache
def decisions(games, seed=0):
    """Each position with each level's decision. A stray move now and then leads to odd ones."""
    dice, found = random.Random(seed), []
    for index in range(games):
        game = VARIANT.new_game(players=2 + index % 6)
        while not game.is_over:
            hand = game.start_hand(game.deal(dice.getrandbits(60)))
            while hand.turn:
                view = hand.view(hand.turn)
                chosen = {level: player.choose(view) for level, player in LEVELS.items()}
                found += [(level, hand, decision) for level, decision in chosen.items()]
                hand = hand.play(dice.choice([*(d.move for d in chosen.values()), hand.moves[-1]]))
            game = game.record(hand)
    return found
