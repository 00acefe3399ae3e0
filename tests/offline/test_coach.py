"""The coach in a browser: what it judges and when, and how its verdicts are kept."""

import asyncio
import itertools
import sys

import pytest

from tests.offline.tablet import DictShelf, Refused, Tab
from whist.coach import Judgement, judge
from whist.games import GAMES

SHORT_HANDS = {"game": "contract", "level": "easy", "rules": {"cards": 3}}


@pytest.fixture
def judged(monkeypatch):
    """The moves that have been judged, in order."""
    moves, usual = [], judge.judge_choice
    monkeypatch.setattr(
        judge, "judge_choice", lambda view, move: moves.append(move) or usual(view, move)
    )
    return moves


def a_hand(tab):
    return tab.finish_hand(tab.solo(**SHORT_HANDS))["sheet"][0]["hand_id"]


def verdicts(shelf):
    return [key for key in shelf.rows if key.startswith("verdict/")]


def test_reading_a_review_judges_nothing_and_each_step_judges_one_move(judged):
    tab = Tab()
    hand = a_hand(tab)
    for made in range(4):
        review = tab.get(f"/api/hands/{hand}/review")
        assert (len(review["verdicts"]), len(judged), review["done"]) == (made, made, False)
        assert tab.post(f"/api/hands/{hand}/verdicts") == {"more": made < 3}
    review = Tab(tab.shelf).review(hand)
    assert (review["done"], review["total"], review["failure"], len(judged)) == (True, 4, None, 4)


def test_another_seats_moves_are_judged_when_asked_for():
    tab = Tab()
    hand = a_hand(tab)
    assert [it["seat"] for it in tab.review(hand, "?seat=2")["verdicts"]] == ["2"] * 4
    assert tab.get(f"/api/hands/{hand}/review")["verdicts"] == []
    with pytest.raises(Refused, match="seat"):
        tab.get(f"/api/hands/{hand}/review?seat=9")


def test_moves_judged_during_play_are_stored_only_at_its_end_and_never_if_taken_back(judged):
    table = Tab()
    coach, view = Tab(table.shelf), table.solo(**SHORT_HANDS)
    ahead = f"/api/tables/{view['id']}/verdicts"
    table.act(view, "move", move=view["moves"][-1])
    coach.post(ahead)
    view = table.move(table.move(table.move(table.act(view, "take_back"))))
    assert [coach.post(ahead)["more"] for _ in range(4)] == [True, True, False, False]
    assert len(judged) == 4 and verdicts(table.shelf) == []

    hand = table.finish_hand(view)["sheet"][0]["hand_id"]
    unjudged = DictShelf(table.shelf.rows)
    review = coach.review(hand)
    assert len(judged) == 5
    assert review == Tab(unjudged).review(hand)


def test_two_tabs_may_judge_one_hand_at_once():
    alone = Tab()
    hand, shelf = a_hand(alone), DictShelf(alone.shelf.rows)

    async def work(tab):
        while (await tab.ask("POST", f"/api/hands/{hand}/verdicts", {}))["more"]:
            pass

    async def both():
        await asyncio.gather(work(Tab(shelf)), work(Tab(shelf)))

    asyncio.run(both())
    assert Tab(shelf).get(f"/api/hands/{hand}/review") == alone.review(hand)


def test_no_verdict_is_left_on_a_shelf_that_was_cleared_while_the_coach_thought(monkeypatch):
    tab, usual = Tab(), judge.judge_choice
    hand = a_hand(tab)
    monkeypatch.setattr(judge, "judge_choice", lambda *it: tab.shelf.rows.clear() or usual(*it))
    with pytest.raises(Refused, match="no such finished hand"):
        tab.review(hand)
    assert tab.shelf.rows == {}


def test_numpy_is_fetched_only_once_there_is_a_move_to_judge(monkeypatch):
    tab, fetched = Tab(), []

    async def supply(part):
        fetched.append(part)
        monkeypatch.undo()

    tab.supply = supply
    monkeypatch.setitem(sys.modules, "whist.coach.grading", None)
    hand = a_hand(tab)
    for address in (
        f"hands/{hand}",
        f"hands/{hand}/review",
        "me/improvement",
        "me/suggestion",
        "puzzles",
    ):
        tab.get(f"/api/{address}")
    assert fetched == []
    assert tab.review(hand)["done"] and fetched == ["numpy"]


def test_old_hands_count_towards_getting_better_only_if_none_was_passed_over(monkeypatch):
    monkeypatch.setattr("whist.service.portable.progress.JUDGED_UNASKED", 1)
    monkeypatch.setattr("time.time", itertools.count(1_800_000_000).__next__)
    tab, counted = Tab(), []
    oldest, middle, _ = (a_hand(tab) for _ in range(3))
    for hand in (oldest, middle):
        tab.review(hand)
        counted.append(tab.record("/api/me/improvement")["games"][0]["hands"])
    assert counted == [1, 3]


@pytest.mark.parametrize("game", GAMES)
def test_an_own_mistake_comes_back_as_a_puzzle_but_another_seats_does_not(game, monkeypatch):
    def faulted(view, move):
        """Whatever the weights, every choice is then a mistake."""
        others = [it for it in view.moves if it != move]
        return Judgement("mistake", 1, better=others[0]) if others else Judgement("forced")

    monkeypatch.setattr(judge, "judge_choice", faulted)
    tab = Tab()
    hand = tab.finish_hand(tab.solo(game=game, level="easy", deal="7"))["sheet"][0]["hand_id"]
    shown = tab.get(f"/api/hands/{hand}")
    other = next(seat for seat in shown["seats"] if seat != shown["seat"])
    tab.review(hand, f"?seat={other}")
    assert tab.get("/api/puzzles")["due"] == 0

    verdicts = [it for it in tab.review(hand)["verdicts"] if it["grade"] == "mistake"]
    suggested = tab.get("/api/me/suggestion")["suggestion"]
    assert suggested == {"kind": "puzzles", "due": len(verdicts)}
    puzzle = tab.get("/api/puzzles/next?due=true")
    (verdict,) = (it for it in verdicts if it["index"] == puzzle["source"]["index"])
    better = verdict["from_view"]["better"]
    assert tab.post(f"/api/puzzles/{puzzle['id']}/tries", id="1", move=better)["correct"]
    assert tab.get("/api/puzzles")["due"] == len(verdicts) - 1
