"""What the review page makes of each grade, of a coach that fails, and of a line that drops."""

import pytest
from playwright.sync_api import expect

from tests.browser.coaching import UNHURRIED, assert_presentable, heading
from tests.coach.hands import random_hand
from tests.support.client import Client, ok
from whist import Seat
from whist.coach import Hindsight, Judgement, Verdict, cards_of, key_moments
from whist.games.classic.players.solver import NoSolver
from whist.service.coaching.reviewing import without_solver
from whist.service.processes.jobs import cards_json

HAND = random_hand(7)
REVIEWS = "**/api/hands/*/review*"


@pytest.fixture
def page_of_hand(shared_server):
    return f"/review/{ok(Client(shared_server.url).post('/api/hands', **cards_json(HAND)))['id']}"


def graded_review(solved=True):
    """South's first cards as a slip, a mistake, a blunder, an unlucky card and a sound one."""
    other = HAND.plays[cards_of(HAND, Seat.SOUTH)[-1]]
    judgements = [
        Judgement("sound", 0.1, 0.02, 64, instead=other, cost="It was wasted.", reason="You wait."),
        Judgement("mistake", 0.4, 0.1, 64, better=other),
        Judgement("mistake", 1.5, 0.1, 64, better=other, is_blunder=True),
        Judgement("sound"),
        Judgement("sound", hinted=other),
    ]
    seen = [Hindsight(cost, (other,), "") if solved else None for cost in (1, 1, 1, 1, 0)]
    verdicts = [
        Verdict(index, Seat.SOUTH, HAND.plays[index], hindsight, known, "", index // 4 + 1)
        for index, hindsight, known in zip(
            cards_of(HAND, Seat.SOUTH), seen, judgements, strict=False
        )
    ]
    costly = [verdict.index for verdict in verdicts if verdict.tricks_lost]
    return {
        "seat": "S",
        "double_dummy": [9 - sum(at < step for at in costly) for step in range(53)]
        if solved
        else None,
        "verdicts": [verdict.as_json() for verdict in verdicts],
        "total": len(verdicts),
        "done": True,
        "key_moments": [verdict.index for verdict in key_moments(verdicts)],
        "failure": None if solved else {"code": "too_hard", "message": "Too unusual."},
    }


def test_each_grade_has_its_own_word_and_shape(visit, page_of_hand):
    visitor = visit(**UNHURRIED)
    visitor.page.route(REVIEWS, lambda route: route.fulfill(json=graded_review()))
    visitor.page.goto(page_of_hand)
    moments = visitor.page.locator(".moment h3")
    expect(moments).to_contain_text(["Blunder", "Mistake", "Slip"])
    expect(visitor.page.locator(".moments")).to_contain_text(
        "1 sound, 1 unlucky, 1 slip, 1 mistake, 1 blunder."
    )
    signs = visitor.page.locator(".trick-list button .emblem path")
    assert len(set(signs.evaluate_all("all => all.map(it => it.getAttribute('d'))"))) == 5

    visitor.button("Show me").last.click()
    commentary = visitor.page.locator(".commentary")
    expect(commentary).to_contain_text("It was wasted.")
    expect(commentary).to_contain_text("In South's place:")
    assert "Unlucky" not in commentary.inner_text()
    expect(commentary).to_contain_text("The idea: You wait.")
    expect(visitor.page.locator(".moments")).not_to_contain_text("You wait.")
    assert_presentable(visitor)
    for _ in range(4):
        visitor.click("South's next card")
    expect(commentary).to_contain_text("It is about as good as Hint's choice")


def test_a_review_outlasts_a_dropped_line_a_failure_and_a_freak_deal(visitor, page_of_hand):
    freak = graded_review(solved=False)
    failure = {"code": "interrupted", "message": "It will try again."}
    answers = [{**freak, "done": False, "key_moments": [], "failure": failure}]
    visitor.page.route(REVIEWS, lambda route: route.fulfill(json=answers[-1]))
    visitor.page.route(REVIEWS, lambda route: route.abort(), times=1)
    visitor.page.route("**/api/hands/*", lambda route: route.abort(), times=1)
    visitor.page.goto(page_of_hand)
    expect(visitor.page.get_by_role("alert")).to_contain_text("It will try again.")

    answers.append(freak)
    visitor.button("Show me").first.click()
    expect(heading(visitor, "From what South knew")).to_be_visible()
    expect(heading(visitor, "With all cards seen")).to_have_count(0)
    expect(visitor.page.locator(".chart")).to_have_text("Too unusual.")
    expect(visitor.page.get_by_role("alert")).to_have_count(0)


def test_a_review_with_no_solver_says_what_is_missing_and_how_to_get_it(visitor, page_of_hand):
    failure = {"code": "no_solver", "message": without_solver(NoSolver.absent())}
    review = {**graded_review(solved=False), "failure": failure}
    visitor.page.route(REVIEWS, lambda route: route.fulfill(json=review))
    visitor.page.goto(page_of_hand)
    visitor.page.get_by_text("This review has no “With all cards seen”").click()
    expect(visitor.page.locator(".no-solver code")).to_be_visible()
    expect(visitor.page.locator(".moment")).to_have_count(3)
    expect(visitor.page.locator(".chart")).to_have_count(0)
    assert_presentable(visitor)
