"""Hands a second: `Batch` beside OpenSpiel's `oh_hell`, both driven from Python on one core.

    pip install open_spiel
    python benchmarks/batch.py [--game whist|contract] [--size N] [--rounds N] [--seconds S]

Each deals its own hands, lists the legal moves at every turn and plays one uniformly at random.
`oh_hell` has four players. Beside Contract Whist it has seven tricks, and is the same game; beside
classic Whist it has 12, so 4 bids and 48 cards against 52. It is dealt from a shuffled list, which
is faster than asking it for each card's chances. "Observed" also makes the observation of the seat
to move at every turn. The runs take turns, and are timed by CPU.
"""

import argparse
import random
import statistics
import time
from collections.abc import Callable
from functools import cache, partial
from typing import Any

import pyspiel
from open_spiel.python.observation import INFO_STATE_OBS_TYPE, make_observation

from whist.env import Batch
from whist.games.arena.match import standard_error

TRICKS = {"contract": 7, "whist": 12}


def play_batch(batch: Batch, observed: bool) -> int:
    batch.reset()
    while not batch.is_over:
        if observed:
            batch.observe()
        assert batch.legal.shape  # It is made on demand, and a learner would want it.
        batch.step(batch.random_cards())
    assert batch.points.any()
    return len(batch)


@cache
def oh_hell(tricks: int) -> tuple[pyspiel.Game, Any]:
    """With an observer that fills an array in place, as `information_state_tensor` does not."""
    game = pyspiel.load_game("oh_hell", {"players": 4, "num_tricks_fixed": tricks})
    return game, make_observation(game, INFO_STATE_OBS_TYPE)


def play_oh_hell(tricks: int, observed: bool, hands: int = 50) -> int:
    (game, observer), pack = oh_hell(tricks), list(range(52))
    for _ in range(hands):
        state = game.new_initial_state()
        random.shuffle(pack)
        # The number of tricks, the dealer, the cards dealt and the turned one.
        for chance in (tricks, random.randrange(4), *pack[: 4 * tricks + 1]):
            state.apply_action(chance)
        for _ in range(4 + 4 * tricks):
            if observed:
                observer.set_from(state, state.current_player())
            state.apply_action(random.choice(state.legal_actions()))
        assert state.is_terminal()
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
    parser.add_argument("--game", choices=TRICKS, default="contract")
    parser.add_argument("--size", type=int, default=8192)
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--seconds", type=float, default=0.5)
    options = parser.parse_args()
    batch, tricks = Batch(options.size, seed=0, game=options.game), TRICKS[options.game]
    runs = {
        "Batch": partial(play_batch, batch, False),
        "oh_hell": partial(play_oh_hell, tricks, False),
        "Batch, observed": partial(play_batch, batch, True),
        "oh_hell, observed": partial(play_oh_hell, tricks, True),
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
