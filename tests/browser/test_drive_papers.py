"""A drive's hall display, its printed sheets, its travellers and its season."""

import re

from playwright.sync_api import expect

from tests.support.client import ok
from tests.support.drives import DriveAt

SEATS = {"N": "North", "E": "East", "S": "South", "W": "West"}
LONG_NAME = "Lady Alexandra Featherstonehaugh-Worsley"
_OUT_OF_PLACE = """() => [...document.querySelectorAll(".hall li, .hall b, .hall h1, .hall-name")]
  .filter((part) => {
    const own = part.getBoundingClientRect();
    const outer = part.closest(".hall-rows, .hall").getBoundingClientRect();
    // A row's band stands out a little, into the padding.
    const spare = part.matches("li") ? 12 : 1;
    const cut = part.matches(".hall-name") && part.scrollWidth > part.clientWidth + 1;
    const wide = own.left < outer.left - spare || own.right > outer.right + spare;
    return cut || wide || own.bottom > outer.bottom + 1;
  }).map((part) => part.textContent)"""


def started(url, names, **terms):
    drive = DriveAt(url, cards="real", **terms)
    drive.act(drive.organiser, "add", names=names)
    drive.act(drive.organiser, "start")
    return drive


def score(drive, *north_south):
    drive.act(drive.organiser, "hold")
    hand = drive.view()["hand"]
    for table, tricks in enumerate(north_south, 1):
        drive.act(drive.organiser, "score", hand=hand, table=table, north_south=tricks)


def seats_in(hall, tables, sitting_out):
    names = {person["id"]: person["name"] for person in hall["people"]}
    return {f"{names[entrant]} sits out" for entrant in sitting_out} | {
        f"{names[entrant]} {number} {SEATS[seat]}"
        for number, seats in enumerate(tables, 1)
        for seat, entrant in seats.items()
    }


def lines_shown(page):
    return [" ".join(line.split()) for line in page.get_by_role("listitem").all_inner_texts()]


def test_the_display_pages_through_two_hundred_seats_with_none_cut_off(visit, shared_server):
    drive = started(shared_server.url, [LONG_NAME, *(f"Margaret Day {at}" for at in range(198))])
    hall = drive.view()["hall"]
    wanted = seats_in(hall, [table["seats"] for table in hall["tables"]], hall["sitting_out"])
    for size in ((1024, 768), (1280, 720)):
        page = visit(size=size).page
        # Only the pages' timer is taken over: a whole false clock would also time the socket out.
        page.add_init_script(
            "const every = setInterval;"
            "setInterval = (run, ms) => ms === 8000 ? void (window.turnPage = run) : every(run, ms)"
        )
        page.goto(f"/drive/{drive.id}/hall")
        page.wait_for_function("() => window.turnPage && document.fonts.status === 'loaded'")
        pages = int(page.get_by_text("page 1 of").inner_text().split()[-1])
        shown = []
        for number in range(1, pages + 1):
            expect(page.get_by_text(f"page {number} of {pages}")).to_be_visible()
            assert page.evaluate(_OUT_OF_PLACE) == []
            shown += lines_shown(page)
            page.evaluate("() => turnPage()")
        assert sorted(shown) == sorted(wanted)
        page.close()


def test_the_display_keeps_held_standings_back_until_the_prizes(visitor, shared_server):
    names = ["Ann", "Bob", "Cy", "Di", "<b>Ed</b>"]
    drive = started(shared_server.url, names, standings_held=True)
    page = visitor.page
    page.add_init_script(
        "const every = setInterval;"
        "setInterval = (run, ms) => every(run, ms === 8000 ? 100 : ms);"
        "const shown = () => /tandings|leaders/.test(document.body?.textContent);"
        "new MutationObserver(() => { window.leaked ||= shown() })"
        ".observe(document, {subtree: true, childList: true, characterData: true})"
    )
    visitor.become(drive.organiser)
    page.goto(f"/drive/{drive.id}/hall")
    expect(page.get_by_text("Hearts are trumps")).to_be_visible()
    expect(page.get_by_text("Still playing: table 1")).to_be_visible()
    score(drive, 9)
    expect(page.get_by_text("Diamonds are trumps")).to_be_visible()
    expect(page.get_by_text("Paused")).to_be_visible()
    hall = drive.act(drive.organiser, "pause")["hall"]
    expect(page.get_by_text("Tea break")).to_be_visible()
    assert set(lines_shown(page)) == seats_in(hall, **hall["next"])
    assert visitor.axe_violations() == []
    page.wait_for_timeout(300)
    assert not page.evaluate("() => window.leaked")
    drive.act(drive.organiser, "configure", standings_held=False)
    page.wait_for_function("() => window.leaked")

    prizes = {it["prize"]: it["winners"] for it in drive.act(drive.organiser, "end")["prizes"]}
    expect(page.get_by_text("And now, the prizes")).to_be_visible()
    page.keyboard.press("Space")
    expect(page.get_by_role("heading", name="Booby prize, with 4 tricks")).to_be_visible()
    page.reload()
    expect(page.get_by_role("listitem")).to_have_text([it["name"] for it in prizes["booby"]])
    page.get_by_role("heading", name="Booby").click()
    expect(page.get_by_role("heading", name="Third prize, with 6½ tricks")).to_be_visible()


