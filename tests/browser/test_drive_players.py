"""A player's side of a drive."""

import re

from playwright.sync_api import expect

from tests.support.client import eventually, ok
from tests.support.drives import DriveAt

PHONE = (360, 640)


def heading(visitor):
    return visitor.page.get_by_role("heading", level=1)


def test_a_drive_on_screens_from_its_code_to_the_prizes(visit, shared_server):
    drive = DriveAt(shared_server.url, people=1, kind="duplicate", name="Friday <b>")
    (other,) = drive.people
    visitor = visit(size=PHONE)
    page = visitor.page
    page.goto(f"/join/{ok(other.get(f'{drive.path}/invitation'))['code']}")
    page.get_by_label("Your name").fill("Ann")
    visitor.click("Join")
    visitor.click("Choose a partner")
    visitor.click("Player 0")
    me = visitor.api
    drive.people.append(me)
    drive.act(other, "partner", partner=drive.view(me)["me"]["id"])
    expect(page.get_by_text("are partners")).to_be_visible()
    steps_back = page.evaluate("history.length")

    drive.act(drive.organiser, "start")
    expect(page.locator(".drive-plaque")).to_have_text("Hand 1 of 2 Table 1 Friday <b>")
    expect(page.get_by_role("log", name="Messages")).to_contain_text(
        re.compile("Your partner is .?Player 0")
    )
    drive.act(drive.organiser, "pause")
    expect(page.locator(".drive-plaque")).to_contain_text("Paused for tea")
    assert visitor.axe_violations() == []
    drive.act(drive.organiser, "resume")
    drive.play_hand()
    (line,) = drive.view(me)["me"]["card"]
    expect(heading(visitor)).to_contain_text(f"Your side took {line['tricks']} trick")
    expect(page.get_by_role("region", name="Your next place")).to_contain_text("Stay at table 1")
    expect(page.get_by_role("link", name="All tables in hand 1")).to_be_visible()
    assert visitor.axe_violations() == []
    visitor.click("Ready")
    expect(visitor.button("You are ready")).to_be_visible()
    drive.act(other, "ready")
    expect(page.locator(".drive-plaque")).to_contain_text("Hand 2 of 2")
    expect(heading(visitor)).to_contain_text("Diamonds")

    drive.play_hand()
    expect(heading(visitor)).to_have_text(re.compile("You and .?Player 0.? came 1st"))
    expect(page.get_by_role("heading", name="The prizes")).to_be_visible()
    assert page.evaluate("history.length") == steps_back
    assert visitor.axe_violations() == []


def test_a_page_left_open_does_not_take_its_seat_back(visitor, shared_server):
    # The other player never plays a card, so the computer cannot finish the hand.
    drive = DriveAt(shared_server.url, people=2)
    me, page = drive.people[0], visitor.page
    drive.act(drive.organiser, "start")
    visitor.become(me)
    page.goto(f"/drive/{drive.id}")

    def has_the_table_open():
        page.wait_for_timeout(1)
        view = me.view(drive.view(me)["table"])
        return not next(it["away"] for it in view["people"] if it["id"] == view["me"])

    eventually(has_the_table_open)
    for come_back in (lambda: visitor.click("I am back"), page.reload):
        drive.act(drive.organiser, "go_on_without", entrant=drive.view(me)["me"]["id"])
        expect(heading(visitor)).to_have_text("The computer is playing for you")
        eventually(lambda: not has_the_table_open())
        assert drive.view(me)["me"]["absent"]
        come_back()
        eventually(has_the_table_open)
        assert not drive.view(me)["me"]["absent"]

    drive.act(drive.organiser, "end")
    expect(page.get_by_text("ended the drive early")).to_be_visible()


def test_an_organiser_who_plays_goes_from_the_desk_to_each_table(visitor, shared_server):
    drive = DriveAt(shared_server.url)
    drive.people.append(drive.organiser)
    drive.act(drive.organiser, "join")
    drive.act(drive.organiser, "start")
    drive.play_hand()
    visitor.become(drive.organiser)
    visitor.page.goto(f"/table/{drive.view()['table']}")
    expect(heading(visitor)).to_contain_text("Your side took")
    visitor.page.get_by_role("link", name="The desk").click()
    expect(visitor.page.get_by_role("link", name="Go to my game")).to_be_visible()
    drive.act(drive.organiser, "move_on")
    expect(visitor.page.locator(".drive-plaque")).to_contain_text("Hand 2 of 2")
    assert not drive.view()["me"]["absent"]


