"""How long a review takes on one core: python benchmarks/review.py [HANDS]

The clock times are what a person waits on an idle machine; on a busy one, read the CPU times.
"""

import multiprocessing
import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median

from whist import Deal, Hand, Seat
from whist.bots import player
from whist.coach import cards_of, double_dummy, judge_card

Times = tuple[float, float]
"""Seconds by the clock, and of CPU."""


def played(number: int) -> Hand:
    """A beginner at South, at a table of Normal players. Every fifth hand has no trump."""
    deal = Deal.from_number(number)
    hand = Hand.start(deal.with_trump(None) if number % 5 == 4 else deal)
    while hand.turn:
        level = "easy" if hand.turn is Seat.SOUTH else "normal"
        hand = hand.play(player(level).choose(hand.view(hand.turn)).card)
    return hand


def timed(work: Callable[[], object]) -> Times:
    clock, cpu = time.perf_counter(), time.process_time()
    work()
    return time.perf_counter() - clock, time.process_time() - cpu


def cold_chart(hand: Hand) -> Times:
    """From starting a worker process to having its chart."""
    start = time.perf_counter()
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as worker:
        worker.submit(double_dummy, hand).result()
        return time.perf_counter() - start, worker.submit(time.process_time).result()


def verdicts(hand: Hand) -> None:
    for index in cards_of(hand, Seat.SOUTH):
        judge_card(hand, index)


def report(what: str, times: Sequence[Times]) -> None:
    for kind, seconds in zip(("clock", "CPU"), map(sorted, zip(*times, strict=True)), strict=True):
        most = seconds[int(0.95 * len(seconds))]
        print(
            f"{what:28} {kind:5} median {median(seconds):.2f} s, 95% within {most:.2f} s,",
            f"longest {seconds[-1]:.2f} s ({len(seconds)} hands)",
            flush=True,
        )


def main() -> None:
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 40
    hands = [played(8_000_000_000 + number) for number in range(5 * count)]
    report("Chart", [timed(partial(double_dummy, hand)) for hand in hands])
    report("Chart, from a cold worker", [cold_chart(hand) for hand in hands[:count]])
    report("A seat's 13 verdicts", [timed(partial(verdicts, hand)) for hand in hands[:count]])


if __name__ == "__main__":
    main()
