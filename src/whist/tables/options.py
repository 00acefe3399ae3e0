"""The sorts of table."""

from enum import StrEnum


class Mode(StrEnum):
    SOLO = "solo"
    FRIENDS = "friends"


class Kind(StrEnum):
    """A game is played until it is won. The other kinds are a fixed list of deals."""

    GAME = "game"
    PRACTICE = "practice"
    DAILY = "daily"
    CHALLENGE = "challenge"
