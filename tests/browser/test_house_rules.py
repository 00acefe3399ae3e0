"""A family's own rules: choosing, saving and sharing them, and the table under them."""

from playwright.sync_api import expect

from tests.browser.family import Friends
from tests.browser.geometry import faults_by_size, spilling
from tests.browser.test_layout_family import LONGEST, check_with_either_size_of_card, open_when
from tests.browser.visitor import SIZES
from tests.support.client import Client, eventually, ok
from whist.games import named

NAME = "<b>Nan\N{RIGHT SINGLE QUOTATION MARK}s</b> \N{SLIGHTLY SMILING FACE}"


def test_rules_are_chosen_saved_shared_and_deleted(visit):
    nan, stranger = visit(), visit()
    nan.page.goto("/games/contract")
    form = nan.page.get_by_role("region", name="Contract Whist")
    form.get_by_role("button", name="Oh Hell").click()
    form.get_by_role("radiogroup", name="Players").get_by_label("6").check()
    expect(form).to_contain_text("15 hands, from 8 cards down to 1 and back.")
    expect(form.get_by_role("button", pressed=True)).to_have_text(["Oh Hell"])
    form.get_by_text("House rules").click()
    form.get_by_role("radiogroup", name="largest hand").get_by_label("13").click()
    expect(form).to_contain_text("the largest hand can be 8 at most")
    form.get_by_role("switch", name="Must trump").click()
    expect(form).to_contain_text("you must trump")
    form.get_by_label("Save these rules").fill(NAME)
    form.get_by_role("button", name="Save", exact=True).click()
    form.get_by_role("button", name="Share these rules").click()
    expect(form.get_by_role("button", pressed=True)).to_have_text([NAME])
    link = form.get_by_label("A link to these rules").input_value()
    theirs = {**named("contract").ready_made(6)["Oh Hell"].as_json(), "must_trump": True}

    for damaged in (link[:-9], link.replace("/rules/Wy", "/rules/Wz")):
        stranger.page.goto(damaged)
        expect(stranger.page.get_by_role("heading")).to_have_text("This link is damaged")
    stranger.page.goto(link)
    expect(stranger.page.get_by_role("heading")).to_have_text(NAME)
    stranger.click("Play now")
    assert stranger.view["rules"] == theirs
    stranger.click("Menu")
    expect(stranger.dialog).to_contain_text("a miss scores nothing")
    stranger.dialog.get_by_role("link", name="How to play").click()
    expect(stranger.page.locator("#scoring")).to_contain_text("you must trump")

    # The server has them, for a browser that has lost its storage.
    form.get_by_role("button", name="Nomination Whist").click()
    eventually(lambda: "contract-trump" in ok(nan.api.get("/api/me/settings"))["player"])
    nan.page.evaluate("localStorage.clear()")
    nan.page.reload()
    form.get_by_role("button", name=NAME, exact=True).click()
    expect(form).to_contain_text("you must trump")
    form.get_by_role("button", name="Delete").click()
    expect(form.get_by_role("button", name=NAME)).to_have_count(0)

    form.get_by_role("button", name="Play with friends").click()
    nan.page.get_by_label("Your name").fill("Nan")
    nan.click("Make a table")
    nan.page.get_by_role("radiogroup", name="Seats").get_by_label("7").click()
    expect(nan.page.locator(".game-choice")).to_contain_text("can be 7 at most")
    stranger.page.goto(f"/table/{nan.table}")
    expect(stranger.page.locator("main")).to_contain_text("13 hands, from 7 cards")
    expect(stranger.button("Join")).to_be_visible()

    # The guide is for that table's rules, and so is the game that it starts.
    stranger.page.get_by_role("link", name="How to play").click()
    stranger.click("Play now")
    assert stranger.view["rules"] == {**theirs, "players": 7, "cards": 7}

    nan.page.reload()
    nan.page.get_by_role("radiogroup", name="Seats").get_by_label("5").click()
    expect(nan.page.locator(".seating")).to_contain_text("15 hands, from 8 cards")


