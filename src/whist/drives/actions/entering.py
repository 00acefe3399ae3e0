"""Actions by which people come and go."""

from collections.abc import Sequence
from hmac import compare_digest

from whist.drives.actions.leaving import (
    can_give_back,
    freed,
    has_a_part,
    has_played,
    replaced,
    withdrawn,
)
from whist.drives.actions.request import (
    Caller,
    check_not_over,
    check_official,
    entrant_named,
    own_entrant,
)
from whist.drives.drive import Drive, Entrant, Status
from whist.drives.events import (
    AbsenceSet,
    Entered,
    Event,
    PlayerSet,
    Renamed,
    StatusSet,
    StewardSet,
    apply,
)
from whist.drives.names import same_name, unlike_the_others
from whist.tables.refusal import Forbidden, Refusal
from whist.tables.stored_values import NO_NAME
from whist.tables.user_text import name_key

MAX_PLAYING = 200
_MAX_LISTED = 2 * MAX_PLAYING


def join(drive: Drive, caller: Caller, name: str | None, entrant: int | None) -> list[Event]:
    """Play, as a newcomer or under a name that is on the list. A latecomer waits to be admitted."""
    check_not_over(drive)
    own = drive.entrant_of(caller.player)
    events: list[Event]
    if entrant is not None and (own is None or own.id != entrant):
        events = _claim(drive, caller, entrant_named(drive, entrant))
    elif own and own.status is Status.ASKING:
        raise Refusal("already_joined", "This device is waiting for the desk to give it a name.")
    elif own:
        events = _renamed(drive, own, name) if name else []
    elif expected := _expected(drive, name or caller.name):
        events = [PlayerSet(expected.id, caller.player)]
    else:
        events = [newcomer(drive, name or caller.name, caller.player, Status.WAITING)]
    drive = apply(drive, events)
    own = own_entrant(drive, caller)
    if own.status is Status.PLAYING:
        return events
    if drive.rounds and not drive.is_official(own):
        waiting = own.status is Status.WAITING
        return events if waiting else [*events, StatusSet(own.id, Status.WAITING)]
    return events + let_in(drive, own)


def become_steward(drive: Drive, caller: Caller, key: str, name: str | None) -> list[Event]:
    if not compare_digest(key.encode(), drive.steward_key.encode()):
        raise Forbidden("bad_key", "This stewards' link is out of date. Ask for a new one.")
    own = drive.entrant_of(caller.player)
    if own and own.status is not Status.ASKING:
        return [] if own.steward else [StewardSet(own.id, True)]
    entered = newcomer(drive, name or caller.name or "Steward", caller.player, Status.HELPING)
    return [*(withdrawn(drive, own) if own else []), entered, StewardSet(entered.entrant, True)]


def add_names(drive: Drive, caller: Caller, names: Sequence[str]) -> list[Event]:
    """The name of someone who has left, or has yet to be let in, lets them in.

    That of someone who is playing is taken for a second person's, and numbered.
    """
    check_official(drive, caller, "add names")
    check_not_over(drive)
    if drive.on_screens:
        raise Refusal("needs_a_device", "On screens, each person joins from their own device.")
    _check_room(drive, len(names))
    events = _officials_give_way(drive, names)
    drive = apply(drive, events)
    for name in names:
        back = _not_in_yet(drive, name)
        added = let_in(drive, back) if back else [newcomer(drive, name, None, Status.PLAYING)]
        drive = apply(drive, added)
        events += added
    return events


def rename(drive: Drive, caller: Caller, entrant: int, name: str) -> list[Event]:
    if own_entrant(drive, caller).id != entrant:
        check_official(drive, caller, "change someone's name")
    return _renamed(drive, entrant_named(drive, entrant), name)


def admit(drive: Drive, caller: Caller, entrant: int) -> list[Event]:
    """They play from the next hand."""
    check_official(drive, caller, "admit someone")
    check_not_over(drive)
    admitted = entrant_named(drive, entrant)
    if drive.on_screens and admitted.player is None:
        raise Refusal("needs_a_device", f"{admitted.name} must join from their own device.")
    return [] if admitted.status is Status.PLAYING else let_in(drive, admitted)


