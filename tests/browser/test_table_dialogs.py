"""What the table's dialogs say is so."""

import hashlib

from playwright.sync_api import expect

from tests.browser.visitor import SIZES
from tests.support.client import play_cards, seat_four


def test_deal_on_the_score_sheet_shows_that_hands_number_and_seal(visit, shared_server):
    table, people = seat_four(shared_server.url)
    number = play_cards(table, people)["deal_number"]
    visitor = visit(size=SIZES[0])
    visitor.open_as(people["S"], table)
    visitor.click_under_more("Score sheet")
    expect(visitor.dialog.get_by_role("rowheader")).to_have_text("1", use_inner_text=True)
    visitor.click("Deal")
    expect(visitor.dialog).to_contain_text(hashlib.sha256(number.encode()).hexdigest())
    assert visitor.dialog.locator("b.digits").inner_text().split() == f"{int(number):,}".split(",")
    visitor.click("Close")
    expect(visitor.dialog.get_by_role("heading")).to_have_text("Score sheet")
    assert visitor.table == table


def test_in_a_rubber_new_rules_are_promised_for_the_next_rubber(visitor):
    visitor.remember(rules={"target": 5, "honours": False, "trump": "turned", "rubber": True})
    visitor.open_deal(1002)
    visitor.click("Settings")
    visitor.page.get_by_role("switch", name="Honours").check()
    expect(visitor.dialog).to_contain_text("The new rules start with the next rubber.")


def test_why_keeps_the_hands_secrets_while_its_end_is_still_being_shown(visitor):
    visitor.open_deal(1002)
    api, table = visitor.api, visitor.table
    in_play = api.get(f"/api/tables/{table}/why").json()["reasons"]
    visitor.click("Menu")  # The page waits, while the server plays to the end.
    expect(visitor.dialog).to_be_visible()
    api.finish_hand(table)
    visitor.page.evaluate("quickPauses = false")
    visitor.click("Close")
    with visitor.page.expect_response("**/api/tables/*/why*") as answer:
        visitor.click("Why?")
    told = answer.value.json()["reasons"]
    assert told[: len(in_play)] == in_play
    assert len(told) < 39
    expect(visitor.dialog).to_contain_text(in_play[0]["reason"])
