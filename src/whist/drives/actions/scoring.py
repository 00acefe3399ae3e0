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
    own, played = own_entrant(drive, caller), _round(drive, hand, table)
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
        if len(drive.corrections) >= MAX_CORRECTIONS:
            raise Refusal("too_many_corrections", f"A drive holds {MAX_CORRECTIONS} corrections.")
        return [Scored(hand, table, entry)] if disputes or north_south != replaces else []
    said_before = next((it for it in disputes if it.by == own.id), standing)
    return [] if said_before.north_south == north_south else [Disputed(hand, table, entry)]


def _round(drive: Drive, hand: int, table: int) -> Round:
    if drive.on_screens:
        raise Forbidden("not_allowed", "On screens, the scores come from the cards.")
    if not 1 <= hand <= len(drive.rounds):
        raise NotFound("no_such_hand", f"Hand {hand} has not begun.")
    if not 1 <= table <= len(drive.rounds[hand - 1].tables):
        raise NotFound("no_such_table", f"Hand {hand} has no table {table}.")
    return drive.rounds[hand - 1]
