import re

from playwright.sync_api import expect

from tests.browser.coaching import UNHURRIED, arrive, assert_presentable, heading, link


def weighed(visitor):
    return visitor.page.locator(".values .weighed")


def test_an_ending_is_tapped_and_typed_then_tried_and_played_out(visit):
    visitor = visit(**UNHURRIED)
    page = visitor.page
    page.goto("/analysis")
    page.get_by_label("An ending").check()
    for card in ("queen of spades", "jack of hearts", "2 of diamonds"):
        visitor.click(card)
    for seat, typed in {"North": "♠A3 ♥K", "East": "KS QH 2H", "West": "J2.K.."}.items():
        page.get_by_label(f"{seat}, typed").fill(typed)
    visitor.click("Open the board")
    expect(page.get_by_role("alert")).to_contain_text("king of hearts is given more than once")
    page.get_by_label("West, typed").fill("J2.A..")
    expect(page.get_by_role("button", name="ace of hearts")).to_have_attribute(
        "aria-pressed", "true"
    )
    assert_presentable(visitor)
    visitor.click("Open the board")

    expect(page.locator("td.seen")).to_have_text(["7", "6", "6"])
    page.get_by_text("Where did the unseen cards").click()
    expect(page.locator(".suit-lengths th")).to_have_text(["5 spades", "4 hearts"])
    assert_presentable(visitor)
    page.locator(".board").get_by_role("button", name="2 of diamonds").click()
    expect(heading(visitor, "West to play")).to_be_visible()
    expect(page).to_have_url(re.compile(",D2$"))
    page.reload()
    visitor.click("Back")
    expect(heading(visitor, "South to lead")).to_be_visible()
    visitor.click("Play it out against the computer")
    visitor.await_turn()
    assert sorted(visitor.cards()) == ["D2", "HJ", "SQ"]
    visitor.skip_to_result()
    link(visitor, "Back to the board").click()
    expect(heading(visitor, "South to lead")).to_be_visible()


def test_with_one_hand_the_board_asks_what_was_said_and_seen(visit):
    visitor = visit(**UNHURRIED)
    page = visitor.page
    page.route("**/api/analysis/values?*", lambda route: None)
    page.goto("/analysis?game=bid&dealer=S&S=AK2.QJT.952.764&moves=4-uptown,pass,pass,pass")
    visitor.click("Spades")
    expect(heading(visitor, "Which 6 cards did you see from the kitty?")).to_be_visible()
    for card in (
        "big joker",
        "3 of spades",
        "4 of spades",
        "2 of hearts",
        "3 of hearts",
        "2 of clubs",
    ):
        visitor.click(card)
    visitor.click("ace of clubs")
    expect(heading(visitor, "What did North play?")).to_be_visible()
    expect(page.locator(".picker .pick")).to_have_count(41)


def test_a_review_values_each_move_and_a_line_is_left_and_come_back_to(visit):
    visitor = visit(**UNHURRIED)
    page = visitor.page
    hand = arrive(visitor).play_a_hand(game="contract", players=3, rules={"cards": 3}, deal="5")
    page.goto(f"/review/{hand}?card=1")
    expect(weighed(visitor)).to_have_count(4)
    weighed(visitor).filter(has_not_text=re.compile("played|Hint")).first.click()
    expect(page.locator(".why")).to_contain_text("From what")
    assert_presentable(visitor)
    page.get_by_role("link", name="Play on from").click()
    expect(heading(visitor, "What if?")).to_be_visible()
    expect(page.locator(".trick-table button")).to_have_count(1)
    link(visitor, "Back to the review").click()
    link(visitor, "Open on the analysis board").click()
    expect(page.locator(".trick-table button")).to_have_count(12)
    weighed(visitor).filter(has_not_text="played").first.click()
    page.get_by_role("button", name="Go on with").click()
    visitor.click("Undo my changes")
    expect(page.locator(".trick-table button")).to_have_count(12)


def test_a_fault_in_a_position_names_the_seat_as_the_board_does(visitor):
    visitor.page.goto("/analysis?game=knockout&rules=players:2&trump=H&1=SA.SK&2=SA.SQ")
    expect(visitor.page.get_by_role("alert")).to_contain_text(re.compile("Moth.*Owl"))
