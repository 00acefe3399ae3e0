"""Whatever failed to load while the line was down is tried again."""

from threading import Event

import pytest
from playwright.sync_api import expect

from tests.browser.coaching import spare_the_coach


@pytest.fixture
def visitor(visit):
    """Who has none of the files that are to be lost."""
    return visit(new=True)


def drop(visitor, pattern):
    """Loses every request for the pattern, until the function that is returned is called."""
    # The route stays: a request that is made just as its route is removed may never be answered.
    mended = Event()
    visitor.page.route(
        pattern, lambda route: route.fallback() if mended.is_set() else route.abort()
    )
    return mended.set


def finish_the_first_trick(visitor):
    visitor.play_card()
    visitor.await_turn()


@pytest.mark.parametrize("lost", ["dialogs/sheet.js", "css/dialogs.css"])
def test_the_dialogs_open_though_a_part_of_them_was_lost(visitor, lost):
    visitor.open_deal(1002)
    mend = drop(visitor, f"**/{lost}")
    with visitor.page.expect_event("requestfailed"):
        finish_the_first_trick(visitor)
    hand = visitor.cards()
    mend()
    visitor.click("Last trick")
    expect(visitor.dialog.get_by_role("img")).to_have_count(4)
    expect(visitor.dialog.get_by_role("list")).to_have_css("display", "flex")
    visitor.click("Close")
    visitor.click("Why?")
    expect(visitor.dialog).to_contain_text("Trick 1")
    assert visitor.cards() == hand


def test_a_dialog_asked_for_offline_opens_when_the_line_is_back(visitor):
    visitor.open_deal(1002)
    visitor.page.evaluate("window.sameDocument = true")
    visitor.context.set_offline(True)
    visitor.click("Menu")
    expect(visitor.dialog).to_contain_text("Whist cannot be reached")
    visitor.context.set_offline(False)
    expect(visitor.button("New game")).to_be_visible()
    assert visitor.page.evaluate("window.sameDocument")


@pytest.mark.parametrize("lost", ["**/*", "**/api/hands/*"])
def test_a_page_opens_by_itself_when_the_line_is_back(visitor, lost):
    visitor.open_deal(1002)
    visitor.skip_to_result()
    spare_the_coach(visitor)
    mend = drop(visitor, lost)
    visitor.page.get_by_role("link", name="Review").click()
    notice = visitor.page.get_by_role("alert").or_(visitor.page.get_by_role("status"))
    expect(notice.filter(has_text="Whist cannot be reached")).to_be_visible()
    mend()
    expect(visitor.page.locator(".board")).to_be_visible()


def test_a_module_that_is_gone_for_good_costs_one_reload_and_no_more(visitor):
    loads = []
    visitor.page.on("request", lambda request: request.is_navigation_request() and loads.append(1))
    drop(visitor, "**/learn/contents.js")
    visitor.page.goto("/learn", wait_until="commit")
    expect(visitor.button("Try again")).to_be_visible()
    assert len(loads) == 2


def test_a_court_card_gets_its_picture_when_the_line_is_back(visitor):
    mend = drop(visitor, "**/courts/DJ.svg")
    with visitor.page.expect_event("requestfailed"):
        visitor.open_deal(1002)
    with visitor.page.expect_response("**/courts/DJ.svg"):
        mend()
