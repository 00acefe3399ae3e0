"""A family keeps score on a phone, and another phone follows."""

from playwright.sync_api import expect

from tests.browser.geometry import in_each_window, spilling
from tests.browser.legibility import LARGEST, PLAIN, adopt, unreadable
from tests.browser.visitor import SIZES
from tests.support.client import Client, ok

BOUNCE = """(button) => new Promise((resolve) => {
  // The finger lands again just after the next question has come up.
  new MutationObserver(() => setTimeout(() => resolve(button.click()), 100))
    .observe(document.querySelector(".pad-question"), { subtree: true, characterData: true });
  button.click();
})"""


def test_a_game_is_scored_corrected_and_followed_over_a_bad_line(visit):
    scorer, follower = visit(size=(375, 553)), visit()
    page = scorer.page

    def tap(*names):
        for name in names:
            page.get_by_role("button", name=name, exact=True).click()

    page.goto(scorer.url)
    scorer.click_under_more("Score pad")
    page.get_by_role("radio", name="Contract").check()
    page.get_by_role("radiogroup", name="Players", exact=True).get_by_label("3").check()
    page.get_by_text("House rules").click()
    page.get_by_role("radio", name="1", exact=True).check()
    for place, name in enumerate(["Ann", "<i>Ben", "Cy"], 1):
        page.get_by_label(f"Player {place}").fill(name)
    tap("Start scoring", "Cy", "Hearts")
    page.get_by_role("button", name="1", exact=True, disabled=False).evaluate(BOUNCE)
    expect(page.get_by_role("heading", name="What does <i>Ben bid?")).to_be_visible()

    page.route("**/changes", lambda route: route.abort())
    tap("0")
    expect(page.get_by_text("Your tap is kept")).to_be_visible()
    expect(page.get_by_role("button", pressed=True)).to_have_text("0")
    page.reload()
    page.unroute("**/changes")
    expect(page.get_by_text("Cy dealt, and may not bid 0.")).to_be_visible()
    expect(page.get_by_role("button", name="0", exact=True)).to_be_disabled()

    tap("Let others follow")
    follower.page.goto(page.get_by_label("The link").input_value())
    tap("Close", "1", "1", "0", "1")
    expect(page.get_by_role("alert")).to_have_text("The tricks add up to 2, but this hand has 1.")
    tap("Cy took 1", "0")
    expect(follower.page.get_by_text("Ann wins")).to_be_visible()
    expect(follower.page.locator(".pad-undo, .pad-lines button")).to_have_count(0)
    assert scorer.axe_violations() == []

    tap("Correct hand 1", "Ann bid 1", "0")
    expect(page.get_by_text("no longer fits")).to_be_visible()
    tap("Undo Ann bid 0")
    page.get_by_role("link", name="Play again").click()
    expect(page.get_by_label("Player 2")).to_have_value("<i>Ben")
    expect(page.get_by_role("row", name="Ann 1 1")).to_be_visible()


def test_a_long_sheet_shows_all_seven_players_and_the_home_page_leads_back(visit):
    visitor = visit()
    page, api = visitor.page, Client(visitor.url)
    visitor.become(api)
    names = ["Grandma Josephine", "Christopher-James", "Great Uncle Bartholomew", "Zoë", "W" * 20]
    asked = {"game": "contract", "names": [*names, "Al", "Jo"], "rules": {"up_again": True}}
    sheet = ok(api.post("/api/pads", **asked))
    while (hand := sheet["hand"])["number"] < 13:
        question = hand["questions"][-1]
        allowed = [it["value"] for it in question["options"] if not it["barred"]]
        value = allowed[-1 if question["key"] == "tricks:1" else 0]
        entry = {"type": "enter", "hand": hand["number"], "key": question["key"], "value": value}
        path = f"/api/pads/{sheet['id']}/changes"
        sheet = ok(api.post(path, **entry, version=sheet["version"]))
    assert max(side["total"] for side in sheet["sides"]) > 100

    page.goto(f"/pad/{sheet['id']}")
    expect(page.locator("tfoot")).to_contain_text("Zoë")
    cut = in_each_window(visitor, lambda: spilling(visitor, ".pad-width, .pad-lines :is(th, td)"))
    assert cut == {it: [] for it in SIZES}
    assert visitor.axe_violations() == []
    assert unreadable(visitor, LARGEST, [(375, 553)]) == {}
    adopt(visitor, PLAIN)
    page.goto(visitor.url)
    page.get_by_role("link", name="Go on with your score pad").click()
    expect(page.get_by_role("link", name="after 12 hands")).to_be_visible()
