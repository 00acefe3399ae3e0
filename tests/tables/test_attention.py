"""Idle people, latecomers and the news of the room, without a server."""

from random import Random

import pytest

from tests.tables.evening import ACTION, Evening
from whist import Seat
from whist.tables.actions.opening import open_table
from whist.tables.actions.request import Caller, act, welcome_back
from whist.tables.attention import awaited
from whist.tables.events import apply
from whist.tables.events.people import Forgotten
from whist.tables.events.terms import Opened
from whist.tables.stored_values import Mode
from whist.tables.table import Phase, Table


@pytest.fixture
def couple():
    evening = Evening(Ann="S", Bob="N")
    evening.do("Ann", "start")
    return evening


def test_a_table_waits_only_for_someone_who_keeps_another_waiting():
    evening = Evening(Ann="S")
    evening.do("Ann", "configure", rules={"target": 10})
    assert awaited(evening.table) == []
    evening.do("Bob", "sit", seat="N")
    assert awaited(evening.table) == ["Ann"]
    evening.do("Ann", "start")
    for turn, waited_for in ((Seat.NORTH, ["Bob"]), (Seat.EAST, []), (None, [])):
        evening.play_until(turn)
        assert awaited(evening.table) == waited_for
    evening.do("Ann", "next_hand")
    assert awaited(evening.table) == ["Bob"]
    evening.do("Bob", "next_hand")
    evening.finish_game()
    assert awaited(evening.table) == ["Ann"]
    evening.do("Ann", "next_hand")
    assert awaited(evening.table) == ["Bob"]


def test_an_idle_player_is_stood_in_for_until_they_tap(couple):
    couple.play_until(Seat.NORTH)
    assert couple.seen_by("Ann")["offers"]["stand_in"] == []
    assert couple.refusal("Ann", "stand_in", seat="N") == "not_away"
    couple.idle = {"Bob"}
    assert couple.seen_by("Ann")["offers"]["stand_in"] == ["N"]
    assert (couple.seen_by("Bob")["idle"], couple.seen_by("Bob")["offers"]["stand_in"]) == ([2], [])
    couple.do("Ann", "stand_in", seat="N")
    assert couple.table.computer_turn == Seat.NORTH and awaited(couple.table) == []
    assert couple.do("Ann", "stand_in", seat="N") == []
    assert welcome_back(couple.table, "Bob") == []
    couple.do("Bob", "here")
    assert couple.table.computer_turn is None
    assert couple.news[-2:] == [("stand_in", "Bob", "N"), ("back", "Bob", "N")]


def test_someone_who_was_away_and_idle_has_the_seat_back_by_connecting(couple):
    couple.idle = couple.away = {"Bob"}
    couple.do("Ann", "stand_in", seat="N")
    assert not apply(couple.table, welcome_back(couple.table, "Bob")).room.person(2).stand_in


def test_an_idle_host_can_be_replaced_in_the_lobby():
    evening = Evening(Ann="S", Bob="N")
    assert not evening.seen_by("Bob")["offers"]["take_over"]
    assert evening.refusal("Bob", "take_over") == "not_away"
    evening.idle = {"Ann"}
    assert evening.seen_by("Bob")["offers"] == {
        "stand_in": [],
        "take_over": True,
        "sit": ["E", "W"],
    }
    assert not evening.seen_by("Ann")["offers"]["take_over"]
    evening.do("Bob", "take_over")
    evening.do("Bob", "start")
    assert evening.news[-1] == ("host", "Bob", "N")


def test_a_host_who_is_stood_in_for_can_be_replaced(couple):
    couple.idle = {"Ann"}
    couple.do("Bob", "stand_in", seat="S")
    couple.idle = set()
    assert couple.seen_by("Bob")["offers"]["take_over"]


