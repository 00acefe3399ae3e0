"""A bounce or a slide presses nothing. In deal 1002 South must follow with DJ, DT or D2."""

import pytest
from playwright.sync_api import expect

from tests.browser.family import Friends
from tests.browser.finger import Finger, middle
from tests.browser.visitor import OFTEN
from tests.support.client import eventually

# The page forgets a finger by a timer, and tells what is new by its clock. Both are the test's.
_OWN_TIME = """
window.now = 0;
performance.now = () => now;
const quickTimeout = setTimeout;
window.setTimeout = (action, wait) => quickTimeout(action, action.name == "forget" ? 1e9 : wait);
"""


@pytest.fixture
def tablet(visit):
    visitor = visit(size=(820, 1180), has_touch=True)
    visitor.run_first(_OWN_TIME)
    return visitor


def beside(spot, x, y=0):
    return spot[0] + x, spot[1] + y


def take_a_look(visitor):
    visitor.page.evaluate("now += 600")


def test_a_bounce_never_plays_a_raised_card_and_a_second_tap_does(tablet):
    tablet.remember(tapTwice=True)
    tablet.open_deal(1002)
    take_a_look(tablet)
    finger, spot = Finger(tablet.page), tablet.point_at("DJ")
    finger.tap(spot)
    for gap in (10, 40, 80, 120, 180, 250, 340):
        finger.tap(beside(spot, gap % 7, gap % 11), gap=gap, held=30)
        assert tablet.cards(".raised") == ["DJ"], gap

    # A quick player changes her mind at once, and then plays.
    spot = tablet.point_at("DT")
    finger.tap(spot, gap=150)
    assert tablet.cards(".raised") == ["DT"]
    finger.tap(spot, gap=360)
    assert eventually(lambda: tablet.view["plays"][3:4]) == ["DT"]

    # However soon the turn comes round, a bounce reaches no card that has slid there.
    tablet.await_turn()
    take_a_look(tablet)
    finger.tap(spot, gap=200)
    assert tablet.cards(".raised") == []
    expect(tablet.status).not_to_contain_text("will have to wait")


def test_a_bounce_onto_the_next_card_or_a_pinch_plays_nothing_and_a_grip_is_ignored(tablet):
    tablet.remember(trickWaits=True)
    tablet.open_deal(1002)
    take_a_look(tablet)
    finger, spot = Finger(tablet.page), tablet.point_at("D2")
    edge = tablet.page.locator(".held[data-card=CA]").bounding_box()["x"]
    for across in (26, 40):
        finger.tap((edge + 12, spot[1]))
        finger.tap((edge + 12 - across, spot[1]), gap=150)

    # Two that land together are a pinch, and so is a finger that slides beside a thumb.
    finger.rest_thumb((4, 700))
    finger.tap(spot, gap=50)
    finger.trace(spot, [(0, -20), (0, -40)])
    assert len(tablet.cards()) == len(tablet.view["hand"]) == 13

    finger.tap(tablet.point_at("D2"))
    tablet.button("Go on").wait_for()
    assert tablet.view["plays"][3] == "D2"
    take_a_look(tablet)
    finger.tap(middle(tablet.page.locator(".cloth")))
    expect(tablet.page.locator(".pile .card")).to_have_count(1)

    # The thumb may be the half of a pinch that moves.
    tablet.await_turn()
    take_a_look(tablet)
    finger.land(tablet.point_at(tablet.cards(".legal")[0]))
    finger.rest_thumb((40, 700))
    finger.lift()
    assert len(tablet.cards()) == len(tablet.view["hand"]) == 12


def test_a_slide_plays_nothing_and_a_long_shaky_press_does(tablet):
    tablet.open_deal(1002)
    take_a_look(tablet)
    finger, spot = Finger(tablet.page), tablet.point_at("DT")
    for length in (16, 22, 30, 50, 90, 200):
        for x, y in [(1, 0), (-1, 0), (0, 1), (0, -1)]:
            finger.trace(spot, [(x * length / 2, y * length / 2), (x * length, y * length)])
    finger.trace(spot, [(0, 15), (0, 40)], held=900)
    finger.trace(spot, [(0, 40), (0, 80), (0, 40), (0, 0)])
    # Too short for the browser to notice, but it ends on the next card.
    edge = tablet.page.locator(".held[data-card=DT]").bounding_box()["x"]
    finger.trace((edge + 4, spot[1]), [(-10, 0)])
    finger.tap(spot, held=8000)
    assert len(tablet.cards()) == len(tablet.view["hand"]) == 13

    finger.trace(spot, [(8, 18), (-5, -16), (12, 14), (-4, -18), (6, 17)], held=900)
    assert eventually(lambda: tablet.view["plays"][3:4]) == ["DT"]
    tablet.await_turn()
    take_a_look(tablet)
    card = tablet.cards(".legal")[0]
    finger.tap(tablet.point_at(card), held=1500)
    eventually(lambda: card in tablet.view["plays"])
    assert len(tablet.view["hand"]) == 11


