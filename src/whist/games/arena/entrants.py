"""Who can enter a match of any game: a level, `random`, an outside engine, or a `Player`."""

import hashlib
from contextlib import ExitStack, closing
from typing import Any

from whist.bots import LEVELS
from whist.bots.arena import baselines
from whist.bots.arena.entrants import command_of
from whist.bots.arena.outside import EngineProcess
from whist.games.decision import Decision, Player
from whist.games.engine.protocol import decision_in, request_for
from whist.games.variant import Variant
from whist.games.view import View
from whist.rules import SeatView

Entrant = str | Player

_RANDOM = "random"


class RandomPlayer:
    """Any legal move, drawn by a hash so that the same view gets the same one.

    Published figures rest on it, so its play must never change.
    """

    def choose(self, view: View | SeatView) -> Decision:
        if isinstance(view, SeatView):
            return Decision(baselines.RandomPlayer().choose(view).card)
        seen = (*sorted(view.hand, key=str), "/", *(move for _, move in view.history))
        digest = hashlib.sha256(" ".join(seen).encode()).digest()
        return Decision(sorted(view.moves, key=str)[int.from_bytes(digest) % len(view.moves)])


class OutsideEngine(EngineProcess):
    def __init__(self, variant: Variant, command: list[str], timeout: float) -> None:
        super().__init__(command, timeout)
        self._variant = variant

    def choose(self, view: Any) -> Decision:
        return self.ask(request_for(self._variant, view), decision_in, "move")


def check_entrant(entrant: Entrant) -> None:
    if isinstance(entrant, str) and entrant not in (*LEVELS, _RANDOM):
        command_of(entrant, [_RANDOM])


def seat_entrant(variant: Variant, entrant: Entrant, timeout: float, engines: ExitStack) -> Player:
    """Make the player. An outside engine stops when `engines` is closed."""
    if not isinstance(entrant, str):
        return entrant
    if entrant in LEVELS:
        return variant.player(entrant)
    if entrant == _RANDOM:
        return RandomPlayer()
    engine = OutsideEngine(variant, command_of(entrant, [_RANDOM]), timeout)
    return engines.enter_context(closing(engine))
