"""Hands that were played elsewhere, and reviews that an earlier release stored."""

import json
import sqlite3
from contextlib import closing

from tests.coach.hands import random_hand
from tests.support.client import Client, eventually, ok
from tests.support.server import Server
from whist.service.processes.jobs import cards_json


def keep(player, hand, **more):
    return ok(player.post("/api/hands", **cards_json(hand), **more))


def test_imported_hands_are_listed_once_each_and_only_to_their_owner(database):
    with Server(database) as server:
        player = Client(server.url)
        for deal, title in [(1, "Club\0night " + "x" * 900), (2, None), (2, None), (3, 7)]:
            keep(player, random_hand(deal, 8), title=title)
        listed = ok(player.get("/api/me/imported"))
        titles = sorted((hand["title"] or "")[:12] for hand in listed["hands"])
        assert (listed["total"], titles) == (3, ["", "", "Club night x"])
        assert ok(player.get("/api/me/imported?offset=1&limit=1"))["hands"] == listed["hands"][1:2]
        assert ok(player.get(f"/api/me/imported?offset={10**30}"))["hands"] == []
        assert ok(Client(server.url).get("/api/me/imported")) == {"total": 0, "hands": []}


def test_a_verdict_stored_without_a_grade_is_served_with_one(server, tmp_path):
    player, hand = Client(server.url), random_hand(7, 4)
    hand_id = keep(player, hand)["id"]
    known = {"verdict": "mistake", "loss": 1.2, "stderr": 0.1, "worlds": 64, "better": "S2"}
    old = {
        **{"index": 2, "trick": 1, "seat": "S", "card": hand.plays[2], "verdict": "mistake"},
        "sentence": "As it was said then.",
        "all_seen": {"cost": 1, "best": ["S2"], "sentence": "It cost a trick."},
        "from_view": {**known, "tip": None, "tip_name": None, "reason": None},
    }
    rows = [(hand_id, "chart", "[7, 7, 7, 6, 6]"), (hand_id, "card 2", json.dumps(old))]
    with closing(sqlite3.connect(tmp_path / "whist.db")) as connection, connection:
        connection.executemany("INSERT INTO analyses (hand_id, part, result) VALUES (?,?,?)", rows)
    review = ok(player.get(f"/api/hands/{hand_id}/review"))
    (verdict,) = review["verdicts"]
    assert (review["done"], review["key_moments"]) == (True, [2])
    assert (verdict["grade"], verdict["sentence"]) == ("blunder", old["sentence"])
    assert verdict["from_view"].items() >= {**old["from_view"], "grade": "blunder"}.items()


def test_a_deal_from_a_file_is_new_until_its_review_has_been_opened(player):
    def marks(hand_id):
        table = ok(player.post("/api/practice", hand=hand_id))["id"]
        return player.finish_hand(table)["sheet"][0]["marks"]

    unseen, seen = (keep(player, random_hand(deal, 0))["id"] for deal in (901, 902))
    eventually(lambda: ok(player.get(f"/api/hands/{seen}/review"))["done"], 200)
    assert (marks(unseen), marks(seen)) == ([], ["replay"])
