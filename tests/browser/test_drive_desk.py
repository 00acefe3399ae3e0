"""The organiser's and the stewards' side of a drive."""

import re

from playwright.sync_api import expect

from tests.support.client import Client, eventually, ok
from tests.support.drives import DriveAt

NAMES = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "<b>Hal</b>"]


def at_the_desk(visitor, drive):
    visitor.become(drive.organiser)
    visitor.page.goto(f"/drive/{drive.id}")
    return visitor.page


def scores_of(view):
    return [table["north_south"] for table in view["hall"]["tables"]]


def tile(page, number):
    return page.get_by_role("button", name=re.compile(f"^Table {number} "))


def test_a_drive_with_real_cards_from_set_up_to_prizes(visitor, shared_server):
    page, click = visitor.page, visitor.click
    page.goto("/drives")
    page.get_by_label("The drive's name").fill("Friday night")
    page.get_by_label("Number of hands").fill("3")
    click("Fewer")
    assert visitor.axe_violations() == []
    click("Set up the drive")

    page.get_by_label("Type or paste the names").fill("\n".join([*NAMES, "", "Ivy"]))
    click("Add the names")
    click("Add 9 names")
    expect(page.get_by_text("9 players make 2 tables, with 1 sitting out")).to_be_visible()
    click("Ivy")
    click("Take off the list")
    page.get_by_role("button", name="Yes, take off the list").click()
    expect(page.get_by_text("8 players make 2 tables.")).to_be_visible()
    assert visitor.axe_violations() == []
    click("Start the drive")
    click("Yes, start")
    expect(page.get_by_text("Hand 1 of 2")).to_be_visible()

    organiser, path = visitor.api, f"/api/drives/{page.url.rsplit('/', 1)[1]}"
    hall = ok(organiser.get(path))["hall"]
    phone = Client(shared_server.url, "Phone")
    north = hall["tables"][0]["seats"]["N"]
    ok(phone.post(f"{path}/actions", id="1", type="join", entrant=north))
    visitor.button("8").dblclick()
    expect(tile(page, 2)).to_contain_text("No score yet")
    ok(phone.post(f"{path}/actions", id="2", type="score", hand=1, table=1, north_south=9))
    click("Give East–West's tricks instead")
    click("10")
    expect(page.get_by_text("say which is right")).to_be_visible()
    assert scores_of(ok(organiser.get(path))) == [8, 3]
    assert visitor.axe_violations() == []

    name = next(person["name"] for person in hall["people"] if person["id"] == north)
    page.get_by_role("button", name=f"As entered by {name}").click()
    click("Hold it")
    expect(page.get_by_text("the drive waits for you")).to_be_visible()
    expect(page.get_by_role("list", name="The next seats").get_by_role("listitem")).to_have_count(2)
    assert ok(organiser.get(path))["moves_on_in"] is None
    click("Begin hand 2")

    expect(page.get_by_text("Hand 2 of 2")).to_be_visible()
    click("Corrections")
    tile(page, 2).click()
    click("1")
    click("Save the correction")
    click("See the 2 corrections so far")
    expect(page.get_by_role("list", name="Corrections").get_by_role("listitem")).to_have_text(
        [re.compile("table 2: .* changed 3–10 to 1–12"), re.compile("table 1: .* 8–5 to 9–4")]
    )
    click("Close")
    # Paused, the drive cannot end by itself first.
    click("Pause for tea")
    for tricks in ("13", "6"):
        page.get_by_label("North–South", exact=True).fill(tricks)
        page.keyboard.press("Enter")
    click("Finish, and see the prizes")
    click("Yes, finish")

    expect(page.get_by_role("heading", name="Prizes")).to_be_visible()
    hands = [ok(organiser.get(f"{path}/hands/{hand}"))["tables"] for hand in (1, 2)]
    assert [[table["north_south"] for table in tables] for tables in hands] == [[9, 1], [13, 6]]
    winner = ok(organiser.get(path))["standings"][0]["name"]
    expect(page.locator(".drive-prizes")).to_contain_text(winner)
    expect(page.get_by_role("rowheader", name="<b>Hal</b>")).to_be_visible()
    assert visitor.axe_violations() == []

    page.get_by_role("link", name="Next week's drive").click()
    click("Set up the drive")
    click("Tick off who has come")
    for name in NAMES[:5]:
        page.get_by_role("checkbox", name=name, exact=True).check()
    click("Take off the 3 not ticked")
    page.get_by_role("button", name="Yes, take them off").click()
    expect(page.get_by_text("5 players make 1 table, with 1 sitting out")).to_be_visible()


def test_scores_entered_on_a_dropped_line_arrive_once(visitor, shared_server):
    drive = DriveAt(shared_server.url, cards="real")
    drive.act(drive.organiser, "add", names=NAMES)
    drive.act(drive.organiser, "start")
    drive.act(drive.organiser, "pause")
    page = at_the_desk(visitor, drive)
    page.route("**/actions", lambda route: route.abort())
    visitor.click("4")
    visitor.click("7")
    expect(page.get_by_role("alert")).to_contain_text("Nothing is lost")
    page.reload()
    expect(tile(page, 2)).to_contain_text("Sending")
    assert scores_of(drive.view()) == [None, None]

    page.unroute("**/actions")
    expect(visitor.button("Begin hand 2")).to_be_visible()
    assert scores_of(drive.view()) == [4, 7]
    assert not any(drive.view()["desk"].values())


