from dataclasses import replace

from tests.drives.evening import Evening, refused, started
from whist.drives.actions.running import MAX_ACTIONS


def totals(evening):
    return [(it["tricks"], it["place"]) for it in evening.view()["standings"]]


def test_two_different_entries_go_to_the_organiser_and_hold_the_move():
    evening = started(people=8)
    north, east, stranger = (evening.player_at(*at) for at in ((1, "N"), (1, "E"), (2, "N")))
    first = {"hand": 1, "table": 1}
    assert refused(evening, stranger, "score", **first, north_south=1) == "not_your_table"
    evening.do(north, "score", **first, north_south=8)
    evening.do(east, "score", **first, north_south=8)
    assert evening.view()["desk"]["disputes"] == []
    evening.do(east, "score", **first, north_south=5, replaces=8)
    evening.do("chair", "score", **first, north_south=6)
    evening.score(2, 7)
    [dispute] = evening.view()["desk"]["disputes"]
    assert [entry["north_south"] for entry in dispute["entries"]] == [8, 5, 6]
    assert refused(evening, "chair", "move_on") == "hand_not_over"
    evening.do("chair", "score", **first, north_south=5, replaces=8)
    desk = evening.view()["desk"]
    assert (desk["disputes"], [(it.old, it.new) for it in desk["corrections"]]) == ([], [(8, 5)])


def test_a_correction_changes_the_totals_and_no_move():
    evening = started(people=8, hands=2)
    north = evening.player_at(1, "N")
    evening.do(north, "score", hand=1, table=1, north_south=3)
    evening.do(north, "score", hand=1, table=1, north_south=9, replaces=3)
    evening.score(2, 7)
    evening.move_on()
    seated = evening.drive.round.tables
    evening.do("chair", "score", hand=1, table=1, north_south=2, replaces=9)
    assert totals(evening) == [(11, 1)] * 2 + [(7, 3)] * 2 + [(6, 5)] * 2 + [(2, 7)] * 2
    assert evening.drive.round.tables == seated and len(evening.drive.corrections) == 2


def test_duplicate_places_a_pair_by_its_tricks_above_those_who_held_the_same_cards():
    evening = started("duplicate", "screen", people=12, hands=1)
    evening.score(1, 12)
    evening.score(2, 10)
    assert {tricks for tricks, _ in totals(evening)} == {0}
    evening.score(3, 9)
    pairs = [(it["tricks"], it["score"], it["place"]) for it in evening.view()["standings"]][::2]
    assert pairs == [
        (12, 1.67, 1),
        (4, 1.33, 2),
        (3, 0.33, 3),
        (10, -0.33, 4),
        (9, -1.33, 5),
        (1, -1.67, 6),
    ]


def test_those_who_chose_each_other_are_partners():
    evening = Evening("partner", people=6)
    evening.do("0", "partner", partner=6)
    evening.do("4", "partner", partner=2)
    evening.do("1", "partner", partner=2)
    evening.do("chair", "partner", entrant=4, partner=7)
    evening.do("chair", "start")
    assert [entrant.partner for entrant in evening.drive.playing] == [6, 5, 7, 3, 2, 4]


def test_the_next_hand_waits_for_everyone_and_for_tea():
    evening = started("progressive", "screen", people=2)
    assert refused(evening, "0", "ready") == "hand_not_over"
    evening.play_hand()
    evening.do("0", "ready")
    evening.do("chair", "pause")
    evening.do("1", "ready")
    assert evening.view()["hand"] == 1
    evening.do("chair", "resume")
    evening.do("0", "ready", hand=1)
    assert (evening.view()["hand"], evening.drive.ready) == (2, set())
    evening.play_hand()
    evening.do("0", "ready")
    evening.do("chair", "go_on_without", entrant=3)
    assert evening.view()["hand"] == 3 and evening.view("1")["me"]["absent"]


