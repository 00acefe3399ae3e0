"""Verdicts in a card player's words. "You" is whoever held the cards."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from whist.coach.verdict import Hindsight, Judgement
from whist.games import Move, View
from whist.games.cards import card_of
from whist.games.moves import choice_of, kind_of
from whist.games.registry import played_under
from whist.rules import Card, Suit

WORTH_SAYING = 0.05
"""In tricks."""


def share_of_tricks(loss: float) -> str:
    tenths = max(1, round(loss * 10))
    if tenths < 10:
        return "half a trick" if tenths == 5 else f"{tenths / 10} of a trick"
    return "a trick" if tenths == 10 else f"{tenths / 10:g} tricks"


def _points(loss: float) -> str:
    whole = round(loss)
    return "half a point" if loss < 0.75 else "a point" if whole == 1 else f"{whole} points"


def _wins(loss: float) -> str:
    wins = round(100 * loss)
    return "one win in 100 games" if wins == 1 else f"{wins} wins in 100 games"


class _Unit(NamedTuple):
    amount: Callable[[float], str]
    worth_saying: float


_UNITS = {
    "tricks": _Unit(share_of_tricks, WORTH_SAYING),
    "points": _Unit(_points, 0.3),
    "games": _Unit(_wins, 0.01),
}


def loss_sentence(move: Move, loss: float, unit: str = "tricks") -> str:
    """A loss that is not sure is given as none: a figure would say more than is known."""
    amount, worth_saying = _UNITS[unit]
    if loss < worth_saying:
        return f"It may cost little here, but the habit loses {unit}."
    return f"{_subject(move)} gives up about {amount(loss)} on average."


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
        was = "better" if is_sure else "the card to play" if card_of(move) else "called for"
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
        hinted = _subject(known.hinted).lower()
        return f"{_subject(move)} was sound: about as good as Hint's choice, {hinted}."
    return f"{_subject(move)} was sound." + (f" {known.tip_name}." if known.tip else "")


def _subject(move: Move) -> str:
    """As a sentence begins: "The king of hearts", "A bid of 3", "Naming spades", "A pass"."""
    kind, choice = kind_of(move), choice_of(move)
    if card := card_of(move):
        return f"The {card.label}"
    if card := card_of(choice):
        return f"The {kind} of the {card.label}"
    if choice[:1].isdigit():
        return f"A {kind} of {choice.replace('-', ' ').replace('notrump', 'no trump')}"
    if choice:
        return f"Naming {Suit(choice).label if len(choice) == 1 else choice}"
    return f"A {kind}"


def _no_choice(view: View) -> str:
    card = card_of(view.moves[0])
    if card and len(view.hand) == 1:
        return "It was your last card."
    if not card or not (suit := view.ranking.suit_of(card)):
        return "There was no other choice."
    if len(view.moves) == 1:
        return f"It was your only {suit.singular}."
    return f"There was no real choice: your {suit.label} were all equal."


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
