"""A person's history and statistics."""

from typing import Any

from whist import coach
from whist.coach import at_table
from whist.service import clock
from whist.service.analysis import Analysis, is_due
from whist.service.past_hands import is_open, past_hands, won
from whist.service.shapes import PastHand, ProgressShown
from whist.store import analyses, history
from whist.store.database import Database
from whist.store.players import Player
from whist.tables.kept import Result
from whist.tables.options import Kind, Mode
from whist.tables.parts import Mark

_REVIEWED_UNASKED = 20
"""How many of the latest hands the coach reviews, to find the tips that a person misses."""
_VERDICTS_READ = 200


class Progress:
    def __init__(self, database: Database, analysis: Analysis) -> None:
        self._database = database
        self._analysis = analysis

    async def statistics(self, player: Player) -> ProgressShown:
        results = await self._coached(player)
        # A practice that began in mid-hand is partly someone else's result.
        results = [result for result in results if not result.brief.cards_given]
        dealt = [result for result in results if Mark.REPLAY not in result.marks]
        recent = [result for result in reversed(dealt) if is_open(result)][:_VERDICTS_READ]
        made = await self._database.read(analyses.of_hands, [result.hand_id for result in recent])
        verdicts = {
            result.hand_id: _own_verdicts(result, made[result.hand_id]) for result in recent
        }
        pars = [result for result in reversed(results) if _awaits_par(result)]
        reviews = [
            result
            for result in recent[:_REVIEWED_UNASKED]
            if Mark.STAND_IN not in result.marks
            and self._is_unfinished(verdicts[result.hand_id], made[result.hand_id])
        ]
        self._analysis.catch_up(
            player.id, *([(it.hand_id, it.seat) for it in some] for some in (pars, reviews))
        )
        statistics = coach.progress([_for_coach(result) for result in results], verdicts)
        return {**statistics.as_json(), "pending": len({it.hand_id for it in pars + reviews})}

    async def history(self, player: Player) -> list[PastHand]:
        """Newest first."""
        return past_hands(await self._coached(player))

    async def in_other_games(self, player: Player) -> list[Result]:
        """Oldest first."""
        results = await self._database.read(history.of_player, player.id)
        return [result for result in results if result.game != at_table.COACHED.name]

    def _is_unfinished(self, verdicts: list[coach.Verdict], made: dict[str, Any]) -> bool:
        parts = [analyses.card_part(verdict.index) for verdict in verdicts]
        return len(parts) < 13 or any(
            is_due(made, part, self._analysis.has_solver) for part in parts
        )

    async def _coached(self, player: Player) -> list[Result]:
        results = await self._database.read(history.of_player, player.id)
        return [result for result in results if result.game == at_table.COACHED.name]


def _awaits_par(result: Result) -> bool:
    """Par is played among the same level again, so a hand with people or engines has none."""
    return result.par is None and result.brief.mode is Mode.SOLO and not result.brief.engines


def _own_verdicts(result: Result, made: dict[str, Any]) -> list[coach.Verdict]:
    cards = [made[part] for part in map(analyses.card_part, range(52)) if part in made]
    return [coach.Verdict.from_json(card) for card in cards if card["seat"] == result.seat]


def _for_coach(result: Result) -> coach.HandRecord:
    brief = result.brief
    return coach.HandRecord(
        id=result.hand_id,
        when=clock.moment(result.finished),
        mode=brief.mode or Mode.SOLO,
        level=brief.level or "normal",
        tricks=result.tricks,
        par=result.par,
        marks=result.marks,
        won_game=won(result, brief.game_winner),
        won_rubber=won(result, brief.rubber_winner),
        kind=brief.kind or Kind.GAME,
        table=result.table_id,
        with_engine=bool(brief.engines),
    )
