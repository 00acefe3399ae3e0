import json
import sys

import pytest

from tests.support.forks import run_forked
from tests.support.server import run_whist
from whist import Deal, deal_hash, games


def test_json():
    hands = {seat: list(cards) for seat, cards in Deal.from_number(7).as_dict().items()}
    expected = {"number": "7", "dealer": "W", "trump": "H", "turned": "H2", "hands": hands}
    assert json.loads(run_whist("deal", 7, "--json").stdout) == expected


def test_a_diagram_and_its_hash():
    checked = run_forked("deal", 7, "--check", deal_hash(7).upper())
    assert "West deals and turns the 2 of hearts" in checked.stdout and "matches" in checked.stdout
    assert "A 10 9 8 7 2" in checked.stdout


def test_any_hand_of_another_game_can_be_checked():
    game = games.named("knockout").new_game(players=7)
    hand = game.start_hand(game.deal(1))
    while hand.turn:
        hand = hand.play(hand.moves[0])
    second = game.record(hand).deal(7).stored()
    sizes = [len(cards) for cards in second["hands"]]
    assert set(sizes) == {1, 6}
    cards = ",".join(map(str, sizes))
    shown = json.loads(
        run_forked("deal", 7, "--game", "knockout", "--cards", cards, "--json").stdout
    )
    assert (list(shown["hands"].values()), shown["rest"]) == (second["hands"], second["rest"])
    assert "BJ" in run_forked("deal", 7, "--game", "bid").stdout
    assert "BJ" not in run_forked("deal", 7, "--game", "bid", "--rule", "jokers=0").stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["deal", "-4"], "not a deal number"),
        (["deal", "seven"], "not a deal number"),
        (["deal"], "Missing argument"),
        (["deal", 8, "--check", deal_hash(7)], "does not match"),
        (["deal", 7, "--game", "german", "--cards", "40,40"], "52 at most"),
        (["serve", "--port", "70000"], "--port"),
        (["serve", "--public-url", "whist.example"], "--public-url"),
        (["serve", "--public-url", "http://["], "--public-url"),
        (["backup", "x", "--database", "sqlite:///~nobody-at-all/x"], "no database"),
        (["shuffle"], "No such command"),
    ],
)
def test_bad_input_is_one_line(arguments, cause):
    done = run_forked(*arguments)
    assert (done.returncode != 0, done.stdout, done.stderr.count("\n")) == (True, "", 1)
    assert cause in done.stderr


def test_a_backups_name_that_is_too_long_is_one_line(tmp_path):
    (tmp_path / "whist.db").touch()
    done = run_forked(
        "backup", tmp_path / ("x" * 300), "--database", f"sqlite:///{tmp_path}/whist.db"
    )
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert ("Cannot write" if sys.platform == "win32" else "too long") in done.stderr
