"""Whether a person is getting better, from what their choices lost. See docs/programmers/coach.md.

The choices of one hand share its cards, so the hand is the unit of evidence.
"""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import sqrt
from typing import Literal

from whist.coach.shapes import ImprovementShown, SpellShown
from whist.coach.verdict import Judgement
from whist.games import Rules

SHORTEST_SPELL = 10
_FEWEST = 2 * SHORTEST_SPELL
RECENT = 30
"""Hands. So many are called recent when no change shows."""
STANDARD_ERRORS = 3.0
"""More than the usual two, since people look after every hand, and every cut is tried."""


@dataclass(frozen=True, slots=True)
class HandLosses:
    """What each unforced choice of one person lost in one hand."""

    losses: Sequence[float]
    rules: str = ""
    """The same for hands whose losses can be compared."""

    @classmethod
    def of(cls, rules: Rules, judgements: Iterable[Judgement]) -> "HandLosses":
        losses = [it.loss for it in judgements if it.grade != "forced"]
        return cls(losses, json.dumps(rules.for_one_hand().stored(), sort_keys=True))


def improvement(played: Sequence[HandLosses]) -> ImprovementShown:
    """Of one game's hands, oldest first."""
    hands = _comparable([hand for hand in played if hand.losses])
    if len(hands) < _FEWEST:
        said = f"Too few hands to tell: {len(hands) or 'none'} of the {_FEWEST} needed."
        return ImprovementShown(
            reading="too_few", sentence=said, hands=len(hands), recent=None, earlier=None
        )
    cut, fall = _clearest_change(hands)
    # The test softens large losses. A word is said only if the losses themselves agree with it.
    agrees = fall * (_mean_loss(hands[:cut]) - _mean_loss(hands[cut:])) > 0
    if abs(fall) > STANDARD_ERRORS and agrees:
        return _told("better" if fall > 0 else "worse", hands, cut)
    return _told("unclear", hands, max(len(hands) // 2, len(hands) - RECENT))


def _comparable(hands: Sequence[HandLosses]) -> list[HandLosses]:
    """Those under the rules most played lately. Other stakes would look like other play."""
    lately = Counter(hand.rules for hand in reversed(hands[-RECENT:]))
    usual = max(lately, key=lately.__getitem__, default=None)
    return [hand for hand in hands if hand.rules == usual]


def _clearest_change(hands: Sequence[HandLosses]) -> tuple[int, float]:
    """After how many hands the losses changed most surely, and their fall in standard errors.

    The error is the spread that a shuffle of the hands would give. Square roots keep one blunder
    from outweighing a habit.
    """
    count, costs = len(hands), [sum(map(sqrt, hand.losses)) for hand in hands]
    usual = sum(costs) / sum(len(hand.losses) for hand in hands)
    excess = [cost - usual * len(hand.losses) for cost, hand in zip(costs, hands, strict=True)]
    spread = sqrt(sum(it * it for it in excess) / (count - 1))
    so_far = [0, *accumulate(excess)]
    falls = {
        cut: so_far[cut] / (spread * sqrt(cut * (count - cut) / count)) if spread > 1e-9 else 0
        for cut in range(SHORTEST_SPELL, count - SHORTEST_SPELL + 1)
    }
    return max(falls.items(), key=lambda it: abs(it[1]))


def _mean_loss(hands: Sequence[HandLosses]) -> float:
    return sum(sum(hand.losses) for hand in hands) / sum(len(hand.losses) for hand in hands)


_SENTENCES = {
    "better": "You are getting better: your choices gave away clearly less in your last {} hands "
    "than in the {} before.",
    "worse": "Your choices gave away more in your last {} hands than in the {} before.",
    "unclear": "No clear change between your last {} hands and the {} before.",
}


def _told(
    reading: Literal["better", "worse", "unclear"], hands: Sequence[HandLosses], cut: int
) -> ImprovementShown:
    earlier, recent = (
        SpellShown(hands=len(spell), loss=round(_mean_loss(spell), 4))
        for spell in (hands[:cut], hands[cut:])
    )
    return {
        "reading": reading,
        "sentence": _SENTENCES[reading].format(recent["hands"], earlier["hands"]),
        "hands": len(hands),
        "recent": recent,
        "earlier": earlier,
    }