def test_the_cloth_holds_thirteen_cards_and_the_sheet_two_dozen_hands(visit):
    visitor = visit(size=SIZES[0])
    friends = Friends(visitor.url, "contract", 4, LONGEST, rules={"cards": 13})
    open_when(visitor, friends, lambda view: view["moves_made"] == 3)
    expect(visitor.page.locator(".choices:not(.arriving) button")).to_have_count(14)
    check_with_either_size_of_card(visitor)

    person = Client(visitor.url)
    rules = {"cards": 4, "start": "low", "up_again": True, "repeat_ends": True}
    rules |= {"trump": "rotation", "scoring": "difference"}
    table = person.create(game="contract", players=7, level="easy", rules=rules)
    person.finish_hand(table)
    visitor.open_as(person, table)
    expect(visitor.status).to_contain_text("A miss loses 1")
    visitor.click("Menu")
    visitor.click("Score sheet")
    lines = visitor.dialog.locator("tbody tr, tfoot tr")
    expect(lines).to_have_count(25)
    expect(lines.nth(9).locator("th, td")).to_have_text(["10", "None", "4", "", ""])
    assert spilling(visitor, ".wide-sheet, .wide-sheet bdi, .score-bar bdi") == []
    assert visitor.axe_violations() == []


def test_bid_whist_with_no_kitty_and_with_jokers_that_must_go(visit):
    visitor = visit(size=SIZES[0])
    friends = Friends(visitor.url, "bid", 4, LONGEST, rules={"least_bid": 1, "kitty": False})
    open_when(visitor, friends, lambda view: True)
    expect(visitor.page.locator(".choices:not(.arriving) .bid-numbers button")).to_have_count(7)
    assert faults_by_size(visitor) == {}
    visitor.click("Bid 1 uptown")
    eventually(lambda: friends.view["moves_made"])
    for _ in range(3):
        friends.move("pass")
    visitor.page.locator(".choices:not(.arriving) [data-move='trump:S']").click()
    expect(visitor.page.locator(".held.legal")).to_have_count(13)

    def bidder_with_a_joker():
        friends = Friends(visitor.url, "bid", 4, rules={"throw_jokers": True})
        for move in ("bid:3-notrump", "pass", "pass", "pass", "direction:uptown"):
            view = friends.move(move)
        jokers = {"BJ", "LJ"} & set(view["hand"])
        return jokers and (friends, jokers)

    friends, jokers = eventually(bidder_with_a_joker)
    open_when(visitor, friends, lambda view: True)
    visitor.click_card(min(jokers))
    expect(visitor.status).to_have_text("At no trump, a joker must be discarded.")
    assert set(visitor.cards(".held[aria-pressed=true]")) == jokers


def test_what_is_cut_down_is_explained_and_comes_back(visit):
    page = visit().page
    page.goto("/games/contract")
    form, bid = (page.get_by_role("region", name=f"{it} Whist") for it in ("Contract", "Bid"))
    players, line = form.get_by_role("radiogroup", name="Players"), form.locator(".rules-line")

    def seat(count, cards):
        players.get_by_label(str(count)).check()
        expect(line).to_contain_text(f"from {cards} cards")

    form.get_by_text("House rules").click()
    form.get_by_role("radiogroup", name="largest hand").get_by_label("10").click()
    expect(line).to_contain_text("from 10 cards")
    form.get_by_label("Save these rules").fill("Ours")
    form.get_by_role("button", name="Save", exact=True).click()
    form.get_by_role("button", name="Share these rules").click()
    link = form.get_by_label("A link to these rules")
    whole = link.input_value()
    seat(6, cards=8)
    expect(form.get_by_role("button", pressed=True)).to_have_text(["Ours"])
    expect(link).to_have_value(whole)
    expect(form.locator(".in-sight .advice")).to_contain_text("can be 8 at most")

    form.get_by_role("switch", name="Must trump").click()
    expect(line).to_contain_text("you must trump")
    expect(form.locator(".in-sight .advice")).to_have_count(0)
    seat(4, cards=10)
    seat(7, cards=7)
    form.get_by_role("button", name="Romanian Whist").click()
    expect(form.get_by_role("button", pressed=True)).to_have_text(["Romanian Whist"])
    expect(form.locator(".in-sight .advice")).to_contain_text("for 3 to 6 players")

    page.goto("/games/bid")
    bid.get_by_text("House rules").click()
    for pack in ("no kitty, and no jokers", "two jokers"):
        bid.get_by_role("switch", name="Kitty").first.click()
        expect(bid.locator(".rules-line")).to_contain_text(pack)
