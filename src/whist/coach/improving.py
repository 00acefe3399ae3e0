"""Whether a person is getting better, from what their choices lost. See docs/programmers/coach.md.

The choices of one hand share its cards, so the hand is the unit of evidence.
"""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import cbrt, log, sqrt
from typing import Literal

from whist.coach.shapes import ImprovementShown, SpellShown
from whist.coach.verdict import Judgement
from whist.games import Rules

_FEWEST = 20
_RECENT = 30
"""Hands. Until there are twice as many, the later half are the recent ones."""

# These were tuned with `python -m benchmarks.improvement --tuning`.
_LOWEST_BAR, _STEEPNESS = 2.35, 0.3
_FURTHER_FOR_WORSE = 0.8
"""In standard errors. To be told wrongly that one is getting worse does the more harm."""

_Reading = Literal["better", "worse", "unclear"]
_SENTENCES: dict[_Reading, str] = {
    "better": "You are getting better: your choices gave away less in your last {} hands "
    "than in the {} before.",
    "worse": "Your choices gave away more in your last {} hands than in the {} before.",
    "unclear": "No clear change between your last {} hands and the {} before.",
}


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
    cut = max(len(hands) // 2, len(hands) - _RECENT)
    earlier, recent = _spell(hands[:cut]), _spell(hands[cut:])
    reading = _read(_fall(hands, cut), _bar(len(hands)), earlier["loss"] - recent["loss"])
    return {
        "reading": reading,
        "sentence": _SENTENCES[reading].format(recent["hands"], earlier["hands"]),
        "hands": len(hands),
        "recent": recent,
        "earlier": earlier,
    }


def _comparable(hands: Sequence[HandLosses]) -> list[HandLosses]:
    """Those under the rules most played lately. Other stakes would look like other play."""
    lately = Counter(hand.rules for hand in reversed(hands[-_RECENT:]))
    usual = max(lately, key=lately.__getitem__, default=None)
    return [hand for hand in hands if hand.rules == usual]


def _spell(hands: Sequence[HandLosses]) -> SpellShown:
    lost, choices = sum(sum(it.losses) for it in hands), sum(len(it.losses) for it in hands)
    return {"hands": len(hands), "loss": round(lost / choices, 4)}


def _fall(hands: Sequence[HandLosses], cut: int) -> float:
    """By how many standard errors the losses after the cut are smaller.

    The error is the spread that shuffling the hands would give. Cube roots keep one blunder from
    outweighing a habit.
    """
    count, costs = len(hands), [sum(map(cbrt, hand.losses)) for hand in hands]
    usual = sum(costs) / sum(len(hand.losses) for hand in hands)
    excess = [cost - usual * len(hand.losses) for cost, hand in zip(costs, hands, strict=True)]
    variance = sum(it * it for it in excess) / (count - 1) * cut * (count - cut) / count
    return sum(excess[:cut]) / sqrt(variance) if variance > 1e-12 else 0


def _bar(hands: int) -> float:
    """Every look is another chance of a false word, so it is above the usual 1.6.

    It is lowest when the spells are first full. Few hands mislead easily, and a long record has
    been looked at often, but also shows a change more sharply.
    """
    return _LOWEST_BAR * (1 + _STEEPNESS * abs(log(hands / (2 * _RECENT))))


def _read(fall: float, bar: float, less_lost: float) -> _Reading:
    """The sentence speaks of the losses themselves, so they must agree with their cube roots."""
    if fall > bar and less_lost > 0:
        return "better"
    return "worse" if -fall > bar + _FURTHER_FOR_WORSE and less_lost < 0 else "unclear"
