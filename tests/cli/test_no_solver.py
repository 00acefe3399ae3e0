"""The commands that use the solver, when it is absent or does not work."""

import json
import sys

import pytest

from tests.coach.hands import random_hand
from tests.support.forks import run_forked
from tests.support.solvers import FAULTS, spoilt_solver
from whist.coach.pbn import PbnRecord, write_pbn
from whist.games.classic.players.solver import NoSolver


@pytest.fixture
def file(tmp_path):
    record = write_pbn(PbnRecord.of(random_hand(7, 4)))
    (tmp_path / "hands.pbn").write_text(f"{record}\n{record}")
    return tmp_path / "hands.pbn"


def uninstall():
    sys.modules["endplay"] = None


def test_a_review_judges_the_cards_and_says_what_is_missing(file, tmp_path):
    result = run_forked("review", file, "--record", 1, prepare=spoilt_solver(tmp_path))
    assert (result.returncode, result.stderr) == (0, "")
    assert str(NoSolver.broken()) in " ".join(result.stdout.split())
    assert result.stdout.count("not known") == 1


@pytest.mark.parametrize("fault", FAULTS)
def test_json_has_no_chart_and_stderr_says_why_once(file, tmp_path, fault):
    result = run_forked("review", file, "--json", prepare=spoilt_solver(tmp_path, fault))
    assert [each["double_dummy"] for each in json.loads(result.stdout)] == [None, None]
    assert result.returncode == 0
    assert result.stderr == f"whist: double_dummy is null. {NoSolver.broken()}\n"


def test_pimc_is_refused_in_a_line_but_hard_plays(tmp_path):
    match = ["match", "--deals", 2, "--jobs"]
    absent = run_forked(*match, 1, "pimc20", "easy", prepare=uninstall)
    assert (absent.returncode, absent.stderr) == (1, f"whist: {NoSolver.absent()}\n")
    broken = run_forked(*match, 2, "pimc20", "easy", prepare=spoilt_solver(tmp_path))
    assert (broken.returncode, broken.stderr) == (1, f"whist: {NoSolver.broken()}\n")
    assert "edge" in run_forked(*match, 1, "hard", "easy", prepare=uninstall).stdout


def test_the_cure_fits_the_machine(monkeypatch):
    with monkeypatch.context() as machine:
        machine.setattr(sys, "version_info", (3, 13, 9))
        machine.setattr(sys, "platform", "linux")
        assert ".[solver]" in str(NoSolver.absent()) and "reinstall" in str(NoSolver.broken())
        machine.setattr(sys, "version_info", (3, 14, 0))
        machine.setattr(sys, "platform", "win32")
        assert "uv run" in str(NoSolver.absent()) and "Visual C++" in str(NoSolver.broken())
