"""The sampling alone, with cards whose true worth is known."""

import numpy as np
import pytest

from tests.coach.hands import random_hand
from whist.games.classic.players.hard import trial


@pytest.fixture
def try_first(monkeypatch):
    """Tries the first legal card, when the last is better by `gain` and the rest equal it."""
    view = random_hand(1, 24).view(random_hand(1, 24).turn)
    card, *rivals = view.legal_cards
    rng = np.random.default_rng(1)

    def run(gain, repeats=1):
        def varied_worlds(view, count, seed):
            return np.arange(count)[:, None] // repeats

        def play_out(view, worlds, cards):
            luck_of_the_deal = rng.normal(0, 2, (len(worlds), 1))
            worth = [gain if each is rivals[-1] else 0 for each in cards]
            return luck_of_the_deal + rng.normal(worth, 0.6, (len(worlds), len(cards)))

        monkeypatch.setattr(trial, "varied_worlds", varied_worlds)
        monkeypatch.setattr(trial, "play_out", play_out)
        return [trial.try_card(view, card, rivals)[0] for _ in range(200)]

    return run


def test_noise_among_equal_cards_is_not_a_mistake(try_first):
    assert sum(gain.shows_mistake for gain in try_first(0)) <= 2


def test_half_a_trick_is_found_and_measured(try_first):
    gains = try_first(0.5)
    assert sum(gain.shows_mistake for gain in gains) >= 190
    assert np.mean([gain.mean for gain in gains]) == pytest.approx(0.5, abs=0.04)


def test_a_close_call_gets_more_worlds_than_a_clear_one(try_first):
    def worlds(gain):
        return np.mean([each.worlds for each in try_first(gain)])

    assert worlds(trial.LEAST_MISTAKE) > 1.5 * worlds(2)


@pytest.mark.parametrize("repeats", [1, 4])
def test_the_standard_error_is_honest_even_when_worlds_repeat(try_first, repeats):
    gains = try_first(2, repeats)
    stated = np.mean([gain.stderr for gain in gains])
    assert np.std([gain.mean for gain in gains]) == pytest.approx(stated, rel=0.2)
