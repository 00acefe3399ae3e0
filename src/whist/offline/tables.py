"""What the person, and the computer, do at a table."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random
from typing import TypeVar

from whist.games import Decision, Hand, View
from whist.offline import records
from whist.offline.ledger import Ledger
from whist.offline.records import PLAYER
from whist.offline.shelf import Shelf, Supplier, with_its_parts
from whist.tables.actions import playing
from whist.tables.actions.computing import if_still_due, moves_of, played_out
from whist.tables.actions.dealing import cards_of, new_id
from whist.tables.actions.dispatch import Fields, decide
from whist.tables.actions.opening import open_table
from whist.tables.actions.request import Caller, act, check_may_watch, no_such_table
from whist.tables.advice import Hint, Reasons, hint_shown, why
from whist.tables.attention import Attendance
from whist.tables.events import Event, apply
from whist.tables.events.terms import Opened
from whist.tables.refusal import Refusal
from whist.tables.stored_values import AskedDeal, Person
from whist.tables.table import Scores, Table, Terms

T = TypeVar("T")


class Tables:
    def __init__(self, shelf: Shelf, supplier: Supplier, build: str, chance: Random) -> None:
        self._shelf = shelf
        self._supplier = supplier
        self._chance = chance
        self._ledger = Ledger(shelf, build)

    async def create(self, opened: Opened, asked: AskedDeal | None = None) -> Table:
        if asked:
            cards = cards_of(asked, Scores.clean(opened.terms).game).stored()
            asked = replace(asked, seen_before=await records.has_played(self._shelf, cards))
        events = open_table(opened, await self._caller(), asked)
        return (await self._ledger.begin(new_id(self._chance), events)).table

    async def look(self, table_id: str) -> Table:
        table = (await self._ledger.get(table_id)).table
        check_may_watch(table, PLAYER)
        return table

    async def act(self, table_id: str, fields: Fields) -> Table:
        """Returns once the action is stored. One that was stored before is not applied again."""
        live, as_person = await self._ledger.get(table_id), fields.get("as")
        caller = replace(await self._caller(), found=live.table, as_person=as_person)
        async with live.lock:
            acting = partial(act, caller=caller, action=partial(decide, fields))
            await self._ledger.commit(live, acting, fields["id"])
        if fields["type"] == "join" and fields.get("name") and as_person is None:
            await self._shelf.write({}, {"name": fields["name"]})
        return live.table

    async def play_turns(self, table_id: str) -> Table:
        """Make the computer's moves, until it is a person's turn."""
        live = await self._ledger.get(table_id)
        async with live.thinking:
            while (seat := live.table.computer_turn) and (play := live.table.play):
                moves = played_out(live.table, play, seat)
                if not moves:
                    choosing = partial(_choose, live.table.terms, play.hand.view(seat))
                    moves = moves_of(await self._think(choosing))
                async with live.lock:
                    await self._ledger.commit(live, partial(if_still_due, play.hand, moves))
        return live.table

    async def hint(self, table_id: str) -> Hint:
        """The hand is marked before the hint is given, and only if there is one to give."""
        live = await self._ledger.get(table_id)
        table, person = live.table, live.table.room.person_of(PLAYER)
        if person is None:
            raise no_such_table()
        playing.hint(table, person)
        hand = playing.on_turn(table, person).hand
        view = hand.view(playing.seat_of(person))
        hint = await self._think(partial(table.terms.variant.hint, view))
        async with live.lock:
            await self._ledger.commit(live, partial(_hinted, person, hand))
        return hint_shown(hint, table.terms.variant)

    async def why(self, table_id: str, shown: int | None) -> Reasons:
        return why(await self.look(table_id), shown)

    async def _caller(self) -> Caller:
        return Caller(PLAYER, await self._shelf.get("name"), self._chance, Attendance([PLAYER]))

    async def _think(self, job: Callable[[], T]) -> T:
        return await with_its_parts(self._supplier, job)


def _choose(terms: Terms, view: View) -> Decision:
    return terms.variant.player(terms.level).choose(view)


def _hinted(person: Person, hand: Hand, table: Table) -> tuple[Table, list[Event]]:
    """Someone who tired of waiting for a download, and played on, has had no hint."""
    if table.play is None or table.play.hand.history != hand.history:
        raise Refusal("too_late", "The play has moved on since that hint was asked for.")
    events = playing.hint(table, person)
    return apply(table, events), events
