"""The table in every window: with long names, long hints, chat open, and Large cards."""

import pytest
from playwright.sync_api import expect

from tests.browser.geometry import boxes, faults_by_size, in_each_window
from tests.browser.visitor import SIZES
from tests.support.client import Client, play_cards

ARABIC = "عبد الرحمن بن محمد بن خلدون الحضرمي"
NAMES = {
    "N": "Bartholomew Featherstonehaugh-Cholmondel",
    "E": ARABIC,
    "S": "W" * 40,
    "W": "李" * 40,
}
HINT = {
    "tip": "a-tip",
    "tip_name": "Lead a suit that partner can ruff",
    "best": None,
    "reason": "Diamonds are your longest suit, and partner has shown strength in them. Lead a "
    "small one now, so that the high cards fall early. Once the trumps have all been drawn, your "
    "remaining diamonds should make tricks of their own.",
}
# A deal with friends cannot be chosen, so each side is shown with every trick so far.
FILL_THE_PILES = """(tricks) => {
  const card = document.querySelector(".pile .card");
  for (const pile of document.querySelectorAll(".pile-tricks"))
    while (pile.children.length < tricks) pile.append(card.cloneNode(true));
}"""
FIXTURES = ".felt, .hand, .played .card"


@pytest.fixture
def company(shared_server):
    """Four people with the longest of names, in a game that counts honours."""
    people = {seat: Client(shared_server.url, name) for seat, name in NAMES.items()}
    table = people["N"].create("friends", rules={"target": 5, "honours": True, "rubber": True})
    for seat, person in people.items():
        person.act(table, "sit", seat=seat)
    people["N"].act(table, "start")
    return table, people


def play_last_to_a_trick(visitor, company, trick):
    table, people = company
    turn = play_cards(table, people, trick * 4 - 1)["turn"]
    visitor.open_as(people[turn], table)
    visitor.await_turn()


def check_the_trick_comes_first(visitor):
    def heights():
        trick = min(box["height"] for box in boxes(visitor, ".played .card"))
        furniture = boxes(visitor, ".plate, .pile .card, .backs")
        assert trick > max(box["height"] for box in furniture)
        return trick

    sizes = [*SIZES, (320, 520), (667, 331), (390, 750), (430, 830), (768, 950), (1024, 690)]
    usual = in_each_window(visitor, heights, sizes)
    assert faults_by_size(visitor) == {}
    visitor.change_settings(largeCards=True)
    large = in_each_window(visitor, heights, sizes)
    assert faults_by_size(visitor) == {}
    assert all(large[size] >= usual[size] >= 56 for size in sizes), (usual, large)


def test_the_trick_comes_first_in_a_solo_game(visitor):
    visitor.remember(rules={"target": 5, "honours": True, "trump": "turned", "rubber": True})
    visitor.open_deal(1002)
    check_the_trick_comes_first(visitor)
    visitor.api.finish_game(visitor.table)
    visitor.skip_to_result()
    assert faults_by_size(visitor) == {}


@pytest.mark.parametrize("trick", [1, 13])
def test_the_trick_comes_first_among_long_names(visitor, company, trick):
    play_last_to_a_trick(visitor, company, trick)
    visitor.page.evaluate(FILL_THE_PILES, trick - 1)
    check_the_trick_comes_first(visitor)


def test_open_chat_has_four_lines_hides_no_status_and_shifts_nothing(visitor, company):
    table, people = company
    play_last_to_a_trick(visitor, company, 2)
    visitor.change_settings(largeCards=True)
    before = in_each_window(visitor, lambda: boxes(visitor, FIXTURES))
    for person in people.values():
        person.act(table, "chat", text="A long story about last week. " * 10)
    visitor.click("Chat")
    expect(visitor.page.locator(".chat-log p")).to_have_count(4)

    def look():
        expect(visitor.status.get_by_text("Your turn.")).to_be_visible()
        lines = visitor.page.locator(".chat-log").evaluate(
            "log => log.clientHeight / parseFloat(getComputedStyle(log).lineHeight)"
        )
        assert lines >= 4
        return boxes(visitor, FIXTURES)

    assert in_each_window(visitor, look) == before
    assert faults_by_size(visitor) == {}

    # The next to play has no page open, so the status has a long name and a button to hold.
    while visitor.view["legal"]:
        visitor.await_turn()
        visitor.play_card()
    expect(visitor.button("Let the computer stand in")).to_be_visible()
    assert faults_by_size(visitor) == {}
    visitor.page.route("**/actions", lambda route: route.abort())
    visitor.click("Let the computer stand in")
    expect(visitor.status.get_by_text("The server is away")).to_be_visible()
    assert faults_by_size(visitor) == {}


