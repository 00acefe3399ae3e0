"""Computer players. Each is handed one seat's view, and answers with a card and its reason."""

from whist.bots.classic.reading import runs_of_equals
from whist.bots.decision import Decision, NotOnTurn, Player
from whist.bots.explaining import Fault, advice, explain, fault_of, tips_for
from whist.bots.hint import Hint, hint, quick_hint
from whist.bots.levels import LEVELS, UnknownLevel, player, quick_player
from whist.bots.tips import TIPS, Tip, tips_as_json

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
