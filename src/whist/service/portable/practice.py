"""Playing a finished hand's cards again, at a table of its own."""

from collections.abc import Mapping
from dataclasses import replace

from whist.games import Rules, Seat
from whist.tables.actions.opening import home_seat
from whist.tables.actions.seating import check_is_seat
from whist.tables.engines import Lineup, OnOffer
from whist.tables.events.terms import Opened
from whist.tables.records import PlayedHand, StoredHand
from whist.tables.refusal import Invalid, by_the_rules
from whist.tables.stored_values import Kind, Mode, Programme, SetDeal


def practice_table(
    original: StoredHand,
    player: str,
    moves_made: int,
    seat: Seat | None,
    level: str | None,
    changes: Mapping[str, object],
    seen: bool,
    engines: OnOffer | None = None,
) -> Opened:
    """Unless told otherwise, the player has the same seat and meets the same level again,
    and any of the same engines that are still on offer.

    Only a deal from a file can be new to them; `seen` says whether they know it.
    """
    record, hand, sitting = original.record, original.record.hand, original.sitting_of(player)
    most = len(record.plays) - hand.is_over
    if moves_made > most:
        raise Invalid("invalid_request", f"This hand can be taken up after at most {most} moves.")
    rules = _rules(record, changes, moves_made)
    dealt_in = [it for it, cards in zip(rules.seats, hand.deal.hands, strict=True) if cards]
    usual = sitting.seat if sitting else home_seat(rules)
    seat = seat or (usual if usual in dealt_in else dealt_in[0])
    check_is_seat(rules, seat)
    chosen = SetDeal(
        record.deal,
        record.number,
        seat,
        level or record.level or "normal",
        seen_before=seen or moves_made > 0 or record.mode is not None,
        plays=record.plays[:moves_made],
        standing=record.standing_under(rules),
    )
    programme = Programme(
        original.id,
        (chosen,),
        original_tricks=dict(hand.tricks_won) if hand.is_over else None,
        original_table=original.table_id if sitting else None,
    )
    opened = Opened.of(Mode.SOLO, chosen.level, record.variant, rules, Kind.PRACTICE, programme)
    met = Lineup.around(seat, {} if level else record.engines)
    return replace(opened, engines=met.able(record.variant, engines or {}))


def _rules(record: PlayedHand, changes: Mapping[str, object], moves_made: int) -> Rules:
    """Rules under which the deal, or the moves so far, could not have been are refused."""
    with by_the_rules():
        rules = record.rules.for_one_hand().as_asked(changes)
        record.variant.start_hand(rules, record.deal, record.plays[:moves_made])
    if record.variant.game_type(rules).in_mid_rubber:
        raise Invalid("invalid_rules", "A practice is one hand, so it cannot be a rubber.")
    return rules
