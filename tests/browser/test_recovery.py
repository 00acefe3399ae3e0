"""Reloads, a killed server and a dead line lose nothing."""

import json
import re
from datetime import datetime, timedelta

from playwright.sync_api import expect

from tests.browser.visitor import SIZES
from tests.support.client import eventually


def position(visitor):
    visitor.await_turn()
    return visitor.cards(".played, .held"), visitor.page.locator(".score-bar").inner_text()


def test_a_reload_or_a_closed_tab_comes_back_to_the_same_position(visitor):
    visitor.open_deal(1002)
    for _ in range(3):
        visitor.play_card()
        before = position(visitor)
    visitor.page.reload()
    assert position(visitor) == before

    visitor.page.close()
    visitor.page = visitor.new_tab()
    visitor.page.goto("/")
    entry = visitor.page.get_by_role("link", name="Continue")
    expect(entry).to_contain_text(re.compile(r"Us 0, them 0, game to 7 · \d+\s[A-Z][a-z]+"))
    entry.click()
    assert position(visitor) == before


def test_the_way_back_to_a_game_is_in_sight_in_every_window(visitor):
    visitor.open_deal(1002)
    table = visitor.table
    visitor.page.goto("/")
    way_back = visitor.page.get_by_role("link", name="Back to your game")
    for width, height in SIZES:
        visitor.page.set_viewport_size({"width": width, "height": height})
        expect(way_back).to_be_in_viewport(ratio=1)
        expect(visitor.button("Play now")).to_be_in_viewport(ratio=1)
    expect(way_back).to_have_attribute("href", f"/table/{table}")

    visitor.page.clock.set_fixed_time(datetime.now() + timedelta(days=2))
    visitor.page.reload()
    expect(visitor.page.get_by_role("link", name="Continue")).to_be_visible()
    expect(way_back).to_have_count(0)


def test_play_goes_on_after_the_server_is_killed(visit, server):
    visitor = visit(url=server.url)
    visitor.open_deal(1002)
    visitor.play_card()
    visitor.await_turn()
    server.kill()
    expect(visitor.status).to_contain_text("The server is away")
    card = visitor.play_card()
    server.start()
    visitor.await_turn()
    expect(visitor.status).not_to_contain_text("away")
    view = visitor.view
    assert card in view["plays"] and len(view["hand"]) == 11


def test_a_pending_card_outlives_a_reload(visitor):
    visitor.open_deal(1002)
    visitor.page.route("**/actions", lambda route: route.abort())
    visitor.click_card("D2")
    expect(visitor.status).to_contain_text("The server is away")
    visitor.page.goto("/")
    visitor.page.unroute("**/actions")
    visitor.page.go_back()
    expect(visitor.page.locator(".pile .card")).to_have_count(1)
    assert "D2" in visitor.view["plays"]


def test_an_action_whose_answer_is_lost_is_resent_and_applied_once(visitor):
    visitor.open_deal(1002)
    for _ in range(2):
        visitor.play_card()
        visitor.await_turn()
    sent = []

    def lose_first_answer(route):
        sent.append(route.request.post_data_json["id"])
        answer = route.fetch()
        route.abort() if len(sent) == 1 else route.fulfill(response=answer)

    visitor.page.route("**/actions", lose_first_answer)
    with visitor.page.expect_response("**/actions"):
        visitor.click("Take back")
    assert len(sent) == 2 and sent[0] == sent[1]
    assert len(visitor.view["hand"]) == 12


def test_a_refused_card_returns_to_the_hand(visitor):
    visitor.open_deal(1002)
    error = {"code": "stale", "message": "The table has moved on."}
    visitor.page.route("**/actions", lambda route: route.fulfill(status=409, json={"error": error}))
    visitor.page.evaluate("quickPauses = false")
    visitor.click_card("D2")
    expect(visitor.status).to_contain_text("The table has moved on.")
    assert "D2" in visitor.cards(".legal")


def test_a_socket_that_has_gone_silent_is_replaced(visitor):
    sockets = []

    def first_is_dead(socket):
        sockets.append(socket)
        if len(sockets) > 1:
            socket.connect_to_server()

    visitor.page.clock.install()
    visitor.page.route_web_socket("**/live", first_is_dead)
    visitor.page.goto("/deal/77")
    visitor.page.wait_for_selector(".held")
    eventually(lambda: visitor.page.clock.run_for(3000) or len(sockets) > 1)
    visitor.api.act(visitor.table, "play", card="HA")
    expect(visitor.page.locator(".held")).to_have_count(12)


def test_a_server_that_asks_for_patience_is_quoted(visitor):
    error = {"code": "storage_unavailable", "message": "The disk is full."}

    def refuse(socket):
        def answer(_ping):
            socket.send(json.dumps({"type": "error", "error": error}))
            socket.close(code=4503)

        socket.on_message(answer)

    visitor.page.clock.install()
    visitor.page.route_web_socket("**/live", refuse)
    visitor.page.goto("/deal/77")
    visitor.page.wait_for_selector(".held")
    eventually(
        lambda: visitor.page.clock.run_for(3000) or error["message"] in visitor.status.inner_text()
    )
    assert len(visitor.cards()) == 13
