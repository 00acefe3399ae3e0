"""The engines that a server offers, and their turns at its tables."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager

from whist.games import Hand, Seat
from whist.games.engine.process import PlayerFailed
from whist.games.engine.warden import Warden
from whist.service.processes.askers import Asker
from whist.service.processes.engines.pool import Pool
from whist.service.processes.engines.program import Program, fault_of
from whist.service.processes.engines.trial import Tried, try_out
from whist.tables.actions.computing import moves_of
from whist.tables.engines import Fault, Lapse, OnOffer
from whist.tables.events import Event
from whist.tables.events.terms import EngineFailed
from whist.tables.table import Table

logger = logging.getLogger("whist")


class Roster:
    def __init__(self, engines: Sequence[tuple[Tried, Pool]] = ()) -> None:
        self._pools = {tried.program.name: pool for tried, pool in engines}
        self.on_offer: OnOffer = {tried.program.name: tried.games for tried, _ in engines}
        self.verdicts = [tried.verdict for tried, _ in engines]

    async def take_turn(
        self, name: str, table: Table, hand: Hand, seat: Seat, asker: Asker
    ) -> list[Event]:
        """The engine's moves; or else its lapse, which leaves the turn to Normal."""
        terms = table.terms
        if any(lapse.engine == name for lapse in terms.lapses):
            return moves_of(terms.variant.quick_player("normal").choose(hand.view(seat)))
        if terms.variant.name not in self.on_offer.get(name, ()):
            fault, cause = Fault.GONE, f"No --engine of that name plays {terms.variant.title}."
        else:
            try:
                decision = await self._pools[name].decide(
                    table.id, terms.variant, hand, seat, asker
                )
                return moves_of(decision, name)
            except PlayerFailed as failure:
                fault, cause = fault_of(failure), str(failure)
        logger.warning("Normal plays for %s until the hand ends. %s", name, cause)
        return [EngineFailed(Lapse(name, fault, len(hand.history)))]

    def retire_the_idle(self) -> None:
        for pool in self._pools.values():
            pool.retire_the_idle()


@contextmanager
def open_roster(programs: Iterable[Program]) -> Iterator[Roster]:
    """Raises `BadEngine` for a program that cannot start. With none, nothing is started."""
    with ExitStack() as stack:
        engines = []
        warden = None
        for program in programs:
            warden = warden or stack.enter_context(closing(Warden()))
            pool = stack.enter_context(closing(Pool(program, warden)))
            engines.append((try_out(program, warden), pool))
        yield Roster(engines)
