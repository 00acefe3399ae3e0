"""A queue in which nobody can crowd the others out. All slow work waits in one of these."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import TypeVar

from whist.service.processes.askers import Asker, Gone, Interest
from whist.tables.refusal import TooMany

A = TypeVar("A", bound="_Account")

_MOST_IN_A_HOUSEHOLD = 2000
_LONGEST_MEMORY_SECONDS = 10.0
_PLENTY_SECONDS = 2.0


class Busy(TooMany):
    def __init__(self, code: str, message: str, seconds: int = 5) -> None:
        super().__init__(code, message)
        self.seconds = seconds


class QueueFull(Busy):
    def __init__(self, own_share: bool) -> None:
        super().__init__("rate_limited", "Too many requests are waiting. Try again in 5 s.")
        self.own_share = own_share
        """Whether it is the asker's own work that is in the way."""


@dataclass(frozen=True, slots=True)
class Share:
    """What one asker may have, or one household."""

    places: int
    part: float = 0.5
    """Of the time. Whoever has had more than this goes behind those who have had less."""
    burst: float | None = None
    """Seconds of work beyond that part, after which they rest even though a place is free."""


@dataclass(eq=False, slots=True)
class _Account:
    share: Share
    turns: int = 0
    holding: int = 0
    paid_until: float = 0.0
    """When the work that they have had will have been no more than their part."""

    @property
    def rests_until(self) -> float:
        burst = self.share.burst
        return 0.0 if burst is None else self.paid_until - burst / self.share.part

    @property
    def has_had_plenty(self) -> bool:
        return self.paid_until > time.perf_counter() + _PLENTY_SECONDS

    def charge(self, seconds: float, now: float) -> None:
        owed = max(0.0, self.paid_until - now) + seconds / self.share.part
        self.paid_until = now + min(owed, _LONGEST_MEMORY_SECONDS)


@dataclass(eq=False, slots=True)
class _Household(_Account):
    lines: "dict[_Account, deque[Turn]]" = field(default_factory=dict)
    crowd: _Account = field(default_factory=lambda: _Account(Share(0)))
    """What its askers have had between them, apart from any who has had plenty alone."""


class Turn:
    """A place in the queue, and then at the work. It must be entered, or ended."""

    def __init__(self, asker: Asker, on_end: "Callable[[Turn], None]") -> None:
        self.asker = asker
        self.joined = time.perf_counter()
        self.called = asyncio.Event()
        self._on_end = on_end

    async def begin(self) -> None:
        """Raises `Gone`, and does not begin, if the asker has gone meanwhile."""
        try:
            await self.called.wait()
            if self.asker.interest() is Interest.GONE:
                raise Gone
        except BaseException:
            self.end()
            raise

    def end(self) -> None:
        self._on_end(self)

    async def __aenter__(self) -> "Turn":
        await self.begin()
        return self

    async def __aexit__(self, *failure: object) -> None:
        self.end()


