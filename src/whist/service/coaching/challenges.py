"""Challenges: a friend plays the deals that you played, and you compare."""

from collections.abc import Sequence
from functools import partial

from whist.service.club import Club
from whist.service.coaching.archive import classic_hand
from whist.service.coaching.attempts import attempt_table, read_series, standing_in
from whist.service.ledger import is_id
from whist.service.play.live_table import LiveTable
from whist.service.play.tables import CHANCE
from whist.service.portable import clock
from whist.service.portable.shapes import (
    ChallengeDealShown,
    ChallengeHand,
    ChallengeListed,
    Comparison,
    Contestant,
)
from whist.store import duplicate, hands
from whist.store.database import Database
from whist.store.duplicate import Challenge, ChallengeDeal
from whist.store.players import Player
from whist.tables.actions.dealing import new_id
from whist.tables.refusal import Forbidden, NotFound, Refusal
from whist.tables.stored_values import Kind, Mark, Programme, SetDeal

_Outcome = tuple[str, int, Sequence[Mark]]
"""A hand's id, the tricks taken in it, and its marks."""


async def create(club: Club, player: Player, hand_ids: list[str]) -> str:
    """Asking again for the same hands gives the same challenge."""
    deals = {id: await _deal_of(club, player, id) for id in dict.fromkeys(hand_ids)}
    for known in await club.database.read(duplicate.challenges_of, player.id):
        if (known.player_id, known.hand_ids) == (player.id, tuple(deals)):
            return known.id
    challenge_id = new_id(CHANCE)
    await club.database.write(duplicate.add_challenge, challenge_id, player.id, deals)
    return challenge_id


async def table(club: Club, challenge_id: str, player: Player) -> LiveTable:
    challenge = await _find(club, challenge_id)
    if challenge.player_id == player.id:
        raise Refusal("own_challenge", "This is your own challenge. Send its link to a friend.")
    deals = [
        SetDeal(
            it.deal,
            it.number,
            it.seat,
            it.level or "normal",
            await club.tables.has_played(player, it.deal),
        )
        for it in challenge.deals
    ]
    return await attempt_table(club, player, Kind.CHALLENGE, Programme(challenge.id, tuple(deals)))


async def comparison(club: Club, challenge_id: str, player: Player | None) -> Comparison:
    challenge = await _find(club, challenge_id)
    return await read_series(club, challenge.id, partial(_comparison, challenge, player))


async def of_player(club: Club, player: Player) -> list[ChallengeListed]:
    return [
        {
            "id": challenge.id,
            "challenger": challenge.name or "A friend",
            "mine": challenge.player_id == player.id,
            "hands": len(challenge.deals),
            "players": challenge.takers,
            "created": clock.moment(challenge.created),
        }
        for challenge in await club.database.read(duplicate.challenges_of, player.id)
    ]


async def _find(club: Club, challenge_id: str) -> Challenge:
    if is_id(challenge_id):
        found = await club.database.read(duplicate.challenge, challenge_id)
        if found:
            return found
    raise NotFound("no_such_challenge", "There is no such challenge.")


async def _deal_of(club: Club, player: Player, hand_id: str) -> ChallengeDeal:
    hand = await classic_hand(club.database, hand_id)
    record, sitting = hand.record, hand.sitting_of(player.id)
    if sitting is None or record.cards_given:
        raise Forbidden("not_your_hand", "A challenge takes hands that you played whole.")
    if record.engines:
        raise Forbidden("not_allowed", "A hand that a bot played in cannot be a challenge.")
    return ChallengeDeal(record.deal, record.number, sitting.seat, record.level, record.mode)


async def _comparison(
    challenge: Challenge, player: Player | None, database: Database
) -> Comparison:
    caller, deals = player.id if player else "", len(challenge.deals)
    standing = await standing_in(database, challenge.id, deals, player)
    attempts = await database.read(duplicate.attempts_at, challenge.id)
    given_up = {attempt.player_id for attempt in attempts if attempt.given_up}
    mine = caller == challenge.player_id
    shown = deals if mine else len(standing.own)

    def row(who: str, name: str, outcomes: list[_Outcome]) -> Contestant:
        known: list[ChallengeHand] = [
            {"hand_id": id, "tricks": n, "marks": marks} for id, n, marks in outcomes[:shown]
        ]
        return {
            "name": name,
            "you": who == caller,
            "challenger": who == challenge.player_id,
            "given_up": who in given_up and len(outcomes) < deals,
            "hands": [*known, *[None] * (deals - len(known))],
        }

    name = challenge.name or "A friend"
    rows = []
    if challenge.player_id and (outcomes := await _challengers_outcomes(database, challenge)):
        rows.append(row(challenge.player_id, name, outcomes))
    for results in filter(None, [standing.own, *standing.others]):
        # A challenger may have followed their own link, on a device that is now theirs too.
        if results[0].player != challenge.player_id:
            outcomes = [(it.hand_id, it.tricks, it.marks) for it in results]
            rows.append(row(results[0].player, results[-1].name, outcomes))
    return {
        "challenger": name,
        "mine": mine,
        "status": "finished" if mine else standing.status,
        "table": None if mine else standing.table,
        "deals": [_shown(deal) for deal in challenge.deals],
        "results": rows,
    }


async def _challengers_outcomes(database: Database, challenge: Challenge) -> list[_Outcome]:
    """None at all while the challenger's data is being deleted."""
    outcomes: list[_Outcome] = []
    for hand_id in challenge.hand_ids:
        hand = await database.read(hands.find, hand_id)
        sitting = hand.sitting_of(challenge.player_id) if hand else None
        if sitting is None:
            return []
        outcomes.append((hand_id, sitting.tricks, sitting.marks))
    return outcomes


def _shown(it: ChallengeDeal) -> ChallengeDealShown:
    return {"seat": it.seat, "trump": it.deal["trump"], "level": it.level, "mode": it.mode}
