"""Fit German Whist's estimate of the last 13 tricks to the solver, and print its weights.

    python benchmarks/games/german_weights.py [--hands N]

The endings are those that Normal reaches. A fifth of them are kept back to measure the error.
"""

import argparse

import numpy as np

from whist.games.arena.runner import deal_number
from whist.games.german import VARIANT, Hand
from whist.games.german.players.prospects import Assets, advantage, splits_of
from whist.games.german.players.solver import Solver
from whist.games.search import layout_of

SEED = 2


def ending(number: int) -> Hand:
    game, normal = VARIANT.new_game(), VARIANT.player("normal")
    hand = game.start_hand(game.deal(number))
    while hand.stock:
        hand = hand.play(normal.choose(hand.view(hand.turn)).move)
    return hand


def row(hand: Hand) -> list[float]:
    """The leader's advantages in trumps and in the side suits, and then its tricks above half."""
    layout, hands = (
        layout_of(hand.trick.ranking),
        (hand.held(hand.turn), hand.held(hand.follower())),
    )
    splits = splits_of(layout, *(np.array([layout.mask(cards)]) for cards in hands))
    trumps, *others = (advantage(split) for split in splits.ravel().tolist())
    return [*trumps, *np.sum(others, axis=0), Solver(hand.trump).tricks(*hands) - 6.5]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--hands", type=int, default=1500)
    hands = parser.parse_args().hands
    rows = np.array([row(ending(deal_number(SEED, index, 0))) for index in range(hands)])
    kept_back, fitted = np.split(rows, [hands // 5])
    weights = np.linalg.lstsq(fitted[:, :-1], fitted[:, -1])[0].round(2)
    for name, part in zip(("IN_TRUMPS", "IN_A_SIDE_SUIT"), np.split(weights, 2), strict=True):
        print(f"{name} = {Assets(*part.tolist())}")
    errors = kept_back[:, :-1] @ weights - kept_back[:, -1]
    print(
        f"Root mean square error: {np.sqrt(np.mean(errors**2)):.2f} tricks, "
        f"against a standard deviation of {kept_back[:, -1].std():.2f}."
    )


if __name__ == "__main__":
    main()
