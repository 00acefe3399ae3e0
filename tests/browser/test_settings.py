"""Every setting changes something, is remembered, and starts as docs/players/settings.md says."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import COUNT_TONES
from whist.bots import LEVELS


def switch(visitor, name):
    visitor.click("Settings")
    visitor.page.get_by_role("switch", name=name).click()
    visitor.click("Close")


def choose(visitor, group, option):
    visitor.page.get_by_role("radiogroup", name=group).get_by_label(option, exact=True).check()


def test_the_defaults(visitor):
    visitor.open_deal(1002)
    visitor.click("Settings")
    expect(visitor.dialog).to_be_visible()
    chosen = visitor.dialog.locator("label:has(:checked)").all_inner_texts()
    assert [text.split("\n")[0] for text in chosen] == ["Normal", "7", "Normal", "Sound"]
    levels = visitor.page.get_by_role("radiogroup", name="Computer level").locator("label")
    assert [text.lower() for text in levels.all_inner_texts()] == list(LEVELS)


def test_new_rules_wait_for_the_next_game_and_say_so(visitor):
    visitor.open_deal(1002)
    visitor.click("Settings")
    choose(visitor, "Computer level", "Easy")
    choose(visitor, "Game to", "10")
    visitor.page.get_by_role("switch", name="Honours").check()
    visitor.page.get_by_role("switch", name="Trump rotation").check()
    expect(visitor.dialog).to_contain_text("The new rules start with the next game.")
    expect(visitor.dialog).to_contain_text("Easy plays from the next hand.")
    expect(visitor.page.locator(".points").first).to_have_text("0 of 7")

    visitor.page.goto("/")
    visitor.click("Play now")
    expect(visitor.page.locator(".points").first).to_have_text("0 of 10")
    view = visitor.view
    assert view["rules"] == {"target": 10, "honours": True, "trump": "rotation", "rubber": False}
    assert (view["level"], view["trump"], view["turned"]) == ("easy", "H", None)


def test_the_four_colour_pack_and_large_cards(visitor):
    def looks():
        visitor.page.reload()
        visitor.await_turn()
        cards = visitor.page.locator(".held .card")
        colours = cards.evaluate_all("all => all.map(card => getComputedStyle(card).color)")
        return len(set(colours)), cards.first.bounding_box()["width"]

    visitor.open_deal(1002)
    colours, width = looks()
    assert colours == 2
    switch(visitor, "Four-colour pack")
    assert looks() == (4, width)
    switch(visitor, "Large cards")
    assert looks()[1] > width * 1.15


def test_tap_twice(visitor):
    visitor.open_deal(1002)
    switch(visitor, "Tap twice to play")
    for card in ("DJ", "D2"):
        visitor.click_card(card)
        expect(visitor.page.locator(".raised")).to_have_attribute("data-card", card)
    assert len(visitor.view["hand"]) == 13
    visitor.click_card("D2")
    expect(visitor.page.locator(".held")).to_have_count(12)


def test_a_lone_card_is_played_but_can_still_be_taken_back(visitor):
    visitor.open_deal(1002)
    while len(visitor.cards(".legal")) > 1:
        visitor.play_card()
        visitor.await_turn()
    lone = visitor.page.locator(f".held[data-card={visitor.cards('.legal')[0]}]")
    switch(visitor, "Play a lone legal card for me")
    expect(lone).to_be_hidden()
    visitor.page.wait_for_function("() => document.querySelectorAll('.legal').length > 1")
    while not lone.count():
        held = len(visitor.cards())
        visitor.page.wait_for_timeout(550)  # Sooner would be a double click.
        visitor.click("Take back")
        expect(visitor.page.locator(".held")).to_have_count(held + 1)
    visitor.page.wait_for_timeout(200)
    expect(lone).to_be_visible()


def test_sound(visitor):
    visitor.run_first(COUNT_TONES)
    visitor.open_deal(1002)
    visitor.play_card()
    visitor.await_turn()
    switch(visitor, "Sound")
    tones = visitor.page.evaluate("tones")
    assert tones > 0
    visitor.play_card()
    visitor.await_turn()
    assert visitor.page.evaluate("tones") == tones


@pytest.mark.parametrize(("speed", "rest"), [("Slow", 2550), ("Normal", 1500), ("Fast", 750)])
def test_speed_sets_how_long_a_trick_rests(visitor, speed, rest):
    visitor.open_deal(1002)
    visitor.click("Settings")
    choose(visitor, "Speed", speed)
    visitor.click("Close")
    # Notes the pauses that the page asks for, and never ends them.
    visitor.page.evaluate("() => { window.asked = []; setTimeout = (_, wait) => asked.push(wait) }")
    visitor.click_card("D2")
    expect(visitor.page.locator(".played.wins")).to_be_visible()
    assert rest in visitor.page.evaluate("asked")
