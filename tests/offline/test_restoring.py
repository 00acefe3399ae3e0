"""A file of saved games adds to a shelf and takes nothing from it, or is refused with its cause."""

import asyncio
import gzip
import json
from pathlib import Path

import pytest

from tests.offline.tablet import DictShelf, Refused, Tab, holds, old_shelf

OLD_FILES = Path(__file__).with_name("old_shelves")
HEADING = {"format": "whist saved games", "version": 1, "remembered": {"name": "Zoë"}}
NOTHING = {"tables": 0, "hands": 0, "tries": 0}


def lasting(tab):
    caches = ("view/", "snapshot/", "action/")
    return {key: it for key, it in sorted(tab.shelf.rows.items()) if not key.startswith(caches)}


def file_of(rows, heading=HEADING):
    return gzip.compress("".join(f"{json.dumps(it)}\n" for it in (heading, *rows)).encode())


def saved(tab):
    return file_of(lasting(tab).items())


@pytest.fixture
def restore(tmp_path):
    def restore(tab, content):
        (tmp_path / "file").write_bytes(content)
        return tab.post("/api/me/restore", path=str(tmp_path / "file"))

    return restore


@pytest.fixture(scope="module")
def rows():
    """A finished hand with a verdict, the next one begun, and a try at a puzzle."""
    tab = Tab()
    view = tab.finish_hand(tab.solo(level="easy", rules={"target": 10}))
    tab.post(f"/api/hands/{view['sheet'][0]['hand_id']}/verdicts")
    tab.move(tab.act(view, "next_hand"))
    puzzle = tab.get("/api/puzzles/next")
    tab.post(f"/api/puzzles/{puzzle['id']}/tries", id="1", card=puzzle["legal"][0])
    return lasting(tab)


def test_a_score_pad_is_restored_or_carried_on_but_never_loses_an_entry(restore):
    def enter(tab, key, value):
        version = tab.get(address)["version"]
        tab.post(f"{address}/changes", type="enter", version=version, hand=1, key=key, value=value)

    here, there = Tab(), Tab()
    address = "/api/pads/" + there.post("/api/pads", game="german", names=["Zoë", "Bo"])["id"]
    enter(there, "dealer", "1")
    older = saved(there)
    assert restore(here, older)["pads"] == 1
    enter(there, "trump", "S")
    assert restore(here, saved(there))["pads"] == 1
    assert restore(here, older)["pads"] == 0
    assert lasting(here) == lasting(there)

    enter(here, "tricks:1", "8")
    enter(there, "tricks:1", "9")
    assert restore(here, saved(there))["parted"] == 1
    assert here.get(address)["sides"][0]["total"] == 2
    with pytest.raises(Refused, match="damaged"):
        restore(
            Tab(),
            file_of((key, it.replace('"Bo"', '"B","o"')) for key, it in lasting(here).items()),
        )


def at_its_table(tab):
    return tab.get(f"/api/tables/{tab.shelf.listed()[0]['id']}")


@pytest.mark.parametrize("path", sorted(OLD_FILES.glob("*.whist")), ids=lambda path: path.name)
def test_a_file_that_an_earlier_release_saved_is_restored_whole(path, restore):
    """A browser saved it from the shelf of the same name."""
    old, tab = old_shelf(path.with_suffix(".json.gz")), Tab()
    added = restore(tab, path.read_bytes())
    assert added["remembered"]["settings"]["level"] == "hard" and added["tries"] == 1
    assert lasting(tab).keys() == lasting(Tab(DictShelf(old["rows"]))).keys()
    for asked, answer in old["answers"].items():
        assert holds(tab.get(asked), answer), asked
    # Bid Whist's target was not listed while it was no house rule.
    listed = DictShelf(old["rows"]).listed()
    assert holds(
        tab.shelf.listed(), [it | {"target": 7} if it["game"] == "bid" else it for it in listed]
    )


def test_what_is_here_stays_and_a_second_time_adds_nothing(rows, restore):
    tab = Tab(seed=1)
    tab.finish_hand(tab.solo(level="easy", rules={"target": 10}))
    tab.shelf.rows["name"] = "Ann"
    before, file = dict(tab.shelf.rows), file_of(sorted({**rows, "name": "Bo"}.items()))
    added = {"tables": 1, "hands": 1, "tries": 1, "pads": 0, "parted": 0}
    added["remembered"] = {"name": "Zoë"}
    assert restore(tab, file) == added
    assert tab.shelf.rows == rows | before
    assert restore(tab, file) == added | NOTHING
    assert tab.shelf.rows == rows | before


def test_a_game_goes_on_from_whichever_copy_is_further(rows, restore):
    behind, ahead = Tab(DictShelf(rows)), Tab(DictShelf(rows))
    view = behind.move(at_its_table(behind))
    assert ahead.move(at_its_table(ahead)) == view
    view, before = ahead.finish_hand(view), lasting(ahead)

    assert restore(ahead, saved(behind)).items() >= NOTHING.items()
    assert lasting(ahead) == before
    assert restore(behind, saved(ahead))["hands"] == 1
    assert lasting(behind) == before
    assert f"view/{view['id']}" not in behind.shelf.rows, "The page would show the old position."
    assert behind.get(f"/api/tables/{view['id']}") == view


