"""More people than devices, and more people than seats."""

import re

from playwright.sync_api import expect

from tests.browser.family import Friends, headline
from tests.browser.geometry import faults_by_size
from tests.support.client import Client

# Notes each card that is ever drawn or named, under the name on the near plate or the pass screen.
RECORD_CARDS = """
window.sights = [];
import("/static/cards/names.js").then(({ cardName }) => {
  const pack = [..."SHDC"].flatMap((suit) => [..."23456789TJQKA"].map((rank) => suit + rank));
  new MutationObserver(() => {
    const page = document.documentElement.outerHTML;
    const shows = (card) => page.includes(cardName(card)) || page.includes(`"${card}"`);
    const holder = document.querySelector(".seat.bottom b")?.textContent ?? null;
    if (!document.querySelector(".result")) sights.push([holder, pack.filter(shows)]);
  }).observe(document, { childList: true, subtree: true, characterData: true, attributes: true });
});
"""
SEATS = {"Ann": "1", "Margaret": "2"}


def take_device(visitor):
    """Taps through the pass screen, and says who is to play."""
    name = visitor.page.locator(".pass-screen h1 bdi").inner_text()
    visitor.click(f"I am {name}: show my cards")
    return name


def known_to(view, name):
    """Every card that the server has shown this person."""
    own = view if name == "Ann" else view["companions"][0]
    told = (
        (step.get("card"), step.get("face_up"), *step.get("gains", ())) for step in own["timeline"]
    )
    return {card for cards in told for card in cards}


def check_sights(visitor, view):
    sights = visitor.page.evaluate("sights.splice(0)")
    for holder, cards in sights:
        assert set(cards) <= (known_to(view, holder) if holder else set()), holder
    return sights


def test_a_hand_of_german_whist_on_one_device_shows_nobody_the_others_cards(visitor):
    page = visitor.page
    page.goto("/games/german")
    offer = page.get_by_role("region", name="German Whist")
    offer.get_by_role("button", name="Share this device").click()
    page.get_by_label("First player").fill("Ann")
    page.get_by_label("Second player").fill("Margaret")
    assert visitor.axe_violations() == []
    visitor.click("Start the game")
    expect(page.locator(".pass-screen .primary")).to_be_enabled()
    assert visitor.axe_violations() == []
    page.evaluate(RECORD_CARDS)

    api, table, movers, passes = visitor.api, visitor.table, [], 0
    asked = page.locator(".pass-screen, .held.legal, .result").first
    while (kind := asked.get_attribute("class")).split()[0] != "result":
        if kind == "pass-screen":
            holder, passes = take_device(visitor), passes + 1
            continue
        view = api.view(table)
        own = view if holder == "Ann" else view["companions"][0]
        assert view["turn"] == SEATS[holder] and set(visitor.cards()) == set(own["hand"])
        assert any(cards for _, cards in check_sights(visitor, view))
        visitor.play_card()
        movers.append(holder)
    assert len(movers) == 52
    assert passes == sum(a != b for a, b in zip([None, *movers], movers, strict=False))

    expect(headline(visitor)).to_have_text(re.compile("(Ann|Margaret) wins the"))
    page.locator(".next-steps .primary").click()
    take_device(visitor)
    visitor.await_turn()
    page.reload()
    expect(page.locator(".pass-screen")).to_be_visible()
    assert page.locator("svg.card").count() == 0


