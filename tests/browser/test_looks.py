"""Window sizes, accessibility, motion and weight."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import SIZES
from tests.support.client import eventually, play_cards, seat_four

# Everything that does not fit, lies over a card, or is too small to tap.
_FAULTS = """() => {
  const faults = [];
  const all = (selector) => [...document.querySelectorAll(selector)].filter(
    (element) => element.checkVisibility({ visibilityProperty: true }));
  const box = (element) => element.getBoundingClientRect();
  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push("scrolls");

  for (const element of all(".table > *, .card, .plate, .button:not(.phrases *)")) {
    const { left, top, right, bottom } = box(element);
    if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1)
      faults.push(`outside: ${element.className}`);
  }
  for (const card of all(".held .card, .played .card")) {
    for (const other of all(".status, .actions, .chat, .chat-log, .plate, .pile")) {
      const [a, b] = [box(card), box(other)];
      const gap = Math.max(b.left - a.right, a.left - b.right, b.top - a.bottom, a.top - b.bottom);
      if (gap < -1) faults.push(`${other.className} meets ${card.ariaLabel}`);
    }
  }
  for (const card of all(".held")) {
    const { left, top } = box(card);
    const reached = (x, y) => card.contains(document.elementFromPoint(left + x, top + y));
    if (!reached(4, 8) || !reached(36, 44)) faults.push(`a sliver: ${card.ariaLabel}`);
  }
  for (const element of all(".status, .slip")) {
    if (element.scrollHeight > element.clientHeight + 1) faults.push(`cut: ${element.innerText}`);
  }
  return faults;
}"""


def faults_by_size(visitor):
    faults = {}
    for width, height in SIZES:
        visitor.page.set_viewport_size({"width": width, "height": height})
        visitor.page.evaluate("new Promise(requestAnimationFrame)")
        faults[width, height] = visitor.page.evaluate(_FAULTS)
    return {size: found for size, found in faults.items() if found}


def sit_in(visitor, client, table):
    """Open a table in the browser as a player that the API made."""
    key = client.post("/api/me/move-link").json()["link"].split("#")[1]
    visitor.page.goto(f"/move#{key}")
    visitor.click("Bring my games here")
    visitor.page.locator(f"a[href='/table/{table}']").first.click()


@pytest.mark.parametrize("large", [False, True])
def test_the_table_fits_every_window(visitor, large):
    rules = {"target": 5, "honours": True, "trump": "turned", "rubber": True}
    visitor.remember(largeCards=large, rules=rules)
    visitor.open_deal(1002)
    assert faults_by_size(visitor) == {}
    visitor.api.finish_game(visitor.table)
    visitor.skip_to_result()
    assert faults_by_size(visitor) == {}


def test_chat_covers_no_card_and_shifts_nothing(visit, shared_server):
    table, people = seat_four(shared_server.url)
    turn = play_cards(table, people, 3)["turn"]
    visitor = visit(size=SIZES[0])
    sit_in(visitor, people[turn], table)
    visitor.await_turn()
    felt = visitor.page.locator(".felt").bounding_box()
    for person in people.values():
        person.act(table, "chat", text="A long story about last week. " * 10)
    visitor.click("Chat")
    expect(visitor.page.locator(".chat-log p")).to_have_count(4)
    assert visitor.page.locator(".felt").bounding_box() == felt
    assert faults_by_size(visitor) == {}
    visitor.page.set_viewport_size({"width": 360, "height": 640})
    visitor.click("Close")
    assert faults_by_size(visitor) == {}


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


def test_a_first_visit_is_light_and_asks_no_other_host(visitor):
    requests = []
    visitor.page.on("requestfinished", lambda request: requests.append(request))
    visitor.page.goto("/")
    visitor.click("Play now")
    visitor.await_turn()
    visitor.page.wait_for_load_state("networkidle")
    both_ways = sum(sum(request.sizes().values()) for request in requests)
    assert 100_000 < both_ways < 300_000

    # Nor do the rest of the pack and the dialogs, which follow, make a download of 300 kB.
    visitor.play_card()
    visitor.click("Menu")
    visitor.click("Close")
    eventually(lambda: visitor.cards() and sum("courts" in each.url for each in requests) >= 12)
    sizes = [request.sizes() for request in requests]
    assert sum(size["responseHeadersSize"] + size["responseBodySize"] for size in sizes) < 300_000
    assert all(request.url.startswith(visitor.url) for request in requests)
