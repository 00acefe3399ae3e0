"""The tables at which a drive on screens is played, and what it learns from them."""

from collections.abc import Iterator
from itertools import count
from random import Random

from whist.drives.drive import Drive, Entry, Round, dealer_of
from whist.drives.events import AbsenceSet, Event, Scored
from whist.games.seats import COMPASS
from whist.tables import events
from whist.tables.actions.dealing import deal, secret_number
from whist.tables.events.people import Joined, Left, Seated, StandInChanged, TookOver
from whist.tables.events.terms import Opened
from whist.tables.stored_values import AskedDeal, AtDrive, Kind, Mode
from whist.tables.table import Phase, Table


def tables_for(drive: Drive, chance: Random) -> Iterator[tuple[Table, list[events.Event]]]:
    """Each table of the hand that has just begun, dealt, with the events that make it."""
    current = drive.rounds[-1]
    for number, table_id in enumerate(current.table_ids, 1):
        at_drive = AtDrive(drive.id, current.hand, number, current.sealed)
        made: list[events.Event] = [
            Opened.of(Mode.FRIENDS, drive.terms.level, kind=Kind.DRIVE, drive=at_drive),
            *_seated(drive, current, number),
        ]
        table = events.apply(Table.unopened(table_id), made)
        dealt = deal(table, chance, _deal_for(drive, current, chance))
        yield events.apply(table, dealt), made + dealt


def _seated(drive: Drive, current: Round, number: int) -> Iterator[events.Event]:
    places = zip(COMPASS, current.tables[number - 1], strict=True)
    people = [(seat, drive.entrants[place]) for seat, place in places if place]
    for person, (seat, entrant) in enumerate(people, 1):
        assert entrant.player, "On screens, only someone with a device is let in."
        yield Joined(person, entrant.player, entrant.name)
        yield Seated(person, seat)
        if entrant.id in drive.absent:
            yield StandInChanged(person, True)


def _deal_for(drive: Drive, current: Round, chance: Random) -> AskedDeal:
    if current.sealed:
        number = int(drive.deal_numbers[current.hand - 1])
    else:
        number = secret_number(len(COMPASS), dealer_of(current.hand).ordinal, chance)
    return AskedDeal(number, drive.terms.trump_of(current.hand) or "none")


def seats_handed_over(drive: Drive, table: Table) -> list[events.Event]:
    """Each seat follows its name to a new device. While a name has none, the computer plays."""
    current, at = drive.round, table.terms.drive
    if not (current and at and at.hand == current.hand and table.phase is Phase.PLAYING):
        return []
    gone: list[events.Event] = []
    come: list[events.Event] = []
    numbers = count(table.room.joined + 1)
    for seat, place in zip(COMPASS, current.tables[at.table - 1], strict=True):
        owner, entrant = table.room.owner(seat), drive.entrants[place] if place else None
        if entrant is None or entrant.player == (owner.player if owner else None):
            continue
        gone += [Left(owner.id)] if owner else []
        if entrant.player:
            if watcher := table.room.person_of(entrant.player):
                gone.append(Left(watcher.id))
            person = next(numbers)
            come += [Joined(person, entrant.player, entrant.name), TookOver(person, seat)]
    return gone + come


def learnt_from(drive: Drive, table: Table) -> list[Event]:
    """Who has a stand-in there, and its score once it has one."""
    current, at, play = drive.round, table.terms.drive, table.play
    if not (current and at and play) or at.hand != current.hand or at.table in current.scores:
        return []
    learnt: list[Event] = []
    for seat, entrant in zip(COMPASS, current.tables[at.table - 1], strict=True):
        owner = table.room.owner(seat)
        if entrant and owner and owner.stand_in != (entrant in drive.absent):
            learnt.append(AbsenceSet((entrant,), owner.stand_in))
    if play.hand.is_over:
        entry = Entry(play.hand.tricks_won["NS"], hand_id=play.board.id)
        learnt.append(Scored(at.hand, at.table, entry))
    return learnt


def table_of(drive: Drive, entrant: int) -> str | None:
    """Where they sit now, or last sat."""
    for each in reversed(drive.rounds):
        if entrant in each.places and each.table_ids:
            return each.table_ids[each.places[entrant][0] - 1]
    return None
