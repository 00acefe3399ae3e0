"""Deals from files: choosing a trump, playing them, and finding them again."""

import json

from playwright.sync_api import expect

from tests.browser.coaching import UNHURRIED, assert_presentable, heading
from tests.coach.pbn.sample import TAGS

DEALT = TAGS.replace('[Contract "1S"]', "").replace("Supper", "<b>Supper</b>")


def pick(visitor, name, contents):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": contents}
    visitor.page.locator("input[type=file]").set_input_files(file)


def test_a_deal_is_given_a_trump_played_by_the_settings_and_listed(visit):
    visitor = visit(**UNHURRIED)
    settings = json.dumps({"level": "easy", "rules": {"target": 7, "honours": True}})
    visitor.run_first(f"localStorage['whist.settings'] ??= {settings!r}")
    visitor.page.goto("/import")
    pick(visitor, "dealt.pbn", DEALT.encode())
    expect(heading(visitor, "1 deal in dealt.pbn")).to_be_visible()
    for trump in ("No trump", "Hearts"):
        visitor.click(trump)
        expect(visitor.page.locator(".file-contents .entry")).to_contain_text(trump)
        expect(visitor.button(trump)).to_have_attribute("aria-pressed", "true")
    assert_presentable(visitor)

    visitor.click("Play the deal")
    view = visitor.view
    assert (view["trump"], view["level"], view["rules"]["honours"]) == ("H", "easy", True)
    assert visitor.api.finish_hand(view["id"])["sheet"][0]["marks"] == []

    visitor.page.goto("/import")
    expect(visitor.page.locator(".kept-hands .entry")).to_contain_text("<b>Supper</b>, record 1")
    assert_presentable(visitor)
    visitor.click("See the cards")
    expect(heading(visitor, "The cards as dealt")).to_be_visible()


def test_a_picture_is_not_blamed_on_a_line(visit):
    visitor = visit(**UNHURRIED)
    visitor.page.goto("/import")
    pick(visitor, "table.png", b'\x89PNG\r\n\x1a\n\0\0\0\n[x"{')
    contents = visitor.page.locator(".file-contents")
    expect(contents).to_contain_text("This is not PBN")
    assert "line" not in contents.inner_text()
