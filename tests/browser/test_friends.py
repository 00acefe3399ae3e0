"""A table with friends, each in a browser of their own, with nothing that plain HTTP withholds."""

import hashlib
import re

from playwright.sync_api import expect

from tests.browser.visitor import COUNT_TONES
from tests.support.client import Client, eventually, play_cards


def host_table(visitor, name):
    visitor.page.goto("/")
    visitor.click("Play with friends")
    visitor.page.get_by_label("Your name").fill(name)
    visitor.click("Make a table")
    return visitor.page.get_by_label(re.compile("Or (open|send) the link")).input_value()


def join(visitor, link, name):
    if link:
        visitor.page.goto(link)
    visitor.page.get_by_label("Your name").fill(name)
    visitor.click("Join")
    expect(visitor.page.locator(".chair.mine")).to_contain_text(name)


def chair(visitor, words):
    return visitor.page.locator(".chair", has_text=words)


def play_on(visitors, until):
    """Everyone plays when it is their turn."""

    def done():
        for visitor in visitors:
            visitor.page.evaluate("document.querySelector('.legal')?.click()")
        return until()

    eventually(done, seconds=120)


def play_hand(visitors):
    play_on(visitors, lambda: all(visitor.page.locator(".result").count() for visitor in visitors))


def skip_to_the_end_of_the_game(visitors):
    table, people = visitors[0].table, {visitor.view["seat"]: visitor.api for visitor in visitors}
    for visitor in visitors:
        visitor.page.goto("about:blank")
    while play_cards(table, people)["phase"] != "game_over":
        for person in people.values():
            person.act(table, "next_hand")
    for visitor in visitors:
        visitor.page.goto(f"/table/{table}")


def test_four_people_play_a_game_through_the_cut_a_reload_and_a_stand_in(visit):
    everyone = ann, bob, cat, dan = [visit(size=(844, 390)) for _ in range(4)]
    link = host_table(ann, "Ann")
    expect(ann.page.get_by_text("Ask whoever started Whist")).to_be_visible()
    join(bob, link, "Bob")
    join(cat, link, "Cat")
    dan.page.goto("/join")
    dan.page.get_by_label("code").fill(ann.page.locator(".table-code").inner_text().lower())
    dan.click("Join")
    join(dan, None, "Dan")

    ann.api.act(ann.table, "configure", rules={"target": 10})  # So that a second hand is dealt.
    expect(ann.page.get_by_role("radiogroup", name="Game to").get_by_label("10")).to_be_checked()
    ann.page.get_by_role("switch", name="Honours").check()
    expect(bob.page.get_by_role("switch", name="Honours")).to_be_checked()
    ann.click("Cut for partners")
    draws = eventually(lambda: ann.view["cut"])["draws"]
    for visitor in everyone:
        expect(visitor.page.locator(".drawn .card")).to_have_count(sum(map(len, draws)))
    ann.click("Start the game")

    names = {person["seat"]: person["name"] for person in ann.view["people"]}
    for visitor in everyone:
        partner = names["NESW"["NESW".index(visitor.view["seat"]) - 2]]
        expect(visitor.page.locator(".seat.bottom b")).to_have_text("You")
        expect(visitor.page.locator(".seat.top b")).to_have_text(partner)

    play_on(everyone, lambda: len(bob.cards()) == 11)
    held = bob.cards()
    bob.page.reload()
    expect(bob.page.locator(".held")).to_have_count(11)
    assert bob.cards() == held

    dan.page.goto("about:blank")
    play_on([ann, bob, cat], lambda: ann.button("Let the computer stand in").count())
    expect(ann.status).to_contain_text("Dan is away.")
    ann.click("Let the computer stand in")
    play_on([ann, bob, cat], lambda: len(ann.cards()) == 6)
    dan.page.goto(link)
    expect(ann.page.locator(".seat.away")).to_have_count(0)
    play_on([ann, bob, cat], lambda: dan.cards(".legal"))

    play_hand(everyone)
    for visitor in everyone:
        visitor.click("Next hand")
    for visitor in everyone:
        expect(visitor.result).to_be_hidden()
    skip_to_the_end_of_the_game(everyone)
    for visitor in everyone:
        expect(visitor.result).to_contain_text("win the game")
        expect(visitor.button("Rematch")).to_be_visible()
    ann.click_under_more("New partners")
    expect(cat.page.get_by_text("Take your seats")).to_be_visible()


