"""Friends who keep a table, come back to it, and ask to take a card back."""

import re

from playwright.sync_api import expect

from tests.browser.family import Friends, hears, sit_down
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
    phone.page.locator(".unfinished").get_by_role("link", name="<b>Sundays").click()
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

    # The reason is told once, and not again in whatever is opened next.
    eventually(lambda: ann.view(table)["looked"] is None)
    sit_down(asker, ann, table)
    asker.button("Take back").click(force=True)
    hears(asker, "That move has been settled")
    asker.click("People")
    expect(asker.dialog).to_contain_text("Invite a friend")
    expect(asker.dialog).not_to_contain_text("settled")


def test_someone_who_was_away_hears_the_answer_and_that_the_table_is_no_longer_kept(visitor):
    friends = Friends(visitor.url, "contract", 3, ["Ann", "Bob", "Cat"])
    table, asker = friends.table, friends.at[friends.view["turn"]]
    asker.act(table, "keep", name="Sundays", leisure=True)
    view = friends.move()
    refuser = friends.at[view["turn"]]
    (bystander,) = (it for it in friends.at.values() if it not in (asker, refuser))
    asked, refused = (
        next(it["name"] for it in view["people"] if friends.at[it["seat"]] is person)
        for person in (asker, refuser)
    )
    asker.act(table, "take_back", ask=True)
    refuser.act(table, "answer", agree=False)
    refuser.act(table, "let_go")

    answer = f"asked to take back a bid. {refused} said no, so the move stands."
    visitor.open_as(bystander, table)
    expect(visitor.dialog).to_contain_text(f"{asked} bids 0{asked} {answer}")
    visitor.open_as(asker, table)
    expect(visitor.dialog.locator(".since p")).to_have_text(
        [
            f"{refused} has turned off play at leisure.",
            f"{refused} has stopped keeping this table, so it has lost its name.",
            f"You {answer}",
        ]
    )
    visitor.click("To the table")
    eventually(lambda: asker.view(table)["looked"] is None)


def test_whoever_has_allowed_it_is_warned_against_playing_on_and_not_urged_to(visitor):
    friends = Friends(visitor.url, "contract", 3, ["Ann", "Bob", "Cat"])
    asker = friends.at[friends.view["turn"]]
    visitor.open_as(friends.at[friends.move()["turn"]], friends.table)
    asker.act(friends.table, "take_back", ask=True)
    expect(visitor.page).to_have_title("Your turn · Whist")
    visitor.click("Allow")
    expect(visitor.status).to_contain_text("Playing on cancels it.")
    expect(visitor.page).to_have_title("Whist")


def test_a_shared_tablet_asks_the_right_person_and_names_whoever_refuses(visitor):
    gran, tom = Client(visitor.url, "Gran"), Client(visitor.url, "Tom")
    table = gran.create("friends", game="contract", players=3)
    gran.act(table, "sit", seat="1")
    gran.act(table, "add_companion", name="Grandpa")
    tom.act(table, "sit", seat="3")
    gran.act(table, "start")

    def play_until(seat):
        while (view := gran.view(table))["turn"] != seat:
            device = tom if view["turn"] == "3" else gran
            own = device.view(table)
            (mover,) = (it for it in (own, *own["companions"]) if it["moves"])
            device.act(table, "move", move=mover["moves"][0], **{"as": mover["me"]})

    for seat in "121":
        play_until(seat)
    visitor.open_as(gran, table)
    visitor.click("I am Gran: show my cards")
    visitor.click("Take back")
    expect(visitor.status).to_contain_text("To take it back, ask Grandpa.")
    expect(visitor.status.get_by_role("button")).to_have_text(["Hand over", "Never mind"])
    assert faults_by_size(visitor) == {}
    visitor.click("Hand over")
    expect(visitor.page.get_by_role("status").first).to_contain_text("Grandpa, do you allow it?")
    visitor.click("Never mind")

    eventually(lambda: tom.view(table)["appeal"]["outcome"] == "withdrawn")
    visitor.look_away()
    play_until("2")
    visitor.open_as(gran, table)
    visitor.click("I am Grandpa: show my cards")
    tom.act(table, "take_back", ask=True)
    expect(visitor.status).to_contain_text("Grandpa, do you allow it?")
    visitor.click("Refuse")
    expect(visitor.status).to_contain_text("Grandpa said no")


def test_a_rematch_is_announced_and_a_new_phone_keeps_its_line_of_the_tally(visitor):
    friends = Friends(visitor.url, "german", 2, ["Gran", "Tom"])
    table, gran, tom = friends.table, friends.host, Client(visitor.url, "tom")
    while friends.play_until()["phase"] != "game_over":
        friends.next_hand()
    gran.act(table, "remove", person=2)
    tom.act(table, "sit", seat="2")
    tom.act(table, "next_hand")
    visitor.open_as(gran, table)
    expect(visitor.status).to_contain_text("tom wants a rematch.")
    visitor.click("People")
    lines = visitor.dialog.locator(".evening-tally tbody tr")
    expect(lines).to_have_text([re.compile(r"^(Gran|tom)1[01]$")] * 2)
