"""The review of a hand."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.coaching import (
    UNHURRIED,
    assert_presentable,
    copied,
    download,
    heading,
    link,
    play_solo,
)
from tests.browser.family import Friends
from tests.browser.geometry import in_each_window
from tests.browser.visitor import SIZES
from tests.support.client import Client, eventually, ok, play_cards, seat_four
from whist import Card
from whist.coach.pbn import read_pbn

# Playing the first legal card, South leads a losing diamond to the eleventh trick with two good
# clubs in hand. That costs all three tricks however the hidden cards lie, so any judge finds it.
BLUNDERED = "68"

# The held cards whose rank or suit lies under another card.
_HIDDEN = """() => [...document.querySelectorAll(".open-card .card")]
  .filter((card) => [0.2, 0.5].some((down) => {
    const { left, top, width, height } = card.getBoundingClientRect();
    const found = document.elementFromPoint(left + width * 0.25, top + height * down);
    return found?.closest(".card") !== card;
  })).map((card) => card.ariaLabel)"""

# In Trick by trick, the words that are broken over two lines, and the cards wider than a column.
_CROWDED = """() => {
  const broken = [...document.querySelectorAll(".trick-list bdi")].flatMap(({ firstChild }) =>
    [...firstChild.data.matchAll(/\\w+/g)].filter(({ 0: word, index }) => {
      const range = new Range();
      range.setStart(firstChild, index);
      range.setEnd(firstChild, index + word.length);
      return new Set([...range.getClientRects()].map(({ top }) => top)).size > 1;
    }).map(([word]) => word));
  const wide = [...document.querySelectorAll(".trick-list td .card-tag")]
    .filter((tag) => tag.offsetWidth + 2 > tag.closest("td").offsetWidth);
  return [...broken, ...wide.map((tag) => tag.innerText)];
}"""


@pytest.fixture(scope="module")
def played(shared_server):
    """A player, their table and its hand, which is judged once for all these tests."""
    player = Client(shared_server.url)
    return player, *play_solo(player, BLUNDERED)


@pytest.fixture(scope="module")
def reviewed(played):
    """A stranger's hand, and its finished review."""
    player, _, hand = played
    eventually(lambda: ok(player.get(f"/api/hands/{hand}/review"))["done"], seconds=90)
    return ok(player.get(f"/api/hands/{hand}")), ok(player.get(f"/api/hands/{hand}/review"))


def slider(visitor):
    return visitor.page.get_by_role("slider")


