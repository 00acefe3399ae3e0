"""One device must never show two people's cards of a deal that is still being played."""

from whist.service.play.ledger import Ledger
from whist.store import devices, holdings
from whist.store.database import Database
from whist.tables.refusal import Refusal
from whist.tables.table import Phase, Table


async def check_apart(database: Database, ledger: Ledger, *players: str | None) -> None:
    """Ask before a device passes from any of these players to any other."""
    if not await are_apart(database, ledger, *players):
        raise Refusal(
            "hand_in_play",
            "One device would then show two players' cards of a deal that is being played. "
            "Try again when the hand is over.",
        )


async def check_loans_may_end(database: Database, ledger: Ledger, player: str) -> None:
    """Deleting a player sends every device that they have borrowed back to its lender."""
    for claims in await database.read(devices.loans_to, player):
        await check_apart(database, ledger, *claims)


async def are_apart(database: Database, ledger: Ledger, *players: str | None) -> bool:
    different = set(filter(None, players))
    if len(different) < 2:
        return True
    held: list[object] = []
    for player in different:
        tables = await ledger.get_all(await database.read(holdings.lately_dealt, player))
        dealt = (live.table for live in tables if player in live.table.room.card_holders)
        held += set(filter(None, map(_live_deal, dealt)))
    return len(set(held)) == len(held)


def _live_deal(table: Table) -> object | None:
    """The same for all the tables of a duplicate hand, until the last of them has finished it."""
    at = table.terms.drive
    if at and at.sealed:
        return at.id, at.hand
    return table.id if table.phase is Phase.PLAYING else None
