"""Accessibility, motion and weight."""

import pytest
from playwright.sync_api import expect

from tests.browser import screens
from tests.browser.legibility import EASIER, LARGEST, PLAIN, adopt, against_wcag, unreadable
from tests.support.client import eventually


def test_axe_finds_nothing_in_solo_play(visitor):
    def look_at(dialog):
        visitor.page.get_by_role("button", name=dialog).last.click()
        expect(visitor.dialog).to_be_visible()
        assert visitor.axe_violations() == []
        visitor.click("Close")

    visitor.open_deal(1002)
    visitor.play_card()
    visitor.await_turn()
    visitor.click("Hint")
    expect(visitor.page.locator(".hinted")).to_be_visible()
    assert visitor.axe_violations() == []
    for dialog in ("Settings", "Why?", "Last trick", "Menu", "Deal 1 002"):
        look_at(dialog)
    visitor.skip_to_result()
    assert visitor.axe_violations() == []
    for dialog in ("Show All Hands", "Score sheet"):
        look_at(dialog)
    visitor.page.goto("/")
    expect(visitor.page.get_by_text("Your unfinished tables")).to_be_visible()
    assert visitor.axe_violations() == []


@pytest.mark.parametrize(("tour", "last"), [(screens.home, "Settings"), (screens.bid, "bids")])
def test_the_largest_text_fits_and_high_contrast_is_enough(visitor, tour, last):
    """A sample. `benchmarks/legibility.py` does so for every screen, in every window."""
    for screen in tour(visitor):
        assert unreadable(visitor, LARGEST, [(375, 553), (820, 1180)]) == {}, screen
        assert against_wcag(visitor, EASIER) == [], screen
        adopt(visitor, PLAIN)
        if screen == last:
            break


@pytest.mark.parametrize(("wish", "moves"), [("reduce", False), ("no-preference", True)])
def test_cards_move_unless_motion_is_reduced(visit, wish, moves):
    visitor = visit(reduced_motion=wish)
    visitor.open_deal(1002)
    started = visitor.page.evaluate(
        """async () => {
          document.querySelector(".legal").click();
          await new Promise(queueMicrotask);
          return document.getAnimations().map((each) => each.effect.target.dataset.card);
        }"""
    )
    assert ("DJ" in started) if moves else started == []


def test_a_first_visit_is_light_and_asks_no_other_host(visit):
    visitor = visit(new=True)
    asked, requests = [], []
    visitor.page.on("request", lambda request: asked.append(request))
    visitor.page.on("requestfinished", lambda request: requests.append(request))

    def await_answers():
        """A file that has come may ask for others, so the count must also stand for a moment."""
        eventually(lambda: len(requests) == (visitor.page.wait_for_timeout(500) or len(asked)))

    visitor.page.goto("/")
    visitor.click("Play now")
    visitor.await_turn()
    await_answers()
    both_ways = sum(sum(request.sizes().values()) for request in requests)
    assert 100_000 < both_ways < 300_000

    # Nor do the rest of the pack and the dialogs, which follow, make a download of 300 kB.
    visitor.play_card()
    visitor.click("Menu")
    visitor.click("Close")
    eventually(lambda: visitor.cards() and sum("courts" in each.url for each in requests) >= 12)
    await_answers()
    sizes = [request.sizes() for request in requests]
    assert sum(size["responseHeadersSize"] + size["responseBodySize"] for size in sizes) < 300_000
    assert all(request.url.startswith(visitor.url) for request in requests)


def test_the_document_has_words_of_its_own_until_a_page_shows(visit):
    visitor = visit(new=True)
    held, words = visitor.hold_up("**/home/page.js"), visitor.page.get_by_text("Opening Whist…")
    visitor.page.goto("/", wait_until="commit")
    expect(words).to_be_visible()
    held().continue_()
    expect(visitor.button("Play now")).to_be_visible()
    expect(words).to_be_hidden()
