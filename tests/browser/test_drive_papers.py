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
    expect(visitor.dialog.get_by_role("listitem")).to_have_text(["Love, Di"])
    page.get_by_role("button", name="Leave out").click()
    page.get_by_role("button", name="with the surname first").click()
    page.get_by_role("button", name="list them once").click()
    expect(
        page.get_by_text(re.compile("Added 12 names. Left out: .*Love, Di.*A Day"))
    ).to_be_visible()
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
    expect(page.get_by_role("row").nth(1)).to_contain_text("1 drive, 1 won. 9.00 a hand")
    assert visitor.axe_violations() == []


def test_a_player_who_is_reading_a_traveller_is_called_to_the_next_hand(visitor, shared_server):
    drive = DriveAt(shared_server.url, people=1)
    drive.act(drive.organiser, "start")
    drive.play_hand()
    visitor.become(drive.people[0])
    visitor.page.goto(f"/drive/{drive.id}/hand/1")
    expect(visitor.page.get_by_text("The dealer is North")).to_be_visible()
    drive.act(drive.people[0], "ready")
    expect(visitor.page).to_have_url(re.compile(f"/drive/{drive.id}/play$"))