def test_a_steward_comes_by_the_link_and_minds_a_drive_on_screens(visitor, shared_server):
    drive = DriveAt(shared_server.url, people=2, kind="partner")
    link = ok(drive.organiser.get(f"{drive.path}/stewards-link"))["link"]
    page, click = visitor.page, visitor.click
    page.goto(link)
    page.get_by_label("Your name").fill("Sam")
    click("Be a steward")
    expect(page.get_by_text("Chair will start the drive")).to_be_visible()
    assert "steward=" not in page.url

    click("Partners")
    click("Player 0")
    click("Player 1")
    expect(visitor.button("Part Player 0 and Player 1")).to_be_visible()
    drive.act(drive.organiser, "start")
    late = Client(shared_server.url, "Lou")
    drive.act(late, "join")
    click("Let in Lou")
    eventually(lambda: page.wait_for_timeout(1) or drive.view(late)["me"]["status"] == "playing")

    click("People")
    page.get_by_role("button", name="Player 0").click()
    click("Let the computer play for them")
    click("Tables")
    expect(page.get_by_text("Player 0 away")).to_be_visible()
    assert visitor.axe_violations() == []


def test_officials_who_are_on_the_list_stay_one_person_after_the_start(visitor, shared_server):
    drive = DriveAt(shared_server.url, cards="real")
    drive.act(drive.organiser, "add", names=["Ann", "Bob", "Cy", "Di"])
    drive.act(drive.organiser, "start")
    page = visitor.page

    def says_that_they_are(name, button):
        page.get_by_label("Your name").fill(name.lower())
        visitor.click(button)
        visitor.click("Yes, that is me")
        expect(page.get_by_role("link", name="My game")).to_be_visible()

    page.goto(ok(drive.organiser.get(f"{drive.path}/stewards-link"))["link"])
    says_that_they_are("Bob", "Be a steward")
    at_the_desk(visitor, drive)
    visitor.click("People")
    visitor.click("I am playing too")
    says_that_they_are("Di", "Play")
    roles = {it["name"]: it["role"] for it in drive.view()["hall"]["people"]}
    assert roles == {"Ann": None, "Bob": "steward", "Cy": None, "Di": "organiser"}


def test_the_organiser_plays_too_changes_the_drive_and_hands_it_over(visitor, shared_server):
    drive = DriveAt(shared_server.url, people=1, cards="real")
    drive.act(drive.organiser, "add", names=NAMES[:3])
    page, click = at_the_desk(visitor, drive), visitor.click
    click("I am playing too")
    page.get_by_label("Your name").fill("ann")
    click("Play")
    click("Yes, that is me")
    expect(visitor.button("Ann you, organiser")).to_be_visible()
    expect(page.get_by_role("link", name="My game")).to_be_visible()
    assert drive.act(drive.organiser, "start")["playing"] == 4

    expect(page.get_by_text("Hand 1 of 2")).to_be_visible()
    click("More")
    click("Change the number of hands, or the name")
    page.get_by_label("Number of hands").fill("12")
    page.get_by_role("switch", name="Hold back the standings").click()
    click("Save the changes")
    expect(page.get_by_text("Hand 1 of 12")).to_be_visible()
    assert drive.view(drive.people[0])["standings"] == []
    click("End the drive early")
    expect(visitor.dialog).to_contain_text("Hand 1 is not finished, and will count for nobody")
    click("No, go back")

    click("People")
    click("Player 0 table 1, has a device")
    click("Hand the drive over")
    page.get_by_role("button", name="Yes, hand the drive over").click()
    expect(visitor.button("Ann you, steward, table 1")).to_be_visible()
    assert (drive.view()["organiser"], drive.view()["phase"]) == ("Player 0", "playing")


def test_the_desk_records_who_really_sat_where(visitor, shared_server):
    drive = DriveAt(shared_server.url, cards="real", kind="partner", hands=3)
    drive.act(drive.organiser, "add", names=NAMES)
    hall = drive.act(drive.organiser, "start")["hall"]
    drive.act(drive.organiser, "hold")
    name = {it["id"]: it["name"] for it in hall["people"]}
    first, second = ({at: name[id] for at, id in it["seats"].items()} for it in hall["tables"])
    page, click = at_the_desk(visitor, drive), visitor.click

    def tap(words):
        page.get_by_role("dialog").last.get_by_role("button", name=words).click()

    click("People")
    click(f"{first['N']} table 1")
    tap("Going home, or has not come")
    tap("Nobody: table 1 sits this hand out")
    expect(page.get_by_text("No score yet: table 2.")).to_be_visible()
    click("9")
    click("Add a latecomer")
    tap(first["N"])
    click("Begin hand 2")
    expect(page.get_by_text("No score yet: tables 1 and 2.")).to_be_visible()

    click("Corrections")
    click("Change the seats")
    tap(f"{second['N']} North")
    tap(first["E"])
    assert visitor.axe_violations() == []
    tap("Swap in hand 1")
    expect(visitor.dialog).to_contain_text("have been swapped")
    tap("Close")
    tricks = {it["name"]: it["tricks"] for it in drive.view()["standings"]}
    assert [tricks[it] for it in (first["N"], first["E"], second["N"])] == [0, 9, 6.5]

    click("Partners")
    expect(page.get_by_role("heading", name="Pairs (4)")).to_be_visible()
