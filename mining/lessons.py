"""The first puzzles that anyone is set: the first tips, each as a teacher would lay it out."""

from collections.abc import Sequence
from itertools import chain, zip_longest

from whist import Card, Rank, SeatView
from whist.bots import advice, tips_for
from whist.coach.puzzles.knowledge import telling_tricks
from whist.coach.puzzles.position import Losses, Position
from whist.coach.puzzles.record import FIRST_LESSONS

Mined = tuple[Position, Losses]

_TIPS = (
    "win-cheaply",
    "third-hand-high",
    "leave-partners-winner",
    "follow-suit",
    "ruff-low",
    "second-hand-low",
    "cover-an-honour",
    "over-ruff",
    "waste-no-trump",
)
_FEWEST_CARDS = 6
_MOST_ANSWERS = 2


def first_lessons(mined: Sequence[Mined]) -> list[Mined]:
    """The tips take turns, each with its plainest position first."""
    by_tip: dict[str | None, list[Mined]] = {}
    for each in sorted(mined, key=_clutter):
        by_tip.setdefault(_tip_shown(*each), []).append(each)
    in_turn = chain.from_iterable(zip_longest(*(by_tip.get(tip, []) for tip in _TIPS)))
    return list(filter(None, in_turn))[:FIRST_LESSONS]


def is_from_a_weak_suit(view: SeatView, card: Card) -> bool:
    """Whether another side suit is held, and this one has no honour."""
    has_another = any(other.suit not in (card.suit, view.trump) for other in view.hand)
    return has_another and max(it.rank for it in view.hand if it.suit is card.suit) < Rank.JACK


def _answers(losses: Losses) -> list[Card]:
    return [card for card, loss in losses.items() if not loss]


def _tip_shown(position: Position, losses: Losses) -> str | None:
    """The tip that a club player would solve it by, if it has trumps and nothing to remember."""
    view, answers = position.view, _answers(losses)
    if not view.trump or len(view.hand) < _FEWEST_CARDS or len(answers) > _MOST_ANSWERS:
        return None
    usual = advice(view)[0]
    if not usual.tip or usual.card not in answers or telling_tricks(view):
        return None
    is_shared = any(usual.tip in tips_for(view, card) for card in losses if card not in answers)
    return None if is_shared else usual.tip.id


def _clutter(mined: Mined) -> tuple[int, ...]:
    """Others' cards that are not of the suit led, several right cards, and tricks gone by."""
    view = mined[0].view
    strays = sum(card.suit is not view.trick.suit_led for card in view.trick.cards)
    return strays, len(_answers(mined[1])), len(view.tricks)
