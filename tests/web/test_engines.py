"""`whist serve --engine`."""

import asyncio
import json
import shlex
import signal
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path

import psutil
import pytest

from tests.support.client import Client, eventually, ok, refusal
from tests.support.engines import BOT, engine_flags
from tests.support.forks import run_forked
from tests.support.server import Server
from whist.games import DEFAULT, GAMES
from whist.games.engine.warden import Warden
from whist.service.processes.askers import Asker
from whist.service.processes.engines import pool
from whist.service.processes.engines.program import BadEngine, Program, programs_in
from whist.service.processes.engines.roster import open_roster
from whist.store import codec
from whist.tables.engines import Fault, Lapse, Lineup
from whist.tables.events import apply
from whist.tables.events.terms import EngineFailed, EnginesChosen, Opened
from whist.tables.snapshot import Snapshot
from whist.tables.stored_values import Mode
from whist.tables.table import Table

HABITS = ("any", "classic", "wordy", "hang", "exit", "flood", "illegal", "greedy", "twice")
LONG_GAME = {"target": 10}


@pytest.fixture(scope="module")
def with_bots(tmp_path_factory):
    database = f"sqlite:///{tmp_path_factory.mktemp('engines')}/whist.db"
    with Server(database, *engine_flags(*HABITS), "--engine-timeout=3") as server:
        yield server


@pytest.fixture
def author(with_bots):
    return Client(with_bots.url, "Author")


def reasons(client, table):
    return ok(client.get(f"/api/tables/{table}/why"))["reasons"]


def speakers(client, table):
    return {(it["seat"], it.get("engine")) for it in reasons(client, table)}


def test_each_is_offered_for_the_games_that_it_plays(author, with_bots, player):
    offered = {it["name"]: it["games"] for it in ok(author.get("/api/engines"))["engines"]}
    assert (offered["any"], offered["classic"]) == (list(GAMES), ["whist"])
    assert "The engine classic plays Whist.\n" in with_bots.output
    assert ok(player.get("/api/engines")) == {"engines": []}
    assert "engines" not in player.view(player.create())


@pytest.mark.parametrize(
    ("engines", "seats"),
    [
        ({"partner": "any"}, {"N": "any"}),
        ({"opponents": "classic"}, {"E": "classic", "W": "classic"}),
    ],
)
def test_a_bot_takes_its_seats_and_is_told_only_their_view(author, engines, seats):
    table = author.create(level="easy", engines=engines)
    view = author.finish_hand(table)
    assert (view["engines"]["seats"], view["engines"]["lapses"]) == (seats, [])
    assert speakers(author, table) == {(seat, seats.get(seat)) for seat in "NEW"}
    own = {(it["reason"], it["tip"]) for it in reasons(author, table) if "engine" in it}
    told = "game rules seat standing hand moves trump trick facts dealer turned plays timeline"
    assert own == {(f"I was told {told}.", None)}


@pytest.mark.parametrize("game", [game for game in GAMES if game != "whist"])
def test_a_bot_plays_the_other_games(author, game):
    table = author.create(game=game, level="easy", engines={"opponents": "any"})
    shown = author.finish_hand(table)["engines"]
    assert shown["seats"] and not shown["lapses"]
    assert set(shown["seats"].items()) <= speakers(author, table)


def test_a_game_with_a_bot_in_any_hand_belongs_to_no_level(author):
    for game, rules in (("whist", LONG_GAME), ("knockout", {"players": 2})):
        table = author.create(game=game, level="easy", rules=rules, engines={"opponents": "any"})
        view = author.act(table, "configure", engines={"opponents": None})
        assert view["engines"]["next"] == {"partner": None, "opponents": None}
        author.finish_game(table)
    progress = ok(author.get("/api/me/progress"))
    ((level, row),) = [(it["level"], it) for it in progress["by_level"]]
    assert (level, row["hands"] + 1) == ("easy", progress["totals"]["hands"])
    assert (row["games"]["played"], progress["totals"]["games"]["played"]) == (0, 1)
    (knockout,) = ok(author.get("/api/me/games"))["games"]
    assert (knockout["played"], knockout["by_level"]) == (1, [])


def test_a_replay_meets_the_bot_again_and_a_challenge_cannot(author):
    hand = author.play_a_hand(engines={"partner": "any"})
    assert ok(author.post("/api/practice", hand=hand))["engines"]["seats"] == {"N": "any"}
    assert refusal(author.post("/api/challenges", hands=[hand])) == (403, "not_allowed")


