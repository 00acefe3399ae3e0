"""From one hand to the next."""

from random import Random

from whist.drives.actions.request import (
    Action,
    Caller,
    check_not_over,
    check_not_started,
    check_official,
    check_organiser,
    entrant_named,
    own_entrant,
)
from whist.drives.drive import Drive, Round, Status
from whist.drives.events import (
    AbsenceSet,
    Ended,
    Event,
    HandBegun,
    Paused,
    PrizesHeld,
    Readied,
    Scored,
    apply,
)
from whist.drives.movement import DriveKind
from whist.drives.seating import can_be_seated, drawn
from whist.drives.standings import counted_rounds
from whist.tables.actions.dealing import new_id
from whist.tables.refusal import Refusal

MAX_ACTIONS = 40_000
"""Over twice what the largest and longest drive needs."""
_STEPS_TO_THE_END = Readied | Scored | HandBegun | Ended | PrizesHeld
"""A drive has only so many of these, so one whose log is full can still be finished."""
_PRIZE_GIVING_SECONDS = 15 * 60
"""So that an organiser who forgets to say that it is over keeps nobody from their result."""


def act(drive: Drive, caller: Caller, action: Action) -> list[Event]:
    events = action(drive, caller)
    is_full = drive.version >= MAX_ACTIONS
    if is_full and events and not any(isinstance(it, _STEPS_TO_THE_END) for it in events):
        raise Refusal("too_many_changes", "This drive can be played out, but no longer changed.")
    return events


def start(drive: Drive, caller: Caller) -> list[Event]:
    check_organiser(drive, caller, "start the drive")
    check_not_started(drive)
    check_enough(drive)
    return [_next_hand(drive, caller.chance)]


def ready(drive: Drive, caller: Caller, hand: int | None) -> list[Event]:
    """It is harmless from someone whom the drive has gone on without."""
    own, current = own_entrant(drive, caller), drive.round
    if drive.over or not drive.on_screens or (current and hand not in (None, current.hand)):
        return []
    if current is None or current.is_at_play(own.id):
        raise Refusal("hand_not_over", "There is no finished hand to move on from.")
    return [*here(drive, caller), *([] if own.id in drive.ready else [Readied(own.id)])]


def here(drive: Drive, caller: Caller) -> list[Event]:
    own = own_entrant(drive, caller)
    is_back = own.id in drive.absent and own.status is Status.PLAYING
    return [AbsenceSet((own.id,), False)] if is_back else []


def go_on_without(drive: Drive, caller: Caller, entrant: int) -> list[Event]:
    """The computer plays for them until they are back."""
    check_official(drive, caller, "go on without someone")
    current, slow = _current(drive), entrant_named(drive, entrant)
    if not drive.on_screens or slow.id not in current.places:
        raise Refusal("not_allowed", f"{slow.name} is not playing this hand on a screen.")
    return [AbsenceSet((slow.id,), True)]


def move_on(drive: Drive, caller: Caller, hand: int | None) -> list[Event]:
    """Begin the next hand now, whoever is not ready; after the last, end the drive."""
    check_official(drive, caller, "move the drive on")
    current = _current(drive)
    if hand not in (None, current.hand):
        return []
    if tables := current.still_playing or list(current.disputes):
        lack = "has no score yet" if current.still_playing else "has two different scores"
        raise Refusal("hand_not_over", f"Table {tables[0]} {lack}.")
    if current.hand < drive.terms.hands:
        check_enough(drive)
    # An official who plays too is plainly not one of those who keep the hall waiting.
    drive = apply(drive, [Readied(own_entrant(drive, caller).id)])
    return [*([Paused(False)] if drive.paused else []), *_moved_on(drive, caller.chance)]


def pause(drive: Drive, caller: Caller, paused: bool, for_tea: bool = False) -> list[Event]:
    """Hands in play can be finished, but no new one begins and nobody is hurried."""
    check_official(drive, caller, "pause the drive")
    _current(drive)
    return [] if (drive.paused, drive.for_tea) == (paused, for_tea) else [Paused(paused, for_tea)]


def end(drive: Drive, caller: Caller) -> list[Event]:
    check_organiser(drive, caller, "end the drive")
    return [] if drive.over else [Ended()]


def held_for_the_hall(drive: Drive, on_display: bool, now: float) -> list[Event]:
    """As a drive ends. People at screens of their own, with no secret kept, wait for nothing."""
    has_a_hall = on_display or not drive.on_screens or drive.terms.standings_held
    is_held = has_a_hall and counted_rounds(drive)
    return [PrizesHeld(int(now) + _PRIZE_GIVING_SECONDS)] if is_held else []


def show_prizes(drive: Drive, caller: Caller) -> list[Event]:
    check_official(drive, caller, "show everyone the prizes")
    return [PrizesHeld(None)] if drive.prizes_held_until else []


def prizes_overdue(drive: Drive, now: float) -> list[Event]:
    until = drive.prizes_held_until
    return [PrizesHeld(None)] if until and now >= until else []


def what_follows(drive: Drive, chance: Random) -> list[Event]:
    """On screens, the next hand once everyone is ready, and the end after the last."""
    if not (drive.on_screens and _is_between_hands(drive)):
        return []
    if len(drive.rounds) == drive.terms.hands:
        return [Ended()]
    return _moved_on(drive, chance) if is_kept_waiting(drive) and not not_ready(drive) else []


def is_kept_waiting(drive: Drive) -> bool:
    """Whether the drive should go on by itself if nobody does anything for long enough."""
    if drive.paused or not _is_between_hands(drive):
        return False
    if drive.on_screens:
        return any(entrant.id in drive.ready for entrant in drive.playing)
    return len(drive.rounds) == drive.terms.hands or can_be_seated(drive)


def after_waiting(drive: Drive, chance: Random) -> list[Event]:
    return _moved_on(drive, chance) if is_kept_waiting(drive) else []


def not_ready(drive: Drive) -> list[int]:
    """Those who have finished this hand on a screen, and are waited for."""
    current = drive.round
    if current is None or drive.over or not drive.on_screens:
        return []
    finished = (it.id for it in drive.playing if it.id in current.places)
    excused = drive.ready | drive.absent
    return [it for it in finished if it not in excused and not current.is_at_play(it)]


def _is_between_hands(drive: Drive) -> bool:
    current = drive.round
    if current is None or drive.over:
        return False
    return current.is_scored and not current.sealed and not current.disputes


def _moved_on(drive: Drive, chance: Random) -> list[Event]:
    if len(drive.rounds) == drive.terms.hands:
        return [Ended()]
    slow = tuple(not_ready(drive))
    return [*([AbsenceSet(slow, True)] if slow else []), _next_hand(drive, chance)]


def _next_hand(drive: Drive, chance: Random) -> HandBegun:
    seating = drawn(drive, chance)
    ids = tuple(new_id(chance) for _ in seating.tables if drive.on_screens)
    sealed = drive.on_screens and drive.terms.kind is DriveKind.DUPLICATE
    in_pairs = drive.terms.kind.has_fixed_pairs
    return HandBegun(seating.tables, seating.sitting_out, seating.pairs, ids, sealed, in_pairs)


def _current(drive: Drive) -> Round:
    check_not_over(drive)
    if drive.round is None:
        raise Refusal("not_started", "The drive has not started yet.")
    return drive.round


def check_enough(drive: Drive) -> None:
    if not can_be_seated(drive):
        least = "somebody to play" if drive.on_screens else "at least four players"
        raise Refusal("too_few", f"A hand needs {least}.")
