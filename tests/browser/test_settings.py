"""Every setting changes something, is remembered, and starts as docs/players/settings.md says."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import COUNT_TONES
from tests.support.client import eventually, ok
from whist.bots import LEVELS


def switch(visitor, name):
    visitor.open_settings()
    visitor.page.get_by_role("switch", name=name).click()
    visitor.click("Close")


def choose(visitor, group, option):
    visitor.page.get_by_role("radiogroup", name=group).get_by_label(option, exact=True).check()


def test_the_defaults(visitor):
    visitor.open_deal(1002)
    visitor.open_settings()
    expect(visitor.dialog.get_by_text("Card back")).to_be_visible()
    chosen = visitor.dialog.locator("label:has(:checked)").all_inner_texts()
    own = ["Normal", "Normal", "Sound", "Baize", "Lattice"]
    assert [text.split("\n")[0] for text in chosen] == [*own, "Normal", "7"]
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


def test_easier_turns_on_every_help_outlives_the_storage_and_gives_back_what_there_was(visitor):
    def on_this_device():
        return ok(visitor.api.get("/api/me/settings"))["device"]

    def status_size():
        return visitor.status.evaluate("it => parseFloat(getComputedStyle(it).fontSize)")

    visitor.remember(tapTwice=True)
    visitor.open_deal(1002)
    usual = status_size()
    visitor.click("Settings")
    visitor.dialog.get_by_role("switch").first.check()
    helps = ("largeCards", "highContrast", "tapTwice", "trickWaits", "spoken")
    eventually(lambda: on_this_device().items() >= dict.fromkeys(helps, True).items())

    visitor.page.evaluate("localStorage.clear()")
    visitor.page.reload()
    expect(visitor.page.locator(".felt")).to_have_css("background-color", "rgb(17, 17, 17)")
    assert status_size() >= usual * 1.5
    visitor.click("Menu")
    visitor.open_settings()
    choose(visitor, "Text size", "Largest")
    visitor.dialog.get_by_role("switch", name="Tap twice").uncheck()
    easier = visitor.dialog.get_by_role("switch", name="Easier to see and tap")
    easier.uncheck()
    had = dict.fromkeys(helps, False) | {"tapTwice": True, "textSize": 100, "beforeEasier": False}
    eventually(lambda: on_this_device().items() >= had.items())
    assert status_size() == usual

    easier.check()
    expect(visitor.dialog.get_by_role("radio", name="Largest")).to_be_checked()
    for part in ("Large cards", "High contrast", "Tricks wait", "Spoken play"):
        visitor.dialog.get_by_role("switch", name=part).uncheck()
    expect(easier).to_be_checked()
    choose(visitor, "Text size", "Normal")
    expect(easier).not_to_be_checked()
    easier.check()
    expect(visitor.dialog.get_by_role("switch", name="Spoken play")).to_be_checked()


def test_a_cloth_and_a_back_are_chosen_by_sight(visitor):
    def paints(selector):
        read = "all => all.map((it) => getComputedStyle(it).backgroundImage)"
        return visitor.page.eval_on_selector_all(selector, read)

    visitor.open_deal(1002)
    before = paints(".felt")
    visitor.open_settings()
    choose(visitor, "Cloth", "Claret")
    choose(visitor, "Card back", "Tartan")
    assert len(set(paints(".swatch"))) == len(set(paints(".swatches .back"))) == 4
    assert paints(".felt") != before
    assert set(paints(".backs .back")) == set(paints(".swatches :checked + span .back"))


def test_tap_twice(visitor):
    visitor.open_deal(1002)
    switch(visitor, "Tap twice to play")
    for card in ("DJ", "D2"):
        visitor.click_card(card)
        expect(visitor.page.locator(".raised")).to_have_attribute("data-card", card)
        assert visitor.cards(".held:has(.ribbon)") == [card]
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
