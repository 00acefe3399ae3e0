"""Putting right who sat where and who partners whom, when the hall has gone its own way."""

from collections.abc import Sequence
from dataclasses import replace

from whist.drives.actions.entering import add_names, let_in
from whist.drives.actions.request import (
    Caller,
    check_not_over,
    check_not_started,
    check_official,
    entrant_named,
    own_entrant,
)
from whist.drives.actions.running import check_enough
from whist.drives.actions.scoring import check_room_to_correct, hand_with_real_cards
from whist.drives.drive import Drive, Round, Status
from whist.drives.events import Entered, Event, PartnerChosen, Reseated, StatusSet, apply
from whist.drives.movement import EMPTY, Four, Place
from whist.drives.reseating import reseat_in_pairs
from whist.drives.seating import drawn
from whist.tables.refusal import Invalid, Refusal


def swap(
    drive: Drive, caller: Caller, hand: int, entrant: int, other: int, onward: bool
) -> list[Event]:
    """Each had what is down to the other: a seat and its tricks, a turn out, or no part at all."""
    first, by = _hand_to_mend(drive, caller, hand), own_entrant(drive, caller).id
    both = [entrant_named(drive, it) for it in (entrant, other)]
    if entrant == other or not (first.includes(entrant) or first.includes(other)):
        raise Refusal("not_allowed", f"Swap two people, at least one of whom is in hand {hand}.")
    hands = drive.rounds[hand - 1 :] if onward else [first]
    events = [it for each in hands for it in _swapped(each, entrant, other, by)]
    return events + _admitted(apply(drive, events), [it.id for it in both])


def set_present(
    drive: Drive, caller: Caller, hand: int, entrant: int, present: bool
) -> list[Event]:
    """Put someone into a hand or take them out of it, moving nobody at a table that can play."""
    each, by = _hand_to_mend(drive, caller, hand), own_entrant(drive, caller).id
    entrant_named(drive, entrant)
    if each.includes(entrant) == present:
        return []
    tables, out = _with(drive, each, entrant) if present else _without(drive, each, entrant)
    events = _reseated(each, tables, out, by)
    return events + _admitted(apply(drive, events), [entrant])


def draw_again(drive: Drive, caller: Caller, hand: int) -> list[Event]:
    """Seat the hand as if it were beginning now, with those who are here now."""
    each, by = _hand_to_mend(drive, caller, hand), own_entrant(drive, caller).id
    check_not_over(drive)
    if each.scores:
        raise Refusal("already_scored", f"Hand {hand} has a score, so it cannot be drawn again.")
    check_enough(drive)
    seating = drawn(replace(drive, rounds=drive.rounds[:-1]), caller.chance)
    events = _reseated(each, seating.tables, seating.sitting_out, by)
    for one, other in seating.pairs:
        if drive.partners.get(one) != other:
            events += _paired(apply(drive, events), one, other)
    return events


def choose_partner(
    drive: Drive, caller: Caller, partner: int | None, entrant: int | None
) -> list[Event]:
    """A player's choice is a wish. An official who names both pairs them, or parts a pair."""
    if entrant is None:
        chooser = own_entrant(drive, caller)
        check_not_started(drive)
    else:
        check_official(drive, caller, "pair other people")
        chooser = entrant_named(drive, entrant)
    if not drive.terms.kind.has_fixed_pairs:
        raise Refusal("not_allowed", "In this kind of drive, partners change from hand to hand.")
    both = [chooser] if partner is None else [chooser, entrant_named(drive, partner)]
    in_lobby_but_not_playing = not drive.rounds and any(
        it.status is not Status.PLAYING for it in both
    )
    if partner == chooser.id or in_lobby_but_not_playing:
        raise Refusal("not_allowed", "Partners are two people who are both playing.")
    if entrant is None:
        return [PartnerChosen(chooser.id, partner)]
    return _paired(drive, chooser.id, partner)


