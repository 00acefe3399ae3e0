"""Games from the first click to the last trick."""

from playwright.sync_api import expect

from tests.browser.visitor import RECORD_ANNOUNCEMENTS

SHORT_GAME = {"target": 5, "honours": True, "trump": "turned", "rubber": False}


def play_game(visitor, play_hand, go_on):
    while True:
        play_hand()
        view = visitor.view
        for side, points in view["score"].items():
            expect(visitor.page.locator(f"[data-side={side}] .points")).to_contain_text(str(points))
        if view["phase"] == "game_over":
            break
        go_on("Next hand")
        expect(visitor.result).to_be_hidden()
    winners = "You and North" if view["winner"] == "NS" else "East and West"
    expect(visitor.result.get_by_role("heading")).to_have_text(f"{winners} win the game")
    return view


def test_a_game_by_mouse_and_then_another(visitor):
    visitor.remember(rules=SHORT_GAME)
    visitor.page.goto("/")
    visitor.click("Play now")
    view = play_game(visitor, visitor.play_hand, visitor.click)
    assert max(view["score"].values()) >= 5

    visitor.page.get_by_role("navigation").get_by_role("button", name="Score sheet").click()
    expect(visitor.dialog.locator("tbody tr")).to_have_count(len(view["sheet"]))
    expect(visitor.dialog.locator("tbody tr").last).to_contain_text(
        "{NS}–{EW}".format(**view["score"])
    )
    visitor.click("Close")

    visitor.click("More")
    ways = visitor.dialog.get_by_role("link")
    expect(ways).to_contain_text(["Change level or rules", "Choose a different game"])
    expect(ways.first).to_have_attribute("href", "/games/whist")
    visitor.click("Close")

    visitor.click("Another game")
    expect(visitor.page.locator(".points")).to_have_text(["0 of 5", "0 of 5"])
    assert visitor.await_turn()


def test_a_game_by_touch_on_a_phone(visit):
    visitor = visit(size=(360, 640), has_touch=True, is_mobile=True)
    visitor.remember(rules={**SHORT_GAME, "trump": "rotation"})
    visitor.page.goto("/")
    visitor.button("Play now").tap()
    play_game(
        visitor,
        lambda: visitor.play_hand(visitor.tap_card),
        lambda label: visitor.button(label).tap(),
    )


def test_a_game_by_keyboard_with_every_card_announced(visitor):
    page, keys = visitor.page, visitor.page.keyboard
    visitor.remember(rules=SHORT_GAME)
    page.goto("/")
    expect(page.locator("main")).to_be_focused()
    page.evaluate(RECORD_ANNOUNCEMENTS)

    def press(label):
        expect(visitor.button(label)).to_be_focused()
        keys.press("Enter")

    def by_keys(card):
        keys.press("ArrowRight")
        keys.press("ArrowLeft")
        assert page.evaluate("document.activeElement.dataset.card") == card
        keys.press("Enter")

    keys.press("Tab")
    press("Play now")
    hands = len(play_game(visitor, lambda: visitor.play_hand(by_keys), press)["sheet"])

    said = page.evaluate("said")
    assert sum(" play the " in line or " plays the " in line for line in said) == 52 * hands
    assert sum(" the trick " in line for line in said) == 13 * hands
    assert sum(line.startswith(("Your turn.", "Your lead.")) for line in said) == 13 * hands
    assert "win the game" in said[-1]
