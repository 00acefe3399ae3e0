"""Play by the classic tips. Normal takes the first piece of advice; Hint and the coach, any."""

from collections.abc import Iterator

from whist.bots.classic.following import following
from whist.bots.classic.leading import leading
from whist.bots.classic.reading import Reading
from whist.bots.classic.suggestion import Suggestion, holding
from whist.bots.classic.void import when_void
from whist.bots.decision import Decision, check_turn
from whist.bots.tips import TIPS
from whist.rules import SeatView

__all__ = ["advice", "first_advice"]


def advice(view: SeatView, *, to_holder: bool = False) -> tuple[Decision, ...]:
    """Every legal card that a tip explains, once for each such tip, Normal's choice first.

    There is always at least one. With `to_holder`, each `detail` speaks to whoever holds the cards.
    """
    found: dict[tuple[str, str], Suggestion] = {}
    for suggestion in _suggestions(view):
        found.setdefault((suggestion.card, suggestion.tip), suggestion)
    return tuple(_decision(view, suggestion, to_holder) for suggestion in found.values())


def first_advice(view: SeatView, *, to_holder: bool = False) -> Decision:
    """``advice(view)[0]``, without working out the rest."""
    return _decision(view, next(_suggestions(view)), to_holder)


def _suggestions(view: SeatView) -> Iterator[Suggestion]:
    check_turn(view)
    table = Reading(view)
    if not view.trick.cards:
        return leading(table)
    if view.legal_cards[0].suit is view.trick.suit_led:
        return following(table)
    return when_void(table)


def _decision(view: SeatView, suggestion: Suggestion, to_holder: bool) -> Decision:
    card, tip, reason, secret = suggestion
    if len(view.hand) == 1:
        return Decision(card, TIPS[tip], "The last card.", "The last card.")
    holder = "You hold" if to_holder else f"{view.seat.label} held"
    held = f"{holder} {holding(view.hand, card.suit)} in {card.suit.label}."
    # "Following suit" is all that others may be told; the holder is given the real cause.
    needless = to_holder and tip == "follow-suit" and secret
    said = (secret, held) if needless else (reason, secret, held)
    return Decision(card, TIPS[tip], reason, " ".join(filter(None, said)))
