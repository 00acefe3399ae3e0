"""What has happened at a drive. These are stored as a table's events are, under the same rules."""

from dataclasses import replace
from typing import Any, ClassVar

from whist.drives.drive import Correction, Drive, Entrant, Entry, Round, SeatChange, Status, Terms
from whist.drives.movement import Four
from whist.tables.events.event import Logged
from whist.tables.events.event import apply as apply


class Event(Logged[Drive], stored_as=None):
    kinds: ClassVar[dict[str, Any]] = {}


class Opened(Event, stored_as="Opened"):
    terms: Terms
    season: str
    steward_key: str

    def apply(self, drive: Drive) -> Drive:
        return replace(drive, terms=self.terms, season=self.season, steward_key=self.steward_key)


class Configured(Event, stored_as="Configured"):
    terms: Terms

    def apply(self, drive: Drive) -> Drive:
        return replace(drive, terms=self.terms)


class DealsDrawn(Event, stored_as="DealsDrawn"):
    numbers: tuple[str, ...]

    def apply(self, drive: Drive) -> Drive:
        return replace(drive, deal_numbers=(*drive.deal_numbers, *self.numbers))


class Entered(Event, stored_as="Entered"):
    entrant: int
    name: str
    player: str | None
    status: Status

    def apply(self, drive: Drive) -> Drive:
        entrant = Entrant(
            self.entrant, self.name, self.player, self.status, typed_in=not self.player
        )
        entrants = {**drive.entrants, entrant.id: entrant}
        return replace(drive, entrants=entrants, entered=entrant.id)


class Renamed(Event, stored_as="Renamed"):
    entrant: int
    name: str

    def apply(self, drive: Drive) -> Drive:
        return drive.with_entrant(self.entrant, name=self.name)


class PlayerSet(Event, stored_as="PlayerSet"):
    """Whose devices speak for this entrant."""

    entrant: int
    player: str | None

    def apply(self, drive: Drive) -> Drive:
        return drive.with_player(self.entrant, self.player)


class Unclaimed(Event, stored_as="Unclaimed"):
    """The name was not this device's after all, so deleting its data will leave the name."""

    entrant: int

    def apply(self, drive: Drive) -> Drive:
        return drive.with_player(self.entrant, None)


class Freed(Event, stored_as="Freed"):
    """A name that its device gave is left for another device to take."""

    entrant: int

    def apply(self, drive: Drive) -> Drive:
        return drive.with_player(self.entrant, None).with_entrant(self.entrant, typed_in=True)


class NameAskedFor(Event, stored_as="NameAskedFor"):
    entrant: int
    wanted: int

    def apply(self, drive: Drive) -> Drive:
        return drive.with_entrant(self.entrant, asks_for=self.wanted)


class PlayersMerged(Event, stored_as="PlayersMerged"):
    """It tells a later deletion whose the old player's names were."""

    old: str
    new: str

    def apply(self, drive: Drive) -> Drive:
        seen = {(self.new, entrant) for player, entrant in drive.let_go if player == self.old}
        return replace(drive, let_go=drive.let_go | seen)


class StatusSet(Event, stored_as="StatusSet"):
    entrant: int
    status: Status

    def apply(self, drive: Drive) -> Drive:
        return drive.with_entrant(self.entrant, status=self.status)


class StruckOff(Event, stored_as="StruckOff"):
    """Someone who has no part in any hand."""

    entrant: int

    def apply(self, drive: Drive) -> Drive:
        entrants = {
            it.id: replace(it, partner=None) if it.partner == self.entrant else it
            for it in drive.entrants.values()
            if it.id != self.entrant
        }
        return replace(drive, entrants=entrants)


class PartnerChosen(Event, stored_as="PartnerChosen"):
    entrant: int
    partner: int | None

    def apply(self, drive: Drive) -> Drive:
        return drive.with_entrant(self.entrant, partner=self.partner)


class StewardSet(Event, stored_as="StewardSet"):
    entrant: int
    steward: bool
    new_key: str | None = None
    """So that someone who is no longer a steward cannot come back by the old link."""

    def apply(self, drive: Drive) -> Drive:
        drive = replace(drive, steward_key=self.new_key or drive.steward_key)
        return drive.with_entrant(self.entrant, steward=self.steward)


class OrganiserSet(Event, stored_as="OrganiserSet"):
    entrant: int | None

    def apply(self, drive: Drive) -> Drive:
        return replace(drive, organiser=self.entrant)