def test_a_latecomer_has_a_seat_kept_and_is_dealt_in_next(couple):
    assert couple.seen_by("Cat")["offers"]["sit"] == ["E", "W"]
    assert couple.refusal("Cat", "sit", seat="E") == "hand_in_play"
    assert couple.refusal("Bob", "sit", seat="E", wait=True) == "hand_in_play"
    couple.do("Cat", "sit", seat="E", wait=True)
    couple.do("Dan", "sit", seat="W", wait=True)
    waiting = couple.seen_by("Cat")
    assert (waiting["seat"], waiting["hand"], waiting["next_seats"]) == (None, (), {"E": 3, "W": 4})
    assert couple.seen_by("Eve")["open_seats"] == couple.seen_by("Eve")["offers"]["sit"] == []
    couple.do("Dan", "stand")
    assert couple.seen_by("Eve")["open_seats"] == ["W"]
    couple.play_until()
    assert couple.refusal("Bob", "sit", seat="E") == "seat_taken"
    for name in ("Ann", "Bob"):
        couple.do(name, "next_hand")
    dealt = couple.seen_by("Cat")
    assert (dealt["seat"], len(dealt["hand"]), dealt["next_seats"]) == ("E", 13, {})
    assert couple.news[-1] == ("sat", "Cat", "E")


def test_a_latecomer_is_not_stuck_behind_players_who_have_all_gone(couple):
    couple.do("Cat", "sit", seat="E", wait=True)
    couple.away = {"Ann", "Bob"}
    for seat in couple.seen_by("Cat")["offers"]["stand_in"]:
        couple.do("Cat", "stand_in", seat=seat)
    couple.play_until()
    couple.do("Cat", "next_hand")
    assert len(couple.seen_by("Cat")["hand"]) == 13


def test_a_hand_stays_with_those_who_were_dealt_it(couple):
    couple.play_until()
    couple.do("Cat", "sit", seat="E")
    couple.do("Bob", "sit", seat="W")
    assert couple.seen_by("Cat")["dealt_to"] == {"S": 1, "N": 2}
    for name in ("Ann", "Bob", "Cat"):
        couple.do(name, "next_hand")
    assert couple.seen_by("Cat")["dealt_to"] == {"S": 1, "W": 2, "E": 3}


def test_the_cut_leaves_out_a_watcher_and_the_computers_chairs_can_then_be_sat_in():
    evening = Evening(Ann="S", Bob="N")
    evening.do("Bob", "stand")
    evening.do("Cat", "join")
    evening.do("Ann", "cut")
    seen = evening.seen_by("Cat")
    assert [person["seat"] is None for person in seen["people"]] == [False, True, False]
    assert seen["watchers"] == [2] and len(seen["offers"]["sit"]) == 2
    evening.do("Bob", "sit", seat=seen["offers"]["sit"][0])
    assert evening.seen_by("Bob")["watchers"] == []


def test_everyone_is_told_who_came_and_went_by_their_present_name(couple):
    couple.do("Guest", "join", name="Cat")
    couple.do("Ann", "remove", person=3)
    couple.do("Ann", "leave")
    assert couple.news == [
        ("arrived", "Bob", None),
        ("arrived", "Cat", None),
        ("removed", "Cat", None),
        ("left", "Ann", "S"),
        ("host", "Bob", "N"),
    ]
    assert "'Cat'" not in repr(Forgotten((3,)).apply(couple.table))
    for number in range(20):
        couple.do(f"Guest {number}", "join")
    assert [item.id for item in couple.table.room.news] == list(range(18, 26))


def test_new_rules_come_when_the_view_says():
    evening = Evening(Ann="S")
    assert evening.seen_by("Ann")["rules_from"] == "now"
    evening.do("Ann", "configure", rules={"rubber": True})
    evening.do("Ann", "start")
    evening.do("Ann", "configure", rules={"honours": True})
    promises = []
    while not evening.seen_by("Ann")["rules"]["honours"]:
        evening.finish_game()
        promises.append(evening.seen_by("Ann")["rules_from"])
        evening.do("Ann", "next_hand")
    assert set(promises[:-1]) == {"next_rubber"} and promises[-1] == "next_game"


def test_a_rubber_gives_the_target_back():
    evening = Evening()
    targets = []
    for rules in ({"target": 10}, {"rubber": True}, {"honours": True}, {"rubber": False}):
        evening.do("Ann", "configure", rules=rules)
        targets.append(evening.seen_by("Ann")["rules"]["target"])
    assert targets == [10, 5, 5, 10]


def test_the_computer_does_not_play_on_at_a_solo_table_that_was_given_up():
    caller = Caller("Ann", "Ann", Random(1))
    opened = Opened.of(Mode.SOLO, "easy")
    table = apply(Table.unopened("table"), open_table(opened, caller))
    left, _ = act(table, caller, ACTION.validate_python({"id": "1", "type": "leave"}).decide)
    assert left.phase is Phase.PLAYING and left.computer_turn is None