def test_a_phone_at_a_table_with_real_cards(visit, shared_server):
    drive = DriveAt(shared_server.url, people=3, cards="real", standings_held=True)
    drive.act(drive.organiser, "add", names=["Ann"])
    visitor = visit(size=PHONE)
    page = visitor.page
    page.goto(f"/drive/{drive.id}")
    visitor.click("Ann")
    visitor.click("Yes, that is me")
    expect(heading(visitor)).to_have_text("You are in, Ann")
    drive.act(drive.organiser, "start")
    page.goto("/")
    page.get_by_role("link", name="Back to your drive").click()
    expect(heading(visitor)).to_contain_text("Table 1")
    expect(page.get_by_text("Hearts are trumps")).to_be_visible()
    assert visitor.axe_violations() == []

    def line():
        return drive.view(visitor.api)["me"]["card"][0]

    visitor.click("8")
    expect(heading(visitor)).to_have_text("Your side took 8 tricks")
    visitor.click("Change it")
    visitor.click("9")
    expect(heading(visitor)).to_have_text("Your side took 9 tricks")
    assert (line()["tricks"], line()["disputed"]) == (9, False)

    ten_to_us = 10 if line()["seat"] in "NS" else 3
    drive.act(drive.people[0], "score", hand=1, table=1, north_south=ten_to_us)
    expect(page.get_by_role("alert")).to_contain_text(re.compile("Player 0.? gave your side 10"))
    assert visitor.axe_violations() == []
    visitor.click("10")
    expect(page.get_by_role("region", name="Your next place")).to_contain_text("Diamonds")
    expect(page.get_by_text("held back until the end")).to_be_visible()
    assert (line()["tricks"], line()["disputed"]) == (10, False)

    drive.act(drive.organiser, "move_on")
    drive.act(drive.people[0], "score", hand=2, table=1, north_south=6)
    expect(page.get_by_text(re.compile("Entered by .?Player 0"))).to_be_visible()
    expect(visitor.button("That is not right")).to_be_visible()


def test_a_wrong_name_is_given_back_and_a_lost_one_is_asked_of_the_desk(visit, shared_server):
    drive = DriveAt(shared_server.url, people=2, cards="real")
    drive.act(drive.organiser, "add", names=["Ann Hale", "Ann Hall"])
    drive.act(drive.organiser, "start")
    phone, desk = visit(size=PHONE), visit()
    phone.page.goto(f"/drive/{drive.id}")
    for button in ("Ann Hale", "Yes, that is me", "That is not me", "Yes, give it back"):
        phone.click(button)
    phone.click("My name is not here")
    phone.page.get_by_label("Your name").fill("player 0")
    phone.click("Join")
    phone.click("Yes, that is me")
    expect(phone.page.get_by_text("Number 6")).to_be_visible()

    desk.become(drive.organiser)
    desk.page.goto(f"/drive/{drive.id}")
    owner = visit(size=PHONE)
    owner.become(drive.people[0])
    expect(desk.page.get_by_text("asks to be Player 0.")).to_be_visible()
    owner.page.goto(f"/drive/{drive.id}")
    expect(desk.page.get_by_text("whose own device is still connected")).to_be_visible()
    desk.click("Hand it over to number 6")
    assert drive.view(drive.people[0])["me"]
    desk.click("Yes, hand it over")
    expect(phone.page.get_by_text("You have joined as Player 0")).to_be_visible()
    assert drive.view(drive.people[0])["me"] is None
    assert [it["unclaimed"] for it in drive.view()["hall"]["people"]] == [False] * 3 + [True] * 2

    drive.act(drive.organiser, "score", hand=1, table=1, north_south=9)
    drive.act(drive.organiser, "move_on")
    desk.page.goto(f"/drive/{drive.id}/hall")
    expect(desk.page.get_by_text("The leaders so far").first).to_be_attached()
    drive.act(drive.organiser, "score", hand=2, table=1, north_south=9)
    expect(desk.page.get_by_text("The prizes are next")).to_be_visible()
    assert desk.page.get_by_text("The leaders so far").count() == 0
    expect(phone.page.get_by_text("held back until the end")).to_be_visible()
    drive.act(drive.organiser, "end")
    phone.page.goto(f"/drive/{drive.id}/print?sheet=results")
    expect(phone.page.get_by_text("cannot be printed just now")).to_be_visible()
    phone.page.goto(f"/drive/{drive.id}")
    expect(heading(phone)).to_have_text("And now, the prizes")
    desk.click("Next: booby prize")
    expect(desk.page.get_by_role("heading", name="Booby prize")).to_be_visible()
    assert drive.view()["prizes_held"]
    expect(phone.page.get_by_text("First prize")).to_have_count(0)
    while not desk.button("The standings").is_visible():
        desk.page.keyboard.press("Space")
        desk.page.wait_for_timeout(100)
    expect(phone.page.get_by_text("First prize")).to_be_visible()
