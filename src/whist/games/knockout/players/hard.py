"""Hard: it plays each move out over many worlds, for the best chance of winning the game."""

from dataclasses import dataclass

from whist.games.cards import AnyCard, card_of
from whist.games.decision import Decision
from whist.games.knockout.moves import KNOCK, TRUMP_CALLS
from whist.games.knockout.players import dog, naming
from whist.games.knockout.players.maxims import maxims_for
from whist.games.knockout.players.normal import usual
from whist.games.knockout.players.playouts import Outcome, played_out
from whist.games.knockout.players.reading import Reading
from whist.games.knockout.players.sure_things import sure_moves
from whist.games.knockout.view import View
from whist.games.moves import Move
from whist.games.reasons.candidates import beside
from whist.games.reasons.claims import Claim
from whist.games.reasons.maxims import by_the_book
from whist.games.search import Appraisal


@dataclass(frozen=True)
class Hard:
    worlds: int = 600
    least_gain: float = 0.003
    """Normal's move has a maxim behind it, and stands unless another adds this much."""

    def choose(self, view: View) -> Decision:
        table = Reading(view)
        normal = usual(table)
        moves = [normal.move, *_alternatives(table, normal.move)]
        if len(moves) == 1:
            return normal
        ends = played_out(view, moves, self.worlds)
        chances = Appraisal(moves, ends.game)
        best = chances.best
        gain = chances.mean(best) - chances.mean(normal.move)
        if gain < self.least_gain or not chances.is_clearly_better(best, normal.move, 1):
            return normal
        return _explain(table, best, _contrast(table, moves, best, ends))


def _alternatives(table: Reading, usual_move: Move) -> list[Move]:
    """The other moves worth playing out. A suit far shorter than the longest is not named."""
    moves = sure_moves(table)
    if table.view.trump is None:
        least = len(table.mine(TRUMP_CALLS[usual_move])) - 1
        moves = [move for move in moves if len(table.mine(TRUMP_CALLS[move])) >= least]
    elif table.no_choice(table.cards[0]):
        moves = []
    elif not table.may_knock:
        cards = moves if table.best else [c for c in _tops_and_bottoms(table) if c in moves]
        moves = [*beside(table, usual_move, cards)]
    return [move for move in moves if move != usual_move]


def _tops_and_bottoms(table: Reading) -> list[AnyCard]:
    return [card for card in table.cards if card not in table.fellows(card)[1:-1]]


def _explain(table: Reading, move: Move, contrast: list[Claim]) -> Decision:
    if move in TRUMP_CALLS:
        return naming.explain(table, TRUMP_CALLS[move], contrast)
    card = card_of(move)
    if table.may_knock or card is None:
        return dog.explain(table, move, contrast)
    return by_the_book(table, maxims_for(table), [card], contrast)


def _contrast(table: Reading, moves: list[Move], move: Move, ends: Outcome) -> list[Claim]:
    """What the play-outs clearly show that a move gains over Normal's, which is the first."""
    measures = {
        "likelier-safe": ends.safe,
        "likelier-most": ends.naming,
        "likelier-out": ends.trickless,
    }
    gains = (
        id
        for id, values in measures.items()
        if Appraisal(moves, values).is_clearly_better(move, moves[0])
    )
    claim = table.book.claim
    return [claim(next(gains, "close-choice")), claim("usual", usual=_in_words(moves[0]))]


def _in_words(move: Move) -> str:
    if card := card_of(move):
        return f"to play the {card.label}"
    return "to knock" if move == KNOCK else f"to name {TRUMP_CALLS[move].label}"
