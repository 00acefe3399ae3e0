import pytest

from tests.games.every_game.decisions import NAMES, RECORDED, lines_of


@pytest.mark.parametrize("name", NAMES)
def test_no_move_or_word_changes_unless_it_is_meant_to(name):
    assert lines_of(name) == (RECORDED / f"{name}.txt").read_text(encoding="utf-8").splitlines()
