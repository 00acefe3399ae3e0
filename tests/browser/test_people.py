"""One person on two devices, two people on one, and the settings that go with each."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.client import Client, eventually, ok, seat_four
from tests.support.drives import DriveAt

AN_IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/17.4 Safari/605.1.15"
RELEASED_SETTINGS = {
    "level": "easy",
    "rules": {"target": 10, "honours": False, "trump": "rotation", "rubber": False},
    "speed": "fast",
    "sound": True,
    "fourColour": True,
    "largeCards": True,
    "tapTwice": False,
    "playLoneCard": False,
    "muteChat": False,
}


def become(visitor, client):
    visitor.page.goto(f"/move#{client.private_key()}")
    visitor.click("Bring my games here")
    expect(visitor.button("Play now")).to_be_visible()


def switch(visitor, name):
    return visitor.page.get_by_role("switch", name=name)


def kept(client):
    return ok(client.get("/api/me/settings"))


def test_a_tablet_is_lent_and_handed_back(visitor):
    ann, ben = Client(visitor.url, "Ann"), Client(visitor.url, "Ben")
    anns_table, bens_table = ann.create(), ben.create()
    become(visitor, ben)
    visitor.page.goto(f"/move#{ann.private_key()}")
    expect(visitor.page.get_by_role("main")).to_contain_text("This device is in use by Ben")
    assert visitor.axe_violations() == []
    visitor.click("Switch to Ann")
    expect(visitor.page.get_by_text("Ann has borrowed this device from Ben")).to_be_visible()
    forgotten_tab = visitor.new_tab()
    forgotten_tab.goto(f"/table/{anns_table}")
    expect(forgotten_tab.locator(".held").first).to_be_visible()

    visitor.click("Hand it back")
    visitor.click("Hand it back")
    way_back = visitor.page.get_by_role("link", name="Back to your game")
    expect(way_back).to_have_attribute("href", f"/table/{bens_table}")
    expect(forgotten_tab.get_by_role("alert")).to_contain_text("someone else's own game")

    visitor.page.goto(f"/move#{ann.private_key()}")
    visitor.click("Both are me: join them")
    expect(visitor.page.get_by_role("link", name="Continue")).to_have_count(2)


def test_an_empty_tablet_is_borrowed_and_cut_off_and_a_phone_forgets_its_player(visit):
    phone, tablet = visit(), visit(size=(375, 553), user_agent=AN_IPAD, has_touch=True)
    ann = Client(phone.url, "Ann")
    table = ann.create()
    become(phone, ann)
    tablet.page.goto(f"/move#{ann.private_key()}")
    expect(tablet.button("Just borrow it")).to_be_in_viewport(ratio=1)
    assert tablet.axe_violations() == []
    tablet.click("Just borrow it")
    expect(tablet.page.get_by_text("Ann has borrowed this device.")).to_be_visible()
    tablet.page.goto(f"/table/{table}")
    tablet.await_turn()

    phone.click_under_more("Your devices")
    listed = phone.dialog.get_by_role("listitem")
    expect(listed.filter(has_text="iPad (Safari)")).to_contain_text("Borrowed")
    assert phone.axe_violations() == []
    phone.click("Cut off iPad (Safari)")
    phone.click("Cut it off")
    expect(tablet.page.get_by_role("alert")).to_contain_text("someone else's own game")
    assert tablet.page.evaluate("localStorage['whist.name']") is None
    expect(listed).to_have_count(2)

    phone.click("Forget me on this device")
    with phone.page.expect_event("load"):
        phone.click("Forget me")
    assert ok(phone.api.get("/api/me"))["tables"] == [] and ann.view(table)["hand"]


def test_an_invitation_has_a_square_only_if_another_device_could_use_it(visitor):
    ann = Client(visitor.url, "Ann")
    table, drive = ann.create("friends"), DriveAt(visitor.url)
    square = visitor.page.get_by_role("img", name="QR code")
    for host, page in ((ann, f"/table/{table}"), (drive.organiser, f"/drive/{drive.id}")):
        visitor.become(host)
        visitor.page.goto(page)
        expect(visitor.page.get_by_text("In another browser on this computer")).to_be_visible()
        expect(square).to_have_count(0)
        expect(visitor.page.get_by_text("the square")).to_have_count(0)
    reachable = ok(ann.get(f"{drive.path}/invitation")) | {"reachable": True}
    visitor.page.route("**/invitation", lambda route: route.fulfill(json=reachable))
    visitor.page.reload()
    expect(square).to_be_visible()


def test_a_second_browser_finds_its_way_back_and_never_to_an_opponents_cards(visitor):
    table, people = seat_four(visitor.url)
    visitor.page.goto("/join")
    visitor.page.get_by_label("The code").fill(f"Come! http://my-pc:8000/table/{table} :)")
    visitor.click("Join")
    visitor.click("I already have a seat")
    visitor.page.get_by_label("Private link").fill(
        ok(people["E"].post("/api/me/move-link"))["link"]
    )
    visitor.click("Use it")
    visitor.click("Bring my games here")
    view = people["E"].view(table)
    held = set(view["hand"]) - {view["turned"]}  # A dealer's turned card lies on the cloth.
    expect(visitor.page.locator(".held")).to_have_count(len(held))
    assert set(visitor.cards()) == held

    visitor.page.goto(f"/move#{people['N'].private_key()}")
    expect(visitor.page.get_by_role("alert")).to_contain_text("when the hand is over")
    expect(visitor.page.get_by_role("main").get_by_role("button")).to_have_count(0)


def test_stored_settings_are_read_outlive_the_storage_and_follow_the_player(visit):
    tablet, laptop = visit(), visit()
    become(tablet, Client(tablet.url, "Ann"))
    tablet.page.goto("/static/icon.svg")
    tablet.page.evaluate(
        "s => { localStorage.clear(); localStorage['whist.settings'] = s }",
        json.dumps(RELEASED_SETTINGS),
    )
    tablet.page.goto("/")
    eventually(lambda: kept(tablet.api)["device"] == {"largeCards": True})

    tablet.page.goto("/static/icon.svg")
    tablet.page.evaluate("localStorage.clear()")
    tablet.page.goto("/deal/7")
    assert (tablet.view["level"], tablet.view["rules"]["target"]) == ("easy", 10)
    stored = json.loads(tablet.page.evaluate("localStorage['whist.settings']"))
    assert stored.items() >= RELEASED_SETTINGS.items()

    become(laptop, tablet.api)
    laptop.open_settings()
    expect(switch(laptop, "Four-colour pack")).to_be_checked()
    expect(switch(laptop, "Large cards")).not_to_be_checked()


def test_changing_one_rule_changes_no_other(visitor):
    visitor.remember(**RELEASED_SETTINGS)
    visitor.open_deal(1002)
    visitor.click("Settings")
    switch(visitor, "Honours").check()
    switch(visitor, "Rubber").check()
    target = visitor.page.get_by_role("radiogroup", name="Game to")
    expect(target.get_by_label("5")).to_be_checked()
    switch(visitor, "Rubber").uncheck()
    expect(target.get_by_label("10")).to_be_checked()

    visitor.page.goto("/")
    visitor.click("Play now")
    assert visitor.view["rules"] == {**RELEASED_SETTINGS["rules"], "honours": True}


def test_a_link_to_a_rotation_hand_keeps_its_trump_and_warns_of_loopback(visitor):
    host = Client(visitor.url)
    host.create(deal="1002", rules={"trump": "rotation"})
    become(visitor, host)
    visitor.page.get_by_role("link", name="Back to your game").click()
    first = visitor.view
    visitor.page.get_by_role("button", name=re.compile("1 ?002")).click()
    expect(visitor.dialog).to_contain_text("Only this computer can open the link")
    visitor.page.goto(visitor.page.get_by_label("A link to these cards").input_value())
    linked = visitor.view
    assert linked["id"] != first["id"]
    assert (linked["deal_number"], linked["trump"], linked["turned"]) == ("1002", "H", None)


def test_giving_up_warns_of_the_lost_try_and_the_comparison_says_so(visitor):
    ann, ben = Client(visitor.url, "Ann"), Client(visitor.url, "Ben")
    challenge = ok(ann.post("/api/challenges", hands=[ann.play_a_hand(), ann.play_a_hand()]))["id"]
    table = ben.take_up(challenge)
    ben.finish_hand(table)
    ben.act(table, "next_hand")
    become(visitor, ben)
    for given_up in (ok(ben.post("/api/daily"))["id"], table):
        visitor.page.goto(f"/table/{given_up}")
        visitor.click("Menu")
        visitor.dialog.get_by_role("button", name="Give up").click()
        expect(visitor.dialog).to_contain_text("your one try")
    visitor.click("Give up")
    expect(visitor.button("Play now")).to_be_visible()

    visitor.page.goto(f"/challenge/{challenge}")
    expect(visitor.page.get_by_role("row", name="Deal 2")).to_contain_text("Given up")
    expect(visitor.page.get_by_role("table")).not_to_contain_text(re.compile("Not yet|until"))
    ann.delete()
    visitor.page.reload()
    expect(visitor.page.get_by_role("columnheader")).to_have_text(["Tricks in", "You"])
    expect(visitor.page.get_by_text("The challenger has deleted their data")).to_be_visible()


@pytest.mark.usefixtures("today")
def test_a_days_page_offers_only_its_own_table_and_shares_the_public_address(visitor):
    player = Client(visitor.url)
    table = ok(player.post("/api/daily"))["id"]
    become(visitor, player)
    day = ok(player.get("/api/daily")) | {"over": True, "share": "Level with Hard"}
    day["deals"] = [deal | {"deal_number": "7"} for deal in day["deals"]]
    visitor.page.route("**/api/daily/*", lambda route: route.fulfill(json=day))
    address = {"url": "https://whist.example", "reachable": True}
    visitor.page.route("**/api/address", lambda route: route.fulfill(json=address))
    visitor.page.goto(f"/daily/{day['day']}")
    ways = visitor.page.locator("main a[href^='/table/'], main a[href^='/deal/']")
    expect(ways).to_have_attribute("href", f"/table/{table}")
    shared = visitor.page.get_by_label("Share your result")
    expect(shared).to_have_value("Level with Hard\nhttps://whist.example/daily")


def test_renaming_can_be_cancelled(visitor):
    ann = Client(visitor.url, "Ann")
    table = ann.create("friends")
    become(visitor, ann)
    visitor.page.goto(f"/table/{table}")
    visitor.click("Rename")
    visitor.page.get_by_label("Your name").fill("Anne")
    visitor.click("Cancel")
    expect(visitor.button("Rename")).to_be_visible()
    assert ann.view(table)["people"][0]["name"] == "Ann"


def test_the_guided_hand_is_offered_until_a_hand_has_been_played(visitor):
    offer = visitor.page.get_by_role("link", name="Learn by playing a hand")
    visitor.page.set_viewport_size({"width": 375, "height": 553})
    visitor.page.goto("/")
    expect(offer).to_be_in_viewport(ratio=1)
    expect(offer).to_have_attribute("href", "/learn/first-hand")
    visitor.api.play_a_hand()
    visitor.page.reload()
    expect(visitor.page.get_by_role("link", name="Continue")).to_be_visible()
    expect(offer).to_have_count(0)
