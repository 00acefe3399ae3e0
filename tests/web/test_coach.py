import sqlite3
from contextlib import closing

from tests.support.client import Client, eventually, ok, play_cards, refusal, seat_four
from tests.support.server import Server
from whist import Deal
from whist.coach import pbn


def settled(player, path, is_settled):
    return eventually(lambda: reply if is_settled(reply := ok(player.get(path))) else None, 200)


def finished_hand(player, **table):
    return player.finish_hand(player.create(**table))["sheet"][0]["hand_id"]


def test_a_review_is_made_once_shared_by_its_link_and_counted_in_progress(postgres):
    """The browser's tests make their reviews on SQLite."""
    with Server(postgres.new_database()) as server:
        player, friend = Client(server.url, "Player"), Client(server.url)
        hand_id = finished_hand(player, deal="7")
        path = f"/api/hands/{hand_id}"
        hand, shared = ok(player.get(path)), ok(friend.get(path))
        assert shared == hand | {"seat": None, "table": None} and len(hand["reasons"]) == 39
        review = settled(friend, f"{path}/review", lambda review: review["done"])
        assert (review["seat"], len(review["verdicts"]), len(review["double_dummy"])) == (
            "S",
            13,
            53,
        )
        assert review["double_dummy"][-1] == hand["tricks"]["NS"]
        progress = settled(player, "/api/me/progress", lambda progress: not progress["pending"])
        assert (progress["totals"]["tricks"], sum(progress["cards"].values())) == (
            hand["tricks"]["NS"],
            13,
        )
        assert (progress["skill"]["hands"], progress["skill"]["reading"]) == (1, "too_few")
        server.kill()
        server.start()
        assert ok(player.get(f"{path}/review")) == review


def test_trying_again_starts_from_that_card(player):
    hand = ok(player.get(f"/api/hands/{finished_hand(player, deal='7')}"))
    view = ok(player.post("/api/practice", hand=hand["id"], cards_played=2))
    assert (view["plays"], view["turn"]) == (hand["plays"][:2], "S") and "take_back" not in view[
        "can"
    ]
    assert refusal(player.post("/api/practice", hand=hand["id"], cards_played=52))[0] == 422


def test_a_hand_goes_out_as_pbn_and_comes_back(player):
    hand = ok(player.get(f"/api/hands/{finished_hand(player)}"))
    file = player.get(f"/api/pbn?hands={hand['id']}")
    assert "attachment" in file.headers["content-disposition"] and '"Player"' in file.text
    read = ok(
        player.request("POST", "/api/pbn", content=(file.text + '\n[Deal "N:x"]').encode("utf-16"))
    )
    assert (len(read["records"]), [problem["record"] for problem in read["problems"]]) == (1, [2])
    imported = ok(player.post("/api/hands", **read["records"][0]))
    assert all(imported[field] == hand[field] for field in ("hands", "plays", "turned", "winners"))
    assert ok(player.get("/api/me/history"))["total"] == 1


def test_bad_hands_and_large_files_are_refused(player):
    cards = {"dealer": "W", "trump": "H", "hands": Deal.from_number(7).as_dict()}
    assert refusal(player.post("/api/hands", **cards, plays=["S5", "HJ"])) == (422, "invalid_hand")
    assert refusal(player.post("/api/hands", **cards | {"hands": {}})) == (422, "invalid_hand")
    assert refusal(player.request("POST", "/api/pbn", content=b" " * (pbn.MAX_BYTES + 1)))[0] == 413
    assert refusal(player.get(f"/api/hands/{player.create()}")) == (404, "no_such_hand")


def test_a_challenge_shows_each_result_only_after_the_deal_is_played(player):
    table = player.create(deal="7", rules={"target": 10})
    player.await_turn(table)
    ok(player.post(f"/api/tables/{table}/hint"))
    player.finish_hand(table)
    player.act(table, "next_hand")
    sheet = player.finish_hand(table)["sheet"]
    hands, friend = [line["hand_id"] for line in sheet], Client(player.url, "Friend")
    assert refusal(friend.post("/api/challenges", hands=hands)) == (403, "not_your_hand")
    path = f"/api/challenges/{ok(player.post('/api/challenges', hands=hands))['id']}"
    assert path.endswith(ok(player.post("/api/challenges", hands=hands, name="Host"))["id"])
    assert ok(friend.get(path))["challenger"] == "Host"
    assert refusal(player.post(f"{path}/table")) == (409, "own_challenge")
    assert ok(friend.get(path))["results"][0]["hands"] == [None, None]
    own_table = ok(friend.post(f"{path}/table", name="Guest"))["id"]
    assert friend.view(own_table)["deal_number"] is None
    assert friend.finish_hand(own_table)["deal_number"] == "7"
    assert ok(friend.post(f"{path}/table"))["id"] == own_table
    challenger, own = ok(friend.get(path))["results"]
    tricks = sheet[0]["tricks"]["NS"]
    first = {"hand_id": hands[0], "tricks": tricks, "points": None, "marks": ["hint"]}
    assert challenger["hands"] == [first, None]
    assert (own["you"], own["hands"][0]["tricks"], own["hands"][0]["marks"]) == (True, tricks, [])
    assert own["name"] == "Guest"
    friend.finish_game(own_table)
    assert ok(friend.get(path))["status"] == "finished"
    assert [it["players"] for it in ok(player.get("/api/me/challenges"))] == [1]


def test_a_persons_data_is_exported_and_deleted_and_friends_keep_their_game(database, request):
    with Server(database) as server:
        table, people = seat_four(server.url)
        leaver = people["N"]
        leaver.act(table, "join", name="Secret Name")
        leaver.act(table, "chat", text="Secret words")
        people["S"].act(table, "chat", text="Goodbye")
        shared = play_cards(table, people)["sheet"][0]["hand_id"]
        own = finished_hand(leaver)
        ok(leaver.post("/api/challenges", hands=[own]))
        export = ok(leaver.get("/api/me/export"))
        assert [len(hand["cards"]["plays"]) for hand in export["hands"]] == [52, 52]
        assert ["Secret words"] in [visited["said"] for visited in export["tables"]]

        assert ok(leaver.request("DELETE", "/api/me")) == {"deleted": True}
        assert refusal(leaver.get("/api/me"))[0] == 401
        assert refusal(people["S"].get(f"/api/hands/{own}"))[0] == 404
        assert len(ok(people["S"].get(f"/api/hands/{shared}"))["players"]) == 3
        view = people["S"].view(table)
        assert [message["text"] for message in view["chat"]] == ["Goodbye"] and view["people"][0][
            "host"
        ]
        server.kill()
        assert "Secret" not in contents(database, request)
        assert people["S"].at(server.start().url).view(table) == view


def contents(database, request):
    if database.startswith("postgresql"):
        return request.getfixturevalue("postgres").dump(database)
    with closing(sqlite3.connect(database.removeprefix("sqlite:///"))) as connection:
        return "\n".join(connection.iterdump())
