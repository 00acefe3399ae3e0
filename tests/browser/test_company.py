"""People who come late, wander off, talk too fast, or want another seat."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.geometry import faults_by_size
from tests.browser.visitor import SIZES
from tests.support.client import Client, eventually, play_cards, seat_four
from tests.support.server import Server


@pytest.fixture(scope="module")
def impatient(tmp_path_factory):
    """A server that calls a person idle after a second."""
    database = tmp_path_factory.mktemp("impatient") / "whist.db"
    with Server(f"sqlite:///{database}", "--idle-seconds", "1") as running:
        yield running


def seat(url, **names):
    """A table in its lobby, with people in the given seats. The first is host."""
    people = [Client(url, name) for name in names.values()]
    table = people[0].create("friends")
    for place, person in zip(names, people, strict=True):
        person.act(table, "sit", seat=place)
    return table, *people


def news(visitor):
    return visitor.page.get_by_role("log", name="Messages")


def come_in(visitor, table, name):
    visitor.page.goto(f"/table/{table}")
    visitor.page.get_by_label("Your name").fill(name)
    visitor.click("Join")
    visitor.page.wait_for_selector(".table")


def test_the_computer_stands_in_for_someone_idle_who_comes_back_with_a_tap(visit, impatient):
    table, ann, bob = seat(impatient.url, S="Ann", N="Bob")
    ann.act(table, "start")
    seats = {"S": ("Ann", ann, bob), "N": ("Bob", bob, ann)}
    name, dozing, waiting = seats[
        eventually(lambda: ann.view(table)["turn"] in seats and ann.view(table)["turn"])
    ]
    dozer, waiter = visit(impatient.url, size=SIZES[0]), visit(impatient.url, size=SIZES[0])
    dozer.open_as(dozing, table)
    expect(dozer.button("I\N{RIGHT SINGLE QUOTATION MARK}m here")).to_be_visible()
    waiter.open_as(waiting, table)
    expect(waiter.page.get_by_role("log", name="The play")).to_contain_text(
        f"{name} seems to be away."
    )
    waiter.click("Let the computer stand in")
    expect(news(waiter)).to_have_text(f"The computer is playing for {name}.")
    expect(dozer.status).to_contain_text("The computer is playing for you.")
    expect(waiter.page.locator(".seat.top .roles")).to_contain_text("partner stand-in")
    assert faults_by_size(dozer) == {}
    assert faults_by_size(waiter) == {}
    dozer.click("Take my seat back")
    expect(news(waiter)).to_contain_text(f"{name} is back.")
    assert not any(person["stand_in"] for person in dozer.view["people"])


def test_someone_idle_is_still_told_what_to_do(visit, impatient):
    names = {place: f"{place}artholomew Featherstonehaugh" for place in "NESW"}
    table, *players = seat(impatient.url, **names)
    people = dict(zip(names, players, strict=True))
    leader = people[people["N"].act(table, "start")["turn"]]
    dozer = visit(impatient.url, size=SIZES[1])
    dozer.open_as(people[play_cards(table, people, 1)["turn"]], table)
    expect(dozer.status).to_contain_text(
        re.compile("Still your turn. .* led the .* You (must|have)")
    )
    assert faults_by_size(dozer) == {}
    play_cards(table, people)
    leader.act(table, "next_hand")
    expect(dozer.status).to_contain_text(re.compile("Press (Next hand|Rematch) to play on."))
    expect(dozer.page.locator(".primary")).to_have_count(1)


def test_an_idle_host_is_replaced_in_the_lobby(visit, impatient):
    table, ann, bob = seat(impatient.url, S="Ann", N="Bob")
    guest = visit(impatient.url)
    with ann.present(table):
        guest.open_as(bob, table)
        expect(guest.page.get_by_text("Ann seems to be away.")).to_be_visible()
        guest.click("Take over as host")
        expect(news(guest)).to_have_text("You are now the host.")
    guest.click("Start the game")
    guest.page.wait_for_selector(".held")


def test_everyone_is_told_who_came_and_went_even_with_chat_shut_and_muted(visit, shared_server):
    table, ann, bob = seat(shared_server.url, S="Ann", N="Bob")
    ann.act(table, "start")
    visitor = visit(size=SIZES[0])
    visitor.open_as(bob, table)
    expect(news(visitor)).to_have_text("No messages yet.")
    visitor.change_settings(muteChat=True)
    Client(shared_server.url).act(table, "join", name="Cat")
    expect(news(visitor).get_by_text("Cat has arrived.")).to_be_visible()
    ann.act(table, "leave")
    told = "Ann has left. The computer plays South. You are now the host."
    expect(news(visitor).get_by_text(told)).to_be_visible()


def test_long_names_are_told_apart_and_a_deleted_one_is_not_told(visitor, shared_server):
    table, ann = seat(shared_server.url, S="Ann")
    visitor.open_as(ann, table)
    expect(news(visitor)).to_have_text("No messages yet.")
    for name in ("Grandmother Wilhelmina", "Grandmother Henrietta"):
        guest = Client(shared_server.url, name)
        guest.act(table, "join")
        expect(news(visitor)).to_contain_text(f"{name[:13]} has arrived.")
    guest.delete()
    expect(news(visitor)).to_contain_text("Someone has left.")
    expect(news(visitor)).not_to_contain_text("Grandmother H")


def test_a_line_of_chat_runs_the_way_of_its_message(visitor, shared_server):
    table, ann, omar = seat(shared_server.url, S="Ann", N="عمر")
    ann.act(table, "chat", text="مرحبا")
    omar.act(table, "chat", text="Hello")
    visitor.open_as(ann, table)
    for speaker, direction in (("Ann", "rtl"), ("عمر", "ltr")):
        expect(news(visitor).locator("p", has_text=speaker)).to_have_css("direction", direction)


def test_a_latecomer_sits_here_and_is_dealt_into_the_next_hand(visit, shared_server):
    table, ann = seat(shared_server.url, S="Ann")
    ann.act(table, "configure", rules={"target": 10})  # No one hand can end this game.
    ann.act(table, "start")
    late = visit(size=SIZES[0])
    come_in(late, table, "Bea")
    expect(late.page.get_by_role("button", name="Sit here")).to_have_count(3)
    assert faults_by_size(late) == {}
    assert late.axe_violations() == []
    late.click("Sit here North, with Ann")
    expect(late.page.get_by_text("You will sit North from the next hand.")).to_be_visible()
    ann.finish_hand(table)
    expect(late.status).to_have_text("You will sit North from the next hand.")
    expect(late.button("Next hand")).to_be_visible()
    ann.act(table, "next_hand")
    expect(late.page.locator(".held").first).to_be_visible()
    expect(late.page.locator(".seat.top b")).to_have_text("Ann")


def test_a_latecomer_is_not_shown_the_computers_cards_as_her_own(visit, shared_server):
    table, ann = seat(shared_server.url, S="Ann")
    ann.act(table, "start")
    late = visit()
    come_in(late, table, "Bea")
    late.click("People")
    expect(late.dialog).to_be_visible()
    ann.finish_hand(table)
    late.click("Sit here North, with Ann")
    expect(late.dialog).to_contain_text("you, North")
    late.page.evaluate("quickPauses = false")
    late.click("Close")
    expect(late.page.locator(".seat.top b")).to_have_text("North")
    assert late.cards() == []
    late.page.reload()
    expect(late.result.get_by_role("heading")).to_have_text(
        re.compile("(North and Ann|East and West) win")
    )
    expect(late.page.locator(".next-steps .primary")).to_have_text(re.compile("Next hand|Rematch"))


def test_a_result_still_names_someone_who_has_gone_home(visitor, shared_server):
    table, ann = seat(shared_server.url, N="Ann")
    ann.act(table, "start")
    come_in(visitor, table, "Bea")
    ann.finish_hand(table)
    ann.act(table, "leave")
    visitor.page.reload()
    visitor.click("Show All Hands")
    expect(visitor.dialog).to_contain_text("Ann")


def test_a_fifth_person_is_told_at_the_door(visitor, shared_server):
    table, _ = seat_four(shared_server.url)
    visitor.page.goto(f"/table/{table}")
    expect(visitor.page.get_by_text("All four seats are taken.")).to_be_visible()
    expect(visitor.button("I already have a seat")).to_be_visible()


def test_after_a_cut_a_couple_can_still_sit_together(visit, shared_server):
    visitor = visit(new=True)
    table, ann, _ = seat(shared_server.url, S="Ann", N="Bob")
    missing = []
    visitor.page.on("response", lambda got: got.status == 404 and missing.append(got.url))
    with visitor.page.expect_response("**/static/css/baize.png"):
        visitor.open_as(ann, table)
    visitor.click("Cut for partners")
    expect(visitor.page.locator(".drawn").first).to_be_visible()
    chairs = visitor.page.locator(".chair.empty").get_by_role("button")
    expect(chairs).to_have_count(2)
    wanted = chairs.first.inner_text().removeprefix("Sit ")
    chairs.first.click()
    expect(visitor.page.locator(".chair.mine")).to_contain_text(wanted)
    assert missing == []


def test_a_refused_message_comes_back_and_holds_up_no_card(visitor, shared_server):
    table, ann = seat(shared_server.url, S="Ann")
    ann.act(table, "start")
    visitor.open_as(ann, table)
    visitor.await_turn()
    error = {"code": "too_many", "message": "Too many messages."}

    def refuse_chat(route):
        is_chat = route.request.post_data_json["type"] == "chat"
        route.fulfill(status=429, json={"error": error}) if is_chat else route.continue_()

    visitor.page.route("**/actions", refuse_chat)
    message = visitor.page.get_by_label("Message", exact=True)
    message.fill("One more thing")
    visitor.click("Send")
    expect(news(visitor)).to_contain_text("Not sent. Too many messages.")
    expect(message).to_have_value("One more thing")
    with visitor.page.expect_response(lambda response: "actions" in response.url and response.ok):
        card = visitor.play_card()
    assert card in visitor.view["plays"]
