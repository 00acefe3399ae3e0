"""Hard: its network and the search play for the best chance of winning the game."""

from whist.games.cards import card_of
from whist.games.decision import Decision
from whist.games.knockout.hand import KNOCK, TRUMP_CALLS
from whist.games.knockout.players.evaluator import EVALUATOR
from whist.games.knockout.players.normal import usual, why
from whist.games.knockout.players.reading import KnockoutReading
from whist.games.knockout.view import View
from whist.games.moves import Move
from whist.games.search.hard import Search


class Hard:
    def choose(self, view: View) -> Decision:
        table = KnockoutReading(view)
        normal = usual(table)
        has_choice = view.trump is None or table.may_knock or table.runs[1:]
        found = Search(EVALUATOR, view, normal.move).improve() if has_choice else None
        if not found:
            return normal
        gain, claim = found.first_clear(*found.worth.parts), table.book.claim
        contrast = [claim(gain), claim("usual", usual=_in_words(normal.move))]
        return why(table, found.move, contrast)


def _in_words(move: Move) -> str:
    if card := card_of(move):
        return f"to play the {card.label}"
    return "to knock" if move == KNOCK else f"to name {TRUMP_CALLS[move].label}"
