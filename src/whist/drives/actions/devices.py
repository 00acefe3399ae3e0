"""Which device speaks for a name. Its score and its seat belong to the name, and go with it."""

from whist.drives.actions.entering import join, let_in, may_be_taken, newcomer
from whist.drives.actions.leaving import freed, office_passed, replaced
from whist.drives.actions.request import (
    Caller,
    check_not_over,
    check_official,
    check_organiser,
    entrant_named,
    own_entrant,
)
from whist.drives.drive import Drive, Entrant, Status
from whist.drives.events import Event, NameAskedFor, PlayerSet, StruckOff, apply
from whist.tables.refusal import Forbidden, Refusal
from whist.tables.stored_values import NO_NAME


def ask_for_name(drive: Drive, caller: Caller, entrant: int) -> list[Event]:
    """A name that is free is the caller's at once. Any other is put before the desk."""
    check_not_over(drive)
    wanted, own = entrant_named(drive, entrant), drive.entrant_of(caller.player)
    if may_be_taken(drive, wanted) or own is wanted:
        return join(drive, caller, None, entrant)
    _check_can_change_hands(drive, wanted)
    if own and own.status is not Status.ASKING:
        raise Refusal("already_joined", f"This device has joined as {own.name}.")
    if own:
        return [] if own.asks_for == entrant else [NameAskedFor(own.id, entrant)]
    asker = newcomer(drive, None, caller.player, Status.ASKING)
    return [asker, NameAskedFor(asker.entrant, entrant)]


def give_name(drive: Drive, caller: Caller, entrant: int, to: int) -> list[Event]:
    """The device of `to` speaks for `entrant` from now on, and the one that did is nobody."""
    check_official(drive, caller, "hand a name to another device")
    check_not_over(drive)
    name, taker = entrant_named(drive, entrant), entrant_named(drive, to, or_asking=True)
    _check_can_change_hands(drive, name)
    _check_may_take_from(drive, caller, name)
    if taker.player is None or taker is name:
        raise Refusal("needs_a_device", "A name is handed to somebody else who has a device.")
    if drive.is_official(taker) and taker.player != caller.player:
        check_organiser(drive, caller, "give an official another name")
    if _has_seen_other_cards(drive, taker.player, name):
        raise Refusal(
            "hand_in_play",
            f"That device has held other cards in this hand, so it cannot be {name.name} yet. "
            "Pause the drive, and try again when every table has finished.",
        )
    events: list[Event] = [StruckOff(it.id) for it in drive.asking_for(entrant) if it is not taker]
    events += [*replaced(drive, taker, name), PlayerSet(entrant, taker.player)]
    if name.status is Status.HELPING:
        return events
    return events + let_in(apply(drive, events), name)


def free_name(drive: Drive, caller: Caller, entrant: int) -> list[Event]:
    """By the desk, or by a device that finds that it has tapped the wrong name."""
    own, name = own_entrant(drive, caller), entrant_named(drive, entrant)
    if name is not own:
        check_official(drive, caller, "free someone's name")
    check_not_over(drive)
    if name.player is None:
        return []
    if name is own and drive.is_official(own):
        return _only_in_office(drive, own)
    if name is not own:
        _check_can_change_hands(drive, name)
        _check_may_take_from(drive, caller, name)
    return freed(drive, name)


def _only_in_office(drive: Drive, own: Entrant) -> list[Event]:
    """An official who lets go of a name keeps the desk."""
    title = "Organiser" if own.id == drive.organiser else "Steward"
    helper = newcomer(drive, title, own.player, Status.HELPING)
    return [*freed(drive, own), helper, *office_passed(drive, own, helper.entrant)]


def _check_can_change_hands(drive: Drive, name: Entrant) -> None:
    if name.id == drive.organiser:
        raise Forbidden(
            "not_allowed",
            f"{name.name} is the organiser, whose place moves only by a private link of their own.",
        )
    if name.name == NO_NAME:
        raise Refusal("name_taken", "That place belonged to someone who has gone.")


def _check_may_take_from(drive: Drive, caller: Caller, name: Entrant) -> None:
    """An official who plays too must not pass an opponent's cards to a device of their own."""
    if name.steward:
        check_organiser(drive, caller, "take a steward's name from their device")
    is_in_use = name.player is not None and name.player in caller.connected
    if is_in_use and _has_seen_other_cards(drive, caller.player, name):
        raise Refusal(
            "hand_in_play",
            f"{name.name} is still connected, and you hold cards in the same deal. "
            "Try again in a minute, or when the hand is over.",
        )


def _has_seen_other_cards(drive: Drive, player: str, name: Entrant) -> bool:
    """Whether the player has had another seat in this name's deal, which is not finished."""
    current = drive.round
    if not (current and drive.on_screens and name.id in current.places):
        return False
    if not (current.sealed or current.is_at_play(name.id)):
        return False
    own = drive.entrant_of(player)
    had = {entrant for was, entrant in drive.let_go if was == player} | ({own.id} if own else set())
    tables = {current.places[it][0] for it in had - {name.id} if it in current.places}
    return bool(tables) if current.sealed else current.places[name.id][0] in tables
