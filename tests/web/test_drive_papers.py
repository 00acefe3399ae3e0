"""A drive's list of names, its CSV and its season, through the API."""

import csv
import sqlite3
from contextlib import closing

from tests.store.old import restore, told
from tests.support.client import Client, ok, refusal
from tests.support.device import PASSPHRASE, Device, private_server
from tests.support.drives import DriveAt
from tests.support.server import Server


def rows_of(response):
    assert response.headers["content-type"].startswith("text/csv")
    assert response.content.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(response.content.decode("utf-8-sig").splitlines()))


def score_a_hand(drive, names):
    drive.act(drive.organiser, "add", names=names)
    for table in drive.act(drive.organiser, "start")["still_playing"]:
        drive.act(drive.organiser, "score", hand=1, table=table, north_south=7 + table)


def next_week(drive):
    terms = {"kind": "progressive", "hands": 2, "cards": "real", "follows": drive.id}
    drive.id = ok(drive.organiser.post("/api/drives", **terms))["id"]
    drive.path = f"/api/drives/{drive.id}"
    return {it["name"]: it["id"] for it in drive.view()["hall"]["people"]}


def play(drive, names=()):
    """Each person's tricks."""
    score_a_hand(drive, list(names))
    drive.act(drive.organiser, "end")
    shown = drive.act(drive.organiser, "show_prizes")
    return {it["name"]: it["tricks"] for it in shown["standings"]}


def test_a_pasted_list_is_read_once_its_question_is_answered(shared_server):
    caller, text = Client(shared_server.url), "Ann\nSmith, John"
    question = ok(caller.post("/api/drives/names", text=text))["question"]
    assert (question["about"], question["line"]) == ("commas", 2)
    assert {"answer": "turned", "gives": ["John Smith"], "count": 2} in question["answers"]
    read = ok(caller.post("/api/drives/names", text=text, answers={"commas": "turned"}))
    assert (read["names"], read["left_out"], read["question"]) == (["Ann", "John Smith"], [], None)
    assert refusal(caller.post("/api/drives/names", text="A\n" * 501)) == (422, "unreadable_list")


def test_names_are_added_in_pairs(shared_server):
    drive, names = DriveAt(shared_server.url, cards="real", kind="partner"), ["Ann", "Ann", "Bob"]
    wrong = drive.attempt(drive.organiser, "add", names=names, pairs=[[1, 3]])
    assert refusal(wrong) == (422, "invalid_request")
    people = drive.act(drive.organiser, "add", names=names, pairs=[[1, 2]])["hall"]["people"]
    assert [(it["id"], it["partner"]) for it in people[1:]] == [(2, None), (3, 4), (4, 3)]


def test_results_as_csv_keep_names_as_text_and_held_standings_back(shared_server):
    guarded = ["=1+1", "+Ann", "-Bob", "@Cy", "007", "1/2", "May 3", "TRUE"]
    plain = ['Zoë "Z", Day', "May", "Mary 2", "李明", "Truett"]
    drive = DriveAt(shared_server.url, cards="real", standings_held=True)
    score_a_hand(drive, guarded + plain)
    path, stranger = f"{drive.path}/results.csv", Client(shared_server.url)
    assert refusal(stranger.get(path)) == (403, "withheld")
    written = {name: f"'{name}" for name in guarded} | {name: name for name in plain}
    assert [
        (row["Name"], int(row["Place"]), float(row["Tricks"]), float(row["Hand 1"]))
        for row in rows_of(drive.organiser.get(path))
    ] == [
        (written[it["name"]], it["place"], it["tricks"], it["tricks"])
        for it in drive.view()["standings"]
    ]
    drive.act(drive.organiser, "end")
    drive.act(drive.organiser, "show_prizes")
    assert len(rows_of(stranger.get(path))) == 13