def test_among_friends_it_partners_people_but_never_stands_in(author, with_bots):
    friend, table = Client(with_bots.url), author.create("friends", level="easy")
    author.act(table, "sit", seat="S")
    friend.act(table, "sit", seat="E")
    both = {"partner": "classic", "opponents": "any"}
    assert refusal(friend.attempt(table, "configure", engines=both)) == (403, "not_host")
    author.act(table, "configure", engines=both)
    assert author.act(table, "start")["engines"]["seats"] == {"N": "classic", "W": "classic"}
    friend.act(table, "leave")
    author.finish_hand(table)
    assert speakers(author, table) == {("N", "classic"), ("W", "classic"), ("E", None)}
    seats = author.act(table, "next_hand")["engines"]["seats"]
    assert seats == {"N": "classic", "E": "any", "W": "any"}


def test_a_change_of_game_unseats_a_bot_that_cannot_play_it(author):
    table = author.create("friends", engines={"partner": "classic", "opponents": "any"})
    chosen = author.act(table, "configure", game="bid")["engines"]["chosen"]
    assert chosen == {"partner": None, "opponents": "any"}


@pytest.mark.parametrize(
    ("asked", "code"),
    [
        ({"engines": {"partner": "python bot.py"}}, "no_such_engine"),
        ({"engines": {"opponents": "classic"}, "game": "german"}, "no_such_engine"),
        ({"engines": {"partner": "any"}, "game": "german"}, "invalid_request"),
        ({"engines": {"command": "any"}}, "invalid_request"),
        ({"engines": {"partner": ["python"]}}, "invalid_request"),
    ],
)
def test_a_request_can_only_name_what_is_offered(author, asked, code):
    assert refusal(author.post("/api/tables", mode="solo", **asked))[1] == code
    assert refusal(author.attempt(author.create("friends"), "configure", **asked))[1] == code


def test_a_reason_is_short_plain_text(author):
    table = author.create(level="easy", engines={"partner": "wordy"})
    for _ in range(2):
        author.act(table, "play", card=author.await_turn(table)["legal"][0])
    author.await_turn(table)
    said = [it["reason"] for it in reasons(author, table) if "engine" in it][-1]
    assert said.startswith("<b>finesse</b> longlong") and len(said) == 300


@pytest.mark.parametrize(
    ("habit", "fault", "cause"),
    [
        ("hang", "silent", "gave no answer in 3 s"),
        ("exit", "exited", "saying 'out of cheese'"),
        ("flood", "garbled", "which is not JSON"),
        ("illegal", "illegal", "made an illegal move"),
        ("greedy", "illegal", "made an illegal move"),
        ("twice", "garbled", "more than one reply to a request"),
    ],
)
def test_normal_plays_on_for_a_bot_that_fails(author, with_bots, habit, fault, cause):
    table = author.create(level="easy", rules=LONG_GAME, engines={"opponents": habit})
    view = author.finish_hand(table)
    (lapse,) = view["engines"]["lapses"]
    assert (lapse["engine"], lapse["fault"]) == (habit, fault)
    told = reasons(author, table)
    assert {it["index"] < lapse["moves_made"] for it in told if "engine" in it} == {True}
    assert "bot.py" not in json.dumps([view, told, ok(author.get("/api/engines"))])
    line = next(it for it in with_bots.output.splitlines() if f"Normal plays for {habit} " in it)
    assert cause in line
    assert author.act(table, "next_hand")["engines"]["lapses"] == []
    author.act(table, "leave")


def test_tables_share_no_process_and_all_get_their_turn(monkeypatch):
    monkeypatch.setattr(pool, "MOST_PROCESSES", 2)
    game = DEFAULT.new_game()
    hands = {str(n): DEFAULT.start_hand(game.rules, game.deal(n).stored()) for n in range(5)}

    async def play(engine):
        async def at(table):
            hand = hands[table]
            decision = await engine.decide(table, DEFAULT, hand, hand.turn, Asker(table, table))
            assert decision.move in hands[table].moves
            return decision.reason

        assert len(set(await asyncio.gather(*map(at, hands)))) == 5
        again = await at("0")
        assert await at("0") == again
        engine.retire_the_idle(0)
        assert await at("0") != again

    program = Program("any", [sys.executable, "-IS", BOT], 30)
    with closing(Warden()) as warden, closing(pool.Pool(program, warden)) as engine:
        asyncio.run(play(engine))


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc.")
def test_the_warden_outlasts_ctrl_c_and_ends_what_it_watches():
    def ignores_ctrl_c(process):
        status = Path(f"/proc/{process.pid}/status").read_text()
        return int(status.partition("SigIgn:")[2].split()[0], 16) >> (signal.SIGINT - 1) & 1

    others = set(psutil.Process().children())
    with closing(Warden()) as warden:
        [watcher] = set(psutil.Process().children()) - others
        stuck = subprocess.Popen(["sleep", "60"], start_new_session=True)
        warden.watch(stuck.pid)
        eventually(lambda: ignores_ctrl_c(watcher), seconds=10)
        watcher.send_signal(signal.SIGINT)
    assert stuck.wait(10) == -signal.SIGKILL


