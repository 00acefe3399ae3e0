"""A move's worth in Contract Whist: its points less the others', or what it does for the game."""

from pathlib import Path

import numpy as np

from whist.games.contract.players.normal import hopeful_bids
from whist.games.contract.players.reading import ContractReading
from whist.games.contract.players.sight import Sight
from whist.games.contract.players.stakes import is_even, prize
from whist.games.contract.players.standing import for_the_game, is_near_the_end
from whist.games.contract.players.sure_things import sure_moves
from whist.games.contract.simulator import Tables
from whist.games.contract.view import View
from whist.games.moves import Move, choice_of
from whist.games.search import Appraisal
from whist.games.search.learned import Chances, Learned, Parts

MAKES, POINTS = "makes-more-often", "points"


class Points(Learned[View, Tables]):
    slip, mistake, blunder = 0.6, 1.5, 4.5
    tables, sight, weights = Tables, Sight, Path(__file__).with_name("weights.npz")

    def sound_moves(self, view: View) -> list[Move]:
        """Of equal cards, the highest is led."""
        moves = (hopeful_bids if view.is_bidding else sure_moves)(ContractReading(view))
        return moves if view.trick.plays else moves[::-1]

    def heeds_the_score(self, view: View) -> bool:
        return is_near_the_end(view.rules, view.standing["hand"] if view.standing else 0)

    sees_more_than_the_network = heeds_the_score

    def is_bidding(self, view: View) -> bool:
        return view.is_bidding

    def payoffs(self, end: Tables) -> Chances:
        return for_the_game(end)

    def parts(self, end: Tables, seat: int) -> Parts:
        """`POINTS` is its worth whatever the standing, and the others add up to that."""
        rules, points, bids = end.rules, end.points()[seat], end.bids[seat]
        prizes = np.array([prize(rules, bid) for bid in range(end.size + 1)])
        parts = {MAKES: prizes[bids] * (end.tricks[seat] == bids)}
        if rules.scoring != "exact":
            parts["takes-more" if rules.scoring == "tricks" else "misses-by-less"] = (
                points - parts[MAKES]
            )
        spoils = "spoils-more" if is_even(rules) else "costs-others-more"
        theirs = end.edges()[seat] - points
        if rules.scoring == "tricks":
            # The tricks that it takes are as many fewer for the others.
            shared = end.tricks[seat] / (end.players - 1)
            parts["takes-more"], theirs = parts["takes-more"] + shared, theirs - shared
        return {**parts, spoils: theirs, POINTS: end.edges()[seat]}


def prize_after(view: View, move: Move) -> int:
    """What is gained by making the bid: this move, or the one made already."""
    return prize(view.rules, int(choice_of(move)) if view.is_bidding else view.bids[view.seat])


def chance_of_making(view: View, worth: Appraisal, move: Move) -> float:
    return worth.parts[MAKES].mean(move) / prize_after(view, move)


EVALUATOR = Points()
