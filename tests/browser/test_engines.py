"""Sitting down with an outside engine."""

import pytest
from playwright.sync_api import expect

from tests.support.engines import engine_flags
from tests.support.server import Server


@pytest.fixture(scope="module")
def with_bots(tmp_path_factory):
    database = f"sqlite:///{tmp_path_factory.mktemp('engines')}/whist.db"
    with Server(database, *engine_flags("wordy", "illegal")) as server:
        yield server


def role(visitor, name):
    return visitor.page.get_by_role("radiogroup", name=name)


def test_a_bot_is_chosen_quoted_and_replaced_when_it_fails(visit, with_bots):
    visitor = visit(with_bots.url)
    page = visitor.page
    page.goto(with_bots.url)
    page.get_by_role("button", name="Settings").click()
    role(visitor, "Partner").get_by_role("radio", name="wordy").check()
    role(visitor, "Opponents").get_by_role("radio", name="illegal").check()
    expect(visitor.dialog).to_contain_text("takes that seat in every game that it plays")
    assert visitor.axe_violations() == []
    visitor.click("Close")
    expect(page.locator(".welcome")).to_contain_text("With wordy against illegal")
    visitor.click("Play now")
    expect(page.locator("[data-seat=N] .engine")).to_have_text("wordy")

    said = ""
    while "illegal tried a move that is not allowed. Normal plays for it" not in said:
        if said:
            visitor.play_card()
        visitor.await_turn()
        said = visitor.status.inner_text()
    expect(page.locator("[data-seat=W] .engine")).to_have_text("Normal")
    visitor.play_card()
    visitor.await_turn()
    expect(visitor.status).not_to_contain_text("illegal")
    visitor.click("Why?")
    expect(visitor.dialog).to_contain_text("wordy says: <b>finesse</b> longlong")
    expect(visitor.dialog).to_contain_text("have not been checked")
    expect(visitor.dialog).to_contain_text("illegal tried a move that is not allowed.")

    visitor.look_away()
    visitor.api.finish_hand(visitor.table)
    page.goto(f"{with_bots.url}/progress")
    expect(page.get_by_text("Play with a bot belongs to no level")).to_be_visible()
    expect(page.get_by_role("heading", name="Luck")).to_have_count(0)


def test_a_remembered_bot_that_is_gone_leaves_no_trace(visitor, shared_server):
    visitor.remember(partner="gone", opponents="gone")
    page = visitor.page
    page.goto(shared_server.url)
    with page.expect_response("**/api/engines"):
        page.get_by_role("button", name="Settings").click()
    expect(role(visitor, "Computer level")).to_be_visible()
    expect(role(visitor, "Partner")).to_have_count(0)
    visitor.click("Close")
    expect(page.locator(".welcome")).to_contain_text("Normal computer players")
    visitor.click("Play now")
    visitor.await_turn()
    assert "engines" not in visitor.view
