import json
import random
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from tests.coach.verdicts import verdict
from whist import Card
from whist.coach import HandRecord, progress
from whist.games import DEFAULT

AVERAGE_PAR = DEFAULT.yardstick.average_par
START = datetime(2026, 1, 1, tzinfo=UTC)


def record(number, tricks, par=None, level="hard", mode="solo", **more):
    return HandRecord(
        f"h{number}", START + timedelta(hours=number), mode, level, tricks, par, **more
    )


def figures(records, verdicts=None, game="whist"):
    return json.loads(
        json.dumps(progress(records, verdicts or {}, game).as_json(), allow_nan=False)
    )


def test_a_newcomer_has_figures_too():
    data = figures([])
    assert (data["totals"]["hands"], data["totals"]["tricks_per_hand"]) == (0, None)
    assert data["by_level"] == data["trend"] == data["missed_tips"] == []
    assert (data["skill"]["mean"], data["skill"]["reading"]) == (None, "too_few")


def test_totals_and_results_by_level():
    data = figures(
        [
            record(0, 4, mode="friends", won_game=False),
            record(1, 9, level="easy", won_game=True),
            record(2, 7, level="easy"),
            record(3, 10, level="easy", won_game=True, won_rubber=True),
        ]
    )
    assert data["totals"] == {
        "hands": 4,
        "tricks": 30,
        "tricks_per_hand": 7.5,
        "points_per_hand": None,
        "games": {"played": 3, "won": 2},
        "rubbers": {"played": 1, "won": 1},
    }
    rows = [(row["level"], row["tricks"], row["games"]["won"]) for row in data["by_level"]]
    assert rows == [("easy", 26, 2), ("friends", 4, 0)]


def test_good_cards_played_badly_are_told_apart():
    data = figures([record(n, tricks=7 + n % 2 * 2, par=9) for n in range(26)])
    assert (data["luck"]["mean"], data["luck"]["reading"]) == (2.5, "above")
    assert data["skill"] == {
        "hands": 26,
        "mean": -1.0,
        "stderr": 0.2,
        "reading": "below",
        "sentence": "You have taken 1.00 tricks a hand fewer than Hard took with the same cards.",
        "hands_needed": 30,
    }


def test_where_there_are_bids_more_tricks_are_not_skill():
    hands = [record(n, 3, par=12, points=2 + n % 2 * 2, average_par=7.5) for n in range(20)]
    data = figures([*hands, record(20, 3, par=12, points=3)], game="contract")
    assert (data["measure"], data["totals"]["points_per_hand"]) == ("points", 3)
    assert (data["luck"]["hands"], data["luck"]["mean"]) == (20, 4.5)
    assert data["skill"]["sentence"] == (
        "You have scored 9.00 points a hand fewer than Hard did with the same cards."
    )


def test_weak_opponents_are_not_luck():
    assert AVERAGE_PAR["easy"] > AVERAGE_PAR["normal"] > AVERAGE_PAR["hard"] == 6.5
    luck = figures([record(0, 7, par=7, level="easy")])["luck"]
    assert luck["mean"] == pytest.approx(7 - AVERAGE_PAR["easy"])


@pytest.mark.parametrize(
    ("gains", "reading"),
    [
        ([3] * 19, "too_few"),
        ([2, -2] * 15, "too_few"),
        ([2, -2] * 60, "level"),
        ([3] * 20, "above"),
    ],
)
def test_nothing_is_said_that_the_hands_cannot_show(gains, reading):
    hands = [record(n, 6 + gain, par=6) for n, gain in enumerate(gains)]
    assert figures(hands)["skill"]["reading"] == reading


def test_an_equal_of_hard_is_seldom_told_otherwise():
    rng = random.Random(1)
    people = [[record(n, 6 + round(rng.gauss(0, 1)), 6) for n in range(25)] for _ in range(200)]
    told = [figures(hands)["skill"]["reading"] in ("above", "below") for hands in people]
    assert 2 <= sum(told) <= 16


def test_marked_hands_are_apart_and_a_replay_is_not_luck():
    data = figures(
        [
            record(0, 6, par=7),
            record(1, 10, par=7, marks=("hint",)),
            record(2, 13, par=12, marks=("replay", "take_back")),
            record(3, 2, par=None),
        ]
    )
    means = [
        (data[name]["hands"], data[name]["mean"]) for name in ("skill", "marked_skill", "luck")
    ]
    assert means == [(1, -1), (2, 2), (2, 0.5)]