class Shares:
    """A free place goes to the household that has had least, and there to the asker who has.

    An asker never holds all of a household's places, nor a household all that there are, unless
    there is only one. So one flood leaves a place free for a neighbour, and another for a stranger.
    """

    def __init__(
        self,
        places: int,
        each: Share,
        household: Share,
        most_each: int,
        meter: Callable[[], float] = time.perf_counter,
    ) -> None:
        self._places, self._each, self._household = places, each, household
        self._most_each = most_each
        self._meter = meter
        self._askers: dict[str, _Account] = {}
        self._households: dict[str, _Household] = {}
        self._queueing: dict[_Household, None] = {}
        self._accounts: dict[Turn, tuple[_Account, _Household]] = {}
        self._at_work: dict[Turn, float] = {}
        """With what the meter read when each began."""
        self._alarm: asyncio.TimerHandle | None = None

    @classmethod
    def with_room_for_others(cls, places_each: int, places: int, most_each: int) -> "Shares":
        return cls(places, Share(places_each), Share(max(1, places - 1)), most_each)

    @property
    def has_a_queue(self) -> bool:
        return bool(self._queueing)

    def is_flood(self, turn: Turn) -> bool:
        """Whether its asker has kept a place busy for seconds, or else a crowd at their address."""
        own, household = self._accounts[turn]
        return own.has_had_plenty or household.crowd.has_had_plenty

    def join(self, asker: Asker) -> Turn:
        """Raises `QueueFull` at once, or puts the asker in the queue."""
        own = self._askers.get(asker.name) or _Account(self._each)
        household = self._households.get(asker.household) or _Household(self._household)
        if own.turns >= self._most_each or household.turns >= _MOST_IN_A_HOUSEHOLD:
            raise QueueFull(own_share=own.turns >= self._most_each)
        self._askers[asker.name], self._households[asker.household] = own, household
        own.turns += 1
        household.turns += 1
        turn = Turn(asker, self._end)
        self._accounts[turn] = own, household
        household.lines.setdefault(own, deque()).append(turn)
        self._queueing[household] = None
        asker.stand_aside()
        self._call_next()
        return turn

    def _end(self, turn: Turn) -> None:
        if turn not in self._accounts:
            return
        now = time.perf_counter()
        if turn not in self._at_work:
            self._leave_line(turn)
        own, household = self._accounts.pop(turn)
        if turn in self._at_work:
            seconds = self._meter() - self._at_work.pop(turn)
            # Turns that overlap have each read the meter over the same stretch.
            own.charge(seconds / own.holding, now)
            for account in (household,) if own.has_had_plenty else (household, household.crowd):
                account.charge(seconds / household.holding, now)
            own.holding -= 1
            household.holding -= 1
        own.turns -= 1
        household.turns -= 1
        _forget_the_settled(self._askers, turn.asker.name, now)
        _forget_the_settled(self._households, turn.asker.household, now)
        self._call_next()

    def _leave_line(self, turn: Turn) -> None:
        own, household = self._accounts[turn]
        household.lines[own].remove(turn)
        if not household.lines[own]:
            del household.lines[own]
        if not household.lines:
            del self._queueing[household]

    def _call_next(self) -> None:
        now = time.perf_counter()
        while len(self._at_work) < self._places:
            ready = [turn for turn, rests_until in self._next_of_each() if rests_until <= now]
            if not ready:
                self._wake_after_a_rest(now)
                return
            turn = min(ready, key=self._precedence)
            self._leave_line(turn)
            for account in self._accounts[turn]:
                account.holding += 1
            self._at_work[turn] = self._meter()
            turn.called.set()

    def _next_of_each(self) -> Iterator[tuple[Turn, float]]:
        """For each asker who may have another place, with the time before which they may not."""
        for household in self._queueing:
            if household.holding < household.share.places:
                for own, line in household.lines.items():
                    if own.holding < own.share.places:
                        turn = next((it for it in line if not _is_unsure(it)), line[0])
                        yield turn, max(own.rests_until, household.rests_until)

    def _precedence(self, turn: Turn) -> tuple[float, ...]:
        own, household = self._accounts[turn]
        among_households = household.holding, household.paid_until
        return _is_unsure(turn), *among_households, own.holding, max(own.paid_until, turn.joined)

    def _wake_after_a_rest(self, now: float) -> None:
        if self._alarm:
            self._alarm.cancel()
        if rests := [rests_until for _, rests_until in self._next_of_each()]:
            # A timer is good to a millisecond, and a shorter one would spin.
            delay = max(min(rests) - now, 0.001)
            self._alarm = asyncio.get_running_loop().call_later(delay, self._call_next)


def _is_unsure(turn: Turn) -> bool:
    return turn.asker.interest() is Interest.UNSURE


def _forget_the_settled(accounts: dict[str, A], latest: str, now: float) -> None:
    """They are kept in order of use, so only the first few need a look."""
    accounts[latest] = accounts.pop(latest)
    for name, account in list(islice(accounts.items(), 2)):
        if account.turns:
            accounts[name] = accounts.pop(name)
        elif account.paid_until < now:
            del accounts[name]
