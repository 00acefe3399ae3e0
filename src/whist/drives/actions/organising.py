"""Setting a drive up, and saying who runs it."""

from dataclasses import replace
from typing import Any

from whist.drives.actions.entering import MAX_PLAYING, newcomer
from whist.drives.actions.leaving import has_played
from whist.drives.actions.request import (
    Caller,
    check_not_over,
    check_not_started,
    check_official,
    check_organiser,
    entrant_named,
)
from whist.drives.drive import Cards, Drive, Entrant, Status, Terms, dealer_of
from whist.drives.events import (
    Configured,
    DealsDrawn,
    Entered,
    Event,
    Opened,
    OrganiserSet,
    PartnerChosen,
    StewardSet,
    apply,
)
from whist.drives.movement import DriveKind, Movers
from whist.tables.actions.dealing import new_id, secret_number
from whist.tables.refusal import Forbidden, Invalid, Refusal

MAX_HANDS = 60


def open_drive(drive_id: str, terms: Terms, caller: Caller, last: Drive | None) -> list[Event]:
    """One that follows another is in its season, and starts from its names."""
    _check_movers(terms)
    if last:
        check_official(last, caller, "carry its season on")
    own = last.entrant_of(caller.player) if last else None
    name = own.name if own else caller.name or "Organiser"
    plays = last is not None and own in _who_came(last)
    events: list[Event] = [
        Opened(terms, last.season if last else drive_id, new_id(caller.chance)),
        Entered(1, name, caller.player, Status.PLAYING if plays else Status.HELPING),
        OrganiserSet(1),
    ]
    drive = apply(Drive(drive_id), events)
    events += _deals_lacking(drive, caller)
    return events + (_names_from(last, drive) if last else [])


def _names_from(last: Drive, drive: Drive) -> list[Event]:
    """Only names carry over: nobody's device is entered for a drive that they have not seen."""
    status = Status.EXPECTED if drive.terms.cards is Cards.SCREEN else Status.PLAYING
    events: list[Event] = []
    came = _who_came(last)
    now_known_as = {it.id: 1 for it in came if it.player == drive.entrants[1].player}
    for entrant in came:
        if entrant.id not in now_known_as:
            entered = newcomer(drive, entrant.name, None, status)
            drive, now_known_as[entrant.id] = entered.apply(drive), entered.entrant
            events.append(entered)
    return events + [
        PartnerChosen(now_known_as[it.id], now_known_as[it.partner])
        for it in last.playing
        if drive.terms.kind.has_fixed_pairs and it.partner in now_known_as
    ]


def _who_came(last: Drive) -> list[Entrant]:
    """Those who went home early too, unless they have since deleted their data."""
    gone = (it for it in last.entrants.values() if it.status in (Status.LEFT, Status.EXPECTED))
    early = [it for it in gone if has_played(last, it) and (it.player or it.is_unclaimed)]
    return [*last.playing, *early][:MAX_PLAYING]


def configure(drive: Drive, caller: Caller, **asked: Any) -> list[Event]:
    check_organiser(drive, caller, "change the drive")
    changes = {term: value for term, value in asked.items() if value is not None}
    old, new = drive.terms, replace(drive.terms, **changes)
    if (new.kind, new.movers, new.trumps) != (old.kind, old.movers, old.trumps):
        check_not_started(drive)
    _check_movers(new)
    if new.hands != old.hands:
        check_not_over(drive)
    if new.hands < len(drive.rounds):
        raise Invalid("invalid_request", f"{len(drive.rounds)} hands have been begun already.")
    configured = Configured(new)
    return [] if new == old else [configured, *_deals_lacking(configured.apply(drive), caller)]


def _check_movers(terms: Terms) -> None:
    if terms.kind is DriveKind.DUPLICATE and terms.movers is Movers.WINNERS:
        raise Invalid(
            "invalid_request",
            "In a duplicate drive East-West move, whoever won. "
            "The winners can move in a progressive, semi-partner or partner drive.",
        )


def _deals_lacking(drive: Drive, caller: Caller) -> list[Event]:
    """They are drawn beforehand, so that real packs can be made up from them."""
    hands = range(len(drive.deal_numbers) + 1, drive.terms.hands + 1)
    if drive.terms.kind is not DriveKind.DUPLICATE or not hands:
        return []
    numbers = (secret_number(4, dealer_of(hand).ordinal, caller.chance) for hand in hands)
    return [DealsDrawn(tuple(map(str, numbers)))]


def set_steward(drive: Drive, caller: Caller, entrant: int, steward: bool) -> list[Event]:
    check_organiser(drive, caller, "name stewards")
    if steward:
        _check_has_device(drive, entrant)
    if entrant_named(drive, entrant).steward == steward:
        return []
    return [StewardSet(entrant, steward, None if steward else new_id(caller.chance))]


def hand_over(drive: Drive, caller: Caller, entrant: int) -> list[Event]:
    """The old organiser stays on as a steward."""
    organiser = check_organiser(drive, caller, "hand the drive over")
    _check_has_device(drive, entrant)
    if entrant == organiser.id:
        raise Forbidden("not_allowed", "You are the organiser already.")
    return [OrganiserSet(entrant), StewardSet(organiser.id, True)]


def _check_has_device(drive: Drive, entrant: int) -> None:
    named = entrant_named(drive, entrant)
    if named.player is None:
        raise Refusal("needs_a_device", f"{named.name} must first join from a device.")
