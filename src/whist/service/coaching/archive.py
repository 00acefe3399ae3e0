"""Finished hands, as far as they may be shown."""

from whist.coach import classic
from whist.rules import Hand
from whist.service.ledger import is_id
from whist.service.play.tables import CHANCE
from whist.service.portable import clock
from whist.service.portable.exporting import pbn_of
from whist.store import hands
from whist.store.database import Database
from whist.store.players import Player
from whist.tables.actions.dealing import new_id
from whist.tables.records import FinishedHand, PlayedHand, StoredHand, no_such_hand
from whist.tables.refusal import Forbidden, Refusal, Unknown
from whist.tables.stored_values import UNTIL_UNSEALED, is_withheld


async def classic_hand(database: Database, hand_id: str) -> StoredHand:
    hand = await open_hand(database, hand_id)
    if hand.record.variant is not classic.VARIANT:
        raise _other_game(hand, "PBN is only for the classic game.")
    return hand


async def open_hand(database: Database, hand_id: str) -> StoredHand:
    """Whoever knows a hand's id may see it. A hand in play is not here to be found."""
    hand = await database.read(hands.find, hand_id) if is_id(hand_id) else None
    if hand is None:
        raise no_such_hand()
    if hand.record.secret_on == UNTIL_UNSEALED:
        raise Forbidden("withheld", "This deal is secret until every table has finished it.")
    if is_withheld(hand.record.secret_on, clock.today()):
        raise Forbidden("withheld", "The deal of the day is secret until the day ends.")
    return hand


async def keep_imported(
    database: Database, hand: Hand, player: Player, title: str | None = None
) -> StoredHand:
    """Keep a hand that was played elsewhere."""
    record = PlayedHand(classic.stored(hand.deal), hand.plays, title=title)
    kept = FinishedHand(new_id(CHANCE), record, hand.deal.trump, ())
    if not await database.write(hands.add_imported, kept, player.id):
        raise Unknown("unknown_player", "Your data was deleted, so nothing more is kept.")
    return await open_hand(database, kept.id)


def _other_game(hand: StoredHand, lack: str) -> Refusal:
    return Refusal("other_game", f"That is a hand of {hand.record.variant.title}. {lack}")


async def pbn_file(hand_ids: list[str], database: Database) -> str:
    return pbn_of([await classic_hand(database, hand_id) for hand_id in hand_ids])
