"""Claiming a name, deleting one's data, and becoming one player with another device."""

import pytest

from tests.drives.evening import Evening, refused, started
from whist.drives.traces import entrants_who_were


def with_typed_names():
    """Ann is entrant 2, and so on."""
    evening = Evening()
    evening.do("chair", "add", names=["Ann", "Bob", "Cath", "Dai"])
    return evening


def listed(evening, field, player="chair"):
    return {it["name"]: it[field] for it in evening.view(player)["hall"]["people"]}


def test_a_name_that_was_tapped_by_mistake_goes_back_to_its_owner_even_after_a_hand():
    evening = with_typed_names()
    evening.do("bob", "join", entrant=2)
    assert refused(evening, "ann", "join", entrant=2) == "name_taken"
    evening.do("chair", "start")
    evening.do("bob", "join", entrant=3)
    assert [name for name, free in listed(evening, "unclaimed").items() if not free] == [
        evening.view()["organiser"],
        "Bob",
    ]
    assert entrants_who_were("bob", evening.log) == {3}
    evening.delete("bob")
    evening.do("ann", "join", entrant=2)
    own = evening.view("ann")["me"]
    assert (own["name"], own["status"], len(own["card"])) == ("Ann", "playing", 1)


def test_on_screens_a_name_that_is_given_back_is_expected_again():
    evening = Evening(cards="screen", last=Evening(people=4, hands=1).play_all())
    evening.do("phone", "join", entrant=2)
    evening.do("phone", "join", entrant=3)
    assert [it.id for it in evening.drive.playing] == [3]
    assert listed(evening, "status")["Player 0"] == "expected"
    evening.do("chair", "start")
    assert refused(evening, "phone", "join", entrant=2) == "already_joined"


def test_an_official_who_is_not_playing_leaves_their_name_to_the_list():
    evening = Evening()
    evening.do("chair", "rename", entrant=1, name="Jean")
    evening.do("chair", "add", names=["Jean"])
    assert listed(evening, "status") == {"Jean (organiser)": "helping", "Jean": "playing"}
    evening.do("chair", "join", entrant=2)
    assert listed(evening, "role") == {"Jean": "organiser"}


def test_an_official_who_finds_their_name_on_the_list_keeps_their_office():
    evening = with_typed_names()
    evening.do("helper", "become_steward", key=evening.drive.steward_key)
    evening.do("chair", "join", entrant=2)
    evening.do("helper", "join", entrant=3)
    evening.do("helper", "join", entrant=4)
    roles = {"Ann": "organiser", "Bob": None, "Cath": "steward", "Dai": None}
    assert listed(evening, "role") == roles


@pytest.mark.parametrize("typed", [True, False])
def test_nobody_can_take_the_score_of_someone_who_has_deleted_their_data(typed):
    evening = with_typed_names()
    evening.do("gone", "join", name="Ann" if typed else "Zoe")
    gone = evening.view("gone")["me"]["id"]
    evening.do("chair", "steward", entrant=gone)
    evening.do("chair", "start")
    evening.delete("gone")
    assert listed(evening, "role")["Former player"] is None
    assert not listed(evening, "unclaimed")["Former player"]
    assert refused(evening, "stranger", "join", entrant=gone) == "name_taken"


@pytest.mark.parametrize("own_name", [None, "Zoe"])
def test_deleting_leaves_a_name_that_was_only_tapped_on_the_list_to_its_owner(own_name):
    evening = with_typed_names()
    evening.do("chair", "start")
    evening.play_hand()
    before = evening.view()
    evening.names["mistaken"] = own_name
    evening.do("mistaken", "ask_for_name", entrant=2)
    evening.delete("mistaken")
    assert evening.view() == before
    assert entrants_who_were("mistaken", evening.log) == set()


def test_a_steward_inherits_the_drive_and_with_no_heir_it_ends():
    evening = with_typed_names()
    evening.do("ann", "join", entrant=2)
    evening.do("helper", "become_steward", key=evening.drive.steward_key)
    evening.do("chair", "start")
    for gone, heir in (("chair", "helper"), ("helper", "ann")):
        evening.delete(gone)
        assert evening.view(heir)["me"]["role"] == "organiser"
    assert not evening.drive.over
    evening.delete("ann")
    assert evening.drive.over


def test_a_drive_that_waits_only_for_someone_who_deletes_their_data_goes_on():
    evening = started(cards="screen", people=2)
    evening.play_hand()
    evening.do("0", "ready")
    evening.delete("1")
    assert (evening.view()["hand"], list(evening.drive.round.places)) == (2, [2])


@pytest.mark.parametrize(("old", "new"), [("chair", "0"), ("0", "chair")])
def test_two_devices_that_become_one_keep_the_score_and_the_office(old, new):
    evening = started(cards="screen", people=2)
    evening.merge(old, new)
    own = evening.view(new)["me"]
    assert (own["name"], own["role"], len(own["card"])) == ("Player 0", "organiser", 1)
    assert list(listed(evening, "role", new)) == ["Player 0", "Player 1"]


def test_deleting_takes_the_name_from_a_place_that_a_merge_gave_up():
    evening = started(cards="screen", people=3)
    evening.play_hand()
    evening.merge("0", "1")
    evening.delete("1")
    names = sorted(it["name"] for it in evening.view()["standings"])
    assert names == ["Former player", "Former player", "Player 2"]


def asks(evening, player, entrant):
    evening.do(player, "ask_for_name", entrant=entrant)
    return evening.view(player)["me"]["id"]