def add_in_pairs(
    drive: Drive, caller: Caller, names: Sequence[str], pairs: Sequence[tuple[int, int]]
) -> list[Event]:
    """Each pair is two places in `names`, counted from 0."""
    events = add_names(drive, caller, names)
    added = [it.entrant for it in events if isinstance(it, Entered | StatusSet)]
    if any(place >= len(added) for pair in pairs for place in pair):
        raise Invalid("invalid_request", "A pair is two places in the names, counted from 0.")
    drive = apply(drive, events)
    for one, other in pairs:
        paired = choose_partner(drive, caller, added[other], added[one])
        drive = apply(drive, paired)
        events += paired
    return events


def _paired(drive: Drive, one: int, other: int | None) -> list[Event]:
    theirs = (it for it in drive.entrants.values() if it.partner and it.partner in (one, other))
    returned = [] if other is None else [PartnerChosen(other, one)]
    return [*(PartnerChosen(it.id, None) for it in theirs), PartnerChosen(one, other), *returned]


def _hand_to_mend(drive: Drive, caller: Caller, hand: int) -> Round:
    check_official(drive, caller, "change the seats")
    each = hand_with_real_cards(drive, hand, "On screens, everyone sat where the cards were dealt.")
    check_room_to_correct(drive)
    return each


def _swapped(each: Round, one: int, other: int, by: int) -> list[Event]:
    turned = {one: other, other: one}
    out = [turned.get(it, it) for it in each.sitting_out]
    return _reseated(each, _replacing(each.tables, turned), out, by)


def _with(drive: Drive, each: Round, entrant: int) -> tuple[list[Four], list[int]]:
    """They sit out, unless they make a fourth for the hand in play."""
    tables, out = list(each.tables), [*each.sitting_out, entrant]
    if len(out) >= len(EMPTY) and each is drive.round and not drive.over:
        four, out = out[: len(EMPTY)], out[len(EMPTY) :]
        free = [*tables, EMPTY].index(EMPTY)
        tables[free : free + 1] = reseat_in_pairs([], four, drive.partners)
    return tables, out


def _without(drive: Drive, each: Round, entrant: int) -> tuple[list[Four], list[int]]:
    """The first who sits out takes their seat. With nobody to take it, their table cannot play."""
    tables, out = list(each.tables), [it for it in each.sitting_out if it != entrant]
    if entrant not in each.places:
        return tables, out
    number, name = each.places[entrant][0], drive.entrants[entrant].name
    if number in each.scores:
        raise Refusal(
            "already_scored",
            f"Table {number} has a score for hand {each.hand}, so somebody had that seat. "
            f"Swap {name} with them.",
        )
    if out:
        return _replacing(tables, {entrant: out[0]}), out[1:]
    if len(each.in_use) == 1:
        raise Refusal("too_few", f"Nobody is free to take the seat of {name} at the only table.")
    stranded, tables[number - 1] = tables[number - 1], EMPTY
    return tables, [it for it in stranded if it and it != entrant]


def _replacing(tables: Sequence[Four], others: dict[int, int]) -> list[Four]:
    def now(place: Place) -> Place:
        return place and others.get(place, place)

    return [(now(north), now(east), now(south), now(west)) for north, east, south, west in tables]


def _reseated(each: Round, tables: Sequence[Four], out: Sequence[int], by: int) -> list[Event]:
    same = (tuple(tables), set(out)) == (each.tables, set(each.sitting_out))
    return [] if same else [Reseated(each.hand, tuple(tables), tuple(out), by)]


def _admitted(drive: Drive, entrants: Sequence[int]) -> list[Event]:
    """A latecomer who is put into the hand in play has plainly been let in."""
    waiting = (drive.entrants[it] for it in entrants if drive.rounds[-1].includes(it))
    late = [it for it in waiting if it.status is Status.WAITING and not drive.over]
    return [event for it in late for event in let_in(drive, it)]