def test_a_hand_that_is_cut_short_counts_for_nobody():
    evening = started(people=9)
    evening.play_hand()
    evening.move_on()
    before = totals(evening)
    evening.score(1, 13)
    assert totals(evening) != before
    evening.do("chair", "end")
    assert totals(evening) == before


def test_standings_that_are_held_back_come_out_with_the_prizes():
    evening = Evening("partner", people=8, hands=4)
    evening.do("chair", "configure", standings_held=True)
    evening.do("chair", "start")
    for north_south in ((13, 7), (13, 7), (7, 12), (8, 12)):
        assert evening.view("0")["standings"] == [] != evening.view()["standings"]
        evening.score(1, north_south[0])
        evening.score(2, north_south[1])
        evening.move_on()
    prizes = {
        it["prize"]: [w["tricks"] for w in it["winners"]] for it in evening.view("0")["prizes"]
    }
    assert prizes == {
        "first": [41, 41],
        "second": [38, 38],
        "third": [13, 13],
        "first_half": [26, 26],
        "second_half": [24, 24],
        "booby": [12, 12],
    }


def test_only_those_in_office_run_the_drive():
    evening = started(people=4)
    for type in ("pause", "end", "move_on", "configure"):
        assert refused(evening, "0", type) == "not_organiser"
    assert refused(evening, "0", "leave", entrant=3) == "not_organiser"
    assert refused(evening, "helper", "become_steward", key="guess") == "bad_key"
    key = evening.drive.steward_key
    evening.do("helper", "become_steward", key=key)
    evening.do("helper", "pause")
    assert refused(evening, "helper", "end") == "not_organiser"
    evening.do("chair", "steward", entrant=6, steward=False)
    assert refused(evening, "helper", "become_steward", key=key) == "bad_key"
    evening.do("chair", "hand_over", entrant=2)
    assert refused(evening, "chair", "end") == "not_organiser"
    evening.do("0", "end")


def test_next_weeks_drive_starts_from_last_weeks_names_and_pairs():
    last = Evening("partner", people=4, hands=1).play_all()
    evening = Evening("partner", last=last)
    people = evening.view()["hall"]["people"][1:]
    assert [(it["name"], it["partner"], it["has_device"]) for it in people] == [
        (entrant.name, entrant.partner, False) for entrant in last.playing
    ]
    evening.do("phone", "join", name="player  2")
    evening.do("another", "join", name="Player 2")
    assert [evening.view(it)["me"]["name"] for it in ("phone", "another")] == [
        "Player 2",
        "Player 2 (2)",
    ]


def test_an_organiser_who_stopped_early_is_in_next_weeks_names():
    last = Evening(people=4, hands=1)
    last.do("chair", "join")
    last.do("chair", "start")
    last.do("chair", "leave")
    view = Evening(last=last.drive).view()
    assert (view["me"]["status"], view["playing"]) == ("playing", 5)


def test_next_week_has_whoever_went_home_early_but_not_whoever_deleted_their_data():
    last = started(people=4)
    last.do("0", "leave")
    last.delete("1")
    names = {it.name for it in Evening(last=last.drive).drive.playing}
    assert names == {"Player 0", "Player 2", "Player 3"}


def test_someone_who_came_late_does_not_cost_the_others_a_prize():
    evening = started("partner", people=4, hands=2)
    evening.score(1, 10)
    evening.arrive(range(4, 8))
    evening.move_on()
    evening.score(1, 7)
    evening.score(2, 11)
    evening.move_on()
    view = evening.view()
    assert len({it["place"] for it in view["standings"]}) == 4
    prizes = {it["prize"]: it["winners"][0]["place"] for it in view["prizes"]}
    assert prizes == {"first": 1, "second": 2, "third": 3}


def test_a_drive_whose_log_is_full_can_only_be_played_out():
    evening = started(people=4, hands=2)
    evening.drive = replace(evening.drive, version=MAX_ACTIONS)
    assert refused(evening, "0", "rename", entrant=2, name="Ann") == "too_many_changes"
    for _ in range(2):
        evening.play_hand()
        evening.move_on()
    assert evening.view()["phase"] == "over"
