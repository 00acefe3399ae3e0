"""A person's record, and hands from a file."""

import json
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.coaching import (
    UNHURRIED,
    arrive,
    assert_presentable,
    download,
    heading,
    link,
    play_solo,
    rows,
)
from tests.support.client import ok
from whist import Card, Deal, Hand, Seat
from whist.coach import HandRecord, progress
from whist.coach.pbn import MAX_BYTES, PbnRecord, read_pbn, write_pbn
from whist.coach.verdict import Hindsight, Judgement, Verdict

_DROP = """text => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "dropped.pbn"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def test_a_record_is_shown_exported_and_deleted(visit):
    visitor = visit(**UNHURRIED)
    player = arrive(visitor)
    link(visitor, "Progress").click()
    expect(heading(visitor, "No hands yet")).to_be_visible()

    _, hand = play_solo(player, hint=True)
    tricks = ok(player.get(f"/api/hands/{hand}"))["tricks"]["NS"]
    visitor.page.reload()
    too_few = visitor.page.locator(".reading", has_text="Too few hands to tell")
    expect(too_few).to_have_count(2, timeout=90_000)
    expect(visitor.page.locator(".improving")).to_contain_text("none of the 20")
    by_level = visitor.page.get_by_role("group", name="Results by level")
    assert rows(by_level) == [["Normal", "1", f"{tricks}.0", "–"]]
    expect(visitor.page.get_by_text("Left out: 1 hand played with Hint")).to_be_visible()
    expect(visitor.page.locator(".past-hands")).to_contain_text("Hard took")
    expect(visitor.page.locator(".past-hands")).to_contain_text("With Hint")
    assert len(read_pbn(download(visitor, "Export PBN")).records) == 1
    assert hand in json.dumps(json.loads(download(visitor, "Export my data")))
    assert_presentable(visitor)

    visitor.click("Delete my data")
    visitor.click("Keep my data")
    assert player.get("/api/me").status_code == 200
    visitor.click("Delete my data")
    visitor.click("Delete everything")
    expect(heading(visitor, "Your data is deleted")).to_be_visible()
    assert player.get("/api/me").status_code == 401


def test_a_long_record_has_gauges_and_positions_to_practise(visit):
    visitor = visit(**UNHURRIED)
    _, hand = play_solo(arrive(visitor))
    # Playing enough hands for these would take minutes, so the statistics are made here.
    visitor.page.route("**/api/me/progress?*", lambda route: route.fulfill(json=long_record(hand)))
    link(visitor, "Progress").click()
    expect(visitor.page.locator(".gauge")).to_have_count(2)
    expect(visitor.page.get_by_text("1.00 tricks a hand fewer than Hard")).to_be_visible()
    assert_presentable(visitor)

    visitor.click("Try again from here")
    assert visitor.view["practice"]["cards_played"] == 17


def test_the_home_page_suggests_a_review_and_progress_shows_one_game_at_a_time(visit):
    visitor = visit(size=(360, 640), **UNHURRIED)
    player = arrive(visitor)
    short = {"cards": 1}
    [line] = player.finish_hand(player.create(game="contract", rules=short))["sheet"]
    visitor.page.reload()
    suggested = link(visitor, "Review your last hand of Contract Whist")
    expect(suggested).to_have_attribute("href", f"/review/{line['hand_id']}")

    player.finish_hand(player.create(game="knockout"))
    visitor.page.goto("/progress?game=knockout")
    expect(visitor.page.locator(".improving dd")).to_contain_text(["Too few"] * 2, timeout=90_000)
    expect(visitor.page.locator(".totals")).to_contain_text("Tricks a hand")
    visitor.page.get_by_role("radio", name="Contract").check()
    expect(visitor.page.locator(".totals")).to_contain_text("Points a hand")
    expect(visitor.page.locator(".past-hands")).to_contain_text(f"{line['points']['1']} point")
    expect(visitor.button("Challenge a friend")).to_be_visible()
    assert_presentable(visitor)


def long_record(hand):
    day = datetime(2026, 1, 5, tzinfo=UTC)
    records = [
        HandRecord(str(n), day + timedelta(n), "solo", "easy", 5 + n // 10, par=6 + n // 10)
        for n in range(30)
    ]
    known = Judgement("mistake", 0.6, 0.1, 64, Card("HK"), "third-hand-high", "Third hand high")
    mistake = Verdict(17, Seat.SOUTH, Card("H6"), Hindsight(0, (), ""), known, "", 5)
    return {**progress(records, {hand: [mistake]}).as_json(), "pending": 0}


def short_record(event):
    hand = Hand.start(Deal.from_number(7))
    for _ in range(2):
        hand = hand.play(hand.legal_cards[0])
    return hand, write_pbn(PbnRecord.of(hand, event=event))


def pick(visitor, name, contents):
    with visitor.page.expect_file_chooser() as chooser:
        visitor.click("Choose a file")
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": contents})


def test_a_picked_file_lists_its_hands_and_its_faults(visit):
    hand, good = short_record("Zoë's <b>club</b>")
    short = '[Deal "N:A... K... Q... J..."]\n[Contract "1S"]\n[Declarer "N"]\n'
    passed = good.replace('[Contract "1', '[Contract "Pass"] [Was "').split("[Play")[0]
    visitor = visit(**UNHURRIED)
    visitor.page.goto("/import")
    pick(visitor, "club.pbn", "\n".join([good, short, passed]).encode("utf-16"))
    expect(heading(visitor, "1 hand in club.pbn")).to_be_focused()
    contents = visitor.page.locator(".file-contents")
    expect(contents).to_contain_text("Record 1: Zoë's <b>club</b>")
    expect(contents).to_contain_text(f"Record 2, line {good.count(chr(10)) + 2}:")
    expect(contents).to_contain_text("passed out")
    assert_presentable(visitor)

    visitor.click("Review")
    visitor.page.get_by_role("button", name="End").click()
    expect(visitor.page.locator(".played")).to_have_count(2)
    visitor.page.go_back()
    visitor.click("Play the deal")
    assert set(visitor.view["hand"]) == set(hand.deal.as_dict()["S"])


def test_dropped_pasted_and_oversize_files(visit):
    visitor = visit(**UNHURRIED)
    visitor.page.goto("/import")
    sent = []
    visitor.page.on("request", lambda request: "/api/pbn" in request.url and sent.append(request))
    pick(visitor, "huge.pbn", b" " * (MAX_BYTES + 1))
    expect(visitor.page.get_by_role("alert")).to_contain_text("the limit is 2 MB")
    assert sent == []
    pick(visitor, "full.pbn", short_record("Full")[1].encode().ljust(MAX_BYTES))
    expect(heading(visitor, "1 hand in full.pbn")).to_be_visible()

    visitor.page.evaluate(_DROP, short_record("Dropped")[1])
    expect(heading(visitor, "1 hand in dropped.pbn")).to_be_visible()

    box = visitor.page.get_by_label("Or paste its text")
    box.fill("a shopping list")
    visitor.click("Read the text")
    expect(heading(visitor, "No hands in the pasted text")).to_be_visible()
    expect(box).to_have_value("a shopping list")
