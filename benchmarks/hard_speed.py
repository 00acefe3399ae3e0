"""Time for a card, Hard's beside PIMC-20's, at the same tables on one core.

    python benchmarks/hard_speed.py [--deals N]

Each deal is played twice with the sides swapped. Forced cards count, for both players.
"""

import argparse
import os
import statistics
import time

from whist import Deal, Hand
from whist.bots import Player, player

FIRST_DEAL = 5_000_000

Timings = dict[str, list[tuple[float, float]]]
"""By player: each card's seconds of CPU, and seconds by the clock."""


def play(deal: Deal, sides: list[tuple[str, Player]], timings: Timings) -> None:
    hand = Hand.start(deal)
    while seat := hand.turn:
        name, bot = sides[seat.ordinal % 2]
        view, cpu, clock = hand.view(seat), time.process_time(), time.perf_counter()
        card = bot.choose(view).card
        taken = time.process_time() - cpu, time.perf_counter() - clock
        timings.setdefault(name, []).append(taken)
        hand = hand.play(card)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=30)
    deals = parser.parse_args().deals
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    from whist.games.classic.players.pimc import Pimc

    sides = [("Hard", player("hard")), ("PIMC-20", Pimc(worlds=20))]
    timings: Timings = {}
    for number in range(FIRST_DEAL, FIRST_DEAL + deals):
        play(Deal.from_number(number), sides, timings)
        play(Deal.from_number(number), sides[::-1], timings)

    means = {}
    for name, _ in sides:
        cpu, clock = zip(*timings[name], strict=True)
        means[name] = statistics.fmean(cpu)
        print(
            f"{name}: {len(cpu):,} cards, {means[name] * 1000:.2f} ms of CPU each; by the clock, "
            f"99% within {statistics.quantiles(clock, n=100)[98] * 1000:.1f} ms "
            f"and the slowest {max(clock) * 1000:.0f} ms"
        )
    print(f"Hard uses 1/{means['PIMC-20'] / means['Hard']:.0f} of PIMC-20's CPU.")


if __name__ == "__main__":
    main()