def test_the_papers_of_a_duplicate_drive(visitor, shared_server):
    drive = DriveAt(shared_server.url, cards="real", kind="duplicate", hands=24)
    page = visitor.page
    visitor.become(drive.organiser)
    page.goto(f"/drive/{drive.id}")
    page.get_by_label("Type or paste the names").fill(
        "".join(f"{at}. Day, {name}\n" for at, name in enumerate("ABCDEFGHIJKLA", 1)) + "Love, Di"
    )
    visitor.click("Add the names")
    expect(page.get_by_label("Add Love, Di")).not_to_be_checked()
    page.get_by_role("radio", name="Only part 2").check()
    expect(page.get_by_label("Name from line 2", exact=True)).to_have_value("B")
    page.get_by_role("radio", name="surname first").check()
    expect(page.get_by_label("Name from line 2", exact=True)).to_have_value("B Day")
    visitor.click("Add 12 names")
    expect(page.get_by_text("Added 12 names.")).to_be_visible()
    drive.act(drive.organiser, "start")
    score(drive, 9, 7, 5)

    page.goto(f"/drive/{drive.id}/print")
    for sheet, says, pages in (
        ("Named score cards", "Hand 1: table 3, West.", 6),
        ("Table numbers", "East–West go to table 1", 3),
        ("Deals to make up", "Hand 24", 4),
        ("Results", "Standings at hand 1 of 24", 1),
        ("Filled score cards", "Place so far: 1.", 6),
    ):
        visitor.click(sheet)
        expect(page.get_by_text(says).first).to_be_visible()
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == pages, sheet

    best = page.locator(".print-card", has_text="Place so far: 1.").first
    expect(best.get_by_text("Total margin")).to_have_text("Total margin +2")

    page.goto(f"/drive/{drive.id}/hand/1")
    expect(page.get_by_role("row").nth(1)).to_contain_text(re.compile(r"9 \(\+2\).*4 \(−2\)"))
    # The average is 7, so neither side of the second table did better than the others.
    expect(page.locator(".traveller-pair.won b")).to_have_text(["9", "8"])
    north = ok(drive.organiser.get(f"{drive.path}/hands/1"))["hands"]["N"]
    ranks = page.locator(".diagram-N").inner_text().replace("10", "T").split()
    assert sorted(rank for rank in ranks if len(rank) == 1) == sorted(card[1] for card in north)
    assert visitor.axe_violations() == []

    drive.act(drive.organiser, "end")
    page.goto(f"/season/{drive.id}")
    expect(page.get_by_role("row").nth(1)).to_contain_text("1 drive, 1 won. +2 a hand")
    assert visitor.axe_violations() == []


def test_the_papers_follow_who_moves_and_the_order_of_trumps(visitor, shared_server):
    page = visitor.page
    page.goto("/drives")
    page.get_by_role("radio", name="Winners", exact=True).check()
    expect(page.get_by_text("The losers stay and part; the winners move.")).to_be_visible()
    page.get_by_text("More choices").click()
    visitor.click("Shorter")
    page.get_by_role("combobox", name="Hand 1").select_option("Spades")
    expect(page.get_by_text("Trumps go spades, diamonds, clubs, spades, and")).to_be_visible()
    assert visitor.axe_violations() == []
    visitor.click("Set up the drive")
    page.get_by_label("Type or paste the names").fill("\n".join(f"Day {it}" for it in range(12)))
    visitor.click("Add the names")
    visitor.click("Add 12 names")
    expect(page.get_by_text("Added 12 names.")).to_be_visible()
    papers = f"{page.url}/print?sheet="
    page.goto(f"{papers}tables")
    first = page.locator(".print-movement").first
    expect(first).to_contain_text("Losers stay and part")
    expect(first).to_contain_text("Winners: the up player goes to table 2")
    page.goto(f"{papers}blank")
    trumps = page.locator(".print-card").first.locator("td.print-trump")
    expect(trumps).to_contain_text(["Spades", "Diamonds", "Clubs", "Spades"] * 6)


