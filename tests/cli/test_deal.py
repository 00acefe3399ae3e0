import json

import pytest

from tests.support.server import run_whist
from whist import Deal, deal_hash


def test_json():
    hands = {seat: list(cards) for seat, cards in Deal.from_number(7).as_dict().items()}
    expected = {"number": "7", "dealer": "W", "trump": "H", "turned": "H2", "hands": hands}
    assert json.loads(run_whist("deal", 7, "--json").stdout) == expected


def test_a_diagram_and_its_hash():
    checked = run_whist("deal", 7, "--check", deal_hash(7).upper())
    assert "West deals and turns the 2 of hearts" in checked.stdout and "matches" in checked.stdout
    assert "A 10 9 8 7 2" in checked.stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["deal", "-4"], "not a deal number"),
        (["deal", "seven"], "not a deal number"),
        (["deal"], "Missing argument"),
        (["deal", 8, "--check", deal_hash(7)], "does not match"),
        (["serve", "--port", "70000"], "--port"),
        (["serve", "--public-url", "whist.example"], "--public-url"),
        (["serve", "--public-url", "http://["], "--public-url"),
        (["backup", "x", "--database", "sqlite:///~nobody-at-all/x"], "no database"),
        (["backup", "x" * 300, "--database", f"sqlite:///{__file__}"], "too long"),
        (["shuffle"], "No such command"),
    ],
)
def test_bad_input_is_one_line(arguments, cause):
    done = run_whist(*arguments)
    assert (done.returncode != 0, done.stdout, done.stderr.count("\n")) == (True, "", 1)
    assert cause in done.stderr
