"""Verdicts made to order, for tests of what is done with them."""

from dataclasses import replace

from whist import Card, Seat
from whist.coach import Hindsight, Judgement, Verdict


def verdict(index, finding="sound", loss=0.0, cost=0, tip=None):
    better = Card.HK if finding == "mistake" else None
    known = Judgement(finding, loss, 0.05, 64, better, tip, tip and tip.title())
    known = replace(known, is_blunder=finding == "mistake" and loss >= 0.75)
    seen = Hindsight(cost, (Card.HK,), "Seen.")
    return Verdict(index, Seat.SOUTH, Card.H6, seen, known, "Said.", index // 4 + 1)
