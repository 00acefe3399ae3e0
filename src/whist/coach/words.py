"""Verdicts in a card player's words. "You" is whoever held the cards."""

from collections.abc import Sequence

from whist.coach.verdict import Hindsight, Judgement
from whist.rules import Card, SeatView

WORTH_SAYING = 0.05


def loss_sentence(card: Card, loss: float) -> str:
    """A loss that is not sure is given as none: a figure would say more than is known."""
    if loss < WORTH_SAYING:
        return "It may cost little here, but the habit loses tricks."
    return f"The {card.label} gives up about {share_of_tricks(loss)} on average."


def hindsight_sentence(cost: int, best: Sequence[Card]) -> str:
    if not cost:
        return "With all cards seen, it cost nothing."
    return f"With all cards seen, it cost {_tricks(cost)}: {_one_of(best)} was best."


def verdict_sentence(view: SeatView, card: Card, known: Judgement, seen: Hindsight | None) -> str:
    if known.verdict == "forced":
        return _no_choice(view)
    if known.instead:
        cost = known.cost or loss_sentence(card, known.loss)
        was = "was better" if known.sure_loss >= WORTH_SAYING else "was the card to play"
        tip = f"{known.tip_name}." if known.tip else None
        # What is wrong with a plain error says it all.
        why = None if known.plain_error else known.reason or "It is judgement, not a tip."
        return " ".join(filter(None, (cost, f"The {known.instead.label} {was}.", tip, why)))
    if seen and seen.cost:
        return (
            f"The {card.label} was sound, but unlucky: as the cards lay, "
            f"{_one_of(seen.best)} would have saved {_tricks(seen.cost)}."
        )
    return f"The {card.label} was sound." + (f" {known.tip_name}." if known.tip else "")


def _no_choice(view: SeatView) -> str:
    legal, player = view.legal_cards, view.seat.label
    if len(view.hand) == 1:
        return f"It was {player}'s last card."
    if len(legal) == 1:
        return f"It was {player}'s only {legal[0].suit.singular}."
    return f"There was no real choice: {player}'s {legal[0].suit.label} were all equal."


def _tricks(count: int) -> str:
    return "a trick" if count == 1 else f"{count} tricks"


def share_of_tricks(loss: float) -> str:
    tenths = max(1, round(loss * 10))
    if tenths < 10:
        return "half a trick" if tenths == 5 else f"{tenths / 10} of a trick"
    return "a trick" if tenths == 10 else f"{tenths / 10:g} tricks"


def _one_of(cards: Sequence[Card]) -> str:
    """As in "the 9 or 4 of clubs". Of many cards, the lowest serves as an example."""
    if len(cards) > 2:
        return f"a card such as the {min(cards, key=lambda card: card.rank).label}"
    if len(cards) == 2 and cards[0].suit is cards[1].suit:
        return f"the {cards[0].rank.label} or {cards[1].label}"
    return " or ".join(f"the {card.label}" for card in cards)
