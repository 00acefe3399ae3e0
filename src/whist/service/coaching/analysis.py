"""The coach's work: what is still to do for a hand, and keeping each part once it is made."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, NamedTuple, TypeVar
from weakref import WeakValueDictionary

from whist.coach import judge
from whist.coach.improving import HandLosses
from whist.coach.verdict import Judgement, Verdict
from whist.games import Hand, Move, Seat, View
from whist.games.solver import NoSolver
from whist.service.coaching import reviewing
from whist.service.coaching.spare_time import SpareTime
from whist.service.portable.reviews import Review, ReviewFailure, review_shown
from whist.service.processes.askers import Asker, Gone
from whist.service.processes.background import Background
from whist.service.processes.budget import Budget, CoachBusy
from whist.service.processes.shares import QueueFull
from whist.service.processes.workers import WorkerLost
from whist.store import analyses, hands
from whist.store.database import Database
from whist.store.errors import Conflict
from whist.tables.records import StoredHand

T = TypeVar("T")
Seated = tuple[str, str]
"""A hand's id, and a seat in it."""
_Step = Callable[[], Awaitable[None]]

PAUSE_SECONDS = 20
"""How long a hand is left alone once work on it has failed."""
_THOSE_AT_PLAY = Asker("at play", "at play")
"""`SpareTime` takes their moves in turn."""
_INTERRUPTED = "The coach could not finish this review, and will try again in a moment."
_AFTER_A_RESTART = "This review is completed when Whist next starts with it."


class Backlog(NamedTuple):
    """What some past hands still lack, in the order that it is made."""

    pars: Sequence[Seated] = ()
    reviews: Sequence[Seated] = ()
    averages: Sequence[Seated] = ()
    losses: Sequence[Seated] = ()