@pytest.mark.parametrize(("hands", "runs"), [(19, 0), (20, 2), (35, 3), (500, 12)])
def test_the_trend_covers_every_hand_in_order(hands, runs):
    trend = figures([record(n, 13 * n // hands, par=6) for n in reversed(range(hands))])["trend"]
    assert len(trend) == runs
    if runs:
        assert sum(run["hands"] for run in trend) == hands
        assert trend[0]["from"] == "2026-01-01T00:00:00+00:00"
        assert trend[0]["skill"]["mean"] < 0 < trend[-1]["skill"]["mean"]


def test_the_tips_missed_most_come_with_their_costliest_positions():
    verdicts = {
        "a": [verdict(2, "mistake", 0.3, tip="ruff-low"), verdict(6, "mistake", 2.0, tip="cover")],
        "b": [verdict(1, tip="cover"), verdict(5, "mistake", 0.5, tip="ruff-low")],
        "c": [verdict(3, "mistake", 1.0), verdict(7, cost=1, tip="cover")],
    }
    data = figures([], verdicts)
    assert data["cards"] == {"sound": 1, "unlucky": 1, "mistake": 4, "forced": 0}
    ruff, cover = data["missed_tips"]
    assert (ruff["tip"], ruff["times"], ruff["loss"], cover["times"]) == ("ruff-low", 2, 0.8, 1)
    assert [(each["hand"], each["index"]) for each in ruff["positions"]] == [("b", 5), ("a", 2)]


def test_a_replay_is_not_another_hand_and_its_mistakes_are_not_counted_again():
    mistake = [verdict(2, "mistake", 0.5, tip="ruff-low")]
    hands = [
        record(0, 5),
        record(1, 9, marks=("replay",), kind="practice"),
        record(2, 13, marks=("replay",), won_game=True),
    ]
    data = figures(hands, {"h0": mistake, "h1": mistake, "h2": mistake})
    assert (data["totals"]["hands"], data["totals"]["tricks"]) == (1, 5)
    assert data["totals"]["games"] == data["by_level"][0]["games"] == {"played": 1, "won": 1}
    assert (data["by_level"][0]["hands"], data["cards"]["mistake"]) == (1, 1)
    assert data["missed_tips"][0]["times"] == 1
    assert figures([record(n, 6, marks=("replay",)) for n in range(30)])["trend"] == []


def test_a_game_or_rubber_in_which_the_level_changed_is_credited_to_no_level():
    data = figures(
        [
            record(0, 12, level="easy", table="a"),
            record(1, 7, level="normal", table="b"),
            record(2, 7, table="a", won_game=True),
            record(3, 13, table="a", won_game=True, won_rubber=True),
            record(4, 0, level="normal", table="b", won_game=False),
        ]
    )
    rows = {
        row["level"]: (row["hands"], *row["games"].values(), row["rubbers"]["won"])
        for row in data["by_level"]
    }
    assert rows == {
        "easy": (1, 0, 0, 0),
        "normal": (2, 1, 0, 0),
        "hard": (2, 1, 1, 0),
        "mixed": (0, 1, 1, 1),
    }


def test_a_bot_in_a_game_that_was_left_has_no_bearing_on_the_next():
    def with_friends(first_won):
        at_table = {"mode": "friends", "table": "a"}
        hands = [
            record(0, 6, with_engine=True, won_game=first_won, **at_table),
            record(1, 9, games_before=1, won_game=True, won_rubber=True, **at_table),
        ]
        [row] = figures(hands)["by_level"]
        return row["level"], row["games"]["won"], row["rubbers"]["won"]

    assert with_friends(first_won=None) == ("friends", 1, 1)
    assert with_friends(first_won=True) == ("friends", 1, 0)


def test_set_deals_are_apart_from_the_levels():
    hands = [record(0, 6), record(1, 7, kind="daily"), record(2, 8, kind="challenge")]
    rows = [(row["level"], row["tricks"]) for row in figures(hands)["by_level"]]
    assert rows == [("hard", 6), ("daily", 7), ("challenge", 8)]


def test_average_luck_is_told_after_about_as_many_hands_as_promised():
    promised = figures([])["luck"]["hands_needed"]

    def share_told(hands):
        rng = random.Random(hands)
        people = [[record(n, 6, rng.gauss(6.5, 2)) for n in range(hands)] for _ in range(40)]
        return sum(figures(each)["luck"]["reading"] != "too_few" for each in people) / 40

    assert share_told(promised // 2) < 0.25 and share_told(promised) > 0.6


def test_cards_are_counted_by_grade_and_a_slip_is_a_missed_tip():
    slip = verdict(2, loss=0.1, tip="ruff-low")
    slip = replace(slip, from_view=replace(slip.from_view, instead=Card.H2))
    cards = [slip, verdict(6), verdict(10, "mistake", 0.3), verdict(14, "mistake", 2.0)]
    data = figures([], {"a": cards})
    assert data["grades"] == {"forced": 0, "sound": 1, "slip": 1, "mistake": 1, "blunder": 1}
    assert data["cards"] == {"sound": 2, "unlucky": 0, "mistake": 2, "forced": 0}
    ((position,),) = [tip["positions"] for tip in data["missed_tips"]]
    assert (position["better"], position["grade"]) == ("H2", "slip")
