"""The other tests run Chromium. Most tablets are iPads, whose every browser is WebKit."""

import pytest

from tests.browser.engines import firefox, webkit
from tests.support.client import eventually

# Gathers failures, and cuts the pauses short. It lasts, since no link loads the document again.
PREPARE = """() => {
  window.failures = [];
  addEventListener("error", (event) => failures.push(event.message));
  addEventListener("unhandledrejection", (event) => failures.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => failures.push(event.violatedDirective));
  console.error = (failure) => failures.push(String(failure));
  const wait = setTimeout;
  window.setTimeout = (action, ms = 0) => wait(action, ms < 3000 ? ms / 100 : ms);
}"""

# A point near the element's top left corner, which on a card is the part that is never covered.
POINT = """([selector, words]) => {
  const all = [...document.querySelectorAll(selector)];
  const found = all.find((it) => it.textContent.includes(words));
  found?.scrollIntoView({ block: "nearest" });
  const box = found?.getBoundingClientRect();
  return box ? [box.x + box.width * 0.15, box.y + box.height * 0.3] : null;
}"""


class Tablet:
    def __init__(self, browser, url):
        self.browser, self.url = browser, url

    def open(self, path):
        def is_a_new_document():
            self.browser.goto(self.url + path)
            return self.browser.evaluate("() => !window.failures")

        # Firefox may report an arrival while the last test's document still shows.
        eventually(is_a_new_document, 60)
        self.browser.evaluate(PREPARE)

    def shows(self, selector, words=""):
        return self.browser.evaluate(POINT, [selector, words])

    def wait_for(self, selector, words=""):
        return eventually(lambda: self.shows(selector, words), 60)

    def click(self, selector, words=""):
        self.browser.click_at(*self.wait_for(selector, words))

    def click_until(self, clicked, outcome):
        """A card may move from under the pointer, and a quick second click counts for nothing."""

        def attempt():
            if point := self.shows(*clicked):
                self.browser.click_at(*point)
            return self.shows(*outcome)

        eventually(attempt, 180)


@pytest.fixture(scope="module", params=[firefox, webkit])
def engine(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("home")) as browser:
        yield browser


@pytest.fixture
def tablet(engine, shared_server):
    yield Tablet(engine, shared_server.url)
    assert engine.evaluate("() => failures") == []


def test_a_hand_is_played_from_the_home_page_to_its_result(tablet):
    tablet.open("/")
    tablet.click("button", "Play now")
    tablet.wait_for(".held.legal")
    in_the_window = """() => [...document.querySelectorAll(".held, .laid")].filter((card) => {
      const { left, top, right, bottom, height } = card.getBoundingClientRect();
      return left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight && height > 56;
    }).length"""
    assert tablet.browser.evaluate(in_the_window) >= 13
    tablet.click_until([".held.legal"], [".result", "win the"])


def test_the_guides_open_after_click_back_click(tablet):
    tablet.open("/learn")
    click_back_click = """async (href) => {
      const click = () => document.querySelector(`a[href="${href}"]`).click();
      click();
      await new Promise((resolve) => setTimeout(resolve));
      history.back();
      await new Promise((resolve) => addEventListener("popstate", resolve, { once: true }));
      while (!document.querySelector(`.guides`)) await new Promise(requestAnimationFrame);
      click();
    }"""
    tablet.wait_for(".guides")
    for topic in ("how-to-play", "strategy", "variations", "glossary", "fair"):
        tablet.browser.evaluate(click_back_click, f"/learn/{topic}")
        tablet.wait_for(".lesson-end")
        tablet.browser.evaluate("() => history.back()")
        # Firefox would take a step back that is still under way for the end of the next `goto`.
        tablet.wait_for(".guides")


def test_the_guided_hand_begins(tablet):
    tablet.open("/learn/first-hand")
    tablet.click_until([".lesson-steps .primary"], [".held.hinted"])
    tablet.click_until([".held.hinted"], [".status.yours", "They go on your side's pile"])
