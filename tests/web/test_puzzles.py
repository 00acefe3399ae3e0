import httpx
import pytest

from tests.support.client import Client, ok, refusal
from whist.bots import TIPS
from whist.coach.puzzles import library


def answer(player, question, right=True, id=None):
    puzzle = library().puzzle(question["id"])
    card = next(card for card in question["legal"] if (card in puzzle.answers) == right)
    return player.post(f"/api/puzzles/{question['id']}/tries", id=id or question["id"], card=card)


def test_anyone_may_look_and_every_tip_has_a_puzzle(shared_server):
    with httpx.Client(base_url=shared_server.url, timeout=60) as stranger:
        assert ok(stranger.get("/api/puzzles"))["total"] >= 500
        for tip in TIPS:
            question = ok(stranger.get(f"/api/puzzles/next?tip={tip}"))
            assert question["group"]["id"] == tip and len(question["legal"]) > 1


def test_a_miss_comes_back_and_is_exported_and_deleted(player):
    first = ok(player.get("/api/puzzles/next"))
    missed = ok(answer(player, first, right=False))
    assert (missed["correct"], missed["state"]) == (False, "missed")
    assert ok(answer(player, first, right=False)) == missed
    assert refusal(answer(player, first)) == (409, "id_reused")
    assert refusal(player.get("/api/puzzles/next?due=true")) == (404, "none_due")
    for _ in range(5):
        assert ok(answer(player, ok(player.get("/api/puzzles/next"))))["correct"]
    assert ok(player.get("/api/puzzles/next")) == ok(player.get("/api/puzzles/next?due=true"))
    assert ok(player.get("/api/puzzles/next"))["id"] == first["id"]
    assert ok(answer(player, first, id="again"))["state"] == "solved"
    assert ok(player.get("/api/puzzles"))["solved"] == 6
    assert ok(Client(player.url).get("/api/puzzles"))["solved"] == 0

    tries = ok(player.get("/api/me/export"))["puzzle_tries"]
    assert [each["correct"] for each in tries] == [False] + [True] * 6
    ok(player.request("DELETE", "/api/me"))
    assert player.get("/api/puzzles").status_code == 401


def test_a_bid_is_tried_and_moves_the_rating_of_its_game_alone(player):
    question = ok(player.get("/api/puzzles/next?game=contract&tip=count-your-tricks"))
    assert (question["game"], question["legal"], question["rating"]) == ("contract", [], None)
    path, right = f"/api/puzzles/{question['id']}/tries", library("contract").puzzle(question["id"])
    assert refusal(player.post(path, id="1", card=question["hand"][0])) == (409, "illegal_move")
    outcome = ok(player.post(path, id="1", move=right.answers[0]))
    assert (outcome["correct"], outcome["card"], outcome["unit"]) == (True, None, "points")
    assert outcome["rating"]["rating"] == 1000 + outcome["rating_change"] > 1000
    assert ok(player.post(path, id="2", move=right.answers[0]))["rating"] == outcome["rating"]
    rated = {
        it["game"]: it["rating"] for it in ok(player.get("/api/puzzles"))["games"] if it["rating"]
    }
    assert rated == {"contract": outcome["rating"]}
    assert refusal(player.get("/api/puzzles?game=bridge")) == (422, "invalid_request")


def test_a_refused_try_is_not_counted(player):
    question = ok(player.get("/api/puzzles/next?tip=third-hand-high"))
    path, card = f"/api/puzzles/{question['id']}/tries", question["legal"][0]
    revoke = next(it for it in question["hand"] if it not in question["legal"])
    assert refusal(player.post(path, id="1", card=revoke)) == (409, "must_follow_suit")
    assert refusal(player.post(path, id="1", card=question["plays"][0])) == (409, "card_not_held")
    for body in ({"id": "1", "card": "Z9"}, {"card": card}, {"id": "x" * 129, "card": card}):
        assert refusal(player.post(path, **body)) == (422, "invalid_request")
    for id in ("\\u0000", "\\ud800"):
        body = f'{{"id": "{id}", "card": "{card}"}}'
        json = {"content-type": "application/json"}
        assert refusal(player.request("POST", path, json, content=body))[0] == 422
    assert httpx.post(player.url + path, json={"id": "1", "card": card}).status_code == 401
    assert ok(player.get("/api/me/export"))["puzzle_tries"] == []


@pytest.mark.parametrize(
    ("path", "code"), [("nothing", "no_such_puzzle"), ("next?tip=nothing", "no_such_tip")]
)
def test_what_is_not_there(player, path, code):
    assert refusal(player.get(f"/api/puzzles/{path}")) == (404, code)
