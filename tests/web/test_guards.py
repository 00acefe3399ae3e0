import sqlite3
from contextlib import ExitStack, closing

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.client import Client, ok, refusal, view_from
from tests.support.server import Server
from whist.web import limits
from whist.web.limits import WRONG_TRIES_IN_A_HALL


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("{", "JSON"),
        ("", "required"),
        ("{}", "mode"),
        ('{"mode": "solo", "deal": "12x"}', "not a deal number"),
        ('{"mode": "solo", "level": "expert"}', "easy, normal"),
        ('{"mode": "solo", "rules": {"target": 6}}', "rules.target"),
        ('{"mode": "solo", "rules": {"honors": true}}', "rules.honors"),
        ('{"mode": "solo", "rules": {"rubber": true, "target": 7}}', "rubber"),
        ('{"mode": "solo", "deal": "\\ud800"}', "deal"),
    ],
)
def test_a_malformed_table_is_refused_with_its_cause(player, body, cause):
    response = player.request("POST", "/api/tables", content=body)
    assert refusal(response)[0] == 422 and cause in response.text


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"\xff", "JSON"),
        (b"[" * 5000, "JSON"),
        (b'{"type": "start"}', "id"),
        (b'{"id": "1", "type": "shuffle"}', "shuffle"),
        (b'{"id": "1", "type": "play", "card": "Z9"}', "not a card"),
        (b'{"id": "1", "type": "play", "card": []}', "card"),
        (b'{"id": "1", "type": "sit", "seat": "X"}', "seat"),
        (b'{"id": "1", "type": "chat", "text": " "}', "nothing to send"),
        (b'{"id": "1", "type": "chat", "text": "\\u200b"}', "nothing to send"),
        (b'{"id": "1", "type": "chat", "text": "a\\u0000"}', "control"),
        (b'{"id": "1", "type": "chat", "text": "%s"}' % (b"a" * 301), "300 characters"),
        (b'{"id": "1", "type": "join", "name": "%s"}' % (b"a" * 41), "40 characters"),
    ],
    ids=range(12),
)
def test_a_malformed_action_is_refused_with_its_cause(player, body, cause):
    table = player.create("friends")
    response = player.request("POST", f"/api/tables/{table}/actions", content=body)
    assert refusal(response)[0] == 422 and cause in response.text
    assert player.view(table)["version"] == 1


def test_unknown_callers_tables_and_routes(player):
    stranger = Client(player.url, token="wrong")
    assert refusal(stranger.post("/api/tables", mode="solo")) == (401, "unknown_player")
    assert refusal(stranger.attempt(player.create("friends"), "join")) == (401, "unknown_player")
    assert refusal(player.get("/api/tables/no%00such")) == (404, "no_such_table")
    assert refusal(stranger.get(f"/api/tables/{player.create('friends')}"))[0] == 401
    assert refusal(player.request("GET", "/api/me", {"host": "a" * 3000}))[0] == 422
    assert refusal(player.get("/api/daily/2026-13-45")) == (404, "no_such_day")
    assert refusal(player.get("/api/nothing")) == (404, "not_found")
    assert refusal(player.get("/api/tables/x/actions")) == (405, "method_not_allowed")


def test_the_cookie_is_guarded_and_the_token_is_not_stored(shared_server):
    with httpx.Client(base_url=shared_server.url) as browser:
        response = browser.post("/api/players")
        cookie = response.headers["set-cookie"].lower()
        assert "httponly" in cookie and "samesite=lax" in cookie and "secure" not in cookie
        assert browser.post("/api/tables", json={"mode": "solo"}).status_code == 200
    with closing(sqlite3.connect(shared_server.database.removeprefix("sqlite:///"))) as database:
        assert not any(response.json()["token"] in line for line in database.iterdump())


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "null", "http://127.0.0.1:1"])
def test_another_sites_page_is_refused(player, origin):
    table = player.create()
    for path in ("/api/players", f"/api/tables/{table}/actions"):
        assert refusal(player.request("POST", path, {"origin": origin})) == (403, "bad_origin")
    with pytest.raises(InvalidStatus, match="403"):
        player.socket(table, origin=origin)
    assert player.request("POST", "/api/players", {"origin": player.url}).status_code == 200


def test_the_page_has_a_strict_policy_and_the_api_is_described(player):
    policy = player.get("/").headers["content-security-policy"]
    assert "default-src 'self'" in policy and "unsafe" not in policy
    for document in ("/static/icon.svg", "/static/index.html", "/static/no-such.js"):
        response = player.request("GET", document, {"accept": "text/html"})
        assert response.headers["content-security-policy"] == policy
    described = ok(player.get("/openapi.json"))
    assert "cards_played" in str(described["paths"]["/api/tables/{table_id}/actions"]) + str(
        described["components"]
    )
    assert "all_hands" in described["components"]["schemas"]["View"]["properties"]


def test_large_bodies_and_messages_are_refused(player):
    big = b" " * (limits.MAX_BODY_BYTES + 1)
    for content in (big, iter([big[:9000], big[9000:]])):
        assert refusal(player.request("POST", "/api/players", content=content)) == (
            413,
            "too_large",
        )
    with (
        player.socket(player.create("friends")) as socket,
        pytest.raises(ConnectionClosed, match="1009"),
    ):
        socket.send("x" * (limits.MAX_SOCKET_MESSAGE_BYTES + 1))
        view_from(socket, lambda view: False)


def test_spectators_are_limited_but_never_keep_a_player_out(player):
    table, spectator = player.create("friends"), Client(player.url)
    player.act(table, "sit", seat="N")
    with ExitStack() as sockets:
        for _ in range(limits.MAX_SPECTATORS):
            view_from(sockets.enter_context(spectator.socket(table)))
        assert "too_many_spectators" in sockets.enter_context(spectator.socket(table)).recv(10)
        assert view_from(sockets.enter_context(player.socket(table)))["seat"] == "N"


def test_guessing_codes_and_flooding_chat_are_slowed_but_play_is_not(tmp_path):
    with Server(f"sqlite:///{tmp_path / 'whist.db'}", rate_limit=True) as server:
        player = Client(server.url)
        table = player.create("friends")
        code = ok(player.get(f"/api/tables/{table}/invitation"))["code"]
        assert {player.get(f"/api/codes/{code}").status_code for _ in range(30)} == {200}
        guesses = [player.get("/api/codes/AAAAAA") for _ in range(WRONG_TRIES_IN_A_HALL + 10)]
        assert [refusal(guess)[0] for guess in (guesses[-11], guesses[-1])] == [404, 429]
        assert int(guesses[-1].headers["retry-after"]) > 0
        assert 429 in [player.attempt(table, "chat", text="Hi").status_code for _ in range(60)]
        assert player.finish_hand(player.create())["tricks"]


def test_unfinished_tables_are_limited_until_one_is_left(player):
    tables = [player.create("friends") for _ in range(500)]
    assert refusal(player.post("/api/tables", mode="solo")) == (409, "too_many_tables")
    player.act(tables[0], "leave")
    assert player.create()
