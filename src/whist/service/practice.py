"""Playing a finished hand's cards again, at a table of its own."""

from whist.rules import Seat
from whist.store.hands import StoredHand
from whist.store.players import Player
from whist.tables.events.cards import Opened
from whist.tables.options import Kind, Mode, Options
from whist.tables.parts import Programme, SetDeal
from whist.tables.refusal import Invalid


def practice_table(
    original: StoredHand,
    player: Player,
    cards_played: int,
    seat: Seat | None,
    level: str | None,
    options: Options,
    seen: bool,
) -> Opened:
    """Unless told otherwise, the player has the same seat and meets the same level again.

    Only a deal from a file can be new to them; `seen` says whether they know it.
    """
    record, sitting = original.record, original.sitting_of(player.id)
    most = min(len(record.plays), 51)
    if cards_played > most:
        raise Invalid("invalid_request", f"This hand can be taken up after at most {most} cards.")
    chosen = SetDeal(
        record.deal,
        record.number,
        seat or (sitting.seat if sitting else Seat.SOUTH),
        level or record.level or "normal",
        seen_before=seen or cards_played > 0 or record.mode is not None,
        plays=record.plays[:cards_played],
    )
    hand = record.hand
    programme = Programme(
        original.id,
        (chosen,),
        original_tricks=hand.tricks_won if hand.is_over else None,
        original_table=original.table_id if sitting else None,
    )
    return Opened(Mode.SOLO, Kind.PRACTICE, options, chosen.level, programme)
