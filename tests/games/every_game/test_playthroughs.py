import pytest

from tests.games.every_game.playthroughs import RECORDED, playthrough
from tests.games.every_game.settings import TABLES


@pytest.mark.parametrize("name", TABLES)
def test_a_recorded_game_goes_as_it_did(name):
    assert playthrough(*TABLES[name]) == (RECORDED / f"{name}.txt").read_text(encoding="utf-8")
