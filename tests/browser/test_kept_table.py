"""Friends who keep a table, come back to it, and ask to take a card back."""

from playwright.sync_api import expect

from tests.browser.geometry import faults_by_size
from tests.support.client import Client, eventually


def couple(url, **terms):
    ann, bob = Client(url, "Ann"), Client(url, "Bob")
    table = ann.create("friends", level="easy", **terms)
    for person, seat in zip((ann, bob), ann.view(table)["seats"], strict=False):
        person.act(table, "sit", seat=seat)
    return table, ann, bob


def move(person, table):
    return person.act(table, "move", move=person.view(table)["moves"][0])


def play_until(table, wanted, *people):
    """Until it is that person's turn."""
    while (
        mover := eventually(lambda: [it for it in people if it.view(table)["moves"]])[0]
    ) != wanted:
        move(mover, table)


def test_someone_who_returns_on_another_device_is_told_once_what_they_missed(visit):
    tablet, phone = visit(), visit(size=(375, 553))
    table, ann, bob = couple(tablet.url, game="german")
    tablet.open_as(ann, table)
    tablet.click("Keep this table")
    tablet.page.get_by_role("switch", name="Play at leisure").click()
    tablet.page.get_by_label("The table’s name").fill("<b>Sundays")
    tablet.click("Keep it")
    expect(tablet.dialog.get_by_role("heading")).to_have_text("<b>Sundays")
    assert tablet.axe_violations() == []
    tablet.page.goto("about:blank")

    ann.act(table, "start")
    leader, follower = (ann, bob) if ann.view(table)["moves"] else (bob, ann)
    move(leader, table)
    move(follower, table)
    follower.act(table, "chat", text="Good night!")

    phone.become(leader)
    phone.page.goto("/")
    phone.page.get_by_role("link", name="<b>Sundays").click()
    expect(phone.dialog).to_contain_text("Good night!")
    expect(phone.dialog).to_contain_text("won trick 1")
    # The trick's two, and neither of those that were drawn.
    expect(phone.dialog.locator(".card")).to_have_count(2)
    assert phone.axe_violations() == []
    phone.click("To the table")
    eventually(lambda: leader.view(table)["looked"]["message"])
    tablet.open_as(leader, table)
    expect(tablet.status).to_be_visible()
    expect(tablet.page.get_by_text("Since you last looked")).to_have_count(0)
    expect(tablet.button("Let the computer stand in")).to_have_count(0)


def test_a_friend_is_asked_with_no_card_covered_and_may_say_either(visit):
    asker, asked = visit(), visit()
    table, ann, bob = couple(asker.url)
    ann.act(table, "start")
    play_until(table, ann, ann, bob)
    asker.open_as(ann, table)
    asked.open_as(bob, table)
    asker.await_turn()
    card = asker.play_card()
    asker.click("Take back")
    expect(asked.status).to_contain_text("Ann asks to take back the")
    assert faults_by_size(asked) == {}
    asked.click("Allow")
    asker.await_turn()
    assert card in asker.cards()

    asker.play_card()
    asker.click("Take back")
    asked.click("Refuse")
    expect(asker.status).to_contain_text("Bob said no")
    expect(asker.button("Take back")).to_be_disabled()
