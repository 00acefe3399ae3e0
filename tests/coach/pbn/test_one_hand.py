import pytest

from whist.coach.pbn import read_pbn
from whist.games.positions.fitting import hand_of
from whist.games.positions.link import read_link

RECORD = '[Deal "S:AK2.QJT.952.7643 - - -"]\n[Contract "1H"]\n[Declarer "E"]\n[Play "S"]\n'


@pytest.mark.parametrize(
    "play",
    ["S2 SQ S3 S4\nD2 DA D3 D4\nSA S5", "S2 SQ S3 S4\nDA D3 D4 D2\nS5 - - -"],
    ids=["by seat", "in turn"],
)
def test_a_record_with_one_hand_gives_a_position(play):
    file = read_pbn(RECORD + play)
    [notice] = file.skipped
    hand = hand_of(read_link(notice.position))
    assert hand.history == ("S2", "SQ", "S3", "S4", "DA", "D3", "D4", "D2", "S5")
    assert (hand.trump, len(hand.held("S")), file.problems) == ("H", 11, ())


def test_play_that_cannot_be_is_a_problem():
    [problem] = read_pbn(RECORD + "S2 SQ SQ S4").problems
    assert "The queen of spades has been played already" in problem.message


def test_such_a_record_may_need_a_trump_chosen():
    deal = '[Deal "N:- - AK2.QJT.952.7643 -"]'
    assert read_pbn(deal).skipped[0].needs_trump
    assert "trump=C&S=" in read_pbn(deal, trump="C").skipped[0].position
