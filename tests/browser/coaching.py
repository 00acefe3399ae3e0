"""What the tests of the coach's pages share."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.visitor import SIZES
from tests.support.client import ok

# Quick pauses would have the page ask for its analysis hundreds of times a second.
UNHURRIED = {"quick": False, "reduced_motion": "reduce"}


def arrive(visitor):
    """Open the home page, which makes a player, and return that player's API client."""
    with visitor.page.expect_response("**/api/players"):
        visitor.page.goto("/")
    return visitor.api


def play_solo(client, deal="7", hint=False):
    """The table, and the id of its first hand, played with the first legal card each time."""
    table = client.create(deal=deal)
    if hint:
        client.await_turn(table)
        ok(client.post(f"/api/tables/{table}/hint"))
    return table, client.finish_hand(table)["sheet"][0]["hand_id"]


def spare_the_coach(visitor):
    """For a test that passes by a review: judging its cards would take longer than the test."""
    visitor.page.route("**/api/hands/*/review*", lambda route: None)


def link(visitor, name):
    return visitor.page.get_by_role("link", name=name, exact=True)


def heading(visitor, name):
    return visitor.page.get_by_role("heading", name=name)


def rows(table):
    """The words in each cell of each row below the head."""
    cells = "rows => rows.map(row => [...row.cells].map(cell => cell.innerText))"
    found = table.locator("tbody tr, tfoot tr").evaluate_all(cells)
    return [[" ".join(cell.split()) for cell in row] for row in found]


def download(visitor, name):
    with visitor.page.expect_download() as started:
        link(visitor, name).first.click()
    return Path(started.value.path()).read_text(encoding="utf-8")


def copied(visitor):
    """Press Copy, and return what then pastes."""
    visitor.click("Copy")
    expect(visitor.page.get_by_text("Copied.")).to_be_visible()
    other = visitor.new_tab()
    other.set_content("<textarea></textarea>")
    other.focus("textarea")
    other.keyboard.press("ControlOrMeta+v")
    text = other.input_value("textarea")
    other.close()
    return text


def assert_presentable(visitor):
    """Nothing runs off the side of any window, and axe finds nothing."""
    before = visitor.page.viewport_size
    for width, height in SIZES:
        visitor.page.set_viewport_size({"width": width, "height": height})
        assert visitor.page.evaluate("document.documentElement.scrollWidth") == width
    visitor.page.set_viewport_size(before)
    assert visitor.axe_violations() == []