def test_a_list_is_ticked_and_edited_before_anyone_is_added(visitor, shared_server):
    drive, page = DriveAt(shared_server.url, cards="real", kind="partner"), visitor.page
    visitor.become(drive.organiser)
    page.goto(f"/drive/{drive.id}")
    pasted = "Total 5\nAnn & Bob Day\nCy and Di\nAnne Day\nSue - can't make it\nHal (paid cash)"
    page.get_by_label("Type or paste the names").fill(pasted)
    visitor.click("Add the names")
    expect(page.get_by_text("The same person as")).to_contain_text("Ann Day")
    assert visitor.axe_violations() == []
    page.get_by_label("Name from line 4").fill("Anne Hill")
    expect(page.get_by_text("The same person as")).to_have_count(0)
    page.get_by_label("Add Cy").uncheck()
    page.get_by_label("Add Sue").check()
    assert drive.view()["playing"] == 0

    page.reload()
    visitor.click("Add the names")
    visitor.click("Add 6 names")
    expect(page.get_by_text("Added 6 names.")).to_be_visible()
    people = {it["id"]: it for it in drive.view()["hall"]["people"][1:]}
    assert {
        it["name"]: it["partner"] and people[it["partner"]]["name"] for it in people.values()
    } == {
        "Ann Day": "Bob Day",
        "Bob Day": "Ann Day",
        **dict.fromkeys(["Di", "Anne Hill", "Sue", "Hal"]),
    }


def test_the_desk_calls_back_a_regular_and_joins_two_lines_of_the_season(visitor, shared_server):
    drive, page = started(shared_server.url, ["Maggie", "Bob", "Cy", "Di"]), visitor.page
    season, chair = drive.id, drive.organiser
    score(drive, 8)
    drive.act(chair, "end")
    terms = {"kind": "progressive", "hands": 1, "cards": "real", "follows": season}
    drive.path = f"/api/drives/{ok(chair.post('/api/drives', **terms))['id']}"
    for person in drive.view()["hall"]["people"]:
        if person["name"] in ("Maggie", "Bob"):
            drive.act(chair, "leave", entrant=person["id"])
    visitor.become(chair)
    page.goto(drive.path.replace("/api/drives", "/drive"))
    visitor.click("Tick off who has come")
    visitor.dialog.get_by_role("button", name="Bob 1 drive").click()
    expect(visitor.dialog.get_by_role("checkbox", name="Bob")).to_be_checked()
    drive.act(chair, "add", names=["Margaret"])
    drive.act(chair, "start")
    score(drive, 9)
    drive.act(chair, "end")

    page.goto(f"/season/{season}")
    visitor.click("Maggie")
    page.get_by_label("this was really").select_option(label="Margaret")
    assert visitor.axe_violations() == []
    visitor.click("Put it right")
    expect(page.get_by_role("rowheader")).to_have_text([re.compile("2 drives")] * 4)


def test_results_fill_as_few_sheets_as_will_hold_them(visitor, shared_server):
    page = visitor.page
    for people, sheets in ((23, 1), (70, 2)):
        names = [LONG_NAME, *(f"Margaret Day {at}" for at in range(1, people))]
        drive = started(shared_server.url, names)
        score(drive, *(at % 14 for at in range(people // 4)))
        drive.act(drive.organiser, "end")
        drive.act(drive.organiser, "show_prizes")
        page.goto(f"/drive/{drive.id}/print?sheet=results")
        expect(page.get_by_role("rowheader")).to_have_count(people)
        expect(page.locator(".print-leaf")).to_have_count(sheets)
        assert page.locator(".print-leaf").last.get_by_role("rowheader").count() > 20
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == sheets


def test_a_player_who_is_reading_a_traveller_is_called_to_the_next_hand(visitor, shared_server):
    drive = DriveAt(shared_server.url, people=1)
    drive.act(drive.organiser, "start")
    drive.play_hand()
    visitor.become(drive.people[0])
    visitor.page.goto(f"/drive/{drive.id}/hand/1")
    expect(visitor.page.get_by_text("The dealer is North")).to_be_visible()
    drive.act(drive.people[0], "ready")
    expect(visitor.page).to_have_url(re.compile(f"/drive/{drive.id}/play$"))