def expect_step(visitor, hand, step):
    """The chart and the table both stand after so many cards."""
    expect(slider(visitor)).to_have_attribute("aria-valuenow", str(step))
    trick = hand["plays"][max(step - 1, 0) // 4 * 4 : step]
    shown = visitor.page.locator(".played .card").evaluate_all("all => all.map(e => e.ariaLabel)")
    assert sorted(shown) == sorted(Card(card).label for card in trick)
    assert visitor.page.locator(".open-card").count() == 52 - step


def test_a_hand_leads_to_its_review_and_to_another_try(visit, played):
    player, table, hand = played
    visitor = visit(**UNHURRIED)
    visitor.open_as(player, table)
    # The coach may have all but finished, so its answers are held back.
    asked = visitor.hold_up("**/api/hands/*/review*")
    link(visitor, "Review").click()
    expect(visitor.page.get_by_role("progressbar")).to_be_visible()
    visitor.click("My next card")
    button = visitor.button("Next").bounding_box()
    asked().continue_()

    moments = visitor.page.locator(".moment")
    expect(moments.first).to_be_visible(timeout=90_000)
    assert visitor.button("Next").bounding_box() == pytest.approx(button, abs=1)
    review = ok(player.get(f"/api/hands/{hand}/review"))
    assert moments.count() == len(review["key_moments"])
    first = next(it for it in review["verdicts"] if it["index"] == review["key_moments"][0])
    better = first["from_view"]["instead"] or first["all_seen"]["best"][0]
    expect(moments.first.get_by_role("img", name=Card(better).label)).to_be_visible()

    moments.first.get_by_role("button", name="Try again from here").click()
    assert visitor.view["practice"]["cards_played"] == first["index"]
    assert {first["card"], better} <= set(visitor.view["legal"])
    visitor.skip_to_result()
    expect(link(visitor, "Review this try")).to_be_visible()
    link(visitor, "Back to the review").click()
    expect(slider(visitor)).to_have_attribute("aria-valuenow", str(first["index"] + 1))
    expect(visitor.button("Next")).to_be_in_viewport()

    last = review["verdicts"][-1]
    last["sentence"] = "It was South's last card."  # As older reviews are stored.
    visitor.page.route("**/api/hands/*/review*", lambda route: route.fulfill(json=review))
    visitor.page.goto(f"/review/{hand}?card={last['index'] + 1}")
    expect(visitor.page.locator(".commentary")).to_contain_text("It was your last card.")


def test_the_keyboard_steps_through_and_the_verdicts_stay_apart(visit, reviewed):
    hand, review = reviewed
    visitor = visit(**UNHURRIED)
    visitor.page.goto(f"/review/{hand['id']}")
    expect_step(visitor, hand, 0)
    expect(visitor.page.get_by_role("main")).to_be_focused()
    for key, step in [
        ("ArrowLeft", 0),
        ("ArrowRight", 1),
        ("Shift+ArrowRight", 4),
        ("ArrowRight", 5),
        ("End", 52),
        ("ArrowRight", 52),
        ("Shift+ArrowLeft", 48),
        ("Home", 0),
    ]:
        visitor.page.keyboard.press(key)
        expect_step(visitor, hand, step)

    known, seen = visitor.page.locator(".verdict").nth(0), visitor.page.locator(".verdict").nth(1)
    visitor.button("South's next card").focus()
    for verdict in review["verdicts"]:
        visitor.page.keyboard.press("Enter")
        expect_step(visitor, hand, verdict["index"] + 1)
        assert "From what South knew" in known.inner_text()
        assert verdict["grade"].replace("forced", "no choice").capitalize() in known.inner_text()
        assert "With all cards seen" in seen.inner_text()
        assert ("cost nothing" in seen.inner_text()) == (verdict["all_seen"]["cost"] == 0)
        assert verdict["grade"] != "forced" or "South's" in known.inner_text()
        assert ("Unlucky" in seen.inner_text()) == (
            (verdict["grade"], verdict["verdict"]) == ("sound", "unlucky")
        )


def test_touch_steps_through_and_the_chart_has_words(visit, reviewed):
    hand, review = reviewed
    visitor = visit(size=(820, 1180), has_touch=True, **UNHURRIED)
    visitor.page.goto(f"/review/{hand['id']}")
    visitor.button("Next").tap()
    expect_step(visitor, hand, 1)

    slider(visitor).tap(position={"x": slider(visitor).bounding_box()["width"] * 50 / 52, "y": 20})
    expect_step(visitor, hand, 50)
    chart = review["double_dummy"]
    expect(slider(visitor)).to_have_attribute("aria-valuetext", re.compile(f"take {chart[50]} "))
    visitor.page.get_by_text("The chart in words").click()
    told = re.findall(r"that to (\d+)", visitor.page.locator(".chart").inner_text())
    assert told == [str(chart[at]) for at in range(1, 53) if chart[at] != chart[at - 1]]

    plot = slider(visitor).bounding_box()
    slider(visitor).hover(position={"x": 5, "y": 20})
    visitor.page.mouse.down()
    visitor.page.mouse.move(plot["x"] + plot["width"] / 2, plot["y"] - 30, steps=3)
    visitor.page.mouse.up()
    expect_step(visitor, hand, 26)

    visitor.page.locator(".board").scroll_into_view_if_needed()
    board = visitor.page.locator(".board").bounding_box()
    touch = visitor.context.new_cdp_session(visitor.page)
    for kind, across in [("touchStart", [400]), ("touchMove", [300]), ("touchEnd", [])]:
        points = [{"x": x, "y": board["y"] + 200} for x in across]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect_step(visitor, hand, 27)


def test_every_card_shows_in_every_window(visit, reviewed):
    hand, _ = reviewed
    visitor = visit(**UNHURRIED)
    visitor.page.goto(f"/review/{hand['id']}")
    expect(visitor.page.locator(".moment").first).to_be_visible()
    for width, height in (1280, 800), (1366, 650), (1024, 690), (1440, 900):
        visitor.page.set_viewport_size({"width": width, "height": height})
        expect(visitor.page.locator(".board")).to_be_in_viewport(ratio=0.99)
        expect(visitor.page.locator(".moment").first).to_be_in_viewport(ratio=0.99)
    for width, height in SIZES:
        visitor.page.set_viewport_size({"width": width, "height": height})
        visitor.button("Show me").first.click()
        expect(visitor.page.locator(".board")).to_be_in_viewport(ratio=0.99)
        expect(visitor.button("Next")).to_be_in_viewport(ratio=0.99)
        visitor.click("Start")
        assert visitor.page.evaluate(_HIDDEN) == []
    visitor.button("Show me").first.click()
    assert_presentable(visitor)


def test_reasons_another_seat_the_link_and_the_export(visit, reviewed):
    hand, _ = reviewed
    reason = next(it for it in hand["reasons"] if it["seat"] == "W" and it["index"] > 40)
    visitor = visit(**UNHURRIED)
    visitor.page.goto(f"/review/{hand['id']}?card={reason['index'] + 1}")
    expect(visitor.page.locator(".commentary")).to_contain_text(reason["reason"])
    assert list(read_pbn(download(visitor, "Export PBN")).records[0].hand.plays) == hand["plays"]
    assert copied(visitor) == f"{visitor.url}/review/{hand['id']}"

    visitor.click("Judge West's cards")
    expect(heading(visitor, "From what West knew")).to_be_visible(timeout=90_000)
    expect(visitor.page.locator(".seat.near")).to_contain_text("West")
    visitor.click("Play this deal as West")
    assert sorted(visitor.view["hand"]) == sorted(hand["hands"]["W"])


def test_a_hand_of_contract_whist_is_reviewed_with_its_bids(visit, shared_server):
    player = Client(shared_server.url)
    table = player.create(game="contract", level="easy", deal="12", rules={"players": 3})
    view = player.finish_hand(table)
    visitor = visit(size=(375, 553), **UNHURRIED)
    visitor.open_as(player, table)
    link(visitor, "Review").last.click()
    expect(visitor.page.locator(".open-card")).to_have_count(21)
    visitor.click("My next move")
    bid = view["sheet"][0]["bids"][view["seat"]]
    expect(heading(visitor, f"You bid {bid}")).to_be_visible()
    expect(visitor.page.locator(".seat.near .figures")).to_have_text(f"bid {bid} won 0")
    expect(heading(visitor, "From what you knew")).to_be_visible(timeout=90_000)
    assert visitor.page.evaluate(_HIDDEN) == []
    assert visitor.page.locator(".trick-list button").count() == 3 + 21
    expect(visitor.page.locator(".chart").or_(link(visitor, "Export PBN"))).to_have_count(0)
    visitor.click("End")
    won = view["sheet"][0]["tricks"][view["seat"]]
    expect(visitor.page.locator(".seat.near .figures")).to_have_text(f"bid {bid} won {won}")
    expect(visitor.page.locator(".review-head")).to_contain_text(f"You bid {bid} and took {won}")
    assert_presentable(visitor)

    visitor.page.goto("/progress")
    games = visitor.page.locator("details:has(.past-hands)")
    expect(games).to_contain_text("Unfinished against Easy")
    expect(games.locator(".button")).to_have_text(["Review", "Challenge a friend"])
    link(visitor, "Review").last.click()
    visitor.click("Play this deal again")
    now = visitor.skip_to_result()["sheet"][0]["tricks"][view["seat"]]
    compared = re.compile(f"You took {won} tricks? before, and {now} this time")
    expect(visitor.result).to_contain_text(compared)


def test_friends_are_named_and_failures_are_told(visit, shared_server):
    table, people = seat_four(shared_server.url)
    people["N"].act(table, "join", name="<i>Nora</i>")
    hand = play_cards(table, people)["sheet"][0]["hand_id"]
    visitor = visit(**UNHURRIED)
    visitor.page.route("**/api/hands/*/review*", lambda route: route.abort())
    visitor.page.goto(f"/review/{hand}?card=junk&seat=junk")
    expect(visitor.page.locator(".board")).to_contain_text("<i>Nora</i> North")
    expect(heading(visitor, "The cards as dealt")).to_be_visible()
    expect(visitor.page.get_by_role("alert")).to_contain_text("cannot be reached")

    seven = Friends(shared_server.url, "contract", 7)
    while not seven.view["sheet"]:
        seven.move()
    visitor.page.goto(f"/review/{seven.view['sheet'][0]['hand_id']}?card=1")
    expect(visitor.page.get_by_role("radio", name="Ann-Marie")).to_be_attached()
    assert not re.search(
        r"\b(Moth|Owl|Fox|Hare|Swan|Pike|Crab)\b", visitor.page.get_by_role("main").inner_text()
    )
    crowded = in_each_window(visitor, lambda: visitor.page.evaluate(_CROWDED))
    assert crowded == {size: [] for size in SIZES}

    visitor.page.goto(f"/review/{table}")
    expect(heading(visitor, "This hand did not open")).to_be_visible()
