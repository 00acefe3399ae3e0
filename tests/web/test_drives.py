"""A drive on screens, through the API."""

import json
import re

from sqlalchemy import select

from tests.store.old import in_transaction
from tests.support.client import Client, eventually, ok, refusal
from tests.support.drives import DriveAt
from tests.support.server import Server
from whist.rules import Card
from whist.store import schema
from whist.web.app import api


def test_a_drive_is_played_to_its_end(shared_server):
    drive = DriveAt(shared_server.url, people=6, hands=2)
    assert (drive.view()["phase"], drive.view(drive.people[0])["table"]) == ("lobby", None)
    code = ok(drive.organiser.get(f"{drive.path}/invitation"))["code"]
    assert ok(drive.organiser.get(f"/api/codes/{code.lower()}")) == {"id": drive.id, "drive": True}
    drive.act(drive.organiser, "start")
    tricks = dict.fromkeys(drive.people, 0)
    for trump in "HD":
        for person, view in drive.play_hand().items():
            assert (view["trump"], view["turned"], view["kind"]) == (trump, None, "drive")
            tricks[person] += view["tricks"]["NS" if view["seat"] in "NS" else "EW"]
            assert refusal(person.attempt(view["id"], "next_hand")) == (409, "no_more_deals")
            assert refusal(person.attempt(view["id"], "stand")) == (403, "not_allowed")
        for person in drive.people:
            drive.act(person, "ready")
    end = drive.view()
    names = {f"Player {at}": tricks[person] for at, person in enumerate(drive.people)}
    assert end["phase"] == "over" and {it["name"]: it["tricks"] for it in end["standings"]} == names
    assert ok(drive.people[0].get("/api/me"))["tables"] == []
    assert [it["id"] for it in ok(drive.people[0].get("/api/me/drives"))["drives"]] == [drive.id]


def test_a_drive_is_opened_with_its_own_movers_and_trumps(shared_server):
    drive = DriveAt(shared_server.url, people=1, movers="winners", trumps=["C", None])
    started = drive.act(drive.organiser, "start")
    assert (started["movers"], started["trumps"]) == ("winners", ["C", None])
    assert drive.people[0].view(drive.view(drive.people[0])["table"])["trump"] == "C"
    usual = {"kind": "duplicate", "hands": 2, "cards": "real"}
    for odd in ({"movers": "winners"}, {"trumps": []}, {"trumps": ["X"]}, {"trumps": ["S"] * 61}):
        assert refusal(drive.organiser.post("/api/drives", **usual, **odd))[1] == "invalid_request"


def everything_shown(drive, tables):
    """By each route that reads about the caller, the drive, or the table given for that caller."""
    about = re.compile("/api/me|{(drive|season|table)_id}")
    routes = api().openapi()["paths"]
    paths = [path for path, methods in routes.items() if "get" in methods and about.search(path)]
    assert len(paths) > 20
    return "".join(
        person.get(path.format(drive_id=drive.id, season_id=drive.id, table_id=table, hand=1)).text
        for person, table in tables.items()
        for path in paths
    )


def test_a_duplicate_deal_is_secret_until_every_table_has_finished_it(shared_server):
    drive = DriveAt(shared_server.url, people=8, kind="duplicate", hands=2)
    drive.act(drive.organiser, "start")
    first, second = (table["id"] for table in drive.view()["hall"]["tables"])
    [(early, ended), *_] = drive.play_table(first).items()
    assert [ended["deal_number"], ended["all_hands"], ended["rest"]] == [None] * 3
    for snooper, table in ((early, second), (drive.organiser, second), (drive.organiser, first)):
        assert refusal(snooper.attempt(table, "join")) == (403, "withheld")
        with snooper.socket(table) as socket:
            assert json.loads(socket.recv(timeout=30))["error"]["code"] == "withheld"
    of_first = select(schema.hands.c.id).where(schema.hands.c.table_id == first)
    hand_id = in_transaction(shared_server.database, lambda it: it.scalar(of_first))
    for by_its_id in (
        early.get(f"/api/hands/{hand_id}"),
        early.get(f"/api/hands/{hand_id}/review"),
        early.get(f"/api/pbn?hands={hand_id}"),
        early.post("/api/practice", hand=hand_id),
        early.post("/api/challenges", hands=[hand_id]),
    ):
        assert refusal(by_its_id) == (403, "withheld")
    before = everything_shown(drive, {early: second, drive.organiser: first})
    assert not [card for card in Card if f'"{card.value}"' in before]
    before += json.dumps(early.view(first))

    [late, *_] = drive.play_table(second).values()
    traveller = ok(early.get(f"{drive.path}/hands/1"))
    assert traveller["hands"] == drive.organiser.view(first)["all_hands"]
    assert traveller["average"] * 2 == ended["tricks"]["NS"] + late["tricks"]["NS"]
    assert ok(early.get(f"/api/hands/{hand_id}"))["deal_number"] == traveller["deal_number"]
    assert traveller["deal_number"] not in before

    drive.act(drive.organiser, "configure", standings_held=True)
    assert refusal(early.get(f"{drive.path}/hands/1")) == (403, "withheld")
    assert ok(drive.organiser.get(f"{drive.path}/hands/1")) == traveller


