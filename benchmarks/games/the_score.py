"""Whole games of Hard against the same Hard with the score hidden from it, in wins a game.

    python benchmarks/games/the_score.py bid|contract [--openings N] [--endings N] [--seed S]

As in `whist match --by game`, each side in turn knows the score, with the same deals. Where the two
players are the same until a game's last hands, as in Contract Whist, each opening is played once
and then finished with several sets of deals. The standard error goes by opening.
"""

import argparse
from dataclasses import replace
from statistics import fmean

from whist.cli.threads import use_one_thread
from whist.games import Game, Hand, Side, Variant, named, side_of
from whist.games.arena.match import standard_error
from whist.games.arena.runner import deal_number


class Table:
    """It remembers each decision, since the games of one deal have many in common."""

    def __init__(self, variant: Variant) -> None:
        self._hard, self._decided = variant.player("hard"), {}

    def play(self, game: Game, number: int, knowing: Side | None) -> Game:
        hand = game.start_hand(game.deal(number))
        while seat := hand.turn:
            for move in self._moves(hand, side_of(seat) == knowing):
                hand = hand.play(move)
        return game.record(hand)

    def _moves(self, hand: Hand, knows: bool) -> tuple[str, ...]:
        key = hand.deal, hand.history, knows and str(hand.standing)
        if key not in self._decided:
            view = hand.view(hand.turn)
            decision = self._hard.choose(view if knows else replace(view, standing=None))
            self._decided[key] = decision.move, *decision.then
        return self._decided[key]


def opening(variant: Variant, seed: int, index: int) -> Game:
    game, table = variant.new_game(), Table(variant)
    while True:
        number = deal_number(seed, index, len(game.sheet))
        hand = game.start_hand(game.deal(number))
        if variant.evaluator().heeds_the_score(hand.view(hand.turn)):
            return game
        game = table.play(game, number, knowing=None)


def edge(variant: Variant, opened: Game, *place: int) -> float:
    """The share of the wins of the side that knows, less that of one that does not."""
    table, sides, shares = Table(variant), opened.rules.sides, []
    for side in sides:
        game = opened
        while not game.is_over:
            game = table.play(game, deal_number(*place, len(game.sheet)), side)
        shares.append((side in game.winners) / len(game.winners))
    return fmean(shares) - (1 - fmean(shares)) / (len(sides) - 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=("bid", "contract"))
    for name, default in (("openings", 100), ("endings", 1), ("seed", 1)):
        parser.add_argument(f"--{name}", type=int, default=default)
    options = parser.parse_args()
    use_one_thread()
    variant, seed, edges = named(options.game), options.seed, []
    for index in range(options.openings):
        opened = opening(variant, seed, index)
        edges.append(fmean(edge(variant, opened, seed, index, n) for n in range(options.endings)))
    print(f"{fmean(edges):+.3f} ± {standard_error(edges):.3f} wins a game")


if __name__ == "__main__":
    main()
