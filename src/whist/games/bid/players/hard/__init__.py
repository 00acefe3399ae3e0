"""Hard: tries each choice in many worlds that fit its view."""

from whist.games.bid.players.hard.player import Hard

__all__ = ["Hard"]
