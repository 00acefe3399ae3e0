"""Which hands say whether someone is getting better, and what is suggested next."""

from dataclasses import replace
from datetime import date

import pytest

from tests.coach.verdicts import verdict
from whist.coach import HandLosses
from whist.service.portable import progress
from whist.tables.records import Brief, Result
from whist.tables.stored_values import Kind, Mark, Mode

BRIEF = Brief(None, Mode.SOLO, Kind.GAME, "normal", 1, 0, None, None)
MISS = verdict(2, "mistake", 0.5, tip="ruff-low")


def result(number, game="whist", marks=(), **brief):
    about = replace(BRIEF, **brief)
    return Result(str(number), "table", number, about, "me", "", "S", 7, marks, None, game)


def test_only_new_hands_played_unaided_are_evidence_and_the_last_game_comes_first():
    results = [
        result(0),
        *(result(1, marks=(mark,)) for mark in Mark),
        result(2, cards_given=5),
        result(3, secret_on=date.max),
        result(4),
        result(5, "bid", marks=(Mark.HINT,)),
    ]
    found = [(game, [it.hand_id for it in own]) for game, own in progress.unaided(results).items()]
    assert found == [("bid", []), ("whist", ["4", "0"])]


def test_the_latest_hands_are_judged_unasked_and_older_ones_count_if_they_have_been():
    hands = progress.unaided([result(number) for number in range(100)])["whist"]
    losses = {str(n): HandLosses([0.5 * (n < 50)]) for n in (*range(20), *range(80, 100))}
    told = progress.improving("whist", hands, losses)
    assert (told["reading"], told["hands"], told["pending"]) == ("better", 40, 40)


@pytest.mark.parametrize(
    ("due", "results", "verdicts", "now", "kind"),
    [
        (0, [], {}, 0, None),
        (1, [result(0)], {"0": [MISS] * 3}, 0, "puzzles"),
        (0, [result(0), result(1)], {"0": [MISS] * 3}, 1, "tip"),
        (0, [result(0), result(1)], {"0": [MISS] * 2}, 1, "review"),
        (0, [result(n) for n in range(11)], {"0": [MISS] * 3}, 11, "review"),
        (0, [result(0)], {"0": [MISS]}, 0, None),
        (0, [result(0)], {}, 3 * 86_400, None),
        (0, [result(0), result(1, secret_on=date.max)], {"1": [MISS] * 3}, 1, None),
    ],
)
def test_one_thing_is_suggested_or_none(due, results, verdicts, now, kind):
    assert (progress.suggestion(due, results, verdicts, now) or {}).get("kind") == kind