def test_a_game_played_on_in_both_places_stays_and_the_hands_of_both_count(rows, restore):
    here, there = Tab(DictShelf(rows), seed=1), Tab(DictShelf(rows), seed=2)
    for tab in (here, there):
        tab.finish_hand(tab.act(tab.finish_hand(at_its_table(tab)), "next_hand"))
    before = dict(here.shelf.rows)
    added = restore(here, saved(there))
    assert (added["parted"], added["hands"], added["tables"]) == (1, 1, 0)
    assert here.shelf.rows.items() >= before.items()
    games = [hand["game"] for hand in here.get("/api/me/history")["hands"]]
    assert sorted(map(games.count, set(games))) == [1, 3]

    # Taken back and forth, nothing is counted twice.
    assert restore(there, saved(here))["hands"] == 1
    assert restore(here, saved(there)).items() >= NOTHING.items()


def test_a_restore_that_runs_out_of_room_is_finished_by_doing_it_again(rows, restore, monkeypatch):
    monkeypatch.setattr("whist.offline.restoring._ROWS_AT_ONCE", 1)
    tab = Tab()
    write = tab.shelf.write

    async def fill_up(new, changed):
        tab.shelf.full = len(tab.shelf.rows) > 1
        return await write(new, changed)

    monkeypatch.setattr(tab.shelf, "write", fill_up)
    with pytest.raises(Refused, match="full"):
        restore(tab, file_of(rows.items()))
    assert tab.shelf.rows and at_its_table(tab)["phase"] == "playing"
    tab.shelf.write, tab.shelf.full = write, False
    restore(tab, file_of(rows.items()))
    assert tab.shelf.rows == rows


def test_a_review_that_was_begun_here_gains_the_files_other_verdicts(rows, restore):
    here, there = Tab(DictShelf(rows)), Tab(DictShelf(rows))
    hand = there.get("/api/me/history")["hands"][0]["id"]
    there.post(f"/api/hands/{hand}/verdicts")
    restore(here, saved(there))
    assert len(here.get(f"/api/hands/{hand}/review")["verdicts"]) == 2


def test_two_tabs_may_restore_at_once(rows, tmp_path):
    shelf, path = DictShelf(), tmp_path / "file"
    path.write_bytes(file_of(rows.items()))

    async def both():
        asked = ("POST", "/api/me/restore", {"path": str(path)})
        return await asyncio.gather(Tab(shelf).ask(*asked), Tab(shelf).ask(*asked))

    assert sorted(it["hands"] for it in asyncio.run(both())) == [0, 1]
    assert shelf.rows == rows


def with_last(rows, kind, text):
    last = max(key for key in rows if key.startswith(kind))
    return file_of({**rows, last: text}.items())


def with_a_byte_changed(file):
    return file[:-6] + bytes([file[-6] ^ 1]) + file[-5:]


BAD_FILES = {
    "empty": ("is empty", lambda rows: b""),
    "a PBN file": ("not a file of saved", lambda rows: b'[Event "Whist"]\n'),
    "other gzip": ("not a file of saved", lambda rows: gzip.compress(b"\xff\x00" * 99)),
    "other JSON": ("not a file of saved", lambda rows: file_of([], {"format": "other"})),
    "deep JSON": ("not a file of saved", lambda rows: gzip.compress(b"[" * 100_000)),
    "NaN": ("not a file of saved", lambda rows: file_of([], {**HEADING, "nan": float("nan")})),
    "half": ("cut off", lambda rows: file_of(rows.items())[:2000]),
    "all but a byte": ("cut off", lambda rows: file_of(rows.items())[:-1]),
    "a wrong checksum": ("damaged", lambda rows: with_a_byte_changed(file_of(rows.items()))),
    "a bomb": ("damaged", lambda rows: file_of([]) + gzip.compress(b" " * 5_000_000)),
    "out of order": ("damaged", lambda rows: file_of(reversed(rows.items()))),
    "a gap": ("damaged", lambda rows: file_of(it for it in rows.items() if "0003" not in it[0])),
    "no text": ("damaged", lambda rows: with_last(rows, "try/", 7)),
    "no listing": ("damaged", lambda rows: with_last(rows, "table/", "{}")),
    "a card twice": ("damaged", lambda rows: with_last(rows, "log/", [*logs(rows)][-2])),
    "half a verdict": ("damaged", lambda rows: with_last(rows, "verdict/", '{"index":0}')),
    "a stray verdict": ("damaged", lambda rows: file_of([("verdict/a/099", verdict(rows))])),
    "a later verdict": (
        "newer",
        lambda rows: with_last(rows, "verdict/", verdict(rows).replace("worlds", "invented")),
    ),
    "a later version": ("newer", lambda rows: file_of([], {**HEADING, "version": 2})),
    "a later event": ("newer", lambda rows: with_last(rows, "log/", '[["Invented",{}]]')),
    "a later field": ("newer", lambda rows: with_last(rows, "result/", '{"invented":1}')),
    "a later kind": ("newer", lambda rows: file_of([*rows.items(), ("wish/1", "")])),
}


def verdict(rows):
    return next(text for key, text in rows.items() if key.startswith("verdict/"))


def logs(rows):
    return (text for key, text in rows.items() if key.startswith("log/"))


@pytest.mark.parametrize(("cause", "make"), BAD_FILES.values(), ids=BAD_FILES)
def test_a_bad_file_is_refused_with_its_cause_and_nothing_is_written(cause, make, rows, restore):
    tab = Tab()
    with pytest.raises(Refused, match=cause):
        restore(tab, make(rows))
    assert tab.shelf.rows == {}
