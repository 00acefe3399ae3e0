"""Verdicts in a card player's words. "You" is whoever held the cards."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from whist.coach.verdict import Hindsight, Judgement
from whist.games import Move, View
from whist.games.cards import Joker, card_of
from whist.games.moves import in_words
from whist.games.registry import played_under
from whist.rules import Card

WORTH_SAYING = 0.05
"""In tricks."""


def share_of_tricks(loss: float) -> str:
    tenths = max(1, round(loss * 10))
    if tenths < 10:
        return "half a trick" if tenths == 5 else f"{tenths / 10} of a trick"
    return "a trick" if tenths == 10 else f"{tenths / 10:g} tricks"


def _points(loss: float) -> str:
    if loss < 0.75:
        return "a third of a point" if loss < 0.42 else "half a point"
    return "a point" if round(loss) == 1 else f"{round(loss)} points"


def _wins(loss: float) -> str:
    wins = round(100 * loss)
    return "one win in 100 games" if wins == 1 else f"{wins} wins in 100 games"


class _Unit(NamedTuple):
    amount: Callable[[float], str]
    worth_saying: float
    decimals: int = 2


_UNITS = {
    "tricks": _Unit(share_of_tricks, WORTH_SAYING),
    "points": _Unit(_points, 0.3),
    "games": _Unit(_wins, 0.01, decimals=4),
}


def as_reported(loss: float, unit: str) -> float:
    return round(loss, _UNITS[unit].decimals)


def loss_sentence(move: Move, loss: float, unit: str = "tricks", *, is_exact: bool = False) -> str:
    """A loss that is not sure is given as none: a figure would say more than is known."""
    amount, worth_saying, _ = _UNITS[unit]
    if is_exact:
        return f"Both hands were known, and {in_words(move)} gives up {amount(loss)}."
    if loss < worth_saying:
        return f"It may cost little here, but the habit loses {unit}."
    return f"{_subject(move)} gives up about {amount(loss)} on average."


def doubt_sentence(move: Move, hinted: Move) -> str:
    """For a move that may be much worse than Hint's, and so is neither faulted nor praised."""
    return f"Hint would choose {in_words(hinted)}, but there is no sure fault in {in_words(move)}."


def hindsight_sentence(cost: int, best: Sequence[Move]) -> str:
    if not cost:
        return "With all cards seen, it cost nothing."
    return f"With all cards seen, it cost {_tricks(cost)}: {_one_of(best)} was best."


def verdict_sentence(view: View, move: Move, known: Judgement, seen: Hindsight | None) -> str:
    if known.verdict == "forced":
        return _no_choice(view)
    if known.instead:
        unit = played_under(view.rules).unit
        cost = known.cost or loss_sentence(move, known.loss, unit)
        is_sure = not known.plain_error or known.sure_loss >= _UNITS[unit].worth_saying
        are_cards = card_of(move) and card_of(known.instead)
        was = "better" if is_sure else "the card to play" if are_cards else "called for"
        tip = f"{known.tip_name}." if known.tip else None
        # What is wrong with a plain error says it all.
        why = None if known.plain_error else known.reason or "It is judgement, not a tip."
        return " ".join(filter(None, (cost, f"{_subject(known.instead)} was {was}.", tip, why)))
    if seen and seen.cost:
        return (
            f"{_subject(move)} was sound, but unlucky: as the cards lay, "
            f"{_one_of(seen.best)} would have saved {_tricks(seen.cost)}."
        )
    if known.hinted:
        hinted = in_words(known.hinted)
        return f"{_subject(move)} was sound: about as good as Hint's choice, {hinted}."
    if known.reason and not known.tip:
        return known.reason
    return f"{_subject(move)} was sound." + (f" {known.tip_name}." if known.tip else "")


def _subject(move: Move) -> str:
    words = in_words(move)
    return words[0].upper() + words[1:]


def _no_choice(view: View) -> str:
    card = card_of(view.moves[0])
    if card and len(view.hand) == 1:
        return "It was your last card."
    if not card:
        return "There was no other choice."
    suit = view.ranking.suit_of(card)
    if suit is None and len(view.moves) < len(view.hand):
        return "At no trump, a joker had to go at the first chance."
    # A joker is a trump, but no spade.
    has_joker = any(move in [*Joker] for move in view.moves)
    kind = "joker" if suit is None else "trump" if has_joker else suit.singular
    if len(view.moves) == 1:
        return f"It was your only {kind}."
    return f"There was no real choice: your {kind}s were all equal."


def _tricks(count: int) -> str:
    return "a trick" if count == 1 else f"{count} tricks"


def _one_of(moves: Sequence[Move]) -> str:
    """As in "the 9 or 4 of clubs". Of many cards, the lowest serves as an example."""
    cards = [*map(Card, moves)]
    if len(cards) > 2:
        return f"a card such as the {min(cards, key=lambda card: card.rank).label}"
    if len(cards) == 2 and cards[0].suit is cards[1].suit:
        return f"the {cards[0].rank.label} or {cards[1].label}"
    return " or ".join(f"the {card.label}" for card in cards)


def amount_of(loss: float, unit: str) -> str:
    """As in "half a trick", or "3 points"."""
    return _UNITS[unit].amount(loss)
