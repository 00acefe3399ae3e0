"""Classic Whist's entry in the registry."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from whist import bots
from whist.games.classic.game import Game
from whist.games.classic.house_rules import Rules
from whist.games.decision import Decision, Hint, Player
from whist.games.variant import Variant
from whist.rules import SeatView


@dataclass(frozen=True)
class _Adapted:
    player: bots.Player

    def choose(self, view: SeatView) -> Decision:
        decision = self.player.choose(view)
        return Decision(decision.card, _tip(decision), decision.reason, decision.detail)


def _tip(decision: bots.Decision) -> str | None:
    return decision.tip.id if decision.tip else None


def _advice(decision: bots.Decision) -> Decision:
    return Decision(decision.card, _tip(decision), advice=decision.detail)


def _hint(hint: bots.Hint) -> Hint:
    return Hint(_advice(hint.decision), _advice(hint.best) if hint.best else None)


class Classic(Variant):
    name = "whist"
    title = "Whist"
    rules_type = Rules
    game_type = Game
    tips: ClassVar[Mapping[str, str]] = {tip.id: tip.name for tip in bots.TIPS.values()}

    def usual_rules(self, alone: bool) -> Rules:
        return Rules(target=7 if alone else 5)

    def _player(self, level: str) -> Player:
        return _Adapted(bots.player(level))

    def quick_player(self, level: str) -> Player:
        return _Adapted(bots.quick_player(level))

    def hint(self, view: SeatView) -> Hint:
        return _hint(bots.hint(view))

    def quick_hint(self, view: SeatView) -> Hint:
        return _hint(bots.quick_hint(view))


VARIANT = Classic()
