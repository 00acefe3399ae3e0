"""The puzzles that ship for each game."""

import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from mining.recipes import RECIPES
from whist.coach.puzzles import library, outcome_of
from whist.coach.puzzles.position import position_of
from whist.games import GAMES
from whist.games.moves import in_words, kind_of

every_game = pytest.mark.parametrize("game", GAMES)


def mined(game):
    return [it for it in library(game).entries.values() if it.kind == "puzzle" and it.is_set]


@cache
def some_puzzles(game):
    return [library(game).puzzle(id) for id in [*library(game).entries][::4]]


@pytest.mark.parametrize("game", ["whist", "contract", "bid"])
def test_there_are_many_spread_over_the_tips_and_every_tip_has_something(game):
    groups = Counter(entry.group for entry in mined(game))
    assert groups.total() >= 200 and max(groups.values()) < groups.total() / 6
    difficulties = [entry.difficulty for entry in mined(game)]
    assert difficulties == sorted(difficulties) and set(difficulties) == {1, 2, 3, 4, 5}
    served = {entry.group for entry in library(game).entries.values() if entry.is_set}
    assert served - {"judgement"} == set(GAMES[game].catalogue), "Run python -m mining tips"


@pytest.mark.parametrize("game", ["contract", "bid"])
def test_bidding_is_among_them(game):
    answers = [row.answers[0] for row in library(game).rows() if row.entry.kind == "puzzle"]
    assert sum(kind_of(move) in ("bid", "pass") for move in answers) >= 20


@every_game
def test_every_legal_move_is_right_or_loses_the_margin_and_is_answered_in_words(game):
    for puzzle in some_puzzles(game):
        for move in puzzle.seen.moves:
            outcome = outcome_of(puzzle, move)
            assert outcome.correct == (move in puzzle.answers)
            assert outcome.answer in puzzle.answers and outcome.reason.endswith(".")
            if puzzle.entry.kind == "exercise":
                assert (outcome.margin, outcome.comparison) == (None, "")
            elif not outcome.correct:
                assert outcome.margin == puzzle.losses[move] >= RECIPES[game].wide
                assert f"{in_words(move)} gives up".lower() in outcome.comparison.lower()


@pytest.mark.parametrize("game", ["german", "knockout", "contract", "bid"])
def test_the_tip_of_a_card_explains_it_and_no_wrong_one(game):
    for puzzle in some_puzzles(game):
        view, tip = puzzle.seen, puzzle.entry.group
        if puzzle.losses and tip != "judgement" and puzzle.answers[0] in view.hand:
            fitting = {it.move for it in RECIPES[game].lessons(view) if it.tip == tip}
            assert puzzle.answers[0] in fitting <= {*puzzle.answers}, "Run python -m mining tips"


@pytest.mark.parametrize(("game", "score"), [("contract", ()), ("bid", (5, -2)), ("german", ())])
def test_a_position_is_the_same_with_the_table_turned(game, score):
    for hand, _ in RECIPES[game].played(5, score):
        view, turned = hand.view(hand.turn), position_of(hand, 5).view
        assert turned.seat in ("S", "1") and turned.rules == view.rules
        assert (turned.hand, turned.moves, turned.played) == (view.hand, view.moves, view.played)
        if score:
            assert turned.standing["score"]["NS"] == score[view.seat in "EW"]


def test_the_manual_counts_the_puzzles():
    manual = (Path(__file__).parents[3] / "docs/programmers/puzzles.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `(\w+)` \| (\d+) \| ([\d.]+) ", manual, re.MULTILINE)
    told = {game: (int(count), float(wide)) for game, count, wide in rows}
    assert told == {game: (len(mined(game)), RECIPES[game].wide) for game in GAMES}
