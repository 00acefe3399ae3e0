"""The rules of docs/players/devices.md for one device and two players."""

import pytest
from sqlalchemy import insert

from tests.store.old import in_transaction
from tests.support.client import Client, ok, play_cards, refusal, seat_four
from tests.support.drives import DriveAt
from whist.store import schema
from whist.store.players import by_token


def me(device):
    return ok(device.get("/api/me"))


def preview(device, key):
    return ok(device.post("/api/move/preview", key=key))


def challenge_from(player, hands=1):
    played = [player.play_a_hand() for _ in range(hands)]
    return ok(player.post("/api/challenges", hands=played))["id"]


def comparison(player, challenge):
    return ok(player.get(f"/api/challenges/{challenge}"))


def test_one_device_never_shows_two_players_cards_in_a_hand(club):
    table, people = seat_four(club.url)
    north, east = people["N"], people["E"]
    before, key = east.view(table), north.private_key()
    assert not preview(east, key)["may_switch"]
    for merge in (True, False):
        assert refusal(east.post("/api/move", key=key, merge=merge)) == (409, "hand_in_play")
    assert east.view(table) == before

    play_cards(table, people)
    assert refusal(east.post("/api/move", key=key)) == (409, "two_people")
    borrowed = Client(club.url, token=ok(east.post("/api/move", key=key, merge=False))["token"])
    assert (borrowed.view(table)["seat"], east.view(table)["seat"]) == ("N", "E")

    for person in people.values():
        person.act(table, "next_hand")
    assert refusal(borrowed.post("/api/me/hand-back")) == (409, "hand_in_play")
    third = borrowed.post("/api/move", key=east.private_key(), merge=False)
    assert refusal(third) == (409, "hand_in_play")


def test_having_sat_at_one_table_is_remembered_after_leaving_and_after_other_merges(ann, ben):
    table = ann.create("friends")
    ann.act(table, "sit", seat="N")
    ben.act(table, "sit", seat="S")
    ben.act(table, "leave")
    laptop = Client(ben.url, "Ben's laptop")
    ben = ben.follow_link_of(laptop)
    assert not preview(laptop, ann.private_key())["may_merge"]
    assert refusal(ann.post("/api/move", key=ben.private_key())) == (409, "two_people")


def test_a_borrowed_device_is_named_keeps_both_records_and_goes_back(ann, ben):
    ben.play_a_hand()
    before, anns_table = me(ben), ann.create()
    key = ann.private_key()
    seen = preview(ben, key)
    assert (seen["link"]["name"], seen["device"]["name"], seen["device"]["hands"]) == (
        "Ann",
        "Ben",
        1,
    )
    tablet = Client(ben.url, token=ok(ben.post("/api/move", key=key, merge=False))["token"])
    assert (me(tablet)["name"], me(tablet)["lent_by"]["name"]) == ("Ann", "Ben")
    assert [table["id"] for table in me(tablet)["tables"]] == [anns_table]
    assert me(ann)["lent_by"] is None

    for _ in range(2):
        ok(tablet.post("/api/me/hand-back"))
        assert me(tablet) == before
    assert refusal(tablet.get(f"/api/tables/{anns_table}"))[0] == 404
    assert ann.view(anns_table)["seat"] == "S"


def test_a_device_passed_on_again_is_still_its_owners(ann, ben):
    ann.create()
    ben.create()
    tablet = ben.follow_link_of(ann, merge=False).follow_link_of(Client(ann.url, "Cy"), merge=False)
    assert (me(tablet)["name"], me(tablet)["lent_by"]["name"]) == ("Cy", "Ben")
    home_again = tablet.follow_link_of(ben, merge=False)
    assert (me(home_again)["name"], me(home_again)["lent_by"]) == ("Ben", None)


def test_a_device_with_no_games_becomes_ones_own_unless_it_is_only_borrowed(ann):
    fresh = Client(ann.url)
    assert preview(fresh, ann.private_key())["device"] is None
    assert me(fresh.follow_link_of(ann, merge=False))["lent_by"]
    assert me(fresh.follow_link_of(ann))["lent_by"] is None


def test_a_borrower_who_deletes_their_data_leaves_the_device_to_its_owner(ann, ben):
    ben.create()
    tablet = ben.follow_link_of(ann, merge=False)
    assert "set-cookie" not in tablet.request("DELETE", "/api/me").headers
    assert me(tablet)["name"] == "Ben"
    assert refusal(ann.get("/api/me"))[0] == 401


def test_an_owner_who_deletes_their_data_leaves_the_device_to_its_borrower(ann, ben):
    ben.create()
    tablet = ben.follow_link_of(ann, merge=False)
    ben.delete()
    assert (me(tablet)["name"], me(tablet)["lent_by"]) == ("Ann", None)


