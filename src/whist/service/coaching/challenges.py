"""Challenges: a friend plays the deals that you played, and you compare."""

from functools import partial

from whist.service.club import Club
from whist.service.coaching.archive import open_hand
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
from whist.tables.events.terms import Opened
from whist.tables.records import Result, Sitting
from whist.tables.refusal import Forbidden, NotFound, Refusal
from whist.tables.stored_values import Kind, Mode, Programme, SetDeal


async def create(club: Club, player: Player, hand_ids: list[str]) -> str:
    """Asking again for the same hands gives the same challenge."""
    deals = {id: await _deal_of(club, player, id) for id in dict.fromkeys(hand_ids)}
    first, *others = deals.values()
    if any((it.game, it.options) != (first.game, first.options) for it in others):
        raise Refusal("mixed_hands", "A challenge takes hands of one game, under the same rules.")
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
            standing=it.standing,
        )
        for it in challenge.deals
    ]
    terms = challenge.variant, challenge.rules, Kind.CHALLENGE
    opened = Opened.of(Mode.SOLO, deals[0].level, *terms, Programme(challenge.id, tuple(deals)))
    return await attempt_table(club, player, challenge.id, opened)


async def comparison(club: Club, challenge_id: str, player: Player | None) -> Comparison:
    challenge = await _find(club, challenge_id)
    return await read_series(club, challenge.id, partial(_comparison, challenge, player))


async def of_player(club: Club, player: Player) -> list[ChallengeListed]:
    return [
        {
            "id": challenge.id,
            "game": challenge.variant.name,
            "title": challenge.variant.title,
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
    hand = await open_hand(club.database, hand_id)
    record, sitting = hand.record, hand.sitting_of(player.id)
    if sitting is None or record.cards_given:
        raise Forbidden("not_your_hand", "A challenge takes hands that you played whole.")
    if record.engines:
        raise Forbidden("not_allowed", "A hand that a bot played in cannot be a challenge.")
    rules = record.rules.for_one_hand()
    terms = record.game, rules.stored(), record.standing_under(rules)
    return ChallengeDeal(
        record.deal, record.number, sitting.seat, record.level, record.mode, *terms
    )


async def _comparison(
    challenge: Challenge, player: Player | None, database: Database
) -> Comparison:
    caller, deals = player.id if player else "", len(challenge.deals)
    standing = await standing_in(database, challenge.id, deals, player)
    attempts = await database.read(duplicate.attempts_at, challenge.id)
    given_up = {attempt.player_id for attempt in attempts if attempt.given_up}
    mine = caller == challenge.player_id
    shown = deals if mine else len(standing.own)

    def row(who: str, name: str, outcomes: list[ChallengeHand]) -> Contestant:
        known = outcomes[:shown]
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
            outcomes = [_outcome(it.hand_id, it) for it in results]
            rows.append(row(results[0].player, results[-1].name, outcomes))
    return {
        "game": challenge.variant.name,
        "title": challenge.variant.title,
        "measure": challenge.variant.measure,
        "rules": challenge.rules.as_json(),
        "line": " ".join(challenge.variant.summary(challenge.rules).sentences),
        "challenger": name,
        "mine": mine,
        "status": "finished" if mine else standing.status,
        "table": None if mine else standing.table,
        "deals": [_shown(deal) for deal in challenge.deals],
        "results": rows,
    }


async def _challengers_outcomes(database: Database, challenge: Challenge) -> list[ChallengeHand]:
    """None at all while the challenger's data is being deleted."""
    outcomes: list[ChallengeHand] = []
    for hand_id in challenge.hand_ids:
        hand = await database.read(hands.find, hand_id)
        sitting = hand.sitting_of(challenge.player_id) if hand else None
        if sitting is None:
            return []
        outcomes.append(_outcome(hand_id, sitting))
    return outcomes


def _outcome(hand_id: str, part: Result | Sitting) -> ChallengeHand:
    return {"hand_id": hand_id, "tricks": part.tricks, "points": part.points, "marks": part.marks}


def _shown(it: ChallengeDeal) -> ChallengeDealShown:
    return {
        "seat": it.seat,
        "trump": it.deal["trump"],
        "level": it.level,
        "mode": it.mode,
        "standing": it.standing,
    }
