"""A drive's list of names, its CSV and its season, through the API."""

import csv

from tests.support.client import Client, ok, refusal
from tests.support.drives import DriveAt
from whist.drives.records import Result
from whist.drives.season import season_standings


def rows_of(response):
    assert response.headers["content-type"].startswith("text/csv")
    assert response.content.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(response.content.decode("utf-8-sig").splitlines()))


def score_a_hand(drive, names):
    drive.act(drive.organiser, "add", names=names)
    for table in drive.act(drive.organiser, "start")["still_playing"]:
        drive.act(drive.organiser, "score", hand=1, table=table, north_south=7 + table)


def test_a_pasted_list_is_read_once_its_question_is_answered(shared_server):
    caller, text = Client(shared_server.url), "Ann\nSmith, John"
    question = ok(caller.post("/api/drives/names", text=text))["question"]
    assert (question["about"], question["line"]) == ("commas", 2)
    assert {"answer": "turned", "gives": ["John Smith"], "count": 2} in question["answers"]
    read = ok(caller.post("/api/drives/names", text=text, answers={"commas": "turned"}))
    assert read == {"names": ["Ann", "John Smith"], "left_out": [], "question": None}
    assert refusal(caller.post("/api/drives/names", text="A" * 41)) == (422, "unreadable_list")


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
    assert len(rows_of(stranger.get(path))) == 13


def test_a_season_has_its_finished_drives_and_follows_a_correction(shared_server):
    drive = DriveAt(shared_server.url, cards="real")
    chair, path = drive.organiser, f"/api/seasons/{drive.id}"
    score_a_hand(drive, ["Ann", "Bob", "Cy", "Di"])
    assert ok(chair.get(path))["standings"] == []
    drive.act(chair, "end")
    drive.act(chair, "score", hand=1, table=1, north_south=10, replaces=8)
    first = {it["name"]: it["tricks"] for it in drive.view()["standings"]}

    terms = {"kind": "progressive", "hands": 2, "cards": "real", "follows": drive.id}
    drive.path = f"/api/drives/{ok(chair.post('/api/drives', **terms))['id']}"
    score_a_hand(drive, ["Ed"])
    assert len(ok(chair.get(path))["drives"]) == 1
    second = drive.act(chair, "end")["standings"]
    totals = {it["name"]: it["tricks"] + first.get(it["name"], 0) for it in second}
    assert {it["name"]: it["tricks"] for it in ok(chair.get(path))["standings"]} == totals
    rows = rows_of(chair.get(f"{path}/results.csv"))
    assert {row["Name"]: float(row["Tricks"]) for row in rows} == totals
    assert refusal(chair.get("/api/seasons/none")) == (404, "no_such_season")


def test_a_season_goes_by_name_however_it_was_typed():
    first = [Result("ann  o’neil", 8, 1, 1), Result("Former player", 8, 1, 1)]
    second = [Result("Bob", 14.5, 2, 1), Result("Ann O'Neil", 6.5, 1, 2), Result("Cy", 5, 1, 3)]
    assert [
        (it.name, it.place, it.average, it.wins, it.by_drive)
        for it in season_standings([first, second])
    ] == [
        ("Ann O'Neil", 1, 7.25, 1, [8, 6.5]),
        ("Bob", 1, 7.25, 1, [None, 14.5]),
        ("Cy", 3, 5, 0, [None, 5]),
    ]
