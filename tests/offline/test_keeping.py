"""What is on the shelf outlasts tabs, races, a full disk and new releases."""

import asyncio
import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.offline.tablet import DictShelf, Refused, Tab, holds, old_shelf
from whist.games import GAMES
from whist.offline import ledger

OLD_SHELVES = sorted(Path(__file__).with_name("old_shelves").glob("*.json.gz"))


def address(view):
    return f"/api/tables/{view['id']}"


@pytest.mark.parametrize("game", GAMES)
def test_a_table_reopens_from_its_snapshot_or_after_an_update_from_its_log(game, monkeypatch):
    monkeypatch.setattr(ledger, "EVERY", 5)
    tab = Tab()
    view = tab.finish_hand(tab.solo(game=game, level="easy"))
    view = tab.act(view, "next_hand")
    for _ in range(3):
        view = tab.move(view) if view["moves"] else view
    assert json.loads(tab.shelf.rows[f"view/{view['id']}"])["view"] == view
    assert Tab(DictShelf(tab.shelf.rows), "a later build").get(address(view)) == view
    del tab.shelf.rows[f"log/{view['id']}/00000001"]
    assert Tab(tab.shelf).get(address(view)) == view


def test_two_tabs_that_play_at_once_play_one_card():
    first = Tab()
    view, second = first.solo(deal="2"), Tab(first.shelf)
    assert len(view["legal"]) > 1

    async def both():
        moves = [
            {"id": card, "type": "move", "move": card, "moves_made": view["moves_made"]}
            for card in view["legal"][:2]
        ]
        tabs = list(zip((first, second), moves, strict=True))
        acts = (tab.ask("POST", f"{address(view)}/actions", move) for tab, move in tabs)
        outcomes = await asyncio.gather(*acts, return_exceptions=True)
        turns = (tab.ask("POST", f"{address(view)}/turns", {}) for tab, _ in tabs)
        return outcomes, await asyncio.gather(*turns)

    second.get(address(view))
    outcomes, (one, other) = asyncio.run(both())
    assert sorted(isinstance(it, Refused) for it in outcomes) == [False, True]
    assert one == other == Tab(first.shelf).get(address(view))
    assert len(one["hand"]) == 12 and one["turn"] == "S"


def test_an_action_sent_again_by_another_tab_is_applied_once():
    tab = Tab()
    view = tab.move(tab.move(tab.solo()))
    undo = {"id": "once", "type": "take_back"}
    after = tab.post(f"{address(view)}/actions", **undo)
    assert len(after["hand"]) == 12
    assert Tab(tab.shelf).post(f"{address(view)}/actions", **undo) == after


def test_a_card_that_cannot_be_stored_is_not_played_until_it_can():
    tab = Tab()
    view = tab.solo()
    tab.shelf.full = True
    with pytest.raises(Refused) as refused:
        tab.move(view)
    assert refused.value.passing and tab.get(address(view)) == view
    tab.shelf.full = False
    assert len(tab.move(view)["hand"]) == 12


def test_a_hint_that_comes_after_the_card_was_played_marks_nothing(monkeypatch):
    tab = Tab()
    view = tab.solo(deal="1")
    move = {"id": "1", "type": "move", "move": view["moves"][0]}

    async def slowly(_, job):
        monkeypatch.undo()
        await tab.ask("POST", f"{address(view)}/actions", move)
        await tab.ask("POST", f"{address(view)}/turns", {})
        return job()

    monkeypatch.setattr("whist.offline.tables.Tables._think", slowly)
    with pytest.raises(Refused, match="moved on"):
        tab.post(f"{address(view)}/hint")
    assert not any("Hinted" in row for row in tab.shelf.rows.values())


def test_nothing_is_written_for_a_table_that_the_browser_has_cleared():
    tab = Tab()
    view = tab.solo()
    tab.shelf.rows.clear()
    with pytest.raises(Refused, match="no such table"):
        tab.move(view)
    assert tab.shelf.rows == {}


@pytest.mark.parametrize("events", ['[["Invented",{}]]', '[["Hinted",{"invented":1}]]'])
def test_what_a_newer_release_stored_is_refused_and_left_alone(events):
    tab = Tab()
    view = tab.solo()
    tab.shelf.rows[f"log/{view['id']}/{view['version'] + 1:08}"] = events
    before = dict(tab.shelf.rows)
    with pytest.raises(Refused, match="newer version"):
        tab.move(view)
    assert tab.shelf.rows == before


