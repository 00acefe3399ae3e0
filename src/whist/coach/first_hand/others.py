"""How the others move. No computer player has a say, so the guide's words stay true."""

from whist.coach.first_hand.script import Script
from whist.games import AnyCard, Hand, Seat, side_of


def others_move(script: Script, hand: Hand) -> Hand:
    """The hand at the learner's next turn, or at its end."""
    while (seat := hand.turn) and seat != script.learner:
        scripted = script.others[seat].split()[len(hand.places_of(seat)) :]
        hand = hand.play(scripted[0] if scripted else _plain_card(hand, seat))
    return hand


def _plain_card(hand: Hand, seat: Seat) -> AnyCard:
    """Lead high, win cheaply, and leave partner's trick alone: play that a beginner can follow."""
    trick, ranking = hand.trick, hand.trick.ranking
    cards = trick.legal_cards(hand.held(seat))
    if trick.best is None:
        return max(cards, key=lambda it: (ranking.suit_of(it) is not hand.trump, ranking.power(it)))
    is_partners = side_of(trick.best[0]) == side_of(seat)
    winning = [] if is_partners else [*filter(trick.would_win, cards)]
    return min(winning or cards, key=ranking.worth)
