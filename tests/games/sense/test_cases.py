"""Positions in which a sure thing was once missed. Each is a request to `whist engine`."""

import json
import re
from pathlib import Path

import pytest

from whist.games import GAMES
from whist.games.engine.protocol import view_in

RIGHT = {
    "contract-bids-none-with-best-trump": ["bid:2", "bid:1"],
    "contract-one-card-after-two-bids": ["bid:0"],
    "bid-sure-books-not-taken": ["D3", "S2 D7 D6", "SK D6 D5 D3 CA"],
    "bid-keeps-a-joker": ["LJ"],
}


def position(name, line):
    lines = (Path(__file__).parent / "cases" / f"{name}.jsonl").read_text("utf-8").splitlines()
    request = json.loads(lines[line])
    variant = GAMES[request["game"]]
    return variant, view_in(variant, request)


@pytest.mark.parametrize(
    ("name", "line"), [(name, line) for name, moves in RIGHT.items() for line in range(len(moves))]
)
def test_normal_hard_and_hint_get_it_right(name, line):
    variant, view = position(name, line)
    decisions = [
        *(variant.player(level).choose(view) for level in ("normal", "hard")),
        *(hint(view).decision for hint in (variant.hint, variant.quick_hint)),
    ]
    assert {decision.move for decision in decisions} <= set(RIGHT[name][line].split())


def test_a_middling_trump_is_given_little_chance_after_two_bids_of_one():
    variant, view = position("contract-one-card-after-two-bids", 0)
    said = variant.hint(view).decision.advice
    assert re.search("make this bid (about [7-9] times in 10|nearly every time)", said)
