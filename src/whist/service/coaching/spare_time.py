"""Judging people's moves while the hand goes on, so that its review has little left to do."""

import asyncio
import json
import time
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress

from whist.coach.verdict import Judgement
from whist.games import Deal, Hand, Move, Rules
from whist.service.processes.background import Background
from whist.service.processes.workers import WorkerLost
from whist.tables.table import Table

MOST_PEOPLE = 12
"""If more play within a moment, or have moves waiting, the server has no time to spare."""
MOST_KEPT = 4000
FIRST_PAUSE_SECONDS = 0.25
"""Long enough to see that a move is the first of a rush, before a worker is started for it."""
_MOMENT_SECONDS = 2
_REST_SECONDS = 15

_Key = tuple[Rules, Deal, str, tuple[Move, ...]]
"""A hand's standing, and its moves up to the one in question. One taken back never matches."""


class SpareTime:
    """Judgements stay in memory, where only work on a finished hand looks for them."""

    def __init__(
        self,
        background: Background,
        judge: Callable[[Hand, int], Awaitable[Judgement]],
        add_up: Callable[[str], Awaitable[None]],
    ) -> None:
        """`add_up` is given the id of a finished hand, once no move is waiting."""
        self._background = background
        self._judge = judge
        self._add_up = add_up
        self._finished: deque[str] = deque(maxlen=MOST_PEOPLE)
        self._judged: dict[_Key, Judgement] = {}
        self._waiting: dict[str, list[Hand]] = {}
        """By player, the hand as it stood after each of their moves."""
        self._playing_now: set[str] = set()
        self._moment_ends = 0.0
        self._resting_until = 0.0
        self._task: asyncio.Task[None] | None = None

    def notice(self, table: Table) -> None:
        """Told of every change at every table, so it must be quick."""
        if time.monotonic() < self._resting_until - _REST_SECONDS + _MOMENT_SECONDS:
            return  # It was busy only a moment ago, and is spared finding that out again.
        play = table.play
        if play and play.hand.is_over:
            self._note_finished(play.board.id)
        by_a_person = play and play.reasons and not play.reasons[-1]
        if not play or not by_a_person:
            return
        mover = next(step["seat"] for step in reversed(play.hand.steps) if "move" in step)
        if person := table.room.owner(mover):
            if self._is_busy(person.player):
                self._waiting.clear()
                self._finished.clear()
            else:
                self._queue(person.player, play.hand)

    def claim(self, hand: Hand, index: int) -> Judgement | None:
        """A move's judgement, if it has been made. If not, making it is left to the caller."""
        key = _key(hand, index + 1)
        for hands in self._waiting.values():
            hands[:] = [each for each in hands if _key(each) != key]
        return self._judged.get(key)

    def remember(self, hand: Hand, index: int, judgement: Judgement) -> None:
        self._judged[_key(hand, index + 1)] = judgement
        if len(self._judged) > MOST_KEPT:
            del self._judged[next(iter(self._judged))]

    def _note_finished(self, hand_id: str) -> None:
        if hand_id not in self._finished and time.monotonic() >= self._resting_until:
            self._finished.append(hand_id)
            self._start()

    def _is_busy(self, player: str) -> bool:
        now = time.monotonic()
        if now > self._moment_ends:
            self._playing_now, self._moment_ends = set(), now + _MOMENT_SECONDS
        self._playing_now.add(player)
        if max(len(self._playing_now), len(self._waiting)) > MOST_PEOPLE:
            self._resting_until = now + _REST_SECONDS
        return now < self._resting_until

    def _queue(self, player: str, hand: Hand) -> None:
        earlier = [each for each in self._waiting.get(player, ()) if _led_to(each, hand)]
        self._waiting[player] = [*earlier, hand]
        self._start()

    def _start(self) -> None:
        if self._task is None or self._task.done():
            self._task = self._background.start(self._work())

    async def _work(self) -> None:
        """A move for each person in turn. The latest goes first, as a review does the earliest."""
        await asyncio.sleep(FIRST_PAUSE_SECONDS)
        while self._waiting or self._finished:
            with suppress(WorkerLost):
                await (self._judge_next() if self._waiting else self._add_up(self._finished.pop()))

    async def _judge_next(self) -> None:
        player = next(iter(self._waiting))
        hands = self._waiting.pop(player)
        if hands[:-1]:
            self._waiting[player] = hands[:-1]
        if hands and _key(hands[-1]) not in self._judged:
            index = len(hands[-1].history) - 1
            self.remember(hands[-1], index, await self._judge(hands[-1], index))


def _key(hand: Hand, moves: int | None = None) -> _Key:
    standing = json.dumps(hand.standing, sort_keys=True)
    return hand.rules, hand.deal, standing, hand.history[:moves]


def _led_to(earlier: Hand, hand: Hand) -> bool:
    moves = earlier.history
    return earlier.deal == hand.deal and moves == hand.history[:-1][: len(moves)]