class Analysis:
    """Whoever asks starts what is missing, so a restart loses nothing."""

    def __init__(self, database: Database, background: Background, budget: Budget) -> None:
        self._database = database
        self._background = background
        self._budget = budget
        self._workers = budget.coaches
        self.spare_time = SpareTime(background, self._judge_in_spare_time, self._add_up_losses)
        self._asked_for: set[tuple[str, str, Seat]] = set()
        self._backlogs: set[str] = set()
        self._interrupted: set[str] = set()
        self._no_solver: NoSolver | None = None
        """Found out by the first review after each start, and never stored."""
        self._in_hand: WeakValueDictionary[tuple[str, str], asyncio.Lock] = WeakValueDictionary()

    async def review(self, hand: StoredHand, seat: Seat) -> Review:
        made = await self._made(hand)
        parts = [analyses.card_part(index) for index in hand.record.moves_chosen_by(seat)]
        verdicts = [Verdict.from_json(made[part]) for part in parts if part in made]
        done = not any(is_due(made, it, self._solves(hand)) for it in (analyses.CHART, *parts))
        failure = self._lack(made, parts) if hand.record.variant.solver else None
        if not done and hand.id in self._interrupted:
            failure = ReviewFailure("interrupted", _INTERRUPTED)
        elif not done:
            self._ask_for_review(hand, seat)
        chart, total = made.get(analyses.CHART), len(parts)
        return review_shown(
            hand, seat, verdicts, total=total, done=done, chart=chart, failure=failure
        )

    @property
    def has_solver(self) -> bool:
        """As far as is known."""
        return not self._no_solver

    def _solves(self, hand: StoredHand) -> bool:
        return self.has_solver and hand.record.variant.solver is not None

    def _lack(self, made: dict[str, Any], parts: list[str]) -> ReviewFailure | None:
        if not _is_solvable(made):
            return ReviewFailure("too_hard", reviewing.TOO_HARD)
        awaited = any(analyses.awaits_solver(made.get(part)) for part in parts)
        if self._no_solver and (awaited or analyses.CHART not in made):
            message = f"{reviewing.without_solver(self._no_solver)} {_AFTER_A_RESTART}"
            return ReviewFailure("no_solver", message)
        return None

    async def was_reviewed(self, hand: StoredHand) -> bool:
        made, moves = await self._made(hand), range(len(hand.record.plays))
        return any(part in made for part in (analyses.CHART, *map(analyses.card_part, moves)))

    async def judge(self, view: View, move: Move) -> Judgement:
        return await self._budget.answer(partial(judge.judge_choice, view, move))

    def catch_up(self, purpose: str, backlog: Backlog) -> None:
        """Work through the asker's past hands, a step in turn with everyone else's."""
        asker = self._budget.askers.while_about()

        async def work() -> None:
            plans = [(it, self._par_steps) for it in backlog.pars]
            plans += [(it, self._review_steps) for it in backlog.reviews]
            plans += [(it, self._average_steps) for it in backlog.averages]
            plans += [(it, self._losses_steps) for it in backlog.losses]
            with suppress(Gone, QueueFull):
                for (hand_id, seat), plan in plans:
                    if hand := await self._database.read(hands.find, hand_id):
                        steps = plan(hand, seat)
                        await self._take(
                            hand, [partial(self._in_spare_time, asker, it) for it in steps]
                        )

        if any(backlog) and purpose not in self._backlogs:
            self._backlogs.add(purpose)
            task = self._background.start(work())
            task.add_done_callback(lambda _: self._backlogs.remove(purpose))

    def _ask_for_review(self, hand: StoredHand, seat: Seat) -> None:
        """Each who asks queues for it, so that nobody waits at the end of another's line."""
        asker = self._budget.askers.while_about()
        key = asker.name, hand.id, seat
        if key in self._asked_for:
            return
        try:
            turn = self._budget.reviews.join(asker)
        except QueueFull as full:
            who = "You have many reviews waiting" if full.own_share else "The coach is very busy"
            raise CoachBusy(f"{who}. This one can begin once some are done.") from None

        async def work() -> None:
            with suppress(Gone):
                async with turn:
                    await self._take(hand, self._review_steps(hand, seat))

        self._asked_for.add(key)
        self._background.start(work()).add_done_callback(lambda _: self._asked_for.remove(key))

    async def _take(self, hand: StoredHand, steps: list[_Step]) -> None:
        if hand.id in self._interrupted:
            return
        try:
            for step in steps:
                await step()
        except (Gone, QueueFull):
            raise
        except Exception as error:
            self._interrupted.add(hand.id)
            asyncio.get_running_loop().call_later(PAUSE_SECONDS, self._interrupted.discard, hand.id)
            if not isinstance(error, WorkerLost):
                raise

    async def _in_spare_time(self, asker: Asker, work: Callable[[], Awaitable[T]]) -> T:
        async with self._budget.spare_time.join(asker):
            return await work()

    async def _judge_in_spare_time(self, hand: Hand, index: int) -> Judgement:
        work = partial(self._workers.run, judge.judgement_of, hand, index)
        return await self._in_spare_time(_THOSE_AT_PLAY, work)

    def _review_steps(self, hand: StoredHand, seat: Seat) -> list[_Step]:
        played = hand.record.hand
        verdict = partial(self._verdict, hand, played)
        chart = partial(reviewing.chart, self._workers, played)
        moves = hand.record.moves_chosen_by(seat)
        return [
            partial(self._make, hand, analyses.CHART, chart),
            *(partial(self._make, hand, analyses.card_part(i), partial(verdict, i)) for i in moves),
        ]

    async def _verdict(self, hand: StoredHand, played: Hand, index: int) -> object:
        made = await self._made(hand)
        earlier = made.get(analyses.card_part(index))
        if earlier and not analyses.is_outdated(earlier):
            known = Verdict.from_json(earlier).from_view
        else:
            claimed = self.spare_time.claim(played, index)
            known = claimed or await self._workers.run(judge.judgement_of, played, index)
        verdict = partial(reviewing.verdict, self._workers, played, index, known=known)
        if self._solves(hand):
            with self._noting_no_solver():
                return (await verdict(solvable=_is_solvable(made))).as_json()
        awaits = {analyses.AWAITS_SOLVER: True} if hand.record.variant.solver else {}
        return {**(await verdict(solvable=False)).as_json(), **awaits}

    @contextmanager
    def _noting_no_solver(self) -> Iterator[None]:
        try:
            yield
        except NoSolver as lack:
            self._no_solver = lack

    def _par_steps(self, hand: StoredHand, seat: Seat) -> list[_Step]:
        dealt, level = hand.record.hand.rewind(0), hand.record.level or "normal"
        par = partial(self._workers.run, judge.par, dealt, seat, level)
        return [partial(self._make, hand, analyses.par_part(seat), par)]

    def _average_steps(self, hand: StoredHand, seat: Seat) -> list[_Step]:
        async def average() -> float | None:
            dealt, level = hand.record.hand.rewind(0), hand.record.level or "normal"
            if (par := (await self._made(hand)).get(analyses.par_part(seat))) is None:
                return None  # The hand has just been deleted.
            return await self._workers.run(judge.average_par, dealt, seat, level, par)

        part = analyses.average_part(seat)
        return [*self._par_steps(hand, seat), partial(self._make, hand, part, average)]

    def _losses_steps(self, hand: StoredHand, seat: Seat) -> list[_Step]:
        """They need no solver and no words, so they cost less than a review."""
        played, part, judged = hand.record.hand, analyses.losses_part(seat), list[Judgement]()

        async def judge_move(index: int) -> None:
            made = await self._made(hand)
            verdict = made.get(analyses.card_part(index))
            # An earlier judge measured otherwise, which would look like a change in the person.
            if verdict and not analyses.is_of_an_earlier_judge(verdict):
                judged.append(Judgement.from_json(verdict["from_view"]))
            elif part not in made:
                known = self.spare_time.claim(played, index)
                judged.append(known or await self._workers.run(judge.judgement_of, played, index))
                self.spare_time.remember(played, index, judged[-1])

        async def losses() -> HandLosses:
            return HandLosses.of(played.rules, judged)

        steps = [partial(judge_move, index) for index in hand.record.moves_chosen_by(seat)]
        return [*steps, partial(self._make, hand, part, losses)]

    async def _add_up_losses(self, hand_id: str) -> None:
        """Of a hand that has just ended, while its moves' judgements are still in memory."""
        if not (hand := await self._database.read(hands.find, hand_id)):
            return
        for seat in (it.seat for it in hand.sittings if not it.marks):
            steps = self._losses_steps(hand, seat)
            await self._take(
                hand, [partial(self._in_spare_time, _THOSE_AT_PLAY, it) for it in steps]
            )

    async def _make(
        self, hand: StoredHand, part: str, work: Callable[[], Awaitable[object]]
    ) -> None:
        async with self._in_hand.setdefault((hand.id, part), asyncio.Lock()):
            made = await self._made(hand)
            if not is_due(made, part, self._solves(hand)):
                return
            keep = analyses.replace if part in made else analyses.keep
            # The hand's owner may be deleting it at this very moment.
            with suppress(Conflict), self._noting_no_solver():
                result = await work()
                # Another server may have completed what this one cannot.
                is_no_better = part in made and not analyses.is_outdated(made[part])
                if not (is_no_better and analyses.awaits_solver(result)):
                    await self._database.write(keep, hand.id, part, result)

    async def _made(self, hand: StoredHand) -> dict[str, Any]:
        return (await self._database.read(analyses.of_hands, [hand.id]))[hand.id]


def is_due(made: dict[str, Any], part: str, has_solver: bool) -> bool:
    """Whether there is work on this part that can be done here."""
    if part in made:
        result = made[part]
        return analyses.is_outdated(result) or (analyses.awaits_solver(result) and has_solver)
    return has_solver or part != analyses.CHART


def _is_solvable(made: dict[str, Any]) -> bool:
    return analyses.CHART not in made or made[analyses.CHART] is not None
