"""Codes, links to pass on, and what a refusal says."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.client import Client, ok, refusal
from tests.support.server import Server
from whist.web.limits import WRONG_TRIES_IN_A_HALL


def test_only_wrong_codes_count_and_links_use_the_public_address(tmp_path):
    flags = ("--public-url", "https://whist.example")
    with Server(f"sqlite:///{tmp_path / 'w.db'}", *flags, rate_limit=True) as server:
        player = Client(server.url)
        assert ok(player.get("/api/address")) == {"url": "https://whist.example", "reachable": True}
        code = ok(player.get(f"/api/tables/{player.create('friends')}/invitation"))["code"]

        def all_at_once(code, times=60):
            with ThreadPoolExecutor(60) as pool:
                answers = pool.map(player.get, [f"/api/codes/{code}"] * times)
                return [it.status_code for it in answers]

        assert set(all_at_once(code)) == {200}
        taken = all_at_once("AAAAAA", WRONG_TRIES_IN_A_HALL + 40).count(404)
        assert WRONG_TRIES_IN_A_HALL <= taken < WRONG_TRIES_IN_A_HALL + 5
        assert 429 in all_at_once(code)


def test_a_loopback_address_is_said_to_be_out_of_reach(player):
    assert ok(player.get("/api/address")) == {"url": player.url, "reachable": False}


def test_a_code_with_slashes_is_just_a_wrong_code(player):
    assert refusal(player.get("/api/codes/a%2Fb/c")) == (404, "no_such_code")


@pytest.mark.parametrize(
    ("path", "body", "beginning"),
    [
        ("/api/tables", {"mode": "solo", "deal": "abc"}, "'abc' is not a deal number"),
        ("/api/tables", {"mode": "solo", "level": "best"}, "The level must be one of easy,"),
        ("/api/players", {"name": "n" * 41}, "A name can have at most 40 characters."),
        ("/api/tables/t/actions", {"id": "1", "type": "chat", "text": " "}, "There is nothing"),
        ("/api/tables", {}, 'The request\'s "mode" is not right.'),
    ],
)
def test_a_refusal_is_a_sentence_and_names_a_field_only_for_a_program(
    player, path, body, beginning
):
    assert player.post(path, **body).json()["error"]["message"].startswith(beginning)
