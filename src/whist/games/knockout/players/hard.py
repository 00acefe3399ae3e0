"""Hard: it plays each move out in many worlds, for the best chance of winning the game."""

from whist.games.cards import card_of
from whist.games.decision import Decision
from whist.games.knockout.hand import KNOCK, TRUMP_CALLS
from whist.games.knockout.players.evaluator import EVALUATOR
from whist.games.knockout.players.normal import usual, why
from whist.games.knockout.players.reading import KnockoutReading
from whist.games.knockout.view import View
from whist.games.moves import Move
from whist.games.search.hard import Finding

_WORLDS = 600
_LEAST_GAIN = 0.003
"""In the chance of the game. Normal's move is easier to explain, so it stands for less."""


class Hard:
    def choose(self, view: View) -> Decision:
        table = KnockoutReading(view)
        normal = usual(table)
        found = _improve(view, normal.move)
        if not found:
            return normal
        gain, claim = found.first_clear(*found.worth.parts), table.book.claim
        contrast = [claim(gain), claim("usual", usual=_in_words(normal.move))]
        return why(table, found.move, contrast)


def _improve(view: View, usual: Move) -> Finding | None:
    """None if the usual move stands."""
    moves = [usual, *EVALUATOR.rivals(view, usual)]
    if moves == [usual]:
        return None
    worth = EVALUATOR.worth(view, moves, _WORLDS)
    move = worth.choice(moves, standard_errors=1)
    return Finding(move, usual, worth) if worth.gain(move, usual).mean >= _LEAST_GAIN else None


def _in_words(move: Move) -> str:
    if card := card_of(move):
        return f"to play the {card.label}"
    return "to knock" if move == KNOCK else f"to name {TRUMP_CALLS[move].label}"
