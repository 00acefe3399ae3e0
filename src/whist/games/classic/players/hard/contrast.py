"""What really differs between two cards, found by playing both out in the same worlds."""

from whist.games.classic.hand import view_of
from whist.games.classic.players.evaluator import EVALUATOR
from whist.games.classic.players.reading import claim
from whist.games.reasons.claims import Claim
from whist.games.search import Appraisal, Gain
from whist.rules import Card, SeatView, Suit

WORLDS = 96

_LITTLE = 0.15
_LEAST_GAIN = 0.05
_STANDARD_ERRORS = 2.5
"""More than the usual two, since the largest of six differences flatters itself."""


def contrast(view: SeatView, card: Card, other: Card) -> list[Claim]:
    """Where the card most gains tricks over the other. Nothing, if no gain is clear."""
    return _where(view, card, other, EVALUATOR.worth(view_of(view), [card, other], WORLDS))


def comparison(view: SeatView, card: Card, other: Card) -> list[Claim]:
    """`contrast`; or failing that, whether the card gains in all, or the two come to the same."""
    worth = EVALUATOR.worth(view_of(view), [card, other], WORLDS)
    if found := _where(view, card, other, worth):
        return found
    name, in_all = named(view, other, beside=card), worth.gain(card, other)
    if _is_clear(in_all):
        return [claim("more-tricks", other=name)]
    return [claim("little-to-choose", other=name)] if abs(in_all.mean) < _LITTLE else []


def _is_clear(gain: Gain) -> bool:
    return gain.mean >= _LEAST_GAIN and gain.mean > _STANDARD_ERRORS * gain.stderr


def _where(view: SeatView, card: Card, other: Card, worth: Appraisal) -> list[Claim]:
    gains = {part: worth.parts[part].gain(card, other) for part in _telling(view, card, other)}
    clear = {part: gain.mean for part, gain in gains.items() if _is_clear(gain)}
    if not clear:
        return []
    part, name = max(clear, key=clear.__getitem__), named(view, other, beside=card)
    if not isinstance(part, Suit):
        return [claim(part, other=name)]
    id = "more-in-trumps" if part is view.trump else "more-in-suit"
    return [claim(id, suit=part, other=name)]


def _telling(view: SeatView, card: Card, other: Card) -> list[str]:
    """The parts of the evaluator's count that could be what a card is for."""
    suits = {held.suit for held in view.hand}
    if view.trick.cards and other.suit is view.trump is not card.suit:
        # A trump that is not spent on a ruff now is only counted under another head later.
        suits.discard(other.suit)
    return [*(suit for suit in Suit if suit in suits), "more-ruffs", "fewer-ruffs"]


def named(view: SeatView, card: Card, beside: Card) -> str:
    """A card that is still hidden, as far as it may be told."""
    suit = "trump" if card.suit is view.trump else card.suit.singular
    if card.suit is beside.suit:
        return f"a {'higher' if card > beside else 'lower'} {suit}"
    if not view.trick.cards:
        return f"leading a {suit}"
    return "spending a trump now" if card.suit is view.trump else f"discarding a {suit}"
