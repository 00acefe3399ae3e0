"""Finished hands of classic Whist, as a PBN file."""

from collections.abc import Iterable

from whist.coach import classic
from whist.coach.pbn import PbnRecord, write_pbn
from whist.rules import Seat
from whist.service.portable import clock
from whist.tables.records import StoredHand
from whist.tables.stored_values import guest_name


def pbn_of(hands: Iterable[StoredHand]) -> str:
    return write_pbn(map(_pbn_record, hands))


def pbn_name(first_hand: str) -> str:
    return f"whist-{first_hand[:6]}.pbn"


def _pbn_record(hand: StoredHand) -> PbnRecord:
    # Whoever opens a table is its first person, and playing alone needs no name.
    named = {it.seat: it.name for it in hand.sittings if it.name != guest_name(1)}
    names = hand.record.engines | named
    return PbnRecord.of(
        classic.played(hand.record),
        names={Seat(seat): name for seat, name in names.items()},
        event=hand.record.title,
        day=clock.moment(hand.finished).date(),
        deal_number=int(hand.record.number) if hand.record.number else None,
    )
