"""The sorts of table."""

from enum import StrEnum


class Mode(StrEnum):
    SOLO = "solo"
    FRIENDS = "friends"


class Kind(StrEnum):
    """A game is played until it is won. A drive's table has one hand, and the rest a fixed list."""

    GAME = "game"
    PRACTICE = "practice"
    DAILY = "daily"
    CHALLENGE = "challenge"
    DRIVE = "drive"
