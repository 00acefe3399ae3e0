"""Layouts of the hidden cards that fit what one seat has seen."""

from whist.games.classic.players.worlds import (
    PLAYED,
    Worlds,
    deal_worlds,
    hand_in,
    held_in,
    seed_of,
)

__all__ = ["PLAYED", "Worlds", "deal_worlds", "hand_in", "held_in", "seed_of"]
