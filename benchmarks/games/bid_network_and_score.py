"""Whole games of Bid Whist's network against itself with the score hidden, in wins a game.

    python benchmarks/games/bid_network_and_score.py [--games N] [--seed S]

This is `the_score.py` with no search and no conventions, which lets it play thousands of games at
once. Each side in turn knows the score, with the same deals.
"""

import argparse

import numpy as np

from whist.cli.threads import use_one_thread
from whist.games.bid import VARIANT
from whist.games.bid.players.evaluator import EVALUATOR
from whist.games.bid.simulator import Tables
from whist.games.network import weights
from whist.games.network.fields import in_bits
from whist.games.network.shape import Facts, by_slot, think
from whist.games.simulator import Dealt, Numbers


def favourites(at: Tables) -> Numbers:
    sight, layers = EVALUATOR.sight(at), weights.load("player", EVALUATOR.weights)
    facts = Facts(*map(in_bits, sight.facts(closely=True)))
    odds = by_slot(np, layers, "policy", think(np, layers, facts), facts.marks)
    return sight.choices(np.where(in_bits(sight.allowed), odds, -np.inf).argmax(axis=1))


def outcomes(games: int, knowing: int, seed: int) -> Numbers:
    """1 for each game that the side which knows the score wins, and -1 for each that it loses."""
    game, rng = VARIANT.new_game(), np.random.default_rng(seed)
    score, going, number = np.zeros((2, games), np.intp), np.arange(games), 0
    while len(going):
        number += 1
        hand = game.start_hand(game.deal(number))
        view = hand.view(hand.turn)
        at = Tables(view, Dealt.like(view, games, rng)).take(going)
        at.score = np.tile(score[:, going], (2, 1))
        while at.menu:
            at.hand_number = number * (at.turn % 2 == knowing)
            at.step(favourites(at))
        score[:, going] += at.points()[:2]
        going = going[np.abs(score[:, going]).max(axis=0) < game.rules.target]
    return np.sign(score[knowing] - score[1 - knowing])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=4000)
    parser.add_argument("--seed", type=int, default=3)
    options = parser.parse_args()
    use_one_thread()
    edges = np.mean([outcomes(options.games, side, options.seed) for side in (0, 1)], axis=0)
    print(f"{edges.mean():+.3f} ± {edges.std(ddof=1) / len(edges) ** 0.5:.3f} wins a game")
