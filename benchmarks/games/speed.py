"""How fast each game is on one core: the library, PettingZoo, each level's move, and Hint.

python benchmarks/games/speed.py [GAME ...] [--players N] [--seconds S] [--only PART ...]
"""

import argparse
import itertools
import random
import statistics
import time

from whist.cli.threads import use_one_thread
from whist.games import GAMES

ROUNDS = 5
LEVELS = ("easy", "normal", "hard")
PARTS = ("library", "environment", *LEVELS, "hint")


def rate(play_a_hand, seconds):
    """Hands for each second of the processor's time, and the standard error over rounds."""
    rates, numbers = [], itertools.count(10**6)
    for _ in range(ROUNDS):
        start, hands = time.process_time(), 0
        while (spent := time.process_time() - start) < seconds / ROUNDS:
            play_a_hand(next(numbers))
            hands += 1
        rates.append(hands / spent)
    error = statistics.stdev(rates) / ROUNDS**0.5
    return f"{statistics.fmean(rates):,.0f} ± {error:,.0f} random hands a second"


def library(game, seconds):
    choose = random.Random(1).choice

    def play_a_hand(number):
        hand = game.start_hand(game.deal(number))
        while hand.turn:
            hand = hand.play(choose(hand.moves))

    return rate(play_a_hand, seconds)


def environment(variant, game, seconds):
    from whist.env import env

    table, choose = env(variant.name, game.rules.players), random.Random(1).choice

    def play_a_hand(number):
        table.reset(options={"deal": number})
        for _ in table.agent_iter():
            seen, _, over, _, _ = table.last()
            table.step(None if over else choose(seen["action_mask"].nonzero()[0].tolist()))

    return rate(play_a_hand, seconds)


def views(variant, new_game):
    """Those of whole games between Normal players, one hand after another."""
    game, normal = new_game, variant.player("normal")
    for number in itertools.count(10**6):
        hand = game.start_hand(game.deal(number))
        seen = []
        while hand.turn:
            seen.append(hand.view(hand.turn))
            decision = normal.choose(hand.view(hand.turn))
            for move in (decision.move, *decision.then):
                hand = hand.play(move)
        game = game.record(hand)
        game = new_game if game.is_over else game
        yield seen


def move_times(decide, hands, seconds):
    """Whole hands are timed, words included. The first loads what the player needs."""
    decide(next(hands)[0])
    times, means = [], []
    while sum(times) < 1000 * seconds or len(means) < ROUNDS:
        first = len(times)
        for view in next(hands):
            start = time.process_time()
            decide(view)
            times.append(1000 * (time.process_time() - start))
        means.append(statistics.fmean(times[first:]))
    error, slow = statistics.stdev(means) / len(means) ** 0.5, sorted(times)[len(times) * 99 // 100]
    return (
        f"{statistics.fmean(times):.2f} ± {error:.2f} ms a move, "
        f"99% within {slow:.1f}, the slowest {max(times):.1f} ({len(times):,} moves)"
    )


def measure(part, variant, game, seconds):
    if part == "library":
        return library(game, seconds)
    if part == "environment":
        return environment(variant, game, seconds)
    if part == "hint":
        return move_times(
            lambda it: variant.hint(it).decision.advice, views(variant, game), seconds
        )
    player = variant.player(part)
    return move_times(lambda it: player.choose(it).detail, views(variant, game), seconds)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", metavar="GAME", help=", ".join(GAMES))
    parser.add_argument("--players", type=int)
    parser.add_argument("--seconds", type=float, default=3, help="for each figure")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    args = parser.parse_args()
    use_one_thread()
    for variant in (GAMES[name] for name in args.names or GAMES):
        game = variant.new_game(**{"players": args.players} if args.players else {})
        print(f"{variant.title}, {game.rules.players} players")
        for part in args.only:
            print(f"  {part:<12}{measure(part, variant, game, args.seconds)}", flush=True)


if __name__ == "__main__":
    main()
