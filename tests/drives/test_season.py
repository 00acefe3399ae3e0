"""Who is who from week to week, and how a season adds up."""

from itertools import permutations

import pytest

from tests.drives.evening import Evening
from whist.drives.drive import Cards, DrivePhase, Terms
from whist.drives.members import Tie, Week, corrected, members_of
from whist.drives.movement import DriveKind
from whist.drives.records import Result, Summary, summary
from whist.drives.season import season_standings, usual_name
from whist.drives.view import Views
from whist.tables.refusal import Refusal


def week(id, *results, kind="progressive", name="Tuesday", ties=None):
    """Each result is a name and its tricks, and perhaps a player and a margin."""
    results = [Result(it[0], it[1], 1, at, at, *it[2:]) for at, it in enumerate(results, 1)]
    terms = Terms(name, DriveKind(kind), Cards.REAL, 1)
    ties = {at: it if isinstance(it, Tie) else Tie(it) for at, it in (ties or {}).items()}
    return Week(id, 0, Summary(terms, DrivePhase.OVER, None, tuple(results)), ties)


def weekly(*weeks):
    return {it.name: it.by_drive for it in season_standings(weeks)}


def test_a_season_goes_by_name_however_it_was_typed():
    first = week("a", ("ann  o’neil", 8), ("Former player", 8))
    second = week("b", ("Bob", 14.5), ("Ann O'Neil", 6.5), ("Cy", 5))
    assert [
        (it.name, it.place, it.average, it.wins, it.by_drive)
        for it in season_standings([first, second])
    ] == [
        ("Ann O'Neil", 1, 7.25, 1, [8, 6.5]),
        ("Bob", 1, 14.5, 1, [None, 14.5]),
        ("Cy", 3, 5, 0, [None, 5]),
    ]


@pytest.mark.parametrize("ties", [None, {1: "a-1", 2: "a-2"}])
@pytest.mark.parametrize("phones", [("p", "q"), ("p", None), (None, "q")])
def test_two_of_one_name_keep_their_totals_whoever_comes_first(phones, ties):
    first = week("a", ("Margaret", 9, phones[0]), ("Margaret (2)", 4, phones[1]))
    for one, other in permutations([(10, phones[0]), (3, phones[1])]):
        second = week("b", ("Margaret", *one), ("Margaret (2)", *other), ties=ties)
        assert weekly(first, second) == {"Margaret": [9, 10], "Margaret (2)": [4, 3]}


def test_a_new_margaret_who_comes_first_does_not_take_the_old_ones_name():
    first = week("a", ("Margaret", 9, "p"))
    second = week("b", ("Margaret", 3, "q"), ("Margaret (2)", 10, "p"))
    assert weekly(first, second) == {"Margaret": [9, 10], "Margaret (2)": [None, 3]}


@pytest.mark.parametrize(
    ("renamed", "totals"),
    [
        ("Margaret", {"Margaret": [9, None], "Margaret (2)": [4, 5], "Ann": [6, None]}),
        ("Margaret Hill", {"Margaret": [9, None], "Margaret Hill": [4, 5], "Ann": [6, None]}),
        ("Ann", {"Margaret": [9, None], "Margaret (2)": [4, None], "Ann": [6, 5]}),
    ],
)
def test_a_name_that_was_carried_over_may_be_changed(renamed, totals):
    first = week("a", ("Margaret", 9), ("Margaret (2)", 4), ("Ann", 6))
    assert weekly(first, week("b", (renamed, 5), ties={1: "a-2"})) == totals


def test_another_person_on_ones_line_or_ones_phone_is_another_person():
    first = week("a", ("Ann Day", 9, "p"))
    assert len(weekly(first, week("b", ("Zoë", 5), ties={1: "a-1"}))) == 2
    assert len(weekly(first, week("b", ("Bob Day", 5, "p")))) == 2


def test_the_desk_says_who_is_who_and_nothing_else_moves():
    lists = {
        "a": [("Margaret", 9, "p"), ("Margaret (2)", 4), ("Maggie", 1)],
        "b": [("Margaret", 3, "p"), ("Margaret (2)", 10)],
        "c": [("Margaret", 8, "p"), ("Meg", 2)],
    }

    def after(member, really, drive=None):
        members = members_of([week(id, *results) for id, results in lists.items()])
        ties = corrected(members, member, really, drive, "new")
        own = {id: {at: it for (of, at), it in ties.items() if of == id} for id in lists}
        totals = weekly(*(week(id, *results, ties=own[id]) for id, results in lists.items()))
        return list(totals.values())

    assert after("a-1", "a-2", "b")[:2] == [[9, 10, 8], [4, 3, None]]
    assert after("a-1", "a-2", "a")[:2] == [[9, 10, None], [4, 3, 8]]
    assert after("a-1", None, "a")[1:3] == [[None, 3, 8], [9, None, None]]
    assert after("c-2", "a-3")[2:] == [[1, None, 2]]
    with pytest.raises(Refusal, match="two people"):
        after("a-3", "a-1")


def test_duplicate_drives_add_their_margins():
    first = week("a", ("Ann", 4, None, 1 / 3), ("Bob", 9, None, -1), kind="duplicate")
    second = week("b", ("Ann", 5, None, 2 / 3), ("Bob", 9, None, 1), kind="duplicate")
    standings = season_standings([first, second])
    assert [(it.name, it.score, it.tricks) for it in standings] == [("Ann", 1, 9), ("Bob", 0, 18)]
    mixed = season_standings([first, week("c", ("Ann", 7), ("Bob", 7))])
    assert [it.scores for it in mixed] == [[6.83, 7], [5.5, 7]]


def test_a_duplicate_cards_margins_add_up_to_what_the_season_counts():
    drive = Evening("duplicate", people=12, hands=12).play_all()
    cards = {it["name"]: it["card"][-1]["total_margin"] for it in Views(drive).score_cards}
    season = season_standings([Week(drive.id, 0, summary(drive))])
    assert cards == {it.name: it.score for it in season}
    assert any(margin % 1 for margin in cards.values())


def test_one_special_evening_does_not_rename_the_season():
    assert usual_name([week("a"), week("b", name="Christmas")]) == "Tuesday"
    assert usual_name([week("a", name="Trial"), week("b"), week("c")]) == "Tuesday"
