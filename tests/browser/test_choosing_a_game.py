"""The way to the other games, their settings, and what is said of them away from the table."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.geometry import in_each_window
from tests.browser.visitor import SIZES
from tests.support.client import Client, eventually, ok
from whist.games.registry import DEFAULT, GAMES

OTHERS = [game for game in GAMES.values() if game is not DEFAULT]
# Tablets and laptops, most with a browser's bars taken off.
ROOMY = [(820, 1180), (768, 930), (1180, 730), (1024, 660), (1366, 640), (1440, 900)]
OVERFLOW = """() => {
  const { scrollWidth, scrollHeight } = document.documentElement;
  return scrollWidth - innerWidth + scrollHeight - innerHeight;
}"""
CHOOSE_ANOTHER = "(control) => (control.querySelector('input:not(:checked)') ?? control).click()"


def another(choices):
    """The first that a form shows, but for the default. Numbers are in order of size."""
    return min(choices[1:] or choices) if isinstance(choices[0], int) else choices[1]


def offer(visitor, title):
    """From the home page."""
    visitor.page.get_by_role("navigation", name="Games").get_by_role("link", name=title).click()
    return visitor.page.get_by_role("region", name=title)


def kept_settings(visitor):
    return ok(visitor.api.get("/api/me/settings"))["player"]


def test_every_house_rule_is_a_setting_that_a_new_table_takes(visitor):
    page = visitor.page
    page.goto("/")
    expect(page.locator(".family b")).to_contain_text([game.title for game in GAMES.values()])
    chosen = {}
    for game in OTHERS:
        page.get_by_role("link", name="Play", exact=True).click()
        panel = offer(visitor, game.title)
        panel.get_by_label("Easy").check()
        panel.get_by_text("House rules").click()
        # From the foot up, since a rule may hide those below it.
        for control in reversed(
            panel.locator(".house-rules :is([role=switch], [role=radiogroup])").all()
        ):
            control.evaluate(CHOOSE_ANOTHER)
        chosen[game.name] = {
            rule: another(choices) for rule, choices in game.rules_type.choices().items()
        }
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate("document.documentElement.scrollWidth") == width
    assert visitor.axe_violations() == []

    # The server has them, for a browser that has lost its storage.
    rules = sum(len(it) > 1 for game in OTHERS for it in game.rules_type.choices().values())
    eventually(lambda: len(kept_settings(visitor)) == rules + 1)
    page.evaluate("localStorage.clear()")
    page.goto("/")
    for game in OTHERS:
        offer(visitor, game.title).get_by_role("button", name="Play now").click()
        view = visitor.view
        assert (view["game"], view["rules"], view["level"]) == (
            game.name,
            chosen[game.name],
            "easy",
        )
        page.evaluate("history.go(-2)")


def test_play_now_remembers_the_game_with_its_rules_on_another_device_too(visit):
    laptop, tablet = visit(), visit()
    laptop.page.goto("/games#contract")
    laptop.click("Oh Hell")
    laptop.page.get_by_role("radiogroup", name="Players").get_by_label("5").check()
    laptop.click("Play now")
    first = laptop.view
    eventually(lambda: kept_settings(laptop).get("game") == "contract")

    tablet.become(laptop.api)
    tablet.page.goto("/games")
    expect(tablet.page.get_by_role("heading", level=1)).to_have_text("A hand of Oh Hell?")
    expect(tablet.button("Play now")).to_have_accessible_description(
        re.compile("Oh Hell, 5 players")
    )
    tablet.click("Play now")
    assert (tablet.view["game"], tablet.view["rules"]) == ("contract", first["rules"])

    tablet.change_settings(game="a game of a later release")
    tablet.page.goto("/")
    tablet.click("Play now")
    assert tablet.view["game"] == "whist"


def test_the_home_page_fits_a_tablet_and_a_laptop(visitor):
    def scrolling():
        return in_each_window(visitor, lambda: visitor.page.evaluate(OVERFLOW), ROOMY)

    visitor.page.goto("/")
    expect(visitor.page.get_by_text("New to Whist?")).to_be_visible()
    assert scrolling() == dict.fromkeys(ROOMY, 0)

    regular = Client(visitor.url)
    regular.finish_hand(regular.create())
    for game in GAMES:
        regular.create(game=game, level="easy")
    visitor.become(regular)
    visitor.page.reload()
    expect(visitor.page.locator(".next-thing a")).to_be_visible()
    visitor.page.get_by_role("button", name="Show all").click()
    assert scrolling() == dict.fromkeys(ROOMY, 0)


def test_a_stored_rule_that_is_not_offered_gives_way_and_rules_go_with_their_owner(visitor):
    page = visitor.page
    visitor.remember(**{"bid-least_bid": 9, "bid-sport_kitty": False})
    page.goto("/")
    page.get_by_role("button", name="Settings").click()
    page.get_by_text("House rules of the other games").click()
    rules = visitor.dialog.get_by_role("group", name="Bid Whist")
    rules.get_by_text("House rules").click()
    expect(rules.get_by_role("radio", name="3")).to_be_checked()
    expect(rules.get_by_role("switch", name="Sport the kitty")).not_to_be_checked()

    page.goto("/progress")
    visitor.click("Delete my data")
    visitor.click("Delete everything")
    page.get_by_role("link", name="Home").click()
    offer(visitor, "Bid Whist").get_by_role("button", name="Play now").click()
    assert visitor.view["rules"]["sport_kitty"] is True


SIX = {"seats": list("123456"), "side": "1", "out": [], "won_by": [], "finished": False}
STANDINGS = [
    ("german", {"seats": ["1", "2"], "side": "2", "score": {"1": 4, "2": 1}, "target": 5},
     "You 1, your opponent 4, game to 5"),
    ("knockout", {**SIX, "out": ["2", "5"]}, "4 of 6 still in, you among them"),
    ("knockout", {**SIX, "out": ["1"]}, "You are out, with 5 of 6 still in"),
    ("knockout", {**SIX, "won_by": ["1"]}, "Game over: you won"),
    ("contract", {**SIX, "score": dict(zip("123456", (12, 3, 25, 0, 1, 2), strict=True))},
     "You have 12, and the top score is 25"),
    ("contract", {**SIX, "score": dict.fromkeys("123456", 11)}, "You share the lead with 11"),
    ("bid", {"side": "EW", "score": {"NS": 3, "EW": -4}}, "Us \N{MINUS SIGN}4, them 3"),
]  # fmt: skip


def test_the_home_page_names_each_unfinished_game_and_says_how_it_stands(visitor):
    person = Client(visitor.url)
    visitor.open_as(person, person.create("friends", game="contract", players=7))
    me = ok(person.get("/api/me"))
    tables = [
        {**me["tables"][0], "id": str(at), "mode": "solo", "phase": "playing", "game": game, **how}
        for at, (game, how, _) in enumerate(STANDINGS)
    ]
    visitor.page.route("/api/me", lambda route: route.fulfill(json={**me, "tables": tables}))
    visitor.page.goto("/")
    visitor.click(f"Show all {len(tables)}")
    expect(visitor.page.locator(".unfinished li")).to_contain_text(
        [f"{GAMES[game].title} · Against the computer{words} ·" for game, _, words in STANDINGS]
    )


@pytest.fixture
def knockout_player(shared_server):
    """Someone who has played one game of Knock-out Whist to its end, and its last view."""
    person = Client(shared_server.url)
    table = person.create(game="knockout", players=2, level="easy", rules={"dogs_life": False})
    while (view := person.view(table))["phase"] != "game_over":
        if view["moves"]:
            person.act(table, "move", move=view["moves"][0])
        elif view["phase"] == "hand_over":
            person.act(table, "next_hand")
    return person, view


def test_progress_counts_another_game_by_level(visitor, knockout_player):
    person, view = knockout_player
    visitor.open_as(person, view["id"])
    page = visitor.page
    page.goto("/progress")
    won = str(int(view["won_by"] == ["1"]))
    results = page.get_by_role("group", name="Results by level")
    expect(results.locator("tbody th")).to_have_text(["Easy"])
    expect(results.locator("tbody td").last).to_have_text(f"{won} of 1")
    expect(page.locator(".improving dt")).to_have_text(["Knock-out Whist"])
    expect(page.get_by_role("radio")).to_have_count(0)
    assert visitor.axe_violations() == []


def test_a_rule_changed_at_a_solo_table_waits_for_the_next_game_and_is_kept(visitor):
    visitor.page.goto("/")
    offer(visitor, "German Whist").get_by_role("button", name="Play now").click()
    visitor.click("Menu")
    visitor.click("Settings")
    visitor.dialog.get_by_role("radiogroup", name="Game to").get_by_label("10").check()
    expect(visitor.dialog).to_contain_text("The new rules start with the next game.")
    view = visitor.view
    assert (view["rules"]["target"], view["next_rules"]["target"]) == (7, 10)
    eventually(lambda: kept_settings(visitor) == {"game": "german", "german-target": 10})
