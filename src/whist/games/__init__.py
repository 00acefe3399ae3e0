"""The Whist family: pure, immutable values that answer the same questions in every game."""

from whist.games.cards import PACK_WITH_JOKERS, AnyCard, Joker, parse_card
from whist.games.deal import Deal
from whist.games.decision import Decision, Hint, Player
from whist.games.errors import IllegalMove, NotInHand, UnknownGame
from whist.games.game import Game, Line
from whist.games.hand import Hand
from whist.games.house_rules import Rules
from whist.games.moves import Move
from whist.games.registry import DEFAULT, GAMES, named
from whist.games.seats import Seat, Side, side_of
from whist.games.standing import Standing
from whist.games.timeline import Step
from whist.games.tricks import Ranking, Trick
from whist.games.variant import Variant
from whist.games.view import View

__all__ = [
    "DEFAULT",
    "GAMES",
    "PACK_WITH_JOKERS",
    "AnyCard",
    "Deal",
    "Decision",
    "Game",
    "Hand",
    "Hint",
    "IllegalMove",
    "Joker",
    "Line",
    "Move",
    "NotInHand",
    "Player",
    "Ranking",
    "Rules",
    "Seat",
    "Side",
    "Standing",
    "Step",
    "Trick",
    "UnknownGame",
    "Variant",
    "View",
    "named",
    "parse_card",
    "side_of",
]