def test_a_companion_joins_in_the_lobby_and_a_double_tap_does_not_uncover_her_cards(visit):
    visitor = visit(quick=False)
    page, ann = visitor.page, Client(visitor.url, "Ann")
    table = ann.create("friends", game="german")
    ann.act(table, "sit", seat="1")
    page.clock.install()
    visitor.open_as(ann, table)
    visitor.click("Someone else on this device")
    page.get_by_label("Their name").fill("Peg")
    visitor.click("Add")
    visitor.click("Rename Peg")
    page.get_by_label("Their name").fill("Margaret")
    visitor.click("Save")
    visitor.click("Move Margaret")
    visitor.click("Swap with Ann")
    expect(page.locator(".people li").last).to_contain_text("Margaret this device, seat 1")

    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    ann.act(table, "start")
    page.locator(".pass-screen .primary").dblclick(force=True)
    page.clock.run_for(300)
    assert page.locator(".pass-screen").count() == 1
    page.clock.resume()
    take_device(visitor)
    expect(page.locator(".held")).to_have_count(13)
    visitor.click("Menu")
    page.evaluate(
        """() => {
          Object.defineProperty(document, "hidden", { value: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }"""
    )
    expect(page.locator(".pass-screen")).to_be_visible()
    expect(visitor.dialog).to_have_count(0)


def test_one_device_has_no_chat_or_seal_until_a_friend_joins_and_says_when_they_are_away(visitor):
    page, ann, bob = visitor.page, Client(visitor.url, "Ann"), Client(visitor.url, "Bob")
    alone, table = (ann.create("friends", game="contract", players=3) for _ in "ab")
    for each in (alone, table):
        ann.act(each, "sit", seat="1")
        ann.act(each, "add_companion", name="Margaret")
    visitor.open_as(ann, alone)
    expect(page.locator(".seating")).to_contain_text("partners. The computer plays any empty seat.")
    expect(page.locator(".chat")).to_have_count(0)
    visitor.click("Start the game")
    take_device(visitor)
    expect(page.locator(".held")).to_have_count(7)
    expect(page.locator(".chat, .deal-label")).to_have_count(0)
    assert faults_by_size(visitor) == {}
    bob.act(alone, "join")
    expect(page.locator(".chat")).to_have_count(1)
    expect(visitor.button("Sealed deal")).to_be_visible()

    bob.act(table, "sit", seat="3")
    view = ann.act(table, "start")
    while mover := next((it for it in (view, *view["companions"]) if it["moves"]), None):
        view = ann.act(table, "move", move=mover["moves"][0], **{"as": mover["me"]})
    page.goto(f"/table/{table}")
    expect(page.locator(".pass-screen")).to_contain_text(re.compile("Bob.? is away"))
    visitor.click("Let the computer stand in")
    expect(page.locator(".pass-screen")).to_contain_text("Everyone else, look away.")


def test_a_third_person_cuts_in_and_the_tally_counts_the_game(visit, shared_server):
    friends = Friends(shared_server.url, "knockout", 2, ["Ann", "Bob"])
    table, eve, ann, client = friends.table, visit(), visit(), Client(shared_server.url, "Eve")
    client.act(table, "join")
    eve.open_as(client, table)
    eve.click("Just watch")
    eve.click("Wait for a turn")
    expect(eve.page.locator(".watching")).to_contain_text("You cut in for Ann after this game.")
    eve.page.goto("/static/icon.svg")
    while friends.play_until()["phase"] != "game_over":
        friends.next_hand()

    with friends.at["2"].present(table):
        ann.open_as(friends.host, table)
        expect(ann.status).to_contain_text("Eve is next to cut in, but away.")
        eve.page.go_back()
        eve.click("Cut in for Ann")
        expect(eve.button("You cut in for Ann")).to_be_visible()
        expect(ann.status).to_contain_text("Eve cuts in for you.")
        ann.click("Make room for Eve")
        expect(ann.status).to_have_text("Eve cuts in for you. Waiting for Bob.")
        assert ann.axe_violations() == [] and faults_by_size(ann) == {}
    [winner] = friends.view["won_by"]
    friends.at["2"].act(table, "next_hand")
    expect(eve.page.locator(".held")).to_have_count(7)
    expect(ann.page.locator(".watching")).to_contain_text("You cut in for Bob after this game.")

    ann.click("People")
    first, second = ("Ann", "Bob") if winner == "1" else ("Bob", "Ann")
    tally = ann.dialog.get_by_role("table", name="The evening").locator("tbody tr")
    expect(tally).to_have_text([f"{first}11", f"{second}10", "Eve00"])
    assert ann.axe_violations() == []
