"""The sampling alone, with cards whose true worth is known."""

import numpy as np
import pytest

from whist.games.classic.players.evaluator import Tricks
from whist.games.search import Appraisal


class MadeUp(Tricks):
    """Classic's sizes. The move "d" is better by `gain`, and the rest are equal."""

    def __init__(self, rng, gain, repeats):
        self.rng, self.gain, self.repeats = rng, gain, repeats

    def worth(self, view, moves, worlds, seed=0):
        _, repeats = np.unique(np.arange(worlds) // self.repeats, return_counts=True)
        luck_of_the_deal = self.rng.normal(0, 2, (len(repeats), 1))
        worth = [self.gain * (move == "d") for move in moves]
        tricks = luck_of_the_deal + self.rng.normal(worth, 0.6, (len(repeats), len(moves)))
        return Appraisal(moves, tricks.T.repeat(repeats, axis=1), repeats)


@pytest.fixture
def try_first():
    rng = np.random.default_rng(1)

    def run(gain, repeats=1):
        return [MadeUp(rng, gain, repeats).trial(None, "a", "bcd")[0] for _ in range(200)]

    return run


def test_noise_among_equal_cards_is_not_a_mistake(try_first):
    assert sum(gain.shows(Tricks.mistake) for gain in try_first(0)) <= 2


def test_half_a_trick_is_found_and_measured(try_first):
    gains = try_first(0.5)
    assert sum(gain.shows(Tricks.mistake) for gain in gains) >= 190
    assert np.mean([gain.mean for gain in gains]) == pytest.approx(0.5, abs=0.04)


def test_a_close_call_gets_more_worlds_than_a_clear_one(try_first):
    def worlds(gain):
        return np.mean([each.worlds for each in try_first(gain)])

    assert worlds(Tricks.mistake) > 1.5 * worlds(2)


@pytest.mark.parametrize("repeats", [1, 4])
def test_the_standard_error_is_honest_even_when_worlds_repeat(try_first, repeats):
    gains = try_first(2, repeats)
    stated = np.mean([gain.stderr for gain in gains])
    assert np.std([gain.mean for gain in gains]) == pytest.approx(stated, rel=0.2)


@pytest.mark.parametrize("rivals", ["", "a"])
def test_a_move_with_no_rival_but_itself_needs_no_trial(rivals):
    assert Tricks().trial(None, "a", rivals) == []


def test_a_duel_finds_and_measures_a_slip_in_fewer_worlds_than_a_trial():
    tricks = MadeUp(np.random.default_rng(1), gain=0.3, repeats=1)
    duels = [tricks.duel(None, "a", "d").gain("d", over="a") for _ in range(200)]
    trials = [tricks.trial(None, "a", "d")[0] for _ in range(200)]
    assert sum(gain.shows(Tricks.slip) for gain in duels) >= 195
    assert np.mean([gain.mean for gain in duels]) == pytest.approx(0.3, abs=0.03)
    assert sum(gain.worlds for gain in duels) < 0.8 * sum(gain.worlds for gain in trials)
