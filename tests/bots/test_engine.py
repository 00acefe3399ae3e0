import io
import json
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.bots.positions import positions, request_for
from whist import Deal, Seat
from whist.bots import player
from whist.games.classic import VARIANT
from whist.games.engine.protocol import serve

HAND = ["SK", "S3", "S2", "HA", "H5", "DK", "DQ", "D4", "D2", "CA", "CQ", "C8", "C5"]
REQUEST = {"seat": "S", "hand": HAND, "dealer": "N", "trump": "C", "turned": "C2", "plays": ["S4"]}


def line(**changes):
    return json.dumps(REQUEST | changes).encode()


def replies(*lines):
    output = io.BytesIO()
    serve(VARIANT, VARIANT.player("normal"), io.BytesIO(b"\n".join(lines)), output)
    return [json.loads(reply) for reply in output.getvalue().splitlines()]


def test_a_request_holds_all_that_the_player_needs_in_any_order():
    for _, view in positions()[::23]:
        [reply] = replies(line(**request_for(view) | {"hand": view.hand[::-1]}))
        decision = player("normal").choose(view)
        assert (reply["card"], reply["reason"]) == (decision.card, decision.reason)


@pytest.mark.parametrize(
    ("request_line", "cause"),
    [
        (b"", "not JSON"),
        (b"\xff\xfe{", "not JSON"),
        (b"[" * 60_000, "not JSON"),
        (b"x" * 200_000, "at most"),
        (b"[]", "JSON object"),
        (b"{}", 'no "seat"'),
        (line(hand="SK"), '"hand" must be a list'),
        (line(plays=[4]), '"plays" must be a list'),
        (line(trump="X"), "not a suit"),
        (line(plays=["S1"]), "not a card"),
        (line(plays=["SK"]), "more than once"),
        (line(hand=HAND[1:]), "should hold 13"),
        (line(turned="CA"), "cannot be the dealer's"),
        (line(plays=[]), "East's turn"),
        (line(hand=Deal.from_number(0)[Seat.NORTH], seat="Q"), "not a seat"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_request_gets_its_cause_and_the_engine_reads_on(request_line, cause):
    refusal, reply = replies(request_line, line())
    assert cause in refusal["error"]
    assert reply["card"] == "S2"


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(
    st.sampled_from(list(REQUEST)),
    st.recursive(st.none() | st.integers() | st.text(max_size=3) | st.sampled_from(HAND), st.lists),
)
def test_any_value_in_any_field_gets_one_reply(field, value):
    [reply] = replies(line(**{field: value}))
    assert list(reply) == ["error"] or reply["card"] in HAND


def test_the_command_answers_each_line_before_the_next():
    command = [sys.executable, "-c", "from whist.cli import main; main()", "engine"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as engine:
        engine.stdin.write(line() + b"\n")
        engine.stdin.flush()
        reply = json.loads(engine.stdout.readline())
    assert (reply["card"], reply["tip"], engine.returncode) == ("S2", "second-hand-low", 0)
