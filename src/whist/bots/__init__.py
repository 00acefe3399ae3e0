"""Computer players. Each is handed one seat's view, and answers with a card and its reason."""

from whist.games.classic.players.decision import Decision, Player
from whist.games.classic.players.explaining import Fault, advice, explain, fault_of, tips_for
from whist.games.classic.players.levels import Hint, hint, player, quick_hint, quick_player
from whist.games.classic.players.reading import runs_of_equals
from whist.games.classic.players.shapes import TipShown as TipShown
from whist.games.classic.players.shapes import tips_as_json
from whist.games.classic.players.tips import TIPS, Tip
from whist.games.decision import LEVELS
from whist.games.errors import NotOnTurn, UnknownLevel

__all__ = [
    "LEVELS",
    "TIPS",
    "Decision",
    "Fault",
    "Hint",
    "NotOnTurn",
    "Player",
    "Tip",
    "UnknownLevel",
    "advice",
    "explain",
    "fault_of",
    "hint",
    "player",
    "quick_hint",
    "quick_player",
    "runs_of_equals",
    "tips_as_json",
    "tips_for",
]
