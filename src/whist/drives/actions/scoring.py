"""Scores from real cards."""

from whist.drives.actions.request import Caller, own_entrant
from whist.drives.drive import Drive, Entry, Round
from whist.drives.events import Disputed, Event, Scored
from whist.tables.refusal import Forbidden, NotFound, Refusal

MAX_CORRECTIONS = 2000


def score(
    drive: Drive, caller: Caller, hand: int, table: int, north_south: int, replaces: int | None
) -> list[Event]:
    """A score is replaced only by someone who has seen it, and says so with `replaces`.

    That may be an official, or whoever entered it while nobody disputes it. Any other entry that
    differs is put before the organiser.
    """
    own = own_entrant(drive, caller)
    played = hand_with_real_cards(drive, hand, "On screens, the scores come from the cards.")
    if table not in played.in_use:
        raise NotFound("no_such_table", f"Hand {hand} has no table {table}.")
    official = drive.is_official(own)
    if not official and own.id not in played.tables[table - 1]:
        raise Forbidden("not_your_table", f"You were not at table {table} for hand {hand}.")
    entry, standing = Entry(north_south, own.id), played.scores.get(table)
    if standing is None:
        if drive.over:
            raise Refusal("drive_over", "The drive was ended before this hand was finished.")
        return [Scored(hand, table, entry)]
    disputes = played.disputes.get(table, ())
    agreed = all(it.north_south == north_south for it in disputes)
    own_slip = standing.by == own.id and agreed and played is drive.round and not drive.over
    if replaces == standing.north_south and (official or own_slip):
        check_room_to_correct(drive)
        return [Scored(hand, table, entry)] if disputes or north_south != replaces else []
    said_before = next((it for it in disputes if it.by == own.id), standing)
    return [] if said_before.north_south == north_south else [Disputed(hand, table, entry)]


def hand_with_real_cards(drive: Drive, hand: int, why_not_on_screens: str) -> Round:
    if drive.on_screens:
        raise Forbidden("not_allowed", why_not_on_screens)
    if not 1 <= hand <= len(drive.rounds):
        raise NotFound("no_such_hand", f"Hand {hand} has not begun.")
    return drive.rounds[hand - 1]


def check_room_to_correct(drive: Drive) -> None:
    if len(drive.corrections) + len(drive.seat_changes) >= MAX_CORRECTIONS:
        raise Refusal("too_many_corrections", f"A drive holds {MAX_CORRECTIONS} corrections.")
