"""What every legal move is worth, from what its player knows."""

from dataclasses import dataclass, replace
from math import sqrt
from typing import TYPE_CHECKING, Any

from whist.games import Move, View
from whist.games.registry import played_under

if TYPE_CHECKING:
    from whist.games.search import Appraisal, Evaluator, Gain

_MOST_TURNS, _MOST_WORLDS = 2200, 16
"""For each world of a first round. Counting these, not seconds, gives every machine one answer."""
_STANDARD_ERRORS = 2


@dataclass(frozen=True, slots=True)
class MoveValue:
    value: float
    """What the hand then comes to for the player, on average, in the game's `unit`."""
    stderr: float
    rank: int
    """From 1, for the best. Moves that cannot be told apart share one."""


def move_values(view: View, effort: int = 1) -> dict[Move, MoveValue]:
    """By legal move, the best first. They are for this hand alone, whatever the score.

    With more `effort` it takes about so many times as long, and tells closer moves apart.
    """
    view.check_turn()
    evaluator, view = played_under(view.rules).evaluator(), replace(view, standing=None)
    runs = {run[0]: run for run in evaluator.equals(view)}
    samples = _sampled(evaluator, view, [*runs], effort)

    def gain(move: Move, over: Move) -> "Gain":
        shared = min(samples[move], samples[over], key=_draws)
        return shared.gain(move, over)

    last = max(samples.values(), key=_draws)
    best, values = last.best, dict[Move, MoveValue]()
    top, rank = best, 1
    for move in sorted(runs, key=lambda move: gain(best, move).mean):
        if _is_worse(gain(top, move), evaluator.slip):
            top, rank = move, rank + 1
        # The same worlds serve every move, so a loss is known far better than a value is.
        loss = gain(best, move)
        stderr = sqrt(last.stderr(best) ** 2 + loss.stderr**2 * (samples[move] is not last))
        values |= dict.fromkeys(runs[move], MoveValue(last.mean(best) - loss.mean, stderr, rank))
    return values


def _sampled(
    evaluator: "Evaluator[Any]", view: View, moves: list[Move], effort: int
) -> dict[Move, "Appraisal"]:
    """For each move, all the worlds in which it was tried: those of the coach's own trial."""
    first, turns = evaluator.first_round, sum(view.cards_left.values())
    found = evaluator.worth(view, moves, first)
    samples, drawn, play_outs = dict.fromkeys(moves, found), first, len(moves) * first
    while drawn < effort * _MOST_WORLDS * first:
        best = found.best
        doubtful = [
            it for it in found.payoffs if _is_in_doubt(found.gain(best, it), evaluator.slip)
        ]
        play_outs += (1 + len(doubtful)) * drawn
        if not doubtful or play_outs * turns > effort * _MOST_TURNS * first:
            break
        found = found.followed_by(evaluator.worth(view, [best, *doubtful], drawn, seed=drawn))
        samples, drawn = samples | dict.fromkeys(found.payoffs, found), 2 * drawn
    return samples


def _draws(sample: "Appraisal") -> int:
    return int(sample.repeats.sum())


def _is_worse(loss: "Gain", slip: float) -> bool:
    return loss.mean >= max(slip, _STANDARD_ERRORS * loss.stderr)


def _is_in_doubt(loss: "Gain", slip: float) -> bool:
    """Whether more worlds might yet say if it is as much as a slip."""
    return abs(loss.mean - slip) < _STANDARD_ERRORS * loss.stderr