def test_the_result_shows_the_final_score_under_long_names(visitor, company):
    table, people = company
    while play_cards(table, people)["phase"] != "game_over":
        for person in people.values():
            person.act(table, "next_hand")
    visitor.open_as(people["N"], table)
    expect(visitor.result).to_contain_text("Final score")
    # The note on honours names two people again, and may have to be scrolled to.
    visitor.result.locator(".aside").evaluate("note => note.remove()")
    assert faults_by_size(visitor) == {}


def test_a_name_is_cut_at_its_end_and_partner_stays_partner_when_dealing(visitor, company):
    table, people = company
    while people["N"].view(table)["dealer"] != "E":
        play_cards(table, people)
        for person in people.values():
            person.act(table, "next_hand")
    visitor.open_as(people["W"], table)
    plate = visitor.page.locator(".seat.top .plate")
    expect(plate.locator("b")).to_have_text(ARABIC)

    def first_letter_shows():
        for role in ("partner", "dealer"):
            expect(plate.get_by_text(role)).to_be_visible()
        return plate.locator("b").evaluate(
            """(name) => {
              const letter = new Range();
              letter.setStart(name.firstChild, 0);
              letter.setEnd(name.firstChild, 1);
              return letter.getBoundingClientRect().right <= name.getBoundingClientRect().right + 1;
            }"""
        )

    assert all(in_each_window(visitor, first_letter_shows).values())
    assert faults_by_size(visitor) == {}


def test_a_long_hint_is_read_whole_and_its_ribbon_touches_nothing(visitor):
    visitor.remember(largeCards=True)
    visitor.open_deal(77)
    before = in_each_window(visitor, lambda: boxes(visitor, f"{FIXTURES}, .status"))
    in_the_upper_row = visitor.cards()[1]
    hint = {**HINT, "move": in_the_upper_row, "card": in_the_upper_row}
    visitor.page.route("**/hint", lambda route: route.fulfill(json=hint))
    visitor.click("Hint")
    expect(visitor.status).to_contain_text(HINT["reason"])
    assert faults_by_size(visitor) == {}
    assert in_each_window(visitor, lambda: boxes(visitor, f"{FIXTURES}, .status")) == before
    visitor.change_settings(largeCards=False)
    assert faults_by_size(visitor) == {}


def test_a_hint_names_one_card_and_one_past_all_room_opens_in_a_dialog(visit):
    visitor = visit(size=SIZES[0])
    visitor.open_deal(77)
    best = {"move": "SQ", "card": "SQ", "reason": HINT["reason"] * 2}
    hint = {**HINT, "move": "H4", "card": "H4", "best": best}
    visitor.page.route("**/hint", lambda route: route.fulfill(json=hint))
    visitor.click("Hint")
    visitor.click("More")
    expect(visitor.dialog.locator("p")).to_have_text(f"Try the queen of spades. {best['reason']}")
    assert visitor.cards(".hinted") == ["SQ"]


def test_all_hands_follow_large_cards(visitor):
    visitor.open_deal(1002)
    visitor.skip_to_result()
    visitor.click("Show All Hands")
    expect(visitor.dialog.get_by_role("img")).to_have_count(52)

    def showing():
        """How much of a card its neighbour leaves uncovered."""
        cards = boxes(visitor, ".all-hands .card")
        (dialog,) = boxes(visitor, "dialog")
        assert all(card["x"] + card["width"] <= dialog["x"] + dialog["width"] for card in cards)
        return cards[1]["x"] - cards[0]["x"]

    usual = in_each_window(visitor, showing)
    visitor.change_settings(largeCards=True)
    large = in_each_window(visitor, showing)
    assert all(large[size] > 1.3 * usual[size] for size in SIZES), (usual, large)
    expect(visitor.dialog.locator("image")).to_have_count(0)
