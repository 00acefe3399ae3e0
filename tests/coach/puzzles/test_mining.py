"""The shipped puzzles are what the miner makes, and their margins hold."""

from itertools import islice
from statistics import fmean

import pytest

from mining.candidates import Candidate
from mining.check import fresh_margins
from mining.margins import confirmed_losses
from mining.positions import FIRST_DEAL, mine
from whist import Card, SeatView
from whist.coach.puzzles.library import mined_positions
from whist.coach.puzzles.position import Position, read_losses


def test_the_first_hands_give_the_first_puzzles():
    rows = list(mine(FIRST_DEAL, 2))
    assert rows
    for (_, *fields, losses), (position, shipped) in zip(rows, mined_positions(), strict=False):
        assert Position(*fields) == position
        # Another processor's rounding may change a card here and there in a play-out.
        assert read_losses(losses) == pytest.approx(read_losses(shipped), abs=0.15)


def test_the_margins_hold_in_fresh_worlds():
    shipped, fresh = zip(*islice(fresh_margins(100), 10), strict=True)
    assert min(fresh) > 0.25 and fmean(fresh) == pytest.approx(fmean(shipped), abs=0.15)


def test_a_card_must_beat_every_other_and_not_just_the_worst():
    def losses(spades):
        hand = f"{spades} H7 H5 H4 DJ D9 D7 C9 C4 C2 C3".split()[:13]
        view = SeatView.from_plays("S", hand, "S", "H", None, ["S4", "S7", "S9"])
        return confirmed_losses(
            Candidate(Position.of(view), {c: [c] for c in map(Card, spades.split())})
        )

    assert losses("ST SA S2")[Card.S2] > 0.5
    assert losses("ST SQ S2") is None
