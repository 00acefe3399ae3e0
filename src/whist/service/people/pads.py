"""Score pads on a server. Whoever has a pad's id may read it, and only its maker may change it."""

import time
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

from whist.games import GAMES
from whist.pads.pad import Pad, changed, moved_on, new_pad, no_such_pad
from whist.pads.sheet import PadSheet, listed, sheet
from whist.service.club import Club
from whist.service.ledger import is_id
from whist.service.play import tables
from whist.service.portable.family import Family, family
from whist.store import history, pads
from whist.store.database import Database
from whist.tables.actions.dealing import new_id
from whist.tables.records import companions_of
from whist.tables.refusal import Forbidden, by_the_rules

_LITTLE = 100
"""Of pads and shared hands in all."""
_FEW_ENTRIES = 300
"""A few milliseconds' work, and more than four players need for any ready-made rules."""

T = TypeVar("T")


async def create(
    club: Club, player: str, game: str, rules: Mapping[str, object], names: Sequence[str]
) -> Pad:
    owned = await club.database.read(pads.count, player)
    with by_the_rules():
        pad = new_pad(new_id(tables.CHANCE), int(time.time()), game, rules, names, owned)
    await club.database.write(pads.add, player, pad, listed(pad))
    return pad


async def find(club: Club, pad_id: str) -> tuple[Pad, str]:
    """With whose it is."""
    found = await club.database.read(pads.find, pad_id) if is_id(pad_id) else None
    if found is None:
        raise no_such_pad()
    return found


async def own(club: Club, player: str, pad_id: str) -> Pad:
    pad, owner = await find(club, pad_id)
    if owner != player:
        raise Forbidden("not_scorer", "Only whoever began this score pad can do that.")
    return pad


async def shown(club: Club, pad: Pad, mine: bool = True, hand: int | None = None) -> PadSheet:
    return await _worked_out(club, pad, partial(sheet, pad, mine, hand))


async def change(club: Club, player: str, pad_id: str, asked: Mapping[str, Any]) -> PadSheet:
    before = await own(club, player, pad_id)
    pad = await _worked_out(club, before, partial(changed, before, asked))
    line = await _worked_out(club, pad, partial(listed, pad))
    if not await club.database.write(pads.replace, pad, line):
        raise moved_on()
    return await shown(club, pad)


async def _worked_out(club: Club, pad: Pad, job: Callable[[], T]) -> T:
    return await club.budget.answer(job, little=len(pad.entries) <= _FEW_ENTRIES)


async def delete(club: Club, player: str, pad_id: str) -> None:
    await club.database.write(pads.remove, (await own(club, player, pad_id)).id)


async def of_family(club: Club, player: str) -> Family:
    size = await club.database.read(pads.count, player)
    size += await club.database.read(history.count, companions_of(player), GAMES.keys())
    return await club.budget.read(partial(_family, player), little=size <= _LITTLE)


async def _family(player: str, database: Database) -> Family:
    shared = await database.read(history.on_shared_device, player)
    return family(player, await database.read(pads.of_player, player), shared)
