"""Reviews and progress on a server whose solver does not work, and once it does."""

import pytest

from tests.coach.hands import random_hand
from tests.support.client import Client, eventually, ok
from tests.support.server import Server
from tests.support.solvers import spoilt_solver
from whist import Seat, coach
from whist.service.processes.jobs import cards_json


def finished(player, path):
    return eventually(lambda: (review := ok(player.get(path)))["done"] and review, 100)


def restart(server, prepare):
    server.kill()
    server.prepare = prepare
    server.start()


def verdicts(judge, hand, seat):
    return [judge(hand, index).as_json() for index in coach.cards_of(hand, seat)]


@pytest.fixture
def spoilt(tmp_path):
    return spoilt_solver(tmp_path)


def test_a_review_ends_without_the_solver_and_is_completed_with_it(database, spoilt):
    server, hand = Server(database), random_hand(7, 8)
    server.prepare = spoilt
    with server:
        player = Client(server.url)
        hand_id = ok(player.post("/api/hands", **cards_json(hand)))["id"]
        path = f"/api/hands/{hand_id}/review"
        review = finished(player, path)
        assert (review["double_dummy"], review["failure"]["code"]) == (None, "no_solver")
        assert "does not start" in review["failure"]["message"]
        assert review["verdicts"] == verdicts(coach.verdict_without_hindsight, hand, Seat.SOUTH)

        restart(server, None)
        whole = finished(player, path)
        assert (whole["double_dummy"], whole["failure"]) == (coach.double_dummy(hand), None)
        assert whole["verdicts"] == verdicts(coach.judge_card, hand, Seat.SOUTH)

        # What was made with the solver outlasts it.
        restart(server, spoilt)
        west = finished(player, f"{path}?seat=W")
        assert (west["double_dummy"], west["failure"]["code"]) == (
            whole["double_dummy"],
            "no_solver",
        )
        assert ok(player.get(path)) == whole


def test_hard_plays_on_and_progress_catches_up_without_the_solver_and_again_with_it(
    tmp_path, spoilt
):
    def catch_up():
        eventually(lambda: not ok(player.get("/api/me/progress"))["pending"], 100)
        return ok(player.get(f"/api/hands/{hand}/review"))

    server = Server(f"sqlite:///{tmp_path / 'whist.db'}")
    server.prepare = spoilt
    with server:
        player = Client(server.url)
        hand = player.finish_hand(player.create(level="hard", deal="7"))["sheet"][0]["hand_id"]
        before = catch_up()
        assert before["done"] and [it["all_seen"] for it in before["verdicts"]] == [None] * 13
        restart(server, None)
        after = catch_up()
        assert after["done"] and all(it["all_seen"] for it in after["verdicts"])
        assert [it["from_view"] for it in after["verdicts"]] == [
            it["from_view"] for it in before["verdicts"]
        ]
