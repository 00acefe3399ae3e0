"""Computer players. Each is handed one seat's view, and answers with a card and its reason."""

from whist.bots.classic import advice
from whist.bots.decision import Decision, NotOnTurn, Player
from whist.bots.hint import Hint, hint, quick_hint
from whist.bots.levels import LEVELS, UnknownLevel, player, quick_player
from whist.bots.tips import TIPS, Tip, tips_as_json

__all__ = [
    "LEVELS",
    "TIPS",
    "Decision",
    "Hint",
    "NotOnTurn",
    "Player",
    "Tip",
    "UnknownLevel",
    "advice",
    "hint",
    "player",
    "quick_hint",
    "quick_player",
    "tips_as_json",
]
