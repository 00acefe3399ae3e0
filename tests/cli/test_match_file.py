"""`whist match --pbn`."""

import json
import shlex
import sys
from pathlib import Path

import pytest

from whist import Seat
from whist.bots.arena import play_match
from whist.cli import main, match_file
from whist.coach.pbn import read_pbn

TIRING = """
import json, sys
for count, line in enumerate(sys.stdin):
    if count == int(sys.argv[1]):
        sys.exit("tired")
    it = json.loads(line)
    trick = it["plays"][len(it["plays"]) // 4 * 4 :]
    legal = [card for card in it["hand"] if trick and card[0] == trick[0][0]] or it["hand"]
    print(json.dumps({"card": legal[0]}), flush=True)
"""


@pytest.fixture
def whist(monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("whist.cli.match.use_one_thread", lambda: None)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["whist", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            main()
        return (stopped.value.code or 0, *capsys.readouterr())

    return run


def tiring(cards, *more):
    Path("bot.py").write_text(TIRING)
    return shlex.join([sys.executable, "bot.py", str(cards), *more])


def records_in(file):
    read = read_pbn(Path(file).read_bytes())
    assert not read.problems and not read.skipped
    return read.records


@pytest.mark.parametrize(("jobs", "trump"), [(1, "none"), (2, "turned")])
def test_the_file_holds_the_match_and_the_swings_point_into_it(whist, jobs, trump):
    how = ["--deals", 14, "--jobs", jobs, "--trump", trump]
    _, out, _ = whist("match", "random", "maxims", *how, "--pbn", "m.pbn", "--json")
    report, records = json.loads(out), records_in("m.pbn")
    pairs = zip(records[::2], records[1::2], strict=True)
    tricks = tuple(ns.hand.tricks_won.ns + ew.hand.tricks_won.ew for ns, ew in pairs)
    assert tricks == play_match("random", "maxims", 14, trump=trump).tricks
    assert [it.names[Seat.NORTH] for it in records[:2]] == ["random", "maxims"]
    assert [it["swing"] for it in report["swings"][:5]] == sorted(n - 13 for n in tricks)[:5]
    for swing in report["swings"]:
        assert sum(hand["tricks"] for hand in swing["hands"]) == 13 + swing["swing"]
        for hand in swing["hands"]:
            record = records[hand["record"] - 1]
            assert record.tags["DealNumber"] == swing["deal"]
            assert record.hand.tricks_won.as_dict()[hand["side"]] == hand["tricks"]


def test_a_pasted_command_reviews_the_engine_whatever_things_are_called(whist):
    engine = tiring(999, '"] [Deal "x', "Zoë")
    file = "-it's $HOME.pbn"
    _, out, _ = whist("match", f"{engine}+easy", "maxims", "--deals=2", "--jobs=1", f"--pbn={file}")
    assert records_in(file)[0].names[Seat.NORTH] == engine[:110]
    command = shlex.split(next(line for line in out.splitlines() if "whist review" in line))
    assert command[-2:] == ["--seat", "N"]
    assert "For its partner: --seat S or W." in out
    status, review, _ = whist(*command[1:], "--json")
    assert status == 0
    assert len(json.loads(review)[0]["plays"]) == 52


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        (["--pbn", "nowhere/m.pbn"], f"Cannot write {Path('nowhere/m.pbn')}: "),
        (["--pbn", "."], "not an ordinary file"),
        (["--pbn", "-"], "not an ordinary file"),
        (["--pbn", "m" * 300], "Cannot write" if sys.platform == "win32" else "too long"),
        (["--pbn", "m.pbn", "--game", "german"], "PBN holds only classic Whist"),
        (["--pbn", "m.pbn", "--by", "game"], "leave out --by"),
    ],
)
def test_refusals_come_before_the_match(whist, more, cause):
    status, out, err = whist("match", "easy", "easy", "--deals", 10**8, *more)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert cause in err
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize(("there", "saved"), [(False, "m.pbn"), (True, "m-2.pbn")])
def test_a_failed_match_keeps_its_hands_and_the_old_file(whist, there, saved):
    if there:
        Path("m.pbn").write_text("last week's")
    status, _, err = whist("match", tiring(52 + 26 + 4), "easy", "--jobs", 1, "--pbn", "m.pbn")
    assert status == 1
    assert "saying 'tired'" in err and f"record 4 of {saved}" in err
    assert [len(record.hand.tricks) for record in records_in(saved)] == [13, 13, 13, 2]
    assert not there or Path("m.pbn").read_text() == "last week's"


def test_a_failure_in_another_process_keeps_its_hand_too(whist):
    _, _, err = whist("match", tiring(4), "easy", "--jobs", 2, "--pbn", "m.pbn")
    assert "record 1 of m.pbn" in err
    assert [len(record.hand.tricks) for record in records_in("m.pbn")] == [2]


def test_a_long_match_goes_on_in_files_that_replace_no_other(whist, monkeypatch):
    monkeypatch.setattr(match_file, "MAX_BYTES", 4000)
    Path("m.pbn").write_text("replaced")
    Path("m-2.pbn").write_text("not ours")
    _, out, _ = whist("match", "random", "maxims", "--deals=7", "--jobs=1", "--pbn=m.pbn", "--json")
    report = json.loads(out)
    assert report["pbn"] == ["m.pbn", "m-3.pbn", "m-4.pbn"]
    assert all(Path(file).stat().st_size <= 4000 for file in report["pbn"])
    assert sum(len(records_in(file)) for file in report["pbn"]) == 14
    assert Path("m-2.pbn").read_text() == "not ours"
    for swing in report["swings"]:
        hand = swing["hands"][1]
        assert records_in(hand["file"])[hand["record"] - 1].tags["DealNumber"] == swing["deal"]
