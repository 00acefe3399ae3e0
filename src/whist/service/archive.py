"""Finished hands, as far as they may be shown."""

from sqlalchemy import Connection

from whist.coach.pbn import PbnRecord, write_pbn
from whist.rules import Hand
from whist.service import clock
from whist.service.ledger import is_id
from whist.service.tables import CHANCE
from whist.store import hands, players
from whist.store.database import Database
from whist.store.hands import StoredHand
from whist.store.players import Player
from whist.tables.actions.dealing import new_id
from whist.tables.parts import is_withheld
from whist.tables.records import FinishedHand, PlayedHand
from whist.tables.refusal import Forbidden, NotFound, Unknown


class Archive:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def hand(self, hand_id: str) -> StoredHand:
        """Whoever knows a hand's id may see it. A hand in play is not here to be found."""
        hand = await self._database.read(hands.find, hand_id) if is_id(hand_id) else None
        if hand is None:
            raise NotFound("no_such_hand", "There is no such finished hand.")
        if is_withheld(hand.record.secret_on, clock.today()):
            raise Forbidden("withheld", "The deal of the day is secret until the day ends.")
        return hand

    async def add(self, hand: Hand, player: Player, title: str | None = None) -> StoredHand:
        """Keep a hand that was played elsewhere."""
        imported = FinishedHand(new_id(CHANCE), PlayedHand(hand.deal, hand.plays, title=title), ())

        def keep(connection: Connection) -> None:
            if not players.hold(connection, player.id):
                raise Unknown("unknown_player", "Your data was deleted, so nothing more is kept.")
            hands.keep(connection, imported, imported_by=player.id)

        await self._database.write(keep)
        return await self.hand(imported.id)

    async def pbn(self, hand_ids: list[str]) -> str:
        return write_pbn([_pbn_record(await self.hand(hand_id)) for hand_id in hand_ids])


def _pbn_record(hand: StoredHand) -> PbnRecord:
    return PbnRecord.of(
        hand.record.hand,
        names={sitting.seat: sitting.name for sitting in hand.sittings},
        event=hand.record.title,
        day=clock.moment(hand.finished).date(),
        deal_number=int(hand.record.number) if hand.record.number else None,
    )