def test_what_stays_shut_until_the_hand_is_over(visit):
    ann, watcher = visit(), visit()
    ann.run_first(COUNT_TONES)
    link = host_table(ann, "Ann")
    assert ann.axe_violations() == []
    ann.click("Start the game")
    watcher.page.goto(link)
    watcher.click("Just watch")

    ann.await_turn()
    expect(ann.page).to_have_title("Your turn · Whist")
    assert ann.page.evaluate("tones") == len(ann.cards(".played")) + 2
    assert ann.button("Hint").count() == watcher.button("Take back").count() == 0
    expect(ann.button("Why?")).to_be_disabled()
    expect(watcher.page.locator(".occasion")).to_have_text("You are watching")
    assert watcher.cards() == []
    assert ann.axe_violations() == []
    ann.click("Sealed deal")
    seal = ann.dialog.locator("code").inner_text()
    ann.click("Close")

    ann.play_hand()
    ann.click("Deal number")
    number = ann.page.get_by_label("This command").input_value().removeprefix("whist deal ")
    assert hashlib.sha256(number.encode()).hexdigest() == seal
    ann.click("Close")
    ann.click("Why?")
    expect(ann.dialog.get_by_role("listitem")).to_have_count(52)
    watcher.click("Show All Hands")
    expect(watcher.dialog.get_by_role("img")).to_have_count(52)


def test_names_and_chat_stay_text_and_chat_can_be_muted(visit):
    name, message = "<i>שרה</i> & 李", '<img src=x> ${1} <b>"hi"</b>'
    ann, guest = visit(), visit()
    join(guest, host_table(ann, "Ann"), name)
    ann.click("Start the game")
    expect(ann.page.locator(".seat.top")).to_contain_text(name)
    guest.page.wait_for_selector(".table")
    guest.page.get_by_label("Message", exact=True).fill(message)
    guest.click("Send")
    guest.click("Well played!")
    log = ann.page.get_by_role("log", name="Messages")
    expect(log.locator("p")).to_have_text([f"{name}: {message}", f"{name}: Well played!"])
    assert ann.page.locator("main img, main i").count() == 0
    ann.click("Mute")
    expect(log).to_have_text("Chat is muted.")


def test_the_host_removes_a_person_and_hands_over_on_leaving(visit):
    ann, bob = visit(), visit()
    join(bob, host_table(ann, "Ann"), "Bob")
    Client(ann.url, "Pest").act(ann.table, "sit", seat="E")
    bob.click("Sit West")
    expect(chair(ann, "West")).to_contain_text("Bob")
    assert chair(ann, "West").bounding_box()["x"] < chair(ann, "Ann").bounding_box()["x"]
    ann.click("Remove Pest")
    ann.click("Yes, remove")
    expect(bob.page.get_by_role("button", name="Sit East")).to_be_visible()
    assert bob.button("Start the game").count() == 0
    ann.click("Leave the table")
    ann.click("Leave")
    expect(bob.button("Start the game")).to_be_visible()


def test_a_seat_moves_to_another_device_and_both_can_play(visit):
    laptop, tablet = visit(), visit()
    host_table(laptop, "Ann")
    laptop.click("Start the game")
    laptop.await_turn()
    laptop.click("Menu")
    laptop.click("Move to another device")
    tablet.page.goto(laptop.page.get_by_label("Private link", exact=True).input_value())
    laptop.click("Close")
    tablet.click("Bring my games here")
    tablet.page.get_by_role("link", name="Continue").click()

    for left, (player, other) in ((12, (tablet, laptop)), (11, (laptop, tablet))):
        player.await_turn()
        player.play_card()
        expect(other.page.locator(".held")).to_have_count(left)


def test_a_guest_joins_by_typing_alone_and_types_over_an_old_name(visit):
    ann, guest = visit(), visit()
    host_table(ann, "Ann")
    guest.page.goto("/join")
    expect(guest.page.get_by_label("The code")).to_be_focused()
    guest.page.evaluate("localStorage['whist.name'] = JSON.stringify('Robert')")
    guest.page.keyboard.type(ann.page.locator(".table-code").inner_text() + "\n")
    expect(guest.page.get_by_label("Your name")).to_have_value("Robert")
    guest.page.keyboard.type("Bob\n")
    expect(chair(ann, "North").get_by_text("Bob", exact=True)).to_be_visible()
