"""Challenges: a friend plays the deals that you played, and you compare."""

from collections.abc import Sequence
from typing import Any

from whist.service import clock
from whist.service.archive import Archive
from whist.service.attempts import Attempts
from whist.service.ledger import is_id
from whist.service.live_table import LiveTable
from whist.service.tables import CHANCE, Tables
from whist.store import duplicate
from whist.store.database import Database
from whist.store.duplicate import Challenge
from whist.store.hands import StoredHand
from whist.store.players import Player
from whist.tables.actions.dealing import new_id
from whist.tables.options import Kind
from whist.tables.parts import Mark, Programme, SetDeal
from whist.tables.records import Sitting
from whist.tables.refusal import Forbidden, NotFound, Refusal

_Outcome = tuple[str, int, Sequence[Mark]]
"""A hand's id, the tricks taken in it, and its marks."""


class Challenges:
    def __init__(
        self, database: Database, archive: Archive, tables: Tables, attempts: Attempts
    ) -> None:
        self._database = database
        self._archive = archive
        self._tables = tables
        self._attempts = attempts

    async def create(self, player: Player, hand_ids: list[str]) -> str:
        """Asking again for the same hands gives the same challenge."""
        hand_ids = list(dict.fromkeys(hand_ids))
        await self._hands(player.id, hand_ids)
        for known in await self._database.read(duplicate.challenges_of, player.id):
            if (known.player_id, list(known.hand_ids)) == (player.id, hand_ids):
                return known.id
        challenge_id = new_id(CHANCE)
        await self._database.write(duplicate.add_challenge, challenge_id, player.id, hand_ids)
        return challenge_id

    async def table(self, challenge_id: str, player: Player) -> LiveTable:
        challenge = await self._find(challenge_id)
        if challenge.player_id == player.id:
            raise Refusal("own_challenge", "This is your own challenge. Send its link to a friend.")
        deals = [
            SetDeal(
                hand.record.deal,
                hand.record.number,
                sitting.seat,
                hand.record.level or "normal",
                await self._tables.has_played(player, hand.record.deal),
            )
            for hand, sitting in await self._hands(challenge.player_id, challenge.hand_ids)
        ]
        return await self._attempts.table(
            player, Kind.CHALLENGE, Programme(challenge.id, tuple(deals))
        )

    async def comparison(self, challenge_id: str, player: Player | None) -> dict[str, Any]:
        challenge = await self._find(challenge_id)
        hands = await self._hands(challenge.player_id, challenge.hand_ids)
        standing = await self._attempts.standing(challenge.id, len(hands), player)
        mine = player is not None and player.id == challenge.player_id
        shown = len(hands) if mine else len(standing.own)

        def row(name: str, you: bool, outcomes: list[_Outcome], challenger: bool) -> dict[str, Any]:
            known = [
                {"hand_id": id, "tricks": n, "marks": marks} for id, n, marks in outcomes[:shown]
            ]
            unknown = [None] * (len(hands) - len(known))
            return {"name": name, "you": you, "challenger": challenger, "hands": [*known, *unknown]}

        name = challenge.name or "A friend"
        rows = [row(name, mine, [(hand.id, sat.tricks, sat.marks) for hand, sat in hands], True)]
        for results in filter(None, [standing.own, *standing.others]):
            outcomes: list[_Outcome] = [(it.hand_id, it.tricks, it.marks) for it in results]
            rows.append(row(results[-1].name, results is standing.own, outcomes, False))
        return {
            "challenger": name,
            "mine": mine,
            "status": "finished" if mine else standing.status,
            "table": standing.table,
            "deals": [_deal(hand, sitting) for hand, sitting in hands],
            "results": rows,
        }

    async def of_player(self, player: Player) -> list[dict[str, Any]]:
        return [
            {
                "id": challenge.id,
                "challenger": challenge.name or "A friend",
                "mine": challenge.player_id == player.id,
                "hands": len(challenge.hand_ids),
                "players": challenge.takers,
                "created": clock.moment(challenge.created),
            }
            for challenge in await self._database.read(duplicate.challenges_of, player.id)
        ]

    async def _find(self, challenge_id: str) -> Challenge:
        if is_id(challenge_id):
            found = await self._database.read(duplicate.challenge, challenge_id)
            if found:
                return found
        raise NotFound("no_such_challenge", "There is no such challenge.")

    async def _hands(self, player_id: str, ids: Sequence[str]) -> list[tuple[StoredHand, Sitting]]:
        hands = []
        for hand_id in ids:
            hand = await self._archive.hand(hand_id)
            sitting = hand.sitting_of(player_id)
            if sitting is None or hand.record.cards_given:
                raise Forbidden("not_your_hand", "A challenge takes hands that you played whole.")
            hands.append((hand, sitting))
        return hands


def _deal(hand: StoredHand, sitting: Sitting) -> dict[str, Any]:
    record = hand.record
    return {
        "seat": sitting.seat,
        "trump": record.deal.trump,
        "level": record.level,
        "mode": record.mode,
    }
