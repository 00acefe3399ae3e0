from playwright.sync_api import expect

from tests.browser.visitor import SIZES
from tests.support.client import ok
from whist.bots import TIPS
from whist.coach.first_hand import SCRIPTS
from whist.games.registry import DEFAULT, GAMES

FAMILY = [game for game in GAMES.values() if game is not DEFAULT]
TITLES = {
    "/learn": "Learn Whist",
    "/learn/how-to-play": "How to play",
    "/learn/strategy": "Strategy guide",
    "/learn/variations": "Rule variations",
    "/learn/glossary": "Glossary",
    "/learn/fair": "Is the deal fair?",
    **{f"/learn/games/{game.name}": game.title for game in FAMILY},
    **{f"/learn/games/{game.name}/strategy": f"{game.title} strategy" for game in FAMILY},
}


def test_every_guide_fits_is_accessible_and_links_only_to_real_places(visitor):
    guided = {f"/learn/games/{it.name}/first-hand" for it in SCRIPTS if it is not DEFAULT}
    page, places, links = visitor.page, {*TITLES, "/learn/first-hand", *guided}, set()
    for path, title in TITLES.items():
        page.goto(path)
        expect(page.locator("h1")).to_have_text(title)
        for width, height in reversed(SIZES):
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate("document.documentElement.scrollWidth") == width, path
        # One template draws every strategy guide, and the tests below read it with tips open.
        assert path.endswith("/strategy") or visitor.axe_violations() == [], path
        ids = page.eval_on_selector_all("[id]", "all => all.map(each => each.id)")
        places.update(f"{path}#{each}" for each in ids)
        links.update(page.eval_on_selector_all("a", "all => all.map(a => a.pathname + a.hash)"))
    assert {*TITLES, *guided} <= links
    assert {link for link in links if link.startswith("/learn")} <= places
    assert {f"/learn/strategy#{tip}" for tip in TIPS} <= places
    assert {f"/learn/games/{it.name}/strategy#{tip}" for it in FAMILY for tip in it.tips} <= places
    assert {f"/puzzles/tip/{tip}" for tip in TIPS} <= links


def test_a_link_to_a_tip_opens_at_its_example(visitor):
    page = visitor.page
    page.goto("/learn/glossary")
    page.get_by_role("link", name="Finesse").click()
    tip = page.locator("#finesse")
    expect(tip.get_by_role("heading")).to_be_in_viewport()
    expect(tip.locator("figure")).to_be_visible()
    expect(tip.locator(".drawn-out .card")).to_have_attribute("aria-label", "queen of spades")
    page.goto("about:blank")
    page.goto("/learn/strategy#count-the-trumps")
    expect(page.locator("#count-the-trumps h3")).to_be_in_viewport()
    expect(page.locator("figure:visible")).to_have_count(1)
    page.evaluate("location.hash = 'ruff-low'")
    expect(page.locator("#ruff-low figure")).to_be_in_viewport()


def test_the_strategy_guide_is_a_line_for_each_tip_until_one_is_opened(visit):
    visitor = visit(size=(360, 640))
    page = visitor.page
    page.goto("/learn/strategy")
    expect(page.locator("summary")).to_have_text([tip.name for tip in TIPS.values()])
    assert page.evaluate("document.documentElement.scrollHeight") < 1200 + 70 * len(TIPS)
    example = page.locator("#second-hand-low figure")
    for _ in range(2):
        page.get_by_role("link", name="second hand low", exact=True).click()
        expect(example).to_be_in_viewport()
        page.locator("#second-hand-low summary").press("Enter")
        expect(example).to_be_hidden()
    # One template draws them all, so axe reads a lead, and a card played to a trick.
    for tip in ("longest-suit", "second-hand-low"):
        page.locator(f"#{tip} summary").click()
        expect(page.locator(f"#{tip} .diagram")).to_be_visible()
    assert visitor.axe_violations() == []
    page.eval_on_selector_all("details", "all => all.forEach(each => each.open = true)")
    expect(page.locator(".diagram")).to_have_count(len(TIPS))
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_try_it_leads_to_a_puzzle_and_back_to_the_open_tip(visitor):
    page = visitor.page
    page.goto("/learn/strategy")
    page.locator("#third-hand-high summary").click()
    page.locator("#third-hand-high").get_by_role("link", name="Try it").click()
    expect(page.locator(".puzzle .held.legal").first).to_be_visible()
    page.go_back()
    expect(page.locator("#third-hand-high figure")).to_be_in_viewport()