def test_only_the_desk_and_a_display_know_the_result_before_the_prizes_are_given(shared_server):
    drive = DriveAt(shared_server.url, people=1, cards="real", hands=1)
    chair, [player] = drive.organiser, drive.people
    key = ok(chair.post(f"/api/seasons/{drive.id}/link"))["link"].rpartition("/")[2]
    display, season = f"{drive.path}?hall=true", f"/api/seasons/{key}"
    papers = [f"{drive.path}/{it}" for it in ("cards", "results.csv", "hands/1")]

    def telling(person):
        lists = [it for it in (drive.path, display, season) if ok(person.get(it))["standings"]]
        return {*lists, *(it for it in papers if person.get(it).status_code == 200)}

    score_a_hand(drive, ["Ann", "Bob", "Cy"])
    assert telling(player) == set()
    drive.act(chair, "move_on")
    assert (telling(player), drive.view(player)["prizes"]) == ({display}, [])
    assert rows_of(player.get(f"{season}/results.csv")) == []
    assert telling(chair) == {drive.path, display, season, *papers}
    drive.act(chair, "show_prizes")
    assert telling(player) == telling(chair)


def test_a_season_has_its_finished_drives_and_follows_a_correction(shared_server):
    drive = DriveAt(shared_server.url, cards="real")
    chair, path = drive.organiser, f"/api/seasons/{drive.id}"
    score_a_hand(drive, ["Ann", "Bob", "Cy", "Di"])
    assert ok(chair.get(path))["standings"] == []
    drive.act(chair, "end")
    drive.act(chair, "score", hand=1, table=1, north_south=10, replaces=8)
    first = {it["name"]: it["tricks"] for it in drive.view()["standings"]}

    next_week(drive)
    score_a_hand(drive, ["Ed"])
    assert len(ok(chair.get(path))["drives"]) == 1
    second = drive.act(chair, "end")["standings"]
    totals = {it["name"]: it["tricks"] + first.get(it["name"], 0) for it in second}
    assert {it["name"]: it["tricks"] for it in ok(chair.get(path))["standings"]} == totals
    rows = rows_of(chair.get(f"{path}/results.csv"))
    assert {row["Name"]: float(row["Tricks"]) for row in rows} == totals
    assert refusal(chair.get("/api/seasons/none")) == (404, "no_such_season")


def test_someone_who_misses_a_week_is_still_on_offer_and_still_herself(shared_server):
    drive = DriveAt(shared_server.url, cards="real")
    chair, path = drive.organiser, f"/api/seasons/{drive.id}"
    first = play(drive, ["Margaret", "Margaret", "Cy", "Di", "Ed"])

    listed = next_week(drive)
    drive.act(chair, "leave", entrant=listed["Margaret"])
    drive.act(chair, "rename", entrant=listed["Margaret (2)"], name="Margaret")
    second = play(drive)

    assert "Margaret" not in next_week(drive)
    [regular] = ok(chair.get(f"{drive.path}/regulars"))["regulars"]
    assert (regular["name"], regular["drives"]) == ("Margaret", 1)
    third = play(drive, ["Margaret"])

    def margarets():
        standings = sorted(ok(chair.get(path))["standings"], key=lambda it: it["name"])
        return standings[-2:]

    one, other = margarets()
    assert one["by_drive"] == [first["Margaret"], None, third["Margaret"]]
    assert other["by_drive"] == [first["Margaret (2)"], second["Margaret"], third["Margaret (2)"]]
    middle = ok(chair.get(path))["drives"][1]["id"]
    chair.post(f"{path}/members", member=other["member"], really=one["member"], drive=middle)
    assert [it["by_drive"][1] for it in margarets()] == [second["Margaret"], None]


def test_two_of_one_name_are_known_by_their_phones_whoever_joins_first(shared_server):
    drive = DriveAt(shared_server.url, cards="real")
    path, phones = f"/api/seasons/{drive.id}", [Client(shared_server.url, "Margaret") for _ in "ab"]
    tricks = {phone: [] for phone in phones}
    for order in (phones, phones[::-1], phones[1:], phones):
        for phone in order:
            drive.act(phone, "join")
        played = play(drive, ["Cy", "Di", "Ed"] if not tricks[phones[0]] else [])
        for phone in phones:
            me = drive.view(phone)["me"]
            tricks[phone].append(me and played[me["name"]])
        for name, entrant in next_week(drive).items():
            if "Margaret" in name:
                drive.act(drive.organiser, "leave", entrant=entrant)
    standings = ok(drive.organiser.get(path))["standings"]
    assert {it["name"]: it["by_drive"] for it in standings if "Margaret" in it["name"]} == {
        "Margaret": tricks[phones[0]],
        "Margaret (2)": tricks[phones[1]],
    }


