"""Easy: a beginner, who looks only at the trick on the table and remembers nothing."""

from whist.bots.decision import Decision, check_turn
from whist.bots.tips import TIPS
from whist.rules import Card, Rank, SeatView


class Easy:
    """Grabs every trick that it can, as soon as it can, and has no plan for the rest."""

    def choose(self, view: SeatView) -> Decision:
        check_turn(view)
        cards = sorted(view.legal_cards, key=lambda card: (card.suit is view.trump, card.rank))
        if len(view.hand) == 1:
            return _because(cards[0], "The last card.")
        if not view.trick.cards:
            return _lead(view, cards)
        return _follow(view, cards)


def _lead(view: SeatView, cards: list[Card]) -> Decision:
    plain = [card for card in cards if card.suit is not view.trump] or cards
    if plain[-1].rank >= Rank.QUEEN:
        return _because(plain[-1], "Leading a big card, in the hope that it wins.")
    return _because(plain[0], "Leading a small card, to see what happens.")


def _follow(view: SeatView, cards: list[Card]) -> Decision:
    trick = view.trick
    winners = [card for card in cards if trick.would_win(card)]
    if trick.winner is view.seat.partner and _looks_safe(view):
        reason = "Partner is winning the trick, so a small card will do."
        return _because(cards[0], reason, "leave-partners-winner")
    if not winners:
        return _because(cards[0], "No way to win this trick, so a small card goes.")
    if winners[0].suit is not trick.suit_led:
        return _because(winners[0], "Out of the suit, so a trump may take the trick.")
    if len(trick.cards) == 2:
        return _because(winners[0], "Just enough to beat the cards on the table.")
    if len(trick.cards) == 3:
        return _because(winners[0], "Last to play, so just enough to win.", "win-cheaply")
    return _because(winners[-1], "Playing high, to try to win the trick.")


def _looks_safe(view: SeatView) -> bool:
    best = view.trick.winning_card
    return len(view.trick.cards) == 3 or (best is not None and best.rank >= Rank.QUEEN)


def _because(card: Card, reason: str, tip: str | None = None) -> Decision:
    return Decision(card, TIPS[tip] if tip else None, reason, reason)
