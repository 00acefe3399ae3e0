"""The coach under a flood, with a freak deal, and when it loses a worker."""

from contextlib import suppress

import psutil
import pytest

from tests.coach.freak import freak_hand
from tests.coach.hands import random_hand
from tests.coach.pbn.sample import RECORD, TAGS
from tests.support.client import Client, eventually, ok, refusal
from tests.support.server import Server
from whist import Deal, Hand, Seat, coach
from whist.service.processes.budget import MOST_REVIEWS_EACH
from whist.service.processes.jobs import cards_json


@pytest.fixture
def server(tmp_path):
    """It judges ahead, and gives a deal up sooner than a real one."""
    database = f"sqlite:///{tmp_path / 'whist.db'}"
    with Server(database, judge_ahead=True, solver_seconds=2) as running:
        yield running


def review_path(player, hand):
    return f"/api/hands/{ok(player.post('/api/hands', **cards_json(hand)))['id']}/review"


def finished(player, path):
    return eventually(lambda: (review := ok(player.get(path)))["done"] and review, 200)


def test_a_flood_of_freak_deals_holds_up_nobody_else_and_is_remembered(server):
    flooder, other = Client(server.url), Client(server.url)
    paths = [review_path(flooder, freak_hand(8)) for _ in range(MOST_REVIEWS_EACH + 5)]
    last = [flooder.get(path) for path in paths][-1]
    assert refusal(last) == (429, "coach_busy") and int(last.headers["retry-after"]) > 0

    assert len(ok(flooder.request("POST", "/api/pbn", content=RECORD))["records"]) == 1
    ordinary = finished(other, review_path(other, random_hand(7, 4)))
    assert (len(ordinary["double_dummy"]), ordinary["failure"]) == (5, None)

    freak = finished(flooder, paths[0])
    assert (freak["double_dummy"], freak["failure"]["code"]) == (None, "too_hard")
    assert [(it["all_seen"], bool(it["grade"])) for it in freak["verdicts"]] == [(None, True)] * 2
    server.kill()
    server.start()
    assert ok(flooder.get(paths[0])) == freak


def test_a_lost_worker_is_told_and_is_not_held_against_the_deal(server):
    player = Client(server.url)
    path = review_path(player, random_hand(7))

    def failure():
        for worker in server.workers():
            with suppress(psutil.NoSuchProcess):
                worker.kill()
        return ok(player.get(path))["failure"]

    assert eventually(failure)["code"] == "interrupted"
    assert not ok(player.get(path))["done"]
    server.kill()
    server.start()
    assert ok(player.get(path))["failure"] is None


def test_cards_judged_during_the_hand_get_the_verdicts_that_they_would_have_had(server):
    player = Client(server.url)
    table = player.create(deal="7")
    player.act(table, "play", card=player.await_turn(table)["legal"][-1])
    player.await_turn(table)
    player.act(table, "take_back")
    view = player.finish_hand(table)
    review = finished(player, f"/api/hands/{view['sheet'][0]['hand_id']}/review")
    hand = Hand.start(Deal.from_number(7), view["plays"])
    for place in (0, -2):
        verdict = coach.judge_card(hand, coach.cards_of(hand, Seat.SOUTH)[place])
        assert review["verdicts"][place] == verdict.as_json()


def test_a_file_says_which_records_need_a_trump(player):
    def read(text, query=""):
        return player.request("POST", f"/api/pbn{query}", content=text)

    text = RECORD + "\n" + TAGS.replace("1S", "?")
    assert ok(read(text))["need_trump"] == [2]
    chosen = ok(read(text, "?trump=none"))
    assert ([it["trump"] for it in chosen["records"]], chosen["need_trump"]) == (["S", None], [])
    assert refusal(read(text, "?trump=X")) == (422, "invalid_request")
    assert (chosen["is_pbn"], ok(read("Dear all,"))["is_pbn"]) == (True, False)