class HandBegun(Event, stored_as="HandBegun"):
    """It holds the seating itself, so that no later correction changes a move."""

    tables: tuple[Four, ...]
    sitting_out: tuple[int, ...]
    pairs: tuple[tuple[int, int], ...]
    table_ids: tuple[str, ...]
    sealed: bool
    placed_in_pairs: bool = False

    def apply(self, drive: Drive) -> Drive:
        hand = len(drive.rounds) + 1
        begun = Round(hand, self.tables, self.sitting_out, self.table_ids, self.sealed)
        partners = {one: other for pair in self.pairs for one, other in (pair, pair[::-1])}
        entrants = {
            it.id: it
            if it.partner == partners.get(it.id)
            else replace(it, partner=partners.get(it.id))
            for it in drive.entrants.values()
        }
        return replace(
            drive,
            entrants=entrants,
            rounds=(*drive.rounds, begun),
            placed_in_pairs=self.placed_in_pairs,
            ready=frozenset(),
            let_go=frozenset(),
        )


class Reseated(Event, stored_as="Reseated"):
    """Who really sat where in a hand. Its scores stay with their tables."""

    hand: int
    tables: tuple[Four, ...]
    sitting_out: tuple[int, ...]
    by: int

    def apply(self, drive: Drive) -> Drive:
        after = drive.with_round(self.hand, tables=self.tables, sitting_out=self.sitting_out)
        old, new = (
            {*each.places.items(), *((it, None) for it in each.sitting_out)}
            for each in (drive.rounds[self.hand - 1], after.rounds[self.hand - 1])
        )
        change = SeatChange(self.hand, tuple(sorted({it for it, _ in old ^ new})), self.by)
        return replace(after, seat_changes=(*drive.seat_changes, change))


class Scored(Event, stored_as="Scored"):
    """A table's first score, a correction, or the word that settles a dispute."""

    hand: int
    table: int
    entry: Entry

    def apply(self, drive: Drive) -> Drive:
        before, new = drive.rounds[self.hand - 1], self.entry
        old = before.scores.get(self.table)
        if old and new.by and old.north_south != new.north_south:
            made = Correction(self.hand, self.table, old.north_south, new.north_south, new.by)
            drive = replace(drive, corrections=(*drive.corrections, made))
        disputes = {table: it for table, it in before.disputes.items() if table != self.table}
        scores = {**before.scores, self.table: new}
        return drive.with_round(self.hand, scores=scores, disputes=disputes)


class Disputed(Event, stored_as="Disputed"):
    """Each person has one say. One that agrees with the score withdraws their last."""

    hand: int
    table: int
    entry: Entry

    def apply(self, drive: Drive) -> Drive:
        before = drive.rounds[self.hand - 1]
        said = [it for it in before.disputes.get(self.table, ()) if it.by != self.entry.by]
        if self.entry.north_south != before.scores[self.table].north_south:
            said.append(self.entry)
        disputes = {**before.disputes, self.table: tuple(said)}
        return drive.with_round(self.hand, disputes={at: it for at, it in disputes.items() if it})


class Unsealed(Event, stored_as="Unsealed"):
    hand: int

    def apply(self, drive: Drive) -> Drive:
        return drive.with_round(self.hand, sealed=False)


class Readied(Event, stored_as="Readied"):
    entrant: int

    def apply(self, drive: Drive) -> Drive:
        return replace(drive, ready=drive.ready | {self.entrant})


class AbsenceSet(Event, stored_as="AbsenceSet"):
    entrants: tuple[int, ...]
    absent: bool

    def apply(self, drive: Drive) -> Drive:
        others = drive.absent.difference(self.entrants)
        return replace(drive, absent=others.union(self.entrants) if self.absent else others)


class Paused(Event, stored_as="Paused"):
    paused: bool
    for_tea: bool = False

    def apply(self, drive: Drive) -> Drive:
        return replace(drive, paused=self.paused, for_tea=self.for_tea)


class Ended(Event, stored_as="Ended"):
    def apply(self, drive: Drive) -> Drive:
        return replace(drive, over=True, paused=False, for_tea=False)


class PrizesHeld(Event, stored_as="PrizesHeld"):
    """With no time, they have been given."""

    until: int | None

    def apply(self, drive: Drive) -> Drive:
        return replace(drive, prizes_held_until=self.until)
