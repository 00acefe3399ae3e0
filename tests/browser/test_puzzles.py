"""Puzzles, as a learner meets them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.coaching import UNHURRIED, arrive, assert_presentable, heading, link, play_solo
from tests.browser.geometry import boxes, faults_by_size, in_each_window
from tests.browser.visitor import SIZES
from tests.support.client import ok
from whist import Card
from whist.coach.puzzles import library
from whist.games.moves import choice_of

PUZZLES = [library().puzzle(it.id) for it in library().entries.values() if it.kind == "puzzle"]
FOLLOWING = next(it for it in PUZZLES if len(it.view.hand) == 13 and len(it.view.trick.cards) == 3)
ENDING = next(it for it in PUZZLES if len(it.view.hand) == 3 and it.as_json()["telling_tricks"])

_OUT_OF_SIGHT = """() => [...document.querySelectorAll(".held, .played, .button, .puzzle-words")]
  .filter((part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
  }).map((part) => part.className)"""


def shown(visitor):
    """The library's puzzle that is on the page, once it can be answered."""
    visitor.page.wait_for_selector(".puzzle .held.legal")
    return library().puzzle(visitor.page.url.split("?")[0].rsplit("/", 1)[1])


def wrong_card(puzzle):
    return next(card for card in puzzle.view.legal_cards if card not in puzzle.answers)


def tricks_so_far(visitor):
    return visitor.page.get_by_role("region", name="The tricks so far")


def test_a_tip_is_tried_by_touch_and_a_miss_shows_in_progress(visit):
    visitor = visit(size=(375, 553), has_touch=True, **UNHURRIED)
    visitor.page.goto("/puzzles")
    expect(heading(visitor, "Following suit")).to_be_visible()
    assert_presentable(visitor)
    visitor.page.get_by_role("link", name="Third hand high").tap()
    first = shown(visitor)
    visitor.tap_card(next(it for it in first.view.hand if it not in first.view.legal_cards))
    expect(visitor.status).to_contain_text("You must follow")
    visitor.tap_card(first.answers[0])
    expect(visitor.status).to_contain_text("Right.")

    visitor.button("Next puzzle").tap()
    second = shown(visitor)
    assert second != first and second.entry.group == "third-hand-high"
    visitor.tap_card(wrong_card(second))
    expect(visitor.status).to_contain_text(f"The {second.answers[0].label} is better.")
    assert visitor.cards(".held.hinted") == [second.answers[0]]

    link(visitor, "Third hand high").click()
    visitor.page.wait_for_url("**/learn/strategy*")
    visitor.page.go_back()
    expect(visitor.status).to_contain_text("This one will come back later.")
    assert len(ok(visitor.api.get("/api/me/export"))["puzzle_tries"]) == 2

    visitor.page.goto("/progress")
    expect(visitor.page.get_by_text("You have solved 1 of")).to_contain_text("1 will come back")
    visitor.page.get_by_text("Coming back").click()
    assert_presentable(visitor)
    link(visitor, "Try it: Third hand high").click()
    assert shown(visitor) == second


def test_an_exercise_is_done_by_keyboard_and_claims_no_margin(visit):
    visitor = visit(**UNHURRIED)
    visitor.page.goto("/puzzles/tip/blue-peter")
    for _ in range(sum(it.group == "blue-peter" for it in library().entries.values())):
        expect(visitor.status).to_contain_text("Which card does this tip ask for?")
        exercise = shown(visitor)
        while visitor.page.evaluate("document.activeElement.dataset.card") != exercise.answers[0]:
            visitor.page.keyboard.press("ArrowRight")
        visitor.page.keyboard.press("Enter")
        expect(visitor.status.locator("[aria-live]")).to_contain_text("Right.")
        expect(visitor.status).not_to_contain_text("on average")
        onward = visitor.page.locator(".puzzle-buttons .primary")
        expect(onward).to_be_focused()
        name = onward.inner_text()
        visitor.page.keyboard.press("Enter")
    assert name == "Other puzzles" and shown(visitor).entry.kind == "puzzle"


def test_a_card_played_while_offline_counts_once_when_the_network_is_back(visit):
    visitor = visit(new=True, **UNHURRIED)
    visitor.remember(tapTwice=True)
    visitor.page.goto("/puzzles/next")
    card = shown(visitor).answers[0]
    visitor.context.set_offline(True)
    visitor.click_card(card)
    expect(visitor.status).to_contain_text("Tap it again")
    visitor.click_card(card)
    expect(visitor.status).to_contain_text("The server is away.")
    visitor.context.set_offline(False)
    expect(visitor.status).to_contain_text("Right.")
    visitor.page.reload()
    expect(visitor.status).to_contain_text("Right.")
    assert len(ok(visitor.api.get("/api/me/export"))["puzzle_tries"]) == 1


def test_a_puzzle_says_who_led_for_all_to_read(visit):
    visitor = visit(size=(375, 553))
    visitor.page.goto(f"/puzzles/{FOLLOWING.entry.id}")
    shown(visitor)
    words, led = visitor.page.locator(".puzzle-words"), FOLLOWING.view.trick
    expect(words).to_contain_text(f"{led.leader.label} led the {led.cards[0].label}.")
    expect(words.locator(".unseen", has_text=" led the ")).to_have_count(0)