def test_a_whole_game_is_counted_and_a_replay_is_not():
    tab = Tab()
    view = tab.finish_hand(tab.solo(level="easy", deal="7", rules={"target": 5}))
    assert [table["id"] for table in tab.shelf.listed()] == [view["id"]]
    while view["phase"] != "game_over":
        view = tab.finish_hand(tab.act(view, "next_hand"))
    assert tab.shelf.listed() == []
    replay = tab.turns(tab.post("/api/practice", hand=view["sheet"][0]["hand_id"], seat="S"))
    assert tab.finish_hand(replay)["all_hands"] == tab.finish_hand(tab.solo(deal="7"))["all_hands"]

    (whist,) = tab.get("/api/me/games")["games"]
    assert (whist["played"], whist["won"]) == (1, view["winner"] == "NS")
    history = tab.get("/api/me/history")
    assert history["total"] == whist["hands"] + 1 == len(view["sheet"]) + 2
    assert sum(hand["marks"] == ["replay"] for hand in history["hands"]) == 2


def test_a_game_that_is_given_up_cannot_be_opened_again():
    tab = Tab()
    view = tab.act(tab.solo(), "leave")
    assert tab.shelf.listed() == [] and f"view/{view['id']}" not in tab.shelf.rows
    with pytest.raises(Refused, match="no such table"):
        tab.get(address(view))


def test_people_share_a_device_and_leave_it_together():
    tab = Tab()
    view = tab.act(tab.post("/api/tables", mode="friends", level="easy"), "join", name=" Zoë ")
    view = tab.act(tab.act(view, "sit", seat="S"), "add_companion", name="李")
    view = tab.finish_hand(tab.act(view, "start"))
    assert [table["names"] for table in tab.shelf.listed()] == [["Zoë", "李"]]
    tab.act(view, "leave")
    assert tab.shelf.listed() == []


def test_a_familys_totals_have_the_shared_games_and_the_pads_but_no_solo_game():
    def to_its_end(view):
        while (view := tab.finish_hand(view))["phase"] != "game_over":
            view = tab.act(view, "next_hand")
        return view

    tab, terms = Tab(), {"game": "contract", "level": "easy", "players": 3, "rules": {"cards": 2}}
    to_its_end(tab.solo(**terms))
    view = tab.act(tab.post("/api/tables", mode="friends", **terms), "join", name="Zoë")
    view = tab.act(tab.act(view, "sit", seat="1"), "add_companion", name="Bo")
    view = to_its_end(tab.act(view, "start"))
    won = {it["name"]: int(it["seat"] in view["won_by"]) for it in view["people"]}
    pad = tab.post("/api/pads", game="german", names=["ZOË", "Al"])
    for version, (key, value) in enumerate(
        {"dealer": "1", "trump": "S", "tricks:1": "13"}.items(), 1
    ):
        tab.post(
            f"/api/pads/{pad['id']}/changes",
            type="enter",
            version=version,
            hand=1,
            key=key,
            value=value,
        )
    names = tab.get("/api/me/pads")["totals"][0]["names"]
    assert {it["name"].title(): (it["played"], it["won"]) for it in names} == {
        "Zoë": (2, 1 + won["Zoë"]),
        "Bo": (1, won["Bo"]),
        "Al": (1, 0),
    }


@pytest.mark.parametrize("path", OLD_SHELVES, ids=lambda path: path.name)
def test_what_an_earlier_release_stored_opens_whole(path):
    old = old_shelf(path)
    tab = Tab(DictShelf(old["rows"]))
    for asked, answer in old["answers"].items():
        assert holds(tab.get(asked), answer), asked
    histories = {game: tab.get(f"/api/me/history?game={game}")["hands"] for game in GAMES}
    for game, hand in ((game, hand) for game, hands in histories.items() for hand in hands):
        assert (hand["points"] is not None) == GAMES[game].has_bids
        assert tab.get(f"/api/hands/{hand['id']}")["seat"] == hand["seat"]
        assert tab.get(f"/api/hands/{hand['id']}/review")["total"]
    for table in tab.shelf.listed():
        view = tab.turns(table)
        assert tab.finish_hand(view)["phase"] in ("hand_over", "game_over")
    assert (
        sum(group["solved"] + group["missed"] for group in tab.get("/api/puzzles")["groups"]) == 1
    )


def test_easy_and_normal_their_reasons_and_the_guided_hands_need_no_numpy():
    script = """
import sys
sys.modules["numpy"] = None
from whist.games import GAMES
for variant in GAMES.values():
    game = variant.new_game()
    hand, players = game.start_hand(game.deal(3)), [*map(variant.player, ("easy", "normal"))]
    while hand.turn:
        decisions = [player.choose(hand.view(hand.turn)) for player in players]
        hand = hand.play(decisions[len(hand.history) % 2].move)
    print(len(variant.tips) > 0)
from whist.coach.first_hand import SCRIPTS, first_hand
for variant in SCRIPTS:
    first_hand(first_hand((), variant).steps[-1].choice.right[:1], variant)
print(True)
"""
    said = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert said.stdout.split() == ["True"] * (len(GAMES) + 1), said.stderr
