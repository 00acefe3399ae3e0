"""How a game stood before a hand."""

from typing_extensions import TypedDict

from whist.games.house_rules import Rules
from whist.games.seats import Side
from whist.rules import WhistError

_MOST = 10_000


class Standing(TypedDict):
    score: dict[Side, int]
    hand: int
    """Which hand of the game it is, from 1."""


class InvalidStanding(WhistError):
    """Something that is not a score for each side, and the number of a hand."""


def checked_standing(standing: object, rules: Rules) -> Standing | None:
    """Only its form is checked. Whether a game could have come to it is taken on trust."""
    match standing:
        case None:
            return None
        case {"score": dict(score), "hand": hand} if score.keys() == {*rules.sides}:
            if not all(type(it) is int and abs(it) <= _MOST for it in score.values()):
                raise InvalidStanding(
                    f'Each score in "standing" is a whole number within {_MOST:,}.'
                )
            if type(hand) is not int or not 1 <= hand <= _MOST:
                raise InvalidStanding(f'The "hand" in "standing" is a number from 1 to {_MOST:,}.')
            return Standing(score=score, hand=hand)
    sides = ", ".join(f'"{side}": 0' for side in rules.sides)
    raise InvalidStanding(
        f'"standing" must be null, or such as {{"score": {{{sides}}}, "hand": 1}}.'
    )