def is_running(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


@pytest.mark.parametrize("stop", ["kill", "terminate"])
def test_a_stuck_bot_holds_up_no_other_table_and_dies_with_the_server(tmp_path, stop):
    flags = [*engine_flags("hang"), "--engine-timeout=600"]
    with Server(f"sqlite:///{tmp_path}/whist.db", *flags) as server:
        author = Client(server.url)
        # With this deal the engine wins the first trick, and is stuck at its next lead.
        for _ in range(2):
            table = author.create(deal="1000", engines={"partner": "hang", "opponents": "hang"})
            view = author.await_turn(table)
            author.act(table, "play", card=view["legal"][-1])
            eventually(lambda table=table: len(author.view(table)["plays"]) == 4)
            assert author.view(table)["turn"] != "S"
        parent = psutil.Process(server.process.pid)
        children = parent.children(recursive=True)
        assert sum(BOT in child.cmdline() for child in children) == 2
        getattr(parent, stop)()
        eventually(lambda: not any(map(is_running, [parent, *children])))


def test_its_games_open_play_on_and_export_when_it_is_gone(database):
    with Server(database, *engine_flags("any")) as server:
        author = Client(server.url, "Author")
        table = author.create(level="easy", rules=LONG_GAME, engines={"partner": "any"})
        hand = author.finish_hand(table)["sheet"][0]["hand_id"]
        author.act(table, "next_hand")
        before = author.await_turn(table)
        server.kill()
        server.flags = [flag for flag in server.flags if not flag.startswith("--engine")]
        server.start()
        assert author.view(table) == before
        (lapse,) = author.finish_hand(table)["engines"]["lapses"]
        assert lapse["fault"] == "gone"
        assert '[North "any"]' in author.get(f"/api/pbn?hands={hand}").text
        assert ok(author.get(f"/api/hands/{hand}"))["engines"] == {"N": "any"}
        assert "engines" not in ok(author.post("/api/practice", hand=hand))
        assert ok(author.get("/api/me/progress"))["by_level"] == []
        assert hand in author.get("/api/me/export").text
        author.act(table, "configure", level="normal", rules={"honours": True})


def test_a_snapshot_keeps_the_engines():
    events = [Opened.of(Mode.FRIENDS, "easy"), EnginesChosen(Lineup("one", "two"))]
    events += [EngineFailed(Lapse("one", Fault.SILENT, 3))]
    table = apply(Table.unopened("id"), codec.decode_events(codec.encode_events(events)))
    stored = codec.encode(Snapshot.of(table, codec.encode))
    assert codec.decode(Snapshot, stored).restored("id", 0, codec.decode) == table


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["python bot.py"], "takes NAME=COMMAND"),
        (["=python"], "cannot name an engine"),
        (["my bot=python"], "cannot name an engine"),
        (["x" * 21 + "=python"], "up to 20"),
        (["Hard=python"], "the name of a level"),
        (["a="], "has no command"),
        (["a=./no-such-bot"], "is not a program that can be run"),
        ([f"{name}={shlex.quote(sys.executable)}" for name in "aA"], "Two engines are called A"),
    ],
)
def test_a_bad_flag_is_refused(flags, cause):
    with pytest.raises(BadEngine, match=cause):
        programs_in(flags, 10)


def test_a_command_that_cannot_start_stops_the_server_in_one_line(tmp_path):
    flag = f"--engine=mine={shlex.join([sys.executable, '-IS', str(tmp_path / 'typo.py')])}"
    done = run_forked("serve", "--port=0", f"--database=sqlite:///{tmp_path}/whist.db", flag)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert "mine cannot start" in done.stderr and "can't open file" in done.stderr


def test_one_that_starts_but_plays_nothing_is_offered_with_a_warning():
    program = Program("raw", [sys.executable, "-ISc", "input(); 1 / 0"], 30)
    with open_roster([program]) as roster:
        assert roster.on_offer == {"raw": ("whist",)}
        assert "failed a trial" in roster.verdicts[0] and "ZeroDivisionError" in roster.verdicts[0]
