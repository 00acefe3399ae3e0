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
