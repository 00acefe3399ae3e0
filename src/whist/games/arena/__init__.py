"""Duplicate matches in any game of the family."""

from whist.games.arena.entrants import UnknownEntrant
from whist.games.arena.match import MatchResult, play_match
from whist.games.arena.runner import InvalidMatch
from whist.games.decision import RandomPlayer
from whist.games.engine.process import PlayerFailed
from whist.games.variant import Contest

__all__ = [
    "Contest",
    "InvalidMatch",
    "MatchResult",
    "PlayerFailed",
    "RandomPlayer",
    "UnknownEntrant",
    "play_match",
]
