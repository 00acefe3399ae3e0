"""Duplicate matches in any game of the family."""

from whist.bots.arena import InvalidMatch, PlayerFailed, UnknownEntrant
from whist.games.arena.entrants import RandomPlayer
from whist.games.arena.match import MatchResult, play_match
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
