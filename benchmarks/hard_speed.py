"""Time for a card by the clock: Hard's, in this process and as an engine, beside PIMC-20's.

    python benchmarks/hard_speed.py [--deals N]

All three are asked at every turn of the same hands, forced cards included. Hard's time includes
its reason, and the engine's also the request and the reply.
"""

import argparse
import shlex
import statistics
import sys
import time

from whist.cli.threads import use_one_thread
from whist.games import DEFAULT
from whist.games.arena.entrants import Entry

FIRST_DEAL = 5_000_000
PEER = "PIMC-20"
ENTRANTS = {
    "Hard": "hard",
    "Hard as an engine": shlex.join([sys.executable, "-m", "whist", "engine", "--level", "hard"]),
    PEER: "pimc20",
}


def time_a_hand(number, players):
    """By player, the seconds that each card took. Hard's cards are the ones played."""
    game = DEFAULT.new_game()
    hand, times = game.start_hand(game.deal(number)), {name: [] for name in players}
    while seat := hand.turn:
        moves = {}
        for name, player in players.items():
            view, start = hand.view(seat), time.perf_counter()
            moves[name] = player.choose(view).move
            times[name].append(time.perf_counter() - start)
        hand = hand.play(moves["Hard"])
    return times


def speed_up(hands, name):
    """A ratio of means, with its standard error over the hands."""
    ours, theirs = ([sum(times[it]) for times in hands] for it in (name, PEER))
    ratio = sum(theirs) / sum(ours)
    spread = statistics.stdev(b - ratio * a for a, b in zip(ours, theirs, strict=True))
    return f"{ratio:.0f} ± {spread / len(hands) ** 0.5 / statistics.fmean(ours):.0f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=20, choices=range(2, 1001), metavar="2..1000")
    deals = parser.parse_args().deals
    use_one_thread()
    with Entry(DEFAULT, timeout=60) as entry:
        players = {name: entry.partners((it, it))[0] for name, it in ENTRANTS.items()}
        _warming_up, *hands = (time_a_hand(FIRST_DEAL + it, players) for it in range(deals + 1))
    for name in players:
        times = [1000 * seconds for hand in hands for seconds in hand[name]]
        beside = "" if name == PEER else f"; {speed_up(hands, name)} times as fast as {PEER}"
        print(
            f"{name}: {len(times):,} cards, {statistics.fmean(times):.2f} ms each, 99% within "
            f"{statistics.quantiles(times, n=100)[98]:.1f}, the slowest {max(times):.0f}{beside}"
        )


if __name__ == "__main__":
    main()