def test_the_drive_goes_on_without_someone_who_has_gone_and_gives_their_place_back(tmp_path):
    database = f"sqlite:///{tmp_path / 'whist.db'}"
    with Server(database, "--idle-seconds", "1") as impatient:
        drive = DriveAt(impatient.url, people=5, hands=3)
        drive.act(drive.organiser, "start")
        eventually(lambda: drive.view()["still_playing"] == [])
        assert drive.view()["hand"] == 1 and len(drive.view()["hall"]["absent"]) == 5
    with Server(database) as server:
        back = drive.people[0].at(server.url)
        view = back.view(drive.act(back, "ready")["table"])
        assert view["drive"]["hand"] == 2
        assert [it["name"] for it in view["people"] if not it["stand_in"]] == ["Player 0"]


def test_deleting_ones_data_takes_the_name_and_leaves_the_others_their_drive(server, tmp_path):
    drive = DriveAt(server.url, people=2, hands=2)
    zenobia = Client(server.url, "Zenobia")
    drive.act(zenobia, "join")
    drive.act(drive.organiser, "start")
    zenobia = zenobia.follow_link_of(Client(server.url), merge=True)
    assert [it["id"] for it in ok(zenobia.get("/api/me/export"))["drives"]] == [drive.id]
    zenobia.delete()
    drive.organiser.delete()
    drive.organiser = drive.people[0]
    drive.play_hand()
    view = drive.view()
    assert view["organiser"] == "Player 0" and view["me"]["role"] == "organiser"
    assert sorted(it["name"] for it in view["standings"]) == [
        "Former player",
        "Player 0",
        "Player 1",
    ]
    assert not any(b"Zenobia" in file.read_bytes() for file in tmp_path.glob("whist.db*"))
    for person in drive.people:
        person.delete()
    assert refusal(Client(server.url).get(drive.path)) == (404, "no_such_drive")


def test_a_place_follows_its_owner_to_another_device(shared_server):
    drive = DriveAt(shared_server.url, people=1, hands=1)
    drive.act(drive.organiser, "start")
    moved = drive.people[0].follow_link_of(Client(shared_server.url), merge=True)
    drive.people = [moved]
    drive.play_hand()
    assert drive.view(moved)["me"]["card"][0]["tricks"] is not None


def test_a_new_phone_is_handed_its_seat_and_cards_in_mid_hand(shared_server):
    drive = DriveAt(shared_server.url, people=4, kind="duplicate", hands=1)
    old, new = drive.people[0], Client(shared_server.url)
    drive.act(drive.organiser, "start")
    table, entrant = drive.view(old)["table"], drive.view(old)["me"]["id"]
    held = old.view(table)
    asker = drive.act(new, "ask_for_name", entrant=entrant)["me"]["id"]
    assert refusal(new.get(f"/api/tables/{table}")) == (403, "withheld")
    drive.act(drive.organiser, "give_name", entrant=entrant, to=asker)
    assert (new.view(table)["seat"], new.view(table)["hand"]) == (held["seat"], held["hand"])
    assert refusal(old.get(f"/api/tables/{table}")) == (403, "withheld")
    assert new.view(table)["dealt_to"][held["seat"]] == new.view(table)["me"]
    assert [it["kind"] for it in new.view(table)["news"]] == ["back"]
    old.delete()
    drive.people[0] = new
    drive.play_hand()
    [line] = drive.view(new)["me"]["card"]
    assert [it["id"] for it in ok(new.get("/api/me/history"))["hands"]] == [line["hand_id"]]
    assert drive.view(new)["me"]["name"] == "Player 0"


def test_a_device_whose_name_is_freed_sees_its_cards_no_more(shared_server):
    drive = DriveAt(shared_server.url, people=2, hands=1)
    drive.act(drive.organiser, "start")
    wrong = drive.people.pop()
    table, entrant = drive.view(wrong)["table"], drive.view(wrong)["me"]["id"]
    drive.act(wrong, "free_name", entrant=entrant)
    assert (wrong.view(table)["seat"], wrong.view(table)["hand"]) == (None, [])
    drive.play_hand()
    assert len(drive.view()["standings"]) == 2
