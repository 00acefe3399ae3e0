import json
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from tests.support.client import eventually
from tests.support.engines import BOT
from whist import Suit
from whist.bots import Decision
from whist.bots.arena import InvalidMatch, MatchResult, PlayerFailed, UnknownEntrant, play_match

WHIST = [sys.executable, "-c", "from whist.cli import main; main()"]
MANUAL = Path(__file__).parents[3] / "docs/programmers"


class Watcher:
    def __init__(self):
        self.views = []

    def choose(self, view):
        self.views.append(view)
        return Decision(view.legal_cards[0])


def engine(code):
    return shlex.join([sys.executable, "-c", code])


def test_edge_and_standard_error():
    result = MatchResult((13, 15, 14, 14))
    assert (result.edge, result.stderr, result.deals) == (0.5, pytest.approx(0.2041, 1e-3), 4)
    assert MatchResult((14,)).stderr is None


def test_a_player_is_level_with_itself_on_every_deal():
    assert play_match("random", "random", 5).tricks == (13,) * 5


def test_the_baselines_never_change():
    assert play_match("maxims", "random", 12).tricks == (
        18,
        16,
        15,
        16,
        19,
        19,
        18,
        17,
        15,
        16,
        19,
        18,
    )


def test_the_seed_fixes_the_result_for_any_number_of_jobs():
    result = play_match("normal", "random", 9, seed=3)
    assert play_match("normal", "random", 9, seed=3, jobs=2) == result
    assert play_match("normal", "random", 9, seed=4) != result


def test_a_mixed_pair_sits_opposite_and_plays_both_ways():
    first, second = Watcher(), Watcher()
    play_match((first, second), "easy", 1)
    assert [view.seat for view in first.views] == ["N"] * 13 + ["E"] * 13
    assert [view.seat for view in second.views] == ["S"] * 13 + ["W"] * 13
    assert play_match("normal+easy", "maxims", 4) == play_match(("normal", "easy"), "maxims", 4)


@pytest.mark.parametrize(("trump", "suits"), [("named", set(Suit)), ("none", {None})])
def test_trump_without_a_turned_card(trump, suits):
    watcher = Watcher()
    play_match(watcher, "easy", 4, trump=trump)
    assert {(view.trump, view.turned) for view in watcher.views} == {(s, None) for s in suits}


def test_an_outside_engine_plays_as_it_does_inside():
    outside = shlex.join([*WHIST, "engine", "--level", "normal"])
    assert play_match(f"easy+{outside}", "maxims", 3) == play_match("easy+normal", "maxims", 3)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("import sys; sys.exit('out of ' + 'cheese')", "status 1, saying 'out of cheese'"),
        ("print('hello')", "'hello', which is not JSON.*stderr"),
        ("print('[1]')", "names no move or card"),
        ("""while input(): print('{"card": "SA"}', flush=True)""", "an illegal move, SA"),
    ],
)
def test_a_failing_engine_is_named_with_its_cause(code, cause):
    with pytest.raises(PlayerFailed, match=f"The engine .*{cause}.* in deal [0-9]+"):
        play_match(engine(code), "easy", 2)


@pytest.mark.parametrize("habit", ["twice", "illegal"])
def test_a_spare_reply_is_told_from_an_illegal_card(habit):
    bot = shlex.join([sys.executable, "-IS", BOT, habit])
    cause = {"twice": "more than one reply to a request", "illegal": "made an illegal move"}
    with pytest.raises(PlayerFailed, match=cause[habit]):
        play_match(bot, "random", 1)


@pytest.mark.parametrize("shown", ["1", ""])
def test_an_engines_stderr_is_shown_when_asked_for(shown, monkeypatch, capfd):
    monkeypatch.setenv("WHIST_ENGINE_STDERR", shown)
    with pytest.raises(PlayerFailed, match="exited with status 1"):
        play_match(engine("1 / 0"), "random", 1)
    assert ("Traceback" in capfd.readouterr().err) == bool(shown)


@pytest.mark.parametrize(("name", "hint"), [("a.py", 'Try "python a.py"'), ("a", "executable")])
def test_a_script_that_cannot_be_run_gets_a_hint(name, hint, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path(name).touch()
    with pytest.raises(UnknownEntrant, match=hint):
        play_match(name, "random", 1)


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_hung_engine_is_reported_and_ended(jobs, tmp_path):
    code = f"import os, time; open(os.path.join({str(tmp_path)!r}, str(os.getpid())), 'w')"
    with pytest.raises(PlayerFailed, match="no answer in 1 s"):
        play_match(engine(f"{code}; time.sleep(60)"), "easy", 2, jobs=jobs, timeout=1)
    started = [int(file.name) for file in tmp_path.iterdir()]
    assert started
    # A worker that is stopped just as it kills its engine leaves the system to clear it away.
    eventually(lambda: not any(map(psutil.pid_exists, started)), seconds=10)


@pytest.mark.parametrize("name", ["expert", "", "normal+", "normal+expert", "'open"])
def test_an_unknown_entrant_is_refused(name):
    with pytest.raises(UnknownEntrant):
        play_match(name, "easy", 1)


def test_no_deals_make_no_match():
    with pytest.raises(InvalidMatch):
        play_match("easy", "easy", 0)


def test_the_manuals_engine_does_as_well_as_the_same_player_in_python(tmp_path):
    engines, arena = (
        (MANUAL / it).read_text(encoding="utf-8") for it in ("engines.md", "arena.md")
    )
    [outside] = re.findall(r"```python\n(.*?)```", engines, re.DOTALL)
    (tmp_path / "lowest.py").write_text(outside)
    bot = shlex.join([sys.executable, str(tmp_path / "lowest.py")])
    command = [*WHIST, "match", bot, "random", "--deals", "50", "--jobs", "1", "--json"]
    report = json.loads(subprocess.check_output(command))
    printed = f"{report['edge']:+.2f} ± {report['stderr']:.2f}"
    assert report["deals"] == 50
    assert printed in arena.splitlines()


def test_the_program_that_runs_is_the_one_that_was_found(monkeypatch):
    """On Windows, the system's own search would find another."""
    monkeypatch.setattr(shutil, "which", {"the-venvs-python": sys.executable}.get)
    assert play_match(shlex.join(["the-venvs-python", "-IS", BOT]), "random", deals=1).deals == 1
