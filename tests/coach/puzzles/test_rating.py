import pytest

from whist.coach.puzzles.rating import Rating


def test_glickmans_worked_example():
    results = [(Rating(1400, 30), 1), (Rating(1550, 100), 0), (Rating(1700, 300), 0)]
    rating, deviation, volatility = Rating(1500, 200, 0.06).after(results)
    assert (rating, deviation) == pytest.approx((1464.06, 151.52), abs=0.01)
    assert volatility == pytest.approx(0.05999, abs=0.00001)


def test_a_run_of_surprises_makes_a_settled_rating_more_volatile():
    settled = Rating(1500, 50)
    assert settled.after([(Rating(2100, 50), 1)] * 6).volatility > settled.volatility
