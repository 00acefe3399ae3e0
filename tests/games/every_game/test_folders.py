"""Whoever knows one game's folder can find their way in any other."""

from importlib.resources import files

import pytest

from whist.games import GAMES

RULES = {"house_rules", "hand", "view", "game", "variant", "simulator", "sentences.toml", "players"}
PLAYERS = {"reading", "sure_things", "tips", "easy", "normal", "hard", "evaluator"}


def names_in(folder):
    names = (each.name.removesuffix(".py") for each in folder.iterdir())
    return {name for name in names if not name.startswith(("_", "."))}


@pytest.mark.parametrize("variant", GAMES.values(), ids=GAMES)
def test_a_game_has_the_files_that_every_game_has(variant):
    folder = files(type(variant).__module__.rpartition(".")[0])
    assert RULES - names_in(folder) == set()
    assert PLAYERS - names_in(folder / "players") == set()
