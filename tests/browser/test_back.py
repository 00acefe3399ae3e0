"""The Back button returns to the reader's place."""

from playwright.sync_api import expect

from tests.browser.coaching import spare_the_coach

PHONE = (360, 640)


def scroll_to(visitor, top):
    visitor.page.evaluate("top => scrollTo(0, top)", top)
    await_scroll(visitor, top)


def await_scroll(visitor, top):
    visitor.page.wait_for_function("top => Math.abs(scrollY - top) < 5", arg=top)


def follow(visitor, address):
    """Follows a link without scrolling to it."""
    visitor.page.locator(f"a[href='{address}']").first.dispatch_event("click")


def test_back_and_forward_return_to_the_place_in_a_lesson(visit):
    visitor = visit(size=PHONE)
    visitor.page.goto("/learn/strategy")
    expect(visitor.page.get_by_role("heading", level=2).first).to_be_visible()
    scroll_to(visitor, 2000)
    follow(visitor, "/learn")
    expect(visitor.page.get_by_role("heading", level=1)).to_have_text("Learn Whist")
    await_scroll(visitor, 0)
    scroll_to(visitor, 150)
    visitor.page.wait_for_function("() => history.state?.place?.top === 150")
    visitor.page.go_back()
    await_scroll(visitor, 2000)
    visitor.page.go_forward()
    await_scroll(visitor, 150)
    visitor.page.reload()
    await_scroll(visitor, 150)


def test_back_returns_to_an_opened_game_in_progress(visit):
    visitor = visit(size=PHONE)
    visitor.open_deal(1002)
    visitor.look_away()
    player = visitor.api
    player.finish_hand(visitor.table)
    player.finish_hand(player.create())
    spare_the_coach(visitor)
    visitor.page.goto("/progress")
    older = visitor.page.locator("details:has(.past-hands)").last
    older.locator("summary").click()
    review = older.get_by_role("link", name="Review")
    review.scroll_into_view_if_needed()
    review.click()
    expect(visitor.page.locator(".board")).to_be_visible()
    visitor.page.go_back()
    expect(review).to_be_in_viewport()
    player.delete()  # Or the coach goes on judging both hands, at the next tests' cost.
