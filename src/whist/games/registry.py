"""Every game, by the name that it is stored under."""

from collections.abc import Mapping
from types import MappingProxyType

from whist.games import bid, classic, contract, german, knockout
from whist.games.errors import UnknownGame
from whist.games.house_rules import Rules
from whist.games.variant import Variant

_FOLDERS = (classic, german, knockout, contract, bid)

GAMES: Mapping[str, Variant] = MappingProxyType(
    {folder.VARIANT.name: folder.VARIANT for folder in _FOLDERS}
)
DEFAULT: Variant = classic.VARIANT
"""What is played where no game is named."""


def named(name: str) -> Variant:
    if name not in GAMES:
        raise UnknownGame(f"{name!r:.40} is not a game: use {', '.join(GAMES)}.")
    return GAMES[name]


def played_under(rules: Rules) -> Variant:
    """The game that a hand or a view with these rules belongs to."""
    return next(variant for variant in GAMES.values() if isinstance(rules, variant.rules_type))