def test_a_seasons_name_is_deleted_with_its_last_drive(tmp_path):
    with Server(f"sqlite:///{tmp_path / 'whist.db'}") as server:
        drive = DriveAt(server.url, cards="real")
        ok(drive.organiser.post(f"/api/seasons/{drive.id}/name", name="Jean's winter"))
        assert drive.organiser.request("DELETE", "/api/me").is_success
    with closing(sqlite3.connect(tmp_path / "whist.db")) as database:
        assert database.execute("SELECT * FROM seasons").fetchall() == []


def test_a_season_is_for_its_officials_and_those_who_are_given_its_link(shared_server):
    drive = DriveAt(shared_server.url, people=1, cards="real")
    chair, [player], path = drive.organiser, drive.people, f"/api/seasons/{drive.id}"
    first = drive.id
    play(drive, ["Ann", "Bob", "Cy"])
    next_week(drive)
    assert first not in str(drive.act(player, "join"))
    assert {it["season"] for it in ok(player.get("/api/me/drives"))["drives"]} == {None}
    for closed in (path, f"{path}/results.csv", f"{drive.path}/regulars"):
        assert player.get(closed).status_code == 403
    assert player.post(f"{drive.path}/likenesses", names=["Ann"]).status_code == 403

    shared = f"/api/seasons/{ok(chair.post(f'{path}/link'))['link'].split('/')[-1]}"
    assert chair.post(f"{path}/name", name="Winter").is_success
    assert ok(player.get(shared)) == {**ok(chair.get(path)), "name": "Winter", "desk": None}
    for route, body in (("link", {}), ("name", {"name": "x"}), ("members", {"member": ""})):
        attempt = player.post(f"{shared}/{route}", really=None, **body)
        assert refusal(attempt) == (403, "not_organiser")
    assert chair.request("DELETE", f"{path}/link").is_success
    assert refusal(player.get(shared)) == (404, "no_such_season")

    drive.act(chair, "steward", entrant=drive.view(player)["me"]["id"])
    assert ok(player.get(path))["desk"]


def test_a_released_seasons_link_shows_what_it_showed_and_no_more(database):
    restore(6, database)
    token, path, then = released_season()
    with Server(database) as server:
        drive, member = DriveAt(server.url), Client(server.url)
        drive.organiser, drive.id = Client(server.url, token=token), then["drives"][-1]["id"]
        next_week(drive)
        play(drive)
        now = {it["name"]: it["by_drive"] for it in ok(drive.organiser.get(path))["standings"]}
        for standing in then["standings"]:
            assert now[standing["name"]][:-1] == standing["by_drive"]
        assert len(now) == len(then["standings"])
        assert ok(member.get(path))["drives"] == then["drives"]
        drive.organiser.request("DELETE", f"{path}/link")
        assert refusal(member.get(path)) == (403, "withheld")


def test_a_guest_sees_a_season_only_by_its_own_link(tmp_path):
    database = f"sqlite:///{tmp_path / 'whist.db'}"
    restore(6, database)
    token, path, then = released_season()
    with private_server(database) as server:
        host = Device(server.url).give(PASSPHRASE)
        host.token = token
        guest = Device(server.url).follow(
            ok(host.get(f"/api/drives/{then['id']}/invitation"))["link"]
        )
        assert refusal(guest.get(path)) == (403, "withheld")
        link = ok(host.post(f"{path}/link"))["link"]
        member, key = Device(server.url).follow(link), link.split("/")[-1].partition("?")[0]
        assert ok(member.get(f"/api/seasons/{key}"))["drives"] == then["drives"]
        assert refusal(member.get(f"/api/drives/{then['id']}")) == (403, "passphrase_needed")


def released_season():
    """An organiser's token, their season's path, and what the release said of it."""
    return next(
        (token, path, reply)
        for token, replies in told(6)["replies"].items()
        for path, reply in replies.items()
        if "/seasons/" in path and replies[f"/api/drives/{reply['drives'][-1]['id']}"]["desk"]
    )
