"""The example learns, and plays as an engine, by the commands that its page gives."""

import json
import os
import re
import shlex
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from tests.support.client import Client, ok
from tests.support.forks import run_forked
from tests.support.server import Server

ROOT = Path(__file__).parents[2]
LEARNER, PAGE = ROOT / "examples" / "learner.py", ROOT / "docs/programmers/training.md"


def learner(*arguments, requests=""):
    command = [sys.executable, LEARNER, *arguments]
    return subprocess.run(command, input=requests, capture_output=True, text=True)


def whist_beside(weights, *arguments):
    return run_forked(*arguments, prepare=partial(os.chdir, weights.parent))


def documented(*words, **flags):
    """The page's one command that has these words, with this Python and these flags."""
    blocks = re.findall(r"```sh\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)
    commands = [shlex.split(line) for line in "".join(blocks).splitlines()]
    ((_, *arguments),) = (command for command in commands if set(words) <= set(command))
    here = shlex.join([sys.executable, str(LEARNER)])
    arguments = [each.replace("python examples/learner.py", here) for each in arguments]
    # Of a flag that is given twice, the last counts.
    return [*arguments, *(f"--{name}={value}" for name, value in flags.items())]


@pytest.fixture(scope="module")
def weights(tmp_path_factory):
    folder = tmp_path_factory.mktemp("learner")
    command = [sys.executable, LEARNER, *documented("train", rounds=40)[1:]]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return folder / "learner.npz"


def test_it_is_short():
    assert len(LEARNER.read_text().splitlines()) < 150


def test_a_few_seconds_of_learning_beat_random_in_a_match(weights):
    match = documented("match", "random", deals=20, jobs=1)
    result = json.loads(whist_beside(weights, *match, "--json").stdout)
    assert result["edge"] > 3 * result["stderr"]


def test_its_hands_are_saved_and_reviewed(weights):
    match = whist_beside(weights, *documented("match", "normal", deals=2, jobs=1))
    assert "hands.pbn" in match.stdout
    review = whist_beside(weights, *documented("review"))
    assert review.returncode == 0 and "South" in review.stdout


def test_it_partners_a_person_and_gives_its_reasons(weights, tmp_path):
    _, flag, engine, _ = documented("serve")
    engine = engine.replace("learner.npz", shlex.quote(str(weights)))
    with Server(f"sqlite:///{tmp_path / 'whist.db'}", flag, engine) as server:
        person = Client(server.url)
        table = person.create(level="easy", engines={"partner": "learner"})
        view = person.finish_hand(table)
        reasons = ok(person.get(f"/api/tables/{table}/why"))["reasons"]
    assert (view["engines"]["seats"], view["engines"]["lapses"]) == ({"N": "learner"}, [])
    assert sum(each["reason"].startswith("My network") for each in reasons) == 13


def test_it_answers_a_bad_request_and_reads_on(weights):
    hand = [f"S{rank}" for rank in "23456789TJQKA"]
    lead = {"seat": "E", "hand": hand, "dealer": "N", "trump": None, "turned": None, "plays": []}
    requests = ["{", "[]", json.dumps(lead | {"seat": "S"}), json.dumps(lead | {"more": 1})]
    *refusals, reply = learner("play", weights, requests="\n".join(requests)).stdout.splitlines()
    assert [list(json.loads(refusal)) for refusal in refusals] == [["error"]] * 3
    assert json.loads(reply)["card"] in hand


@pytest.mark.parametrize("task", ["train", "play"])
def test_a_file_that_cannot_be_used_is_refused_at_once(task, tmp_path):
    outcome = learner(task, tmp_path / "nowhere" / "learner.npz")
    assert (outcome.returncode, outcome.stdout) == (2, "")
    assert "nowhere" in outcome.stderr and "Traceback" not in outcome.stderr
