"""Finished hands, as far as they may be shown."""

from whist.service.ledger import is_id
from whist.store import hands
from whist.store.database import Database
from whist.store.hands import StoredHand
from whist.tables.refusal import NotFound


class Archive:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def hand(self, hand_id: str) -> StoredHand:
        """Whoever knows a hand's id may see it. A hand in play is not here to be found."""
        hand = await self._database.read(hands.find, hand_id) if is_id(hand_id) else None
        if hand is None:
            raise NotFound("no_such_hand", "There is no such finished hand.")
        return hand
