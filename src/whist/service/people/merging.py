"""Making one player of two, when one person has played on two devices."""

from functools import partial
from math import inf

from whist.service.club import Club
from whist.store import duplicate, merging
from whist.store.duplicate import Attempt
from whist.tables.actions.seating import hand_over_place
from whist.tables.events import Event
from whist.tables.events.people import Left
from whist.tables.table import Table


async def merge_players(club: Club, old: str, new: str) -> None:
    """The old player goes last, so that a merge that is cut short can be asked for again."""
    merged = False
    while not merged:
        second_tries = await _second_tries(club, old, new)
        await club.drives.merge(old, new)
        await club.tables.amend_all_of(old, partial(hand_over_place, old=old, new=new))
        for table_id in second_tries:
            await club.tables.amend(await club.ledger.get(table_id), _break_off)
        merged = await club.database.write(merging.merge, old, new, second_tries)
    club.players.forget(old)
    club.players.forget(new)


async def _second_tries(club: Club, *both: str) -> list[str]:
    """The tables at which one of the two tried deals that the other had played first."""
    tries: dict[str, list[Attempt]] = {}
    own_challenges: set[str] = set()
    for player in both:
        for attempt in await club.database.read(duplicate.attempts_of, player):
            tries.setdefault(attempt.series, []).append(attempt)
        known = await club.database.read(duplicate.challenges_of, player)
        own_challenges |= {challenge.id for challenge in known if challenge.player_id == player}
    second = []
    for series, rivals in tries.items():
        if series in own_challenges:
            second += [attempt.table_id for attempt in rivals]
        elif len(rivals) > 1:
            second.append(max([(await _place(club, it), it.table_id) for it in rivals])[1])
    return second


async def _place(club: Club, attempt: Attempt) -> tuple[float, ...]:
    """Lowest for the try that counts: a result beats a card, and a card beats a look."""
    if attempt.first_result:
        return attempt.first_result, attempt.begun
    play = (await club.ledger.get(attempt.table_id)).table.play
    only_looked = play is None or None not in play.reasons
    return inf, only_looked, attempt.given_up, attempt.begun


def _break_off(table: Table) -> list[Event]:
    return [] if table.is_finished else [Left(person.id) for person in table.room.people]
