"""Hard: a network learned by self-play, with manners, conventions and a search of the ending."""

from whist.bots.hard.appraisal import expected_tricks, likely_worlds
from whist.bots.hard.player import Hard
from whist.bots.hard.rollouts import play_out

__all__ = ["Hard", "expected_tricks", "likely_worlds", "play_out"]
