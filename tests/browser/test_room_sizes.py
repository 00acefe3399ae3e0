"""A table with friends, for more or fewer than four."""

from itertools import combinations

from playwright.sync_api import expect

from tests.browser.test_friends import host_table, join
from tests.support.client import Client


def choose(visitor, group, option):
    choices = visitor.page.get_by_role("radiogroup", name=group, exact=True)
    choices.get_by_label(option, exact=True).check()


def arrive(url, table, name):
    person = Client(url, name)
    if free := person.act(table, "join", name=name)["offers"]["sit"]:
        person.act(table, "sit", seat=free[0])
    return person


def as_on_a_network(route):
    """A phone never sees the advice about a server that only its own computer can reach."""
    route.fulfill(json={**route.fetch().json(), "reachable": True})


def assert_chairs_fit(visitor, seats):
    chairs = visitor.page.locator(".chair")
    expect(chairs).to_have_count(seats)
    boxes = chairs.evaluate_all("all => all.map(chair => chair.getBoundingClientRect().toJSON())")
    for a, b in combinations(boxes, 2):
        across = a["right"] <= b["left"] or b["right"] <= a["left"]
        assert across or a["bottom"] <= b["top"] or b["bottom"] <= a["top"]
    assert visitor.page.evaluate("document.documentElement.scrollWidth == innerWidth")


def test_a_family_of_six_get_six_seats(visit):
    ann, bob = visit(size=(375, 553)), visit()
    ann.page.route("**/invitation", as_on_a_network)
    join(bob, host_table(ann, "Ann"), "Bob")
    for name in ("Cat", "Dan", "Eve", "Fay"):
        arrive(ann.url, ann.table, name)
    expect(ann.page.locator(".seating")).to_contain_text("There is no seat for Eve and Fay.")
    expect(ann.page.get_by_role("radiogroup", name="Seats")).to_be_in_viewport(ratio=1)
    assert bob.page.get_by_role("radiogroup", name="Seats").count() == 0

    choose(ann, "Seats", "6")
    expect(bob.page.locator("h1")).to_have_text("Knock-out Whist")
    choose(ann, "Game", "Contract")
    expect(bob.page.locator("h1")).to_have_text("Contract Whist")
    expect(ann.page.locator("h1")).to_have_text("Contract Whist")
    ann.page.evaluate("scrollTo(0, 0)")
    expect(ann.page.locator(".table-code")).to_be_in_viewport(ratio=1)
    ann.page.get_by_text("House rules").click()
    ann.page.get_by_role("switch", name="There and back").check()
    expect(bob.page.locator(".paper .rules-line")).to_contain_text("down to 1 and back")
    assert ann.view["rules"].items() >= {"players": 6, "up_again": True}.items()
    expect(ann.page.locator(".chair:not(.empty)")).to_have_count(6)
    assert "partner" not in ann.page.inner_text("main").replace("There are no partners.", "")
    assert ann.axe_violations() == []

    bob.page.get_by_role("link", name="How to play").click()
    expect(bob.page.get_by_role("heading", name="The bids")).to_be_visible()


def test_the_chairs_fit_at_every_size_and_a_game_brings_its_seats(visit):
    ann = visit()
    host_table(ann, "Ann")
    for seats in (2, 3, 5, 6, 7):
        choose(ann, "Seats", str(seats))
        for width, height in ((360, 640), (820, 1180)):
            ann.page.set_viewport_size({"width": width, "height": height})
            assert_chairs_fit(ann, seats)
    ann.click("Take seat 7")
    expect(ann.page.locator(".chair.mine")).to_contain_text("Seat 7")
    choose(ann, "Game", "Bid")
    expect(ann.button("Cut for partners")).to_be_visible()
    assert_chairs_fit(ann, 4)
    assert ann.view["seat"] is not None


def test_a_couple_set_their_table_and_a_third_is_told_that_it_is_full(visit):
    ann, cat = visit(), visit()
    ann.page.goto("/games/german")
    german = ann.page.get_by_role("region", name="German Whist")
    german.get_by_role("button", name="Play with friends").click()
    ann.page.get_by_label("Your name").fill("Ann")
    ann.click("Make a table")
    expect(ann.page.locator(".chair.mine")).to_contain_text("Seat 1")
    bob = arrive(ann.url, ann.table, "Bob")

    cat.page.goto(ann.page.url)
    expect(cat.page.locator("h1")).to_have_text("You are invited to German Whist")
    expect(cat.page.locator("main")).to_contain_text("Both seats are taken.")
    bob.act(ann.table, "leave")
    expect(ann.page.get_by_role("log")).to_contain_text("Bob has left.")
    join(cat, None, "Cat")
    expect(cat.page.locator(".chair.mine")).to_contain_text("Seat 2")


def test_a_latecomer_is_offered_one_numbered_seat_and_told_when_it_is_theirs(visit):
    cat = visit(size=(360, 640))
    ann = Client(cat.url, "Ann")
    table = ann.create("friends", game="contract", players=7, level="easy")
    ann.act(table, "sit", seat="1")
    ann.act(table, "start")
    cat.page.goto(f"/table/{table}")
    expect(cat.page.locator("main")).to_contain_text("A hand is under way.")
    cat.page.get_by_label("Your name").fill("Cat")
    cat.click("Join")
    expect(cat.page.locator(".sit-here")).to_have_text(["Sit here Seat 2"])
    cat.page.locator(".sit-here").click()
    expect(cat.page.locator(".watching")).to_contain_text(
        "You will take seat 2 from the next hand."
    )
    ann.act(table, "leave")
    expect(cat.page.locator(".chat-log")).to_contain_text(
        "Ann has left. The computer takes seat 1, as Moth."
    )

    # A seat that is out is offered last, and for the next game.
    words = cat.page.evaluate(
        """async view => {
          const { offeredSeats } = await import("/static/room/seats.js");
          const { promise } = await import("/static/room/seat-words.js");
          return offeredSeats(view).map(seat => promise(view, seat));
        }""",
        {**cat.view, "phase": "playing", "out": ["3"], "offers": {"sit": ["3", "4"]}},
    )
    assert words == [
        "You will take seat 4 from the next hand.",
        "You will take seat 3 from the next game.",
    ]