def test_what_has_just_appeared_under_a_finger_is_not_pressed(tablet):
    tablet.open_deal(1002)
    take_a_look(tablet)
    page, finger = tablet.page, Finger(tablet.page)
    spot = middle(tablet.button("Menu"))
    finger.tap(spot)
    tablet.dialog.wait_for()
    for gap in (50, 200, 600):
        finger.tap(spot, gap=gap)
        assert tablet.dialog.count() == 1, gap

    # The keys and the mouse do not wait, but half of a double click does.
    close = middle(tablet.button("Close"))
    page.mouse.move(*close)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    assert tablet.dialog.count() == 1
    page.mouse.click(*close)
    expect(tablet.dialog).to_have_count(0)
    finger.tap(spot)
    tablet.button("Close").press("Enter")
    expect(tablet.dialog).to_have_count(0)
    finger.tap(spot)
    tablet.dialog.wait_for()
    take_a_look(tablet)
    finger.tap(spot, gap=600)
    expect(tablet.dialog).to_have_count(0)

    # A finger that is down while the result takes the hand's place lifts from nothing.
    page.evaluate("addEventListener('touchstart', () => { window.landed = true })")
    finger.land(middle(page.locator(".hand")))
    page.wait_for_function("() => window.landed", polling=OFTEN)
    take_a_look(tablet)
    tablet.api.finish_hand(tablet.table)
    expect(tablet.result).to_be_visible()
    finger.lift()
    assert (tablet.dialog.count(), tablet.view["hand_number"]) == (0, 1)
    expect(tablet.result).to_be_visible()


def test_away_from_the_table_too_a_bounce_undoes_nothing_and_a_slide_opens_nothing(tablet):
    page, finger = tablet.page, Finger(tablet.page)
    page.goto("/")
    switch = page.get_by_role("switch", name="Easier to see and tap")
    switch.wait_for()
    take_a_look(tablet)
    finger.trace(middle(tablet.button("Play now")), [(12, 0), (25, 0)], held=300)
    # The page grows, and something else may come under the finger.
    spot = middle(switch)
    for gap in (2000, 40, 150, 300):
        finger.tap(spot, gap=gap)
        assert switch.is_checked(), gap
    assert (page.url, tablet.dialog.count()) == (f"{tablet.url}/", 0)
    finger.tap(middle(switch), gap=400)
    assert not switch.is_checked()


def test_tap_twice_covers_a_bid_the_trump_and_the_discards(tablet):
    friends = Friends(tablet.url, "bid", 4)
    for _ in range(3):
        view = friends.move("pass")
    tablet.remember(tapTwice=True)
    tablet.open_as(friends.at[view["turn"]], friends.table)
    page, finger = tablet.page, Finger(tablet.page)

    def make(selector):
        """By a tap, two bounces and a tap."""
        page.locator(selector).first.wait_for()
        take_a_look(tablet)
        made, spot = friends.view["moves_made"], middle(page.locator(selector).first)
        for gap in (2000, 60, 240):
            finger.tap(spot, gap=gap)
        expect(page.locator(selector).first).to_contain_text("Tap again")
        assert friends.view["moves_made"] == made
        finger.tap(spot, gap=400)
        eventually(lambda: friends.view["moves_made"] > made)

    make(".choices:not(.arriving) .choice")
    make(".suits:not(.arriving) .choice")
    page.locator(".confirm").wait_for()
    take_a_look(tablet)
    for card in tablet.cards()[2:8]:
        finger.tap(tablet.point_at(card), gap=120)
    expect(page.locator(".confirm")).to_contain_text("6 of 6 chosen")
    make(".confirm")
