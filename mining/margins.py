"""Measuring whether some moves beat every other, from what their player knows."""

from collections.abc import Sequence
from typing import NamedTuple

from mining.recipe import Losses, Recipe
from whist.games import Move, View
from whist.games.reasons.reading import Reading

_AT_A_GLANCE = 0.8
"""The share of the margin that makes a position worth the cost of a trial."""
_AS_GOOD = 1 / 3
"""The share of it within which a move is right too, which is about the coach's least slip."""


class Split(NamedTuple):
    """One move of each run of equals, the best first."""

    right: list[Move]
    wrong: list[Move]


def at_a_glance(recipe: Recipe, view: View, moves: Sequence[Move]) -> Split | None:
    """None unless a wide gap parts the best moves from the rest."""
    worth = recipe.glance(view, moves)
    ranked = sorted(moves, key=lambda move: -worth[move])
    behind = {move: (worth[ranked[0]] - worth[move]) / recipe.wide for move in ranked}
    split = Split(
        [move for move in ranked if behind[move] < _AS_GOOD],
        [move for move in ranked if behind[move] >= _AT_A_GLANCE],
    )
    is_clean = len(split.right) + len(split.wrong) == len(moves)
    return split if is_clean and _is_one_idea(view, split) else None


def _is_one_idea(view: View, split: Split) -> bool:
    """Whether a player would see the right moves as one answer, which a guess would not hit."""
    table, cards = Reading(view), [card for card in view.hand if card in split.right]
    if len(split.right) == 1:
        return bool(split.wrong)
    if not cards:
        return 3 * len(split.right) < len(split.wrong)
    if table.best:
        is_alike = all(card in table.losers for card in cards)
    else:
        is_alike = len({*map(table.suit_of, cards)}) == 1 or all(map(table.is_master, cards))
    return is_alike and len(split.right) <= len(split.wrong)


def confirmed_losses(recipe: Recipe, view: View, split: Split) -> Losses | None:
    """What each wrong move gives up beside the first, if the split holds in every trial."""
    evaluator, (answer, *others) = recipe.variant.evaluator(), split.right
    moves = [*split.right, *split.wrong]
    first = evaluator.worth(view, moves, recipe.worlds[1], seed=2)
    if any(first.gain(answer, move).mean < recipe.wide for move in split.wrong):
        return None
    own = first.parts[recipe.own_part] if recipe.own_part else first
    if any(own.gain(answer, move).mean < recipe.wide / 2 for move in split.wrong):
        return None
    if not recipe.is_borne_out(view, *split):
        return None
    second = evaluator.worth(view, moves, recipe.worlds[2], seed=3)
    if any(abs(second.gain(answer, move).mean) >= _AS_GOOD * recipe.wide for move in others):
        return None
    gains = {move: second.gain(answer, move) for move in split.wrong}
    is_wide = all(gain.shows(recipe.wide) for gain in gains.values())
    return {move: gain.mean for move, gain in gains.items()} if is_wide else None
