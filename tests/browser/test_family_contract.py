"""Contract Whist at the table."""

import re

from playwright.sync_api import expect

from tests.browser.family import (
    Friends,
    announced,
    awaited,
    ending_of,
    headline,
    hears,
    open_solo,
    play_game,
    sheet_lines,
    sit_down,
)
from tests.support.client import eventually


def check_standings(visitor):
    """During the bids each plate has its total, and the bar has the person's and their rival's."""
    own, *others = totals = [visitor.view["score"][seat] for seat in "123"]
    expect(visitor.page.locator(".figures small:last-child")).to_have_text(
        [f"pts {total}" for total in totals]
    )
    expect(visitor.page.locator(".score-bar .points")).to_have_text([str(own), str(max(others))])


def test_a_game_by_keyboard_alone(visitor):
    page, keys = visitor.page, visitor.page.keyboard
    open_solo(visitor, "contract", players=3)
    bids = []

    def move(asked):
        if asked == "held":
            visitor.play_card(lambda _: keys.press("Enter"))
            return
        if bids:
            check_standings(visitor)
        keys.press("End")
        if page.locator(":focus").get_attribute("aria-disabled") == "true":
            keys.press("ArrowLeft")
        bids.append(int(page.locator(":focus").inner_text()))
        keys.press("Enter")
        expect(page.locator(".choices")).to_be_hidden()

    def go_on(label):
        row = visitor.view["sheet"][-1]
        took = row["tricks"]["1"]
        outcome = "and made it" if took == bids[-1] else f"but took {took or 'none'}"
        expect(headline(visitor)).to_have_text(f"You bid {bids[-1]} {outcome}")
        exact = [seat for seat in "123" if row["bids"][seat] == row["tricks"][seat]]
        expect(visitor.result.locator(".exact")).to_have_count(len(exact))
        expect(visitor.button(label)).to_be_focused()
        keys.press("Enter")

    view = play_game(visitor, move, go_on)
    assert [row["bids"]["1"] for row in view["sheet"]] == bids
    told = [line for line in announced(visitor) if re.match(r"(You|Owl|Fox) bids? \d\.", line)]
    assert len(told) == 3 * 7
    expect(headline(visitor)).to_contain_text("share" if view["won_by"][1:] else "the game")
    assert visitor.axe_violations() == []
    assert sheet_lines(visitor) == [[str(row["after"][s]) for s in "123"] for row in view["sheet"]]

    shared = ending_of(visitor, view, ["1", "3"], after={"1": 40, "2": 9, "3": 40})
    assert shared["headline"] == "You and Fox share the win"
    assert shared["remark"] == "You and Fox finished with 40 points each."


def test_the_dealer_of_seven_is_shown_the_barred_bid_and_cannot_make_it(visitor):
    page, friends = visitor.page, Friends(visitor.url, "contract", 7)
    dealer = friends.view["dealer"]
    for bid in (1, 0, 2, 0, 0, 1):
        friends.move(f"bid:{bid}")
    visitor.remember(tapTwice=True)
    sit_down(visitor, friends.at[dealer], friends.table)
    assert awaited(visitor) == "choices"
    expect(page.locator(".choice[aria-disabled=true]")).to_have_text(["3"])
    hears(visitor, "As dealer you may not bid 3: the bids would come to 7")
    assert visitor.axe_violations() == []

    # Neither the barred number, nor one tap of the two that the setting asks for, makes a bid.
    visitor.button("Bid 3, barred to the dealer").dblclick(force=True)
    visitor.click("Bid 5")
    visitor.click("Bid 0")
    visitor.click("Bid 0. Tap again")
    expect(visitor.page.locator(".choices")).to_be_hidden()
    eventually(lambda: dealer in friends.view["facts"]["bids"])
    assert friends.view["facts"]["bids"][dealer] == 0