@pytest.mark.parametrize("link_from", ["phone", "laptop"])
@pytest.mark.parametrize("on_laptop", ["opened", "finished"])
def test_the_first_try_that_was_played_counts(ann, link_from, on_laptop):
    challenge = challenge_from(ann)
    phone, laptop = Client(ann.url, "Phone"), Client(ann.url, "Laptop")
    if on_laptop == "opened":
        second = laptop.take_up(challenge)
    first = phone.take_up(challenge)
    played = phone.finish_hand(first)["sheet"][0]["hand_id"]
    if on_laptop == "finished":
        second = laptop.finish_hand(laptop.take_up(challenge))["id"]

    one = laptop.follow_link_of(phone) if link_from == "phone" else phone.follow_link_of(laptop)
    after = comparison(one, challenge)
    assert (after["status"], after["table"], one.take_up(challenge)) == ("finished", first, first)
    assert [row["hands"][0]["hand_id"] for row in after["results"][1:]] == [played]
    assert second not in [table["id"] for table in me(one)["tables"]]
    history = ok(one.get("/api/me/history"))["hands"]
    others = [line["marks"] for line in history if line["id"] != played]
    assert others == ([["replay"]] if on_laptop == "finished" else [])


@pytest.mark.usefixtures("today")
def test_a_daily_with_a_card_played_counts_before_one_only_opened(ann, ben):
    ok(ann.post("/api/daily"))
    begun = ok(ben.post("/api/daily"))["id"]
    ben.act(begun, "play", card=ben.await_turn(begun)["legal"][0])
    one = ben.follow_link_of(ann)
    assert ok(one.post("/api/daily"))["id"] == begun
    assert [table["id"] for table in me(one)["tables"]] == [begun]


def test_ones_own_challenge_played_on_a_second_device_gives_one_column(ann):
    challenge, tablet = challenge_from(ann), Client(ann.url, "Ann")
    tablet.finish_hand(tablet.take_up(challenge))
    one = tablet.follow_link_of(ann)
    assert [row["you"] for row in comparison(one, challenge)["results"]] == [True]
    assert ok(one.get("/api/me/challenges"))[0]["players"] == 0
    assert ok(one.get("/api/me/history"))["total"] == 2


def test_a_challenge_given_up_says_so_and_its_deal_stays_out_of_the_export(ann, ben):
    challenge = challenge_from(ann, hands=2)
    table = ben.take_up(challenge)
    ben.finish_hand(table)
    assert not comparison(ann, challenge)["results"][1]["given_up"]
    ben.act(table, "next_hand")
    ben.act(table, "leave")
    assert [row["given_up"] for row in comparison(ann, challenge)["results"]] == [False, True]
    export = ok(ben.get("/api/me/export"))
    assert len(export["hands"]) == 1
    assert export["tables"] == [{"view": None, "said": [], "named": []}]


def test_puzzle_tries_follow_a_merge_and_are_exported(club, ann, ben):
    def try_puzzles(connection):
        for player, puzzle in ((ann, "first"), (ben, "second")):
            who = by_token(connection, player.token).id
            row = {"try_id": "1", "puzzle_id": puzzle, "tried": 0, "correct": player is ann}
            connection.execute(insert(schema.puzzle_tries), {"player_id": who, **row})

    in_transaction(club.database, try_puzzles)
    assert preview(ben, ann.private_key())["device"]
    tries = ok(ben.follow_link_of(ann).get("/api/me/export"))["puzzle_tries"]
    assert [(it["puzzle"], it["correct"]) for it in tries] == [("first", True), ("second", False)]


def test_settings_follow_the_player_and_a_devices_own_stay_with_it(ann, ben):
    def change(caller, **parts):
        return caller.request("PATCH", "/api/me/settings", json=parts)

    def kept(device):
        settings = ok(device.get("/api/me/settings"))
        return settings["player"], settings["device"]

    ben.create()
    ok(change(ann, player={"level": "hard"}, device={"sound": False}))
    ok(change(ben, player={"level": "easy"}, device={"largeCards": True}))
    tablet = ben.follow_link_of(ann, merge=False)
    ok(change(tablet, player={"target": 10}))
    assert kept(tablet) == ({"level": "hard", "target": 10}, {"largeCards": True})
    assert kept(ann) == ({"level": "hard", "target": 10}, {"sound": False})
    assert ok(ann.get("/api/me/export"))["settings"]["devices"] == [{"sound": False}]
    ok(tablet.post("/api/me/hand-back"))
    assert kept(tablet) == ({"level": "easy"}, {"largeCards": True})

    for bad in ({"level": ["hard"]}, {"level": "a\0"}, {str(n): True for n in range(101)}):
        assert refusal(change(tablet, player=bad))[0] == 422
    assert kept(tablet.follow_link_of(Client(ann.url))) == ({"level": "easy"}, {"largeCards": True})


def test_a_friends_table_is_listed_for_a_day_after_its_game(club, ann):
    ann.finish_game(ann.create(level="easy", rules={"target": 5, "honours": True}))
    table = ann.create("friends", level="easy", rules={"honours": True})
    ann.act(table, "sit", seat="S")
    ann.act(table, "start")
    ann.finish_game(table)
    assert [(it["id"], it["finished"]) for it in me(ann)["tables"]] == [(table, True)]

    tables = schema.tables
    age = tables.update().where(tables.c.id == table).values(updated=tables.c.updated - 25 * 3600)
    in_transaction(club.database, lambda connection: connection.execute(age))
    assert me(ann)["tables"] == []


def test_an_organisers_link_is_known_by_their_drive(club):
    drive, fresh = DriveAt(club.url, people=1, name="Harvest"), Client(club.url)
    keys = [it.private_key() for it in (drive.organiser, *drive.people)]
    assert [preview(fresh, key)["organises"] for key in keys] == ["Harvest", None]
