"""The little that puzzles know of classic Whist alone."""

from whist.games import Move, View
from whist.games.classic import view as classic
from whist.rules import Card, SeatView, Suit

_FROM_WHO_OPENED = {
    "return-partners-suit",
    "stay-with-your-suit",
    "through-strength",
    "up-to-weakness",
}
"""The tips that choose a suit by who first led it."""


def seat_view(view: View) -> SeatView | None:
    return view.seat_view if isinstance(view, classic.View) else None


def tricks_behind(view: View, tip: str | None, answer: Move) -> list[int]:
    """The finished tricks without which an exercise in this tip could not be done."""
    seen = seat_view(view) if tip else None
    if seen and tip == "answer-the-peter":
        return _partners_call(seen)
    if seen and tip in _FROM_WHO_OPENED:
        return [at for at, it in enumerate(seen.tricks) if it.suit_led is Card(answer).suit][:1]
    return []


def _partners_call(view: SeatView) -> list[int]:
    """Partner's first two cards of any suit in which the higher came first."""
    cards = [dict(trick)[view.seat.partner] for trick in view.tricks]
    pairs = ([at for at, card in enumerate(cards) if card.suit is suit][:2] for suit in Suit)
    return [at for pair in pairs if pair and cards[pair[0]] > cards[pair[-1]] for at in pair]