@pytest.mark.parametrize("cards", ["real", "screen"])
def test_the_desk_hands_a_name_to_a_new_device_with_its_score(cards):
    evening = started(cards=cards, people=4)
    evening.play_hand()
    before = evening.view("0")["me"]
    prank, new = asks(evening, "prank", 2), asks(evening, "new", 2)
    assert [it["entrant"] for it in evening.view()["desk"]["asking"]] == [prank, new]
    assert evening.view("new")["me"]["card"] == [] and len(listed(evening, "id")) == 5
    assert refused(evening, "chair", "hand_over", entrant=new) == "no_such_person"
    assert refused(evening, "new", "give_name", entrant=2, to=new) == "not_organiser"
    evening.do("chair", "give_name", entrant=2, to=new)
    assert evening.view("new")["me"] == before
    assert evening.view("0")["me"] is evening.view("prank")["me"] is None
    evening.delete("0")
    assert evening.view("new")["me"] == before and len(evening.drive.entrants) == 5


def test_someone_who_came_back_under_another_name_is_made_one_person_again():
    evening = started(cards="screen", people=4)
    evening.do("new", "join", name="Player 0")
    evening.do("chair", "give_name", entrant=2, to=6)
    assert evening.view("new")["me"]["name"] == "Player 0" and len(evening.drive.entrants) == 5


def test_a_freed_name_is_anyones_with_real_cards_and_the_desks_to_give_on_screens():
    for cards, status in (("real", "playing"), ("screen", "asking")):
        evening = started(cards=cards, people=4)
        assert refused(evening, "1", "free_name", entrant=2) == "not_organiser"
        evening.do("chair", "free_name", entrant=2)
        asker = asks(evening, "new", 2)
        assert (evening.view("0")["me"], evening.view("new")["me"]["status"]) == (None, status)
    assert refused(evening, "stranger", "join", entrant=2) == "name_taken"
    evening.do("chair", "give_name", entrant=2, to=asker)
    assert evening.view("new")["me"]["status"] == "playing"


def test_a_name_that_was_freed_still_goes_when_its_giver_deletes_their_data():
    evening = started(people=4)
    evening.do("chair", "free_name", entrant=2)
    evening.delete("0")
    assert "Player 0" not in listed(evening, "id")


@pytest.mark.parametrize("begun", [False, True])
@pytest.mark.parametrize("way_out", [{"type": "leave"}, {"type": "free_name", "entrant": 2}])
def test_whoever_tapped_the_wrong_name_goes_without_taking_its_owner_along(way_out, begun):
    evening = with_typed_names()
    evening.do("bob", "join", entrant=2)
    if begun:
        evening.do("chair", "start")
    evening.do("bob", **way_out)
    assert evening.view("bob")["me"] is None
    assert (listed(evening, "status")["Ann"], listed(evening, "unclaimed")["Ann"]) == (
        "playing",
        True,
    )


def test_an_organiser_who_tapped_the_wrong_name_keeps_the_desk():
    evening = with_typed_names()
    evening.do("chair", "join", entrant=2)
    evening.do("chair", "free_name", entrant=2)
    assert evening.view()["me"]["role"] == "organiser" and listed(evening, "unclaimed")["Ann"]


def test_no_office_is_taken_by_taking_a_name():
    evening = started(people=4)
    for steward in (2, 3):
        evening.do("chair", "steward", entrant=steward)
    assert refused(evening, "new", "ask_for_name", entrant=1) == "not_allowed"
    asker = asks(evening, "new", 3)
    for entrant, code in ((1, "not_allowed"), (3, "not_organiser")):
        assert refused(evening, "0", "free_name", entrant=entrant) == code
        assert refused(evening, "0", "give_name", entrant=entrant, to=asker) == code
    evening.do("chair", "give_name", entrant=3, to=asker)
    assert evening.view("new")["me"]["role"] == "steward"


@pytest.mark.parametrize(("kind", "table"), [("progressive", 1), ("duplicate", 2)])
def test_nobody_is_handed_a_second_seat_in_a_deal_until_it_is_finished(kind, table):
    evening = started(kind, "screen", people=8)
    snooper, own = evening.player_at(1, "N"), evening.drive.round.tables[0][0]
    wanted = evening.drive.round.tables[table - 1][1]
    assert refused(evening, "chair", "give_name", entrant=wanted, to=own) == "hand_in_play"
    evening.do(snooper, "free_name", entrant=own)
    evening.merge(snooper, "moved")
    asker = asks(evening, "moved", wanted)
    assert refused(evening, "chair", "give_name", entrant=wanted, to=asker) == "hand_in_play"
    evening.play_hand()
    evening.do("chair", "give_name", entrant=wanted, to=asker)
    assert evening.view("moved")["me"]["id"] == wanted


def test_an_official_who_plays_cannot_take_the_cards_of_an_opponent_who_is_there():
    evening = Evening(cards="screen", people=3)
    evening.do("chair", "join")
    evening.do("chair", "start")
    second_browser, evening.connected = asks(evening, "second", 2), {"0"}
    assert refused(evening, "chair", "give_name", entrant=2, to=second_browser) == "hand_in_play"
    assert refused(evening, "chair", "free_name", entrant=2) == "hand_in_play"


def test_adding_the_name_of_someone_who_left_lets_them_in_again():
    evening = started(people=5)
    evening.do("0", "leave")
    evening.do("chair", "add", names=["player 0", "Player 1"])
    assert [it.name for it in evening.drive.playing][::5] == ["Player 0", "Player 1 (2)"]
    assert len(evening.drive.entrants) == 7
