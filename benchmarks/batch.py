"""Hands a second: `Batch` beside OpenSpiel's `oh_hell`, both driven from Python on one core.

    pip install open_spiel
    python benchmarks/batch.py [--size N] [--rounds N] [--seconds S]

Each deals its own hands, lists the legal moves at every turn and plays one uniformly at random.
`oh_hell` has four players and 12 tricks, so 4 bids and 48 cards against Whist's 52. It is dealt
from a shuffled list, which is faster than asking it for each card's chances. "Observed" also makes
the observation of the seat to move at every turn. The runs take turns, and are timed by CPU.
"""

import argparse
import random
import statistics
import time
from collections.abc import Callable
from functools import partial

import pyspiel
from open_spiel.python.observation import INFO_STATE_OBS_TYPE, make_observation

from whist import Deal, Hand
from whist.env import Batch
from whist.games.arena.match import standard_error

OH_HELL = pyspiel.load_game("oh_hell", {"players": 4, "num_tricks_fixed": 12})
# It fills an array in place, where `information_state_tensor` would build a list.
OBSERVER = make_observation(OH_HELL, INFO_STATE_OBS_TYPE)


def play_batch(batch: Batch, observed: bool) -> int:
    batch.reset()
    for _ in range(52):
        if observed:
            batch.observe()
        assert batch.legal.shape  # It is made on demand, and a learner would want it.
        batch.step(batch.random_cards())
    assert (batch.tricks.sum(1) == 13).all()
    return len(batch)


def play_oh_hell(observed: bool, hands: int = 50) -> int:
    pack = list(range(52))
    for _ in range(hands):
        state = OH_HELL.new_initial_state()
        random.shuffle(pack)
        # The number of tricks, the dealer, 48 cards and the turned one.
        for chance in (12, random.randrange(4), *pack[:49]):
            state.apply_action(chance)
        for _ in range(52):
            if observed:
                OBSERVER.set_from(state, state.current_player())
            state.apply_action(random.choice(state.legal_actions()))
        assert state.is_terminal()
    return hands


def play_hand(hands: int = 10) -> int:
    for _ in range(hands):
        hand = Hand.start(Deal.from_number(random.getrandbits(64)))
        for _ in range(52):
            hand = hand.play(random.choice(hand.legal_cards))
    return hands


def rate(play: Callable[[], int], seconds: float) -> float:
    hands, start = 0, time.process_time()
    while (taken := time.process_time() - start) < seconds:
        hands += play()
    return hands / taken


def with_error(values: list[float], places: int = 0) -> str:
    error = standard_error(values)
    return f"{statistics.fmean(values):,.{places}f} ± {error:,.{places}f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=4096)
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--seconds", type=float, default=0.5)
    options = parser.parse_args()
    batch = Batch(options.size, seed=0)
    runs = {
        "Batch": partial(play_batch, batch, False),
        "oh_hell": partial(play_oh_hell, False),
        "Batch, observed": partial(play_batch, batch, True),
        "oh_hell, observed": partial(play_oh_hell, True),
        "whist.Hand": play_hand,
    }
    rates: dict[str, list[float]] = {name: [] for name in runs}
    for _ in range(options.rounds):
        for name, play in runs.items():
            rates[name].append(rate(play, options.seconds))
    for name, values in rates.items():
        print(f"{name}: {with_error(values)} hands a second")
    for kind in ("", ", observed"):
        pairs = zip(rates[f"Batch{kind}"], rates[f"oh_hell{kind}"], strict=True)
        print(f"Batch{kind}: {with_error([a / b for a, b in pairs], 1)} times oh_hell{kind}")


if __name__ == "__main__":
    main()