def leave(drive: Drive, caller: Caller, entrant: int | None) -> list[Event]:
    """Whoever has played keeps their score, and their place in this hand until it ends.

    A device may have tapped the wrong name, so it only lets go of one that it found on the list.
    """
    own = own_entrant(drive, caller)
    if entrant not in (None, own.id):
        check_official(drive, caller, "take someone off the list")
    check_not_over(drive)
    leaver = own if entrant is None else entrant_named(drive, entrant, or_asking=True)
    if leaver.id == drive.organiser and leaver.id != own.id:
        raise Forbidden("not_organiser", "Only the organiser can take themselves off the list.")
    if not drive.is_official(own) and can_give_back(drive, own):
        return freed(drive, own)
    return withdrawn(drive, leaver)


def newcomer(drive: Drive, name: str | None, player: str | None, status: Status) -> Entered:
    if len(drive.entrants) >= _MAX_LISTED:
        raise Refusal("drive_full", f"This drive's list is full: it holds {_MAX_LISTED} names.")
    number = drive.entered + 1
    taken = [entrant.name for entrant in drive.entrants.values()]
    return Entered(number, unlike_the_others(name or f"Guest {number}", taken), player, status)


def _claim(drive: Drive, caller: Caller, entrant: Entrant) -> list[Event]:
    """A newcomer, an official or someone who tapped the wrong name may find theirs afterwards."""
    own = drive.entrant_of(caller.player)
    if entrant.player:
        raise Refusal("name_taken", f"{entrant.name} has joined on another device.")
    if not entrant.is_unclaimed:
        raise Refusal("name_taken", "That place belonged to someone who has gone.")
    if not may_be_taken(drive, entrant):
        raise Refusal("name_taken", f"{entrant.name} has had cards, so ask the desk for that name.")
    if own and has_played(drive, own) and not can_give_back(drive, own):
        raise Refusal("already_joined", f"This device has played as {own.name}.")
    return [*(replaced(drive, own, entrant) if own else []), PlayerSet(entrant.id, caller.player)]


def may_be_taken(drive: Drive, entrant: Entrant) -> bool:
    """By whoever taps it. On screens, one that has had cards goes only by the desk's word."""
    return entrant.is_unclaimed and not (drive.on_screens and has_played(drive, entrant))


def _not_in_yet(drive: Drive, name: str) -> Entrant | None:
    out = (Status.LEFT, Status.WAITING, Status.EXPECTED)
    named = (it for it in drive.entrants.values() if it.status in out and it.name != NO_NAME)
    return next((it for it in named if same_name(it.name, name)), None)


def _expected(drive: Drive, name: str | None) -> Entrant | None:
    """Someone of this name who is on the list, has no device yet, and has played nothing."""
    unclaimed = (it for it in drive.entrants.values() if it.is_unclaimed)
    named = next((it for it in unclaimed if name and same_name(it.name, name)), None)
    return named if named and not has_a_part(drive, named) else None


def _officials_give_way(drive: Drive, names: Sequence[str]) -> list[Event]:
    """The organiser is often on her own list, and must not play the season as "Jean (2)"."""
    wanted, events = set(map(name_key, names)), list[Event]()
    for it in drive.entrants.values():
        if it.status is Status.HELPING and name_key(it.name) in wanted:
            office = "organiser" if it.id == drive.organiser else "steward"
            events += _renamed(drive, it, f"{it.name} ({office})")
    return events


def _renamed(drive: Drive, entrant: Entrant, name: str) -> list[Event]:
    others = [it.name for it in drive.entrants.values() if it.id != entrant.id]
    name = unlike_the_others(name, others)
    return [] if name == entrant.name else [Renamed(entrant.id, name)]


def let_in(drive: Drive, entrant: Entrant) -> list[Event]:
    back: list[Event] = [AbsenceSet((entrant.id,), False)] if entrant.id in drive.absent else []
    if entrant.status is Status.PLAYING:
        return back
    _check_room(drive, 1)
    return [StatusSet(entrant.id, Status.PLAYING), *back]


def _check_room(drive: Drive, more: int) -> None:
    if len(drive.playing) + more > MAX_PLAYING:
        raise Refusal("drive_full", f"A drive holds at most {MAX_PLAYING} players.")
