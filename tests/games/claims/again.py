"""What only play-outs can tell of a better move. They are made again, in other worlds.

`p` is the better move's `Play`, and `p.made` is the move that it is held against.
"""

from dataclasses import replace
from functools import cache

from tests.games.claims.checker import THINGS
from whist.games.registry import played_under

_WORLDS, _SEED = 200, 1
_NEAR = 0.25
"""A chance is told in tenths, and both samples are small."""


def is_made(p, other):
    """Whether these words name the move that was made."""
    kind, _, choice = p.made.rpartition(":")
    thing = THINGS.get(
        other.removeprefix("discarding ").removeprefix("the ").removeprefix("naming ")
    )
    words = (f"a {choice}", f"going {choice}", f"a {kind} of {choice.replace('-', ' ')}")
    return thing == choice or other.replace("no trump", "notrump") in words


@cache
def played_again(p):
    """The appraisal, and the better move and the other as it names them."""
    variant, moves = played_under(p.hand.rules), (p.move, p.made)
    if p.move.startswith("discard:"):
        moves = [_with_hards_discards(variant, p.hand, move) for move in moves]
    view = replace(p.view, standing=None)
    return variant.evaluator().worth(view, [*dict.fromkeys(moves)], _WORLDS, seed=_SEED), *moves


def _with_hards_discards(variant, hand, move):
    first, later = variant.player("hard").choose(hand.view(hand.turn)), hand.play(move)
    if move in (first.move, *first.then):
        return " ".join((first.move, *first.then))
    if later.stage != "discarding":
        return move
    rest = variant.player("hard").choose(later.view(later.turn))
    return " ".join((move, rest.move, *rest.then))


def gains_in(part):
    def meaning(p, other):
        worth, better, made = played_again(p)
        return is_made(p, other) and not worth.parts[part].gain(better, made).is_surely_a_loss

    return meaning


def is_likelier(part):
    def meaning(p, often, other, seldom):
        worth, *moves = played_again(p)
        chances = map(worth.parts[part].mean, moves)
        are_near = all(map(is_near, (often, seldom), chances))
        return is_made(p, other) and tenths(often) > tenths(seldom) and are_near

    return meaning


def tenths(words):
    plain = {"hardly ever": 0, "about once in 10": 1, "nearly every time": 10}
    return plain[words] if words in plain else int(words.split()[1])


def is_near(words, chance):
    return abs(tenths(words) / 10 - chance) < _NEAR
