"""What a seat's cards were worth."""

from whist.games.classic.players.levels import player
from whist.rules import Deal, Hand, Seat


def par_tricks(deal: Deal, seat: Seat, level: str) -> int:
    """The tricks that the seat's side takes with Hard in it, and that level in the other three."""
    seat, hard, others = Seat(seat), player("hard"), player(level)
    hand = Hand.start(deal)
    while hand.turn:
        chooser = hard if hand.turn is seat else others
        hand = hand.play(chooser.choose(hand.view(hand.turn)).card)
    return hand.tricks_won[seat.side]