def test_the_exercise_and_the_worked_hand_by_keyboard(visitor):
    page = visitor.page
    page.goto("/learn/how-to-play")
    for card, verdict in (
        ("ace of hearts", "not allowed: diamonds were led"),
        ("4 of diamonds", "loses the trick"),
        ("king of diamonds", "takes the trick"),
    ):
        visitor.button(card).press("Enter")
        expect(page.locator("#tricks").get_by_role("status")).to_contain_text(verdict)
    visitor.button("Next trick").focus()
    for _ in range(14):
        page.keyboard.press("Enter")
    commentary = page.locator("#hand").get_by_role("status")
    expect(commentary).to_contain_text("Trick 13 of 13 You and North 8 · East and West 5")
    visitor.click("Back")
    expect(commentary).to_contain_text("Trick 12 of 13 You and North 8 · East and West 4")


def test_another_games_guide_steps_through_its_hand_and_starts_the_game(visit):
    visitor = visit(size=(360, 640))
    page = visitor.page
    page.goto("/learn/games/bid")
    hand = page.locator("#hand")
    expect(hand.locator(".plate .state")).to_have_text(["pass", "pass", "4 downtown", "3 uptown"])
    for held, chosen in (18, 0), (18, 6), (11, 0):
        visitor.click("Next")
        expect(hand.get_by_role("group", name="Your cards").locator(".card")).to_have_count(held)
        expect(hand.locator(".drawn-out")).to_have_count(chosen)
        assert page.evaluate("document.documentElement.scrollWidth") == 360
    expect(hand.locator(".wins .card")).to_have_attribute("aria-label", "big joker")
    expect(hand.get_by_role("status")).to_contain_text("Book 1 You and North 2 · East and West 0")
    expect(hand.get_by_role("row").nth(1).locator("> *")).to_have_text(["You and North", "12", "6"])
    visitor.click("Play now")
    assert visitor.view["game"] == "bid"

    for unknown in ("whist", "..%2Fshell", "snap/strategy"):
        page.goto(f"/learn/games/{unknown}")
        expect(page.locator("h1")).to_contain_text("No such")


def test_the_worked_hand_says_that_it_has_jokers_to_someone_who_plays_without(visitor):
    hand = visitor.page.locator("#hand")
    visitor.page.goto("/learn/games/bid")
    expect(hand).to_contain_text("You deal")
    expect(hand).not_to_contain_text("usual rules")
    visitor.page.goto("/learn/games/bid?players=4&jokers=0")
    expect(hand).to_contain_text("It has two jokers and a kitty of six, where your game has no jok")


def test_another_games_tips_have_examples_of_bids_discards_and_cards(visit):
    visitor = visit(size=(360, 640))
    page = visitor.page
    page.goto("/learn/games/bid/strategy#keep-your-best")
    expect(page.locator("#keep-your-best h3")).to_be_in_viewport()
    expect(page.locator("#keep-your-best .drawn-out")).to_have_count(6)
    for game, tip, bids in (
        ("bid", "bid-your-books", ["3 uptown", "Pass", "Pass", "?"]),
        ("contract", "heed-the-bids", ["", "3", "3", "?"]),
    ):
        page.goto(f"/learn/games/{game}/strategy#{tip}")
        expect(page.locator(f"#{tip} td")).to_have_text(bids)
        assert visitor.axe_violations() == []
        page.eval_on_selector_all("details", "all => all.forEach(each => each.open = true)")
        examples = [it for it in GAMES[game].catalogue.values() if it.example]
        expect(page.locator(".diagram")).to_have_count(len(examples))
        assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_try_it_is_offered_for_just_the_tips_that_have_puzzles(visitor, player):
    page = visitor.page
    for game in FAMILY:
        groups = ok(player.get(f"/api/puzzles?game={game.name}"))["groups"]
        stocked = [it["name"] for it in groups if it["total"] and it["id"] in game.catalogue]
        page.goto(f"/learn/games/{game.name}/strategy")
        expect(page.locator("summary")).to_have_count(len(game.catalogue))
        expect(page.locator(".try-it")).to_have_text([f"Try it: {name}" for name in stocked])
    page.locator("#cut").get_by_role("link", name="Try it").click()
    expect(page.locator(".puzzle .held.legal").first).to_be_visible()
    page.go_back()
    expect(page.locator("h1")).to_have_text("Bid Whist strategy")
