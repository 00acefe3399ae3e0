"""Seeded positions from the trick play of several games."""

import random
from functools import cache

from whist.games import GAMES
from whist.games.cards import card_of

TABLES = [("contract", 3), ("contract", 7), ("knockout", 2), ("knockout", 6), ("bid", 4)]
TABLES += [("Romanian Whist", 5)]


@cache
def played_hands(name, players):
    """Hands of random play, each as its positions in turn and then its end."""
    rng, hands = random.Random(f"{name} {players}"), []
    while len(hands) < 10:
        game = _new_game(name, players)
        while not game.is_over and len(hands) < 10:
            positions = [game.start_hand(game.deal(rng.randrange(10**9)))]
            while positions[-1].turn:
                positions.append(positions[-1].play(rng.choice(positions[-1].moves)))
            game = game.record(positions[-1])
            hands.append([hand for hand in positions if not hand.turn or _in_play(hand)])
    return hands


def _new_game(name, players):
    """A ready-made set begins with its largest hands."""
    if name in GAMES:
        return GAMES[name].new_game(players=players)
    rules = GAMES["contract"].ready_made(players)[name]
    return GAMES["contract"].new_game(**rules.as_json() | {"start": "high"})


def _in_play(hand):
    return card_of(hand.moves[0]) is not None
