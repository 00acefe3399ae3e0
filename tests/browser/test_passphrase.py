"""A server with a passphrase, as the family and their guests meet it."""

import pytest
from playwright.sync_api import expect

from tests.support.client import ok
from tests.support.device import PASSPHRASE, Device, private_server


@pytest.fixture
def server(tmp_path):
    with private_server(f"sqlite:///{tmp_path / 'whist.db'}") as running:
        yield running


def answer(visitor, label, text):
    visitor.page.get_by_label(label, exact=True).fill(text)
    visitor.page.keyboard.press("Enter")


def heading(visitor):
    return visitor.page.get_by_role("heading", level=1)


def test_it_is_asked_once_and_again_when_it_changes_and_no_card_is_lost(visit, server):
    visitor = visit(server.url, size=(360, 640))
    visitor.page.goto("/deal/7")
    expect(visitor.page.get_by_label("Passphrase")).to_be_focused()
    tries = []
    visitor.page.on("request", lambda it: it.method == "POST" and tries.append(it))
    visitor.page.get_by_label("Passphrase").fill("grandpa's café")
    for _ in range(3):  # The key is held down.
        visitor.page.keyboard.down("Enter")
        expect(visitor.page.get_by_role("alert")).to_contain_text("That is not the passphrase")
    visitor.page.keyboard.up("Enter")
    assert len(tries) == 1
    assert visitor.axe_violations() == []
    answer(visitor, "Passphrase", "Grandma’s Cafe trumps. ")
    visitor.await_turn()
    table = visitor.table

    server.kill()
    card = visitor.play_card()
    server.flags[server.flags.index(PASSPHRASE)] = "quite other words"
    server.start()
    expect(heading(visitor)).to_have_text("The passphrase has changed")
    answer(visitor, "Passphrase", "quite other words")
    assert visitor.table == table
    visitor.await_turn()
    assert card in visitor.page.request.get(f"/api/tables/{table}").json()["plays"]

    # Wherever a link says to go next, it is on this server.
    visitor.page.goto("/passphrase?next=//127.0.0.1:1/")
    expect(heading(visitor)).to_have_text("No such page")
    assert visitor.page.url.startswith(f"{server.url}/")


def test_guests_come_by_code_by_pasted_link_and_by_private_link(visit, server):
    host = Device(server.url).give(PASSPHRASE).join("Host")
    first, second = host.create("friends"), host.create("friends")
    guest = visit(server.url)
    guest.page.goto(host.invitation(first)["link"][:-1])
    expect(guest.page.get_by_text("Your invitation did not let you in")).to_be_visible()
    guest.page.get_by_role("link", name="I have a code").click()
    answer(guest, "The code", host.invitation(first)["code"].lower())
    answer(guest, "Your name", "Guest")
    expect(guest.page.locator(".table-code")).to_be_visible()

    guest.page.goto("/")
    guest.click("Play now")
    expect(heading(guest)).to_have_text("That needs the passphrase")
    guest.page.get_by_role("link", name="I have a code").click()
    answer(guest, "The code", f"Do come! {host.invitation(second)['link']}")
    expect(heading(guest)).to_have_text("You are invited to Whist")
    assert second in guest.page.url

    tablet = visit(server.url)
    tablet.page.goto(ok(host.post("/api/me/move-link"))["link"])
    tablet.click("Bring my games here")
    tablet.click("Play now")
    assert tablet.await_turn()


def test_a_guest_who_would_challenge_a_friend_is_asked_without_leaving_the_table(visit, server):
    host = Device(server.url).give(PASSPHRASE).join("Host")
    table = host.create("friends", level="easy")
    guest = Device(server.url).follow(host.invitation(table)["link"]).join("Guest")
    guest.act(table, "sit", seat="S")
    host.act(table, "start")
    guest.finish_hand(table)
    visitor = visit(server.url)
    visitor.context.add_cookies(
        [{"name": name, "value": value, "url": server.url} for name, value in guest.cookies.items()]
    )
    visitor.page.goto(f"/table/{table}")
    visitor.click("Menu")
    visitor.click("Score sheet")
    visitor.click("Challenge a friend")
    expect(visitor.dialog).to_contain_text("Making a challenge needs the passphrase")
    answer(visitor, "Passphrase", PASSPHRASE)
    visitor.click("Make the link")
    expect(visitor.page.get_by_label("Link to the challenge")).to_be_visible()
    assert visitor.page.url.endswith(f"/table/{table}")
