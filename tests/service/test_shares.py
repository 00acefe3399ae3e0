"""Who has a place when. The queue's clock is the tests' own."""

import asyncio
from types import SimpleNamespace

import pytest

from whist.service.processes import shares as shares_module
from whist.service.processes.askers import Asker, Gone, Interest
from whist.service.processes.shares import QueueFull, Share, Shares


class Queue:
    """A piece of work named "xa1" is the first of asker "xa", in household "x"."""

    def __init__(self, monkeypatch, places, each, household, most_each=100):
        self.now, self.turns, self.interests = 100.0, {}, {}
        monkeypatch.setattr(shares_module, "time", SimpleNamespace(perf_counter=lambda: self.now))
        self.shares = Shares(places, each, household, most_each, meter=lambda: self.now)

    def join(self, names):
        for name in names.split():
            self.now += 1e-6
            self.interests.setdefault(name, Interest.WAITING)
            asker = Asker(name[:2], name[0], lambda name=name: self.interests[name])
            self.turns[name] = self.shares.join(asker)
        return self.at_work

    def end(self, name, after=0.01):
        self.now += after
        self.turns.pop(name).end()
        return self.at_work

    def serve(self, count):
        """The order in which so many pieces are done, where there is one place."""
        order = []
        for _ in range(count):
            order.append(self.at_work)
            self.end(order[-1])
        return " ".join(order)

    @property
    def at_work(self):
        return " ".join(name for name, turn in self.turns.items() if turn.called.is_set())


@pytest.fixture
def queue(monkeypatch):
    def make(places, each=None, household=None, **limits):
        return Queue(monkeypatch, places, each or Share(1), household or Share(2), **limits)

    return make


def test_a_caller_holds_one_place_and_goes_to_the_back_after_each_turn(queue):
    it = queue(2, most_each=3)
    assert it.join("xa1 xa2 xa3") == "xa1"
    with pytest.raises(QueueFull) as full:
        it.join("xa4")
    assert full.value.own_share
    assert it.join("xb1 xc1") == "xa1 xb1"
    assert it.end("xa1") == "xb1 xc1"
    it.join("xa4")
    assert it.end("xb1") == "xa2 xc1"


def test_many_players_at_one_address_leave_a_place_free_and_count_as_one(queue):
    crowd = " ".join(f"x{letter}1" for letter in "abcdef")
    it = queue(3)
    assert it.join(crowd) == "xa1 xb1"
    assert it.join("ya1") == "xa1 xb1 ya1"

    alone = queue(1)
    alone.join(f"{crowd} ya1 ya2 ya3")
    assert alone.serve(6) == "xa1 ya1 xb1 ya2 xc1 ya3"


def test_one_household_cannot_fill_the_queue_for_another(queue, monkeypatch):
    monkeypatch.setattr(shares_module, "_MOST_IN_A_HOUSEHOLD", 3)
    it = queue(3)
    it.join("xa1 xb1 xc1")
    with pytest.raises(QueueFull) as full:
        it.join("xd1")
    assert not full.value.own_share and "ya1" in it.join("ya1")


def test_a_share_is_of_time_and_not_of_turns(queue):
    it = queue(1)
    it.join("xa1 xa2 xb1 xb2 xb3 xb4")
    it.end("xa1", after=1)
    assert it.serve(5) == "xb1 xb2 xb3 xb4 xa2"


def test_seconds_of_work_are_a_flood_whether_of_one_player_or_of_many_but_not_for_ever(queue):
    it = queue(3)

    def floods(names):
        it.join(names)
        found = [it.shares.is_flood(it.turns[name]) for name in names.split()]
        for name in names.split():
            it.end(name, after=0)
        return found

    it.join("xa1")
    it.end("xa1", after=3600)
    assert floods("xa2 xb1 ya1") == [True, False, False]
    it.now += 10
    assert floods("xa3") == [False]
    for letter in "cdefghijkl":
        it.join(f"x{letter}1")
        it.end(f"x{letter}1", after=0.3)
    assert floods("xz1 ya2") == [True, False]


def test_whoever_may_have_gone_comes_last_until_they_are_back(queue):
    it = queue(1)
    it.interests = dict.fromkeys(["xa2", "ya1", "za1"], Interest.UNSURE)
    it.join("xa1 xa2 ya1 za1 xa3 xa4")
    assert it.serve(1) == "xa1"
    it.interests["za1"] = Interest.WAITING
    assert it.serve(5) == "xa3 za1 xa4 ya1 xa2"


def test_work_whose_asker_has_gone_or_is_cancelled_never_begins_and_keeps_no_place(queue):
    async def scenario():
        it = queue(1)
        it.join("xa1 xa2 xa3 xa4")
        gone, cancelled = (asyncio.create_task(it.turns.pop(n).begin()) for n in ("xa2", "xa3"))
        await asyncio.sleep(0)
        it.interests["xa2"] = Interest.GONE
        cancelled.cancel()
        it.end("xa1")
        with pytest.raises(Gone):
            await gone
        assert it.at_work == "xa4"

    asyncio.run(scenario())


@pytest.mark.parametrize("second", ["xa2", "xb1"])
def test_past_a_burst_a_caller_rests_and_so_does_a_household(queue, second):
    async def scenario():
        paced = Share(1, part=0.5, burst=0.01)
        it = queue(2, *((paced, None) if second == "xa2" else (None, paced)))
        it.join(f"xa1 {second}" if second == "xa2" else "xa1")
        it.end("xa1", after=0.02)
        assert it.join("" if second == "xa2" else second) == ""
        assert it.join("ya1") == "ya1"
        it.now += 0.021
        await asyncio.wait_for(it.turns[second].begin(), 30)

    asyncio.run(scenario())


def test_callers_who_owe_nothing_are_forgotten(queue):
    it = queue(1)
    for number in range(1000):
        it.shares.join(Asker(str(number), str(number))).end()
        it.now += 0.01
    assert len(it.shares._askers) + len(it.shares._households) < 10
