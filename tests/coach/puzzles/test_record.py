"""Which puzzle comes next, and which come back."""

from dataclasses import replace
from statistics import median

import pytest

from whist.coach.puzzles import Entry, Record, Try
from whist.coach.puzzles.summary import overview

HOUR, DAY = 3600, 86400
TIPS = ["ruff-low", "finesse", "over-ruff", "win-cheaply", "keep-guards"]
MINED = [Entry(f"p{n}", "puzzle", TIPS[n % 5], 1 + n // 40) for n in range(200)]
OWN = [Entry(f"hand-{n}", "mistake", "finesse") for n in range(3)]


def after(tries, now=0, entries=MINED):
    return Record(entries, [Try(*each) for each in tries], now)


def solve(count, is_right=lambda entry: True, entries=MINED, tries=()):
    """The puzzles that someone is set, one after another."""
    tries = list(tries)
    for _ in range(count):
        entry = after(tries, entries=entries).next_of_all()
        tries.append((entry.id, 0, is_right(entry)))
    return [puzzle for puzzle, _, _ in tries]


def test_a_missed_puzzle_comes_back_after_five_others_or_an_hour():
    missed = [("p0", 0, False)]
    assert [at for at, it in enumerate(solve(20, tries=missed)) if it == "p0"] == [0, 6]
    assert (after(missed, HOUR - 1).due(), after(missed, HOUR).due()) == ([], [MINED[0]])


def test_a_puzzle_put_right_is_checked_once_more_and_then_is_done():
    tries = [("p0", 0, False), ("p0", HOUR, True)]
    assert after(tries).state(MINED[0]) == "solved"
    assert (after(tries, 2 * DAY).due(), after(tries, 4 * DAY).due()) == ([], [MINED[0]])
    assert after([*tries, ("p0", 4 * DAY, True)], 999 * DAY).due() == []
    assert after([*tries, ("p0", 4 * DAY, False)]).state(MINED[0]) == "missed"


def test_repeating_the_answer_at_once_does_not_put_a_puzzle_right():
    record = after([("p0", 0, False), ("p0", 5, True)], HOUR)
    assert (record.state(MINED[0]), record.due()) == ("missed", [MINED[0]])


def test_own_mistakes_come_by_turns_with_new_puzzles():
    assert [it.startswith("hand") for it in solve(8, entries=MINED + OWN)] == [
        1,
        0,
        1,
        0,
        1,
        0,
        0,
        0,
    ]


@pytest.mark.parametrize("limit", [30, 100, 170])
def test_the_puzzles_that_are_set_come_to_suit_the_person(limit):
    """This one solves all that come before some place in the order, and no others."""
    order = dict.fromkeys(solve(40, lambda entry: int(entry.id[1:]) < limit))
    assert limit - 40 < median(int(puzzle[1:]) for puzzle in [*order][-10:]) < limit + 10


def test_only_a_first_try_at_a_mined_puzzle_moves_the_rating():
    def ratings(*tries):
        return [it.rating for it in after(tries, entries=MINED + OWN).ratings]

    start, fallen = ratings(("p90", 0, False))
    assert fallen < start < ratings(("p9", 0, True))[1] < ratings(("p90", 0, True))[1]
    assert ratings(("p90", 0, False), ("p90", HOUR, True), ("hand-0", 0, True)) == [start, fallen]


def test_a_spare_puzzle_is_set_to_nobody_but_counts_for_whoever_has_tried_it():
    entries = [replace(it, is_set=it.id != "p0") for it in MINED[:10]]
    assert "p0" not in solve(12, entries=entries)
    record = after([("p0", 0, False)], HOUR, entries)
    assert (record.due(), len(record.ratings)) == ([entries[0]], 2)


def test_no_tip_comes_twice_running_and_there_is_always_a_next_puzzle():
    few = MINED[:20]
    order = solve(21, entries=few)
    assert len(set(order[:20])) == 20 and order[20] == order[0]
    tips = [int(puzzle[1:]) % 5 for puzzle in solve(30)]
    assert all(len(set(tips[at : at + 4])) == 4 for at in range(27))


def test_a_tips_puzzles_come_easiest_first_and_then_go_round_again():
    few = MINED[:10]
    assert after([], entries=few).next_of_group("finesse").id == "p1"
    assert after([("p1", 0, True)], entries=few).next_of_group("finesse").id == "p6"
    both = [("p1", 0, True), ("p6", 0, True)]
    assert after(both, entries=few).next_of_group("finesse").id == "p1"
    assert after([]).next_of_group("no-such-tip") is None


def test_the_overview_counts_each_kind_apart_and_ignores_puzzles_that_are_gone():
    tries = [("p0", 0, True), ("p1", 0, False), ("hand-0", 0, True), ("gone", 0, False)]
    data = overview({"whist": after(tries, entries=MINED + OWN)})
    assert (data["total"], data["solved"], data["missed"]) == (200, 1, 1)
    assert data["mistakes"] == {"total": 3, "solved": 1, "missed": 2}
    assert (data["due"], data["later"]) == (2, 1)
    assert [each["id"] for each in data["coming_back"]] == ["hand-1", "hand-2", "p1"]
    finesse = next(group for group in data["groups"] if group["id"] == "finesse")
    assert (finesse["total"], finesse["missed"]) == (40, 1)
