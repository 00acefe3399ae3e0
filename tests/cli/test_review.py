import json
import os
from functools import partial

import pytest

from tests.coach.freak import freak_hand
from tests.coach.hands import random_hand
from tests.coach.pbn.sample import HAND, PLAYS, RECORD, TAGS
from tests.support.forks import run_forked
from tests.support.rigging import hurry_the_solver
from tests.support.server import run_whist
from whist.coach import double_dummy
from whist.coach.pbn import MAX_BYTES, PbnRecord, write_pbn

REVOKE = RECORD.replace("DA D4", "DA CQ")


@pytest.fixture
def review(tmp_path):
    def run(text, *options, how=run_forked, **details):
        path = tmp_path / "hands.pbn"
        if text is not None:
            path.write_text(text, encoding="utf-16")
        return how("review", path, *options, **details)

    return run


def test_json_has_each_playable_record_and_stderr_the_others(review):
    whole = random_hand(4, trump=None)
    result = review("\n".join([RECORD, REVOKE, write_pbn(PbnRecord.of(whole)), TAGS]), "--json")
    first, second, unplayed = json.loads(result.stdout)
    assert first == {
        "dealer": "W",
        "trump": "S",
        "hands": {seat: list(cards) for seat, cards in HAND.deal.as_dict().items()},
        "plays": PLAYS.split(),
        "tricks": {"NS": 1, "EW": 2},
        "double_dummy": double_dummy(HAND),
    }
    assert (second["trump"], second["double_dummy"][52]) == (None, whole.tricks_won.ns)
    assert (unplayed["plays"], unplayed["double_dummy"]) == ([], first["double_dummy"][:1])
    assert result.returncode == 0
    assert "Record 2, line 20: South revokes" in result.stderr


def test_a_readable_review_from_any_seat_on_any_terminal(review):
    text = REVOKE + "\n" + RECORD.replace("Supper", "小\x1b[2J")
    terminal = os.environ | {"PYTHONIOENCODING": "ascii"}
    result = review(text, "--record", "2", "--seat", "n", how=run_whist, env=terminal)
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.startswith("Record 2, ? [2J\nWest deals. Spades are trump.")
    assert "N-S took 1 and E-W 2 before the record stops." in result.stdout
    verdicts = result.stdout.split("From what North knew\n")[1].strip().splitlines()
    assert [line.split()[:2] for line in verdicts] == [["1", "H10"], ["2", "D5"], ["3", "D6"]]


def test_a_trump_is_asked_for_and_given_only_to_records_that_name_none(review):
    bare = TAGS.replace('[Contract "1S"]', "")
    refused = review(bare)
    assert refused.returncode == 1 and "Choose a trump with --trump" in refused.stderr
    for choice, trump in [("h", "H"), ("none", None)]:
        result = review(f"{bare}\n{RECORD}", "--json", "--trump", choice)
        assert [each["trump"] for each in json.loads(result.stdout)] == [trump, "S"]


def test_a_freak_deal_has_no_chart_but_its_cards_are_judged(review):
    result = review(write_pbn(PbnRecord.of(freak_hand(8))), prepare=partial(hurry_the_solver, 0.5))
    assert (result.returncode, result.stderr) == (0, "")
    assert "too unusual" in result.stdout and result.stdout.count("not known") == 2


def test_standard_input():
    assert "No card has been played." in run_whist("review", "-", input=TAGS).stdout


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        (None, [], "No such file"),
        ("Dear all,", ["--json"], "not PBN"),
        ("\n".join([REVOKE] * 5), [], "could follow with a diamond. 2 more"),
        (" " * MAX_BYTES, [], "at most 2 MB"),
        (RECORD, ["--record", "3"], "no record 3: the file has 1"),
        (RECORD, ["--seat", "X"], "not a seat"),
        (RECORD, ["--trump", "X"], "use S, H, D, C or none"),
    ],
    ids=["absent", "not pbn", "all bad", "too large", "no such record", "no such seat", "trump"],
)
def test_bad_input_is_one_line(review, text, options, cause):
    result = review(text, *options)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert cause in result.stderr
