"""Duplicate matches between computer players, yours among them."""

from whist.bots.arena.duplicate import InvalidMatch
from whist.bots.arena.entrants import BASELINES, UnknownEntrant
from whist.bots.arena.match import MatchResult, PlayedDeal, Trump, play_match
from whist.bots.arena.outside import PlayerFailed

__all__ = [
    "BASELINES",
    "InvalidMatch",
    "MatchResult",
    "PlayedDeal",
    "PlayerFailed",
    "Trump",
    "UnknownEntrant",
    "play_match",
]