def test_a_phone_shows_the_earlier_tricks_when_they_matter_and_when_asked(visit):
    visitor = visit(size=(360, 640))
    visitor.page.goto(f"/puzzles/{ENDING.entry.id}")
    cards = tricks_so_far(visitor).locator("table .card-tag")
    expect(cards).to_have_count(len(ENDING.view.plays))
    expect(cards.first).to_be_in_viewport()
    assert visitor.axe_violations() == []
    visitor.click("Show the table")
    expect(tricks_so_far(visitor)).to_be_hidden()

    quiet = next(it for it in PUZZLES if it.view.tricks and not it.as_json()["telling_tricks"])
    visitor.page.goto(f"/puzzles/{quiet.entry.id}")
    shown(visitor)
    expect(tricks_so_far(visitor)).to_be_hidden()
    visitor.click("Earlier tricks")
    expect(tricks_so_far(visitor)).to_be_visible()


@pytest.mark.parametrize("large", [False, True])
def test_a_puzzle_fits_every_window(visit, large):
    visitor = visit()
    visitor.remember(largeCards=large)
    visitor.page.goto(f"/puzzles/{FOLLOWING.entry.id}")
    visitor.click_card(wrong_card(shown(visitor)))
    expect(visitor.status).to_contain_text("is better.")
    for width, height in SIZES:
        visitor.page.set_viewport_size({"width": width, "height": height})
        assert visitor.page.evaluate(_OUT_OF_SIGHT) == [], (width, height)
        assert visitor.page.locator(".played .card").first.bounding_box()["height"] >= 56
    # The longest words leave the least cloth.
    visitor.page.locator(".puzzle-words").evaluate("it => it.append('Long words. '.repeat(60))")
    for size, faults in faults_by_size(visitor).items():
        assert [fault for fault in faults if "meets plate" in fault] == [], size
    assert visitor.axe_violations() == []


def test_an_answer_too_long_for_its_box_is_read_under_more(visit):
    visitor = visit(size=(375, 553))
    visitor.remember(textSize=200)
    visitor.page.goto(f"/puzzles/{FOLLOWING.entry.id}")
    visitor.click_card(wrong_card(shown(visitor)))
    expect(visitor.status).to_contain_text("is better.")
    visitor.click("More")
    expect(visitor.dialog).to_contain_text("This one will come back later.")
    visitor.click("Close")
    expect(visitor.button("More")).to_be_focused()
    visitor.page.set_viewport_size({"width": 1920, "height": 1400})
    expect(visitor.button("More")).to_be_hidden()


def test_a_ribbon_on_the_upper_row_keeps_clear_of_the_words(visit):
    puzzle = next(
        it for it in PUZZLES if len(it.view.hand) > 9 and it.answers[0].suit is it.view.trump
    )
    visitor = visit(size=(375, 553))
    visitor.page.goto(f"/puzzles/{puzzle.entry.id}")
    visitor.click_card(wrong_card(shown(visitor)))
    expect(visitor.page.locator(".held .ribbon")).to_be_visible()
    for large in (False, True):
        visitor.change_settings(largeCards=large)
        words, ribbon = in_each_window(
            visitor, lambda: boxes(visitor, ".puzzle-words, .held .ribbon"), [(375, 553)]
        )[375, 553]
        assert 0 <= ribbon["y"] - words["y"] - words["height"] < 20


def test_ones_own_mistake_comes_back_as_a_puzzle(visit):
    visitor = visit(**UNHURRIED)
    player = arrive(visitor)
    _, hand = play_solo(player)
    visitor.page.goto("/puzzles")
    visitor.page.get_by_role("link", name=re.compile("Try (it|them) again")).click(timeout=90_000)
    expect(visitor.status).to_contain_text("From your own hand")
    index = int(visitor.page.url.split("?")[0].rsplit("-", 1)[1])
    played = Card(ok(player.get(f"/api/hands/{hand}"))["plays"][index])
    visitor.click_card(played)
    expect(visitor.status).to_contain_text("You chose it at the table too.")
    link(visitor, "Review that hand").click()
    visitor.page.wait_for_url(f"**/review/{hand}?card={index + 1}")


def test_a_game_is_chosen_and_a_bid_is_made_with_its_own_controls(visit):
    visitor = visit(size=(375, 553), **UNHURRIED)
    visitor.page.goto("/puzzles")
    visitor.click("Bid Whist")
    visitor.page.get_by_role("link", name="Leave partner the bid").click()
    expect(visitor.status).to_contain_text("Your bid.")
    assert faults_by_size(visitor) == {}
    visitor.page.locator(".choices:not(.arriving) [data-move=pass]").click()
    expect(visitor.status).to_contain_text("Your rating: about 1")
    expect(visitor.button("Pass. Right")).to_be_visible()
    assert visitor.axe_violations() == []

    link(visitor, "All puzzles").click()
    expect(visitor.button("Bid Whist")).to_have_attribute("aria-pressed", "true")
    expect(visitor.page.get_by_text("Your rating is about 1")).to_be_visible()
    visitor.page.goto("/progress")
    expect(visitor.page.get_by_text("Bid Whist: a rating of about 1")).to_be_visible()


def test_a_tap_on_a_card_answers_a_discard(visit):
    visitor = visit(**UNHURRIED)
    visitor.page.goto("/puzzles/tip/keep-your-best?game=bid")
    expect(visitor.status).to_contain_text("Discard")
    puzzle = library("bid").puzzle(visitor.page.url.split("?")[0].rsplit("/", 1)[1])
    wrong = next(move for move in puzzle.seen.moves if move not in puzzle.answers)
    visitor.click_card(choice_of(wrong))
    expect(visitor.page.locator(".held.hinted")).to_have_attribute(
        "data-card", choice_of(puzzle.answers[0])
    )


def test_a_wrong_address_leads_back_to_the_list(visitor):
    for address in ("/puzzles/nothing", "/puzzles/tip/nothing", "/puzzles/again"):
        visitor.page.goto(address)
        expect(visitor.page.get_by_role("alert")).to_be_visible()
        expect(link(visitor, "All puzzles")).to_be_visible()
