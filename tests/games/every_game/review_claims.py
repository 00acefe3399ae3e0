"""All that is untrue in what the coach says of a fault, by each game's checker of claims.

The error is read as a claim about the move made, and the reason as one about the better move.
"""

import re

from tests.games.bid.claims import checker as bid
from tests.games.claims.checker import Checker
from tests.games.contract import meanings as contract
from tests.games.german import meanings as german
from tests.games.knockout import meanings as knockout
from tests.games.sense.judge import play_of
from whist.coach.judge import verdict_on
from whist.games import Decision
from whist.games.registry import played_under

_MEANINGS = {"german": german, "knockout": knockout, "contract": contract}
CHECKED = (*_MEANINGS, "bid")
_NO_REASON = re.compile("textbook|close choice")
"""Hint compares its move with Normal's, which need not be the one that was made."""


class ReviewChecker:
    def __init__(self, game):
        self._game, own = game, _MEANINGS.get(game)
        self._checker = Checker(f"whist.games.{game}", own.MEANINGS) if own else bid.Checker()
        self._tips = (own or bid).TIPS
        self.met = self._checker.met

    def faults(self, hand, move, known):
        made, better = (self._play(hand, it, move) for it in (move, known.instead))
        error = known.cost.partition(". ")[0].removesuffix(".") + "."
        words = f"{known.cost} {known.reason}"
        found = {
            "a false error": known.plain_error and self._is_false(made, error),
            "a false reason": known.reason and self._is_false(better, known.reason),
            "a tip that does not fit": known.tip and not self._fits(known.tip, better),
            "a reason about another move": _NO_REASON.search(words),
            "another game's word": self._game == "bid" and bid.FOREIGN_WORDS.search(words),
        }
        return [f"{fault}: {known}\n  {made}" for fault, is_so in found.items() if is_so]

    def _play(self, hand, move, made):
        play = play_of(self._game, hand, Decision(move))
        play.made = made
        return play

    def _is_false(self, play, text):
        return None in self._checker.true_ids(play, text, "you")

    def _fits(self, tip, play):
        """The tip for the discards is of all six, and a review speaks of one."""
        return play.move.startswith("discard:") or self._tips[tip](play)


def verdict_checked(hand):
    """On a hand's last move, once all that is said of it has been found true."""
    last = len(hand.history) - 1
    verdict = verdict_on(hand, last, with_hindsight=False)
    if verdict.from_view.instead:
        checker = ReviewChecker(played_under(hand.rules).name)
        assert not checker.faults(hand.rewind(last), verdict.move, verdict.from_view)
    return verdict
