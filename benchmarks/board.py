"""How long the analysis board thinks, and how often its values and the coach's verdicts disagree.

    python benchmarks/board.py [GAME ...] [--positions N]

The positions are choices of Easy's, drawn from whole games. Times are CPU time on one core.
"""

import argparse
import time
from random import Random
from statistics import fmean

from whist.cli.threads import use_one_thread
from whist.coach import judge_choice, move_values
from whist.games import GAMES, Variant, View
from whist.games.arena.match import standard_error


def choices(variant: Variant, count: int) -> list[tuple[View, str]]:
    game, easy, found, chance = variant.new_game(), variant.player("easy"), [], Random(1)
    while len(found) < 20 * count:
        hand = game.start_hand(game.deal(chance.getrandbits(64)))
        while hand.turn:
            view = hand.view(hand.turn)
            move = easy.choose(view).move
            found += [(view, move)] * (len(variant.evaluator().equals(view)) > 1)
            hand = hand.play(move)
        game = variant.new_game() if (game := game.record(hand)).is_over else game
    return chance.sample(found, count)


def report(variant: Variant, count: int) -> str:
    times, ranks, faulted, shown_equal = [], [], 0, 0
    for view, move in choices(variant, count):
        began = time.process_time()
        values = move_values(view)
        times.append(time.process_time() - began)
        ranks.append(max(it.rank for it in values.values()))
        judged = judge_choice(view, move)
        if judged.verdict == "mistake":
            faulted += 1
            shown_equal += values[move].rank <= values[judged.instead].rank
    return (
        f"{variant.title}: {fmean(times):.2f} ± {standard_error(times):.2f} s, at most "
        f"{max(times):.1f}; {fmean(ranks):.1f} ranks; "
        f"{shown_equal} of {faulted} mistakes shown equal"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=[*GAMES])
    parser.add_argument("--positions", type=int, default=40)
    options = parser.parse_args()
    use_one_thread()
    for name in options.games:
        print(report(GAMES[name], options.positions), flush=True)
