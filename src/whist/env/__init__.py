"""For training a player: `Batch` needs only NumPy, and `env()` needs PettingZoo."""

from typing import TYPE_CHECKING

from whist.env.batch import Batch
from whist.env.errors import BatchOver, IllegalCard, InvalidBatch, InvalidOption, NoPettingZoo
from whist.env.layout import Layout, new_game
from whist.games import DEFAULT, named

if TYPE_CHECKING:
    from whist.env.aec import Environment

__all__ = [
    "Batch",
    "BatchOver",
    "IllegalCard",
    "InvalidBatch",
    "InvalidOption",
    "Layout",
    "NoPettingZoo",
    "env",
]


def env(
    game: str = DEFAULT.name,
    players: int | None = None,
    *,
    render_mode: str | None = None,
    **rules: object,
) -> "Environment":
    """A PettingZoo AEC environment for one hand. Further keywords are the game's house rules."""
    try:
        from whist.env.aec import environment
    except ModuleNotFoundError as missing:
        raise NoPettingZoo(
            f'whist.env.env() needs the extra "env" ({missing}). '
            'In Whist\'s folder, run: pip install ".[env]"',
            name=missing.name,
        ) from None
    return environment(named(game), new_game(named(game), players, rules), render_mode)
