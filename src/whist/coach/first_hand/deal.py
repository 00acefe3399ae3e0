"""The lesson's cards, and how the other three play them. No computer player has a say."""

from whist.rules import Card, Deal, Hand, Seat

LEARNER = Seat.SOUTH

# South's two top trumps outlast the guided tricks, so that every way of going on wins the hand.
DEAL = Deal.from_hands(
    {
        seat: cards.split()
        for seat, cards in {
            "N": "S9 S2 HQ H8 H5 H3 DA D9 D7 D4 C7 C3 C2",
            "E": "SJ ST S6 HT H9 H6 DJ DT D5 CJ C9 C8 C6",
            "S": "SA S8 S7 S5 S3 HA HK H2 DK D6 D3 CK C4",
            "W": "SK SQ S4 HJ H7 H4 DQ D8 D2 CA CQ CT C5",
        }.items()
    },
    dealer="E",
    trump="H",
    turned="H9",
)

# Each seat's cards for the guided tricks, in order.
_SCRIPTED = {
    Seat.WEST: "S4 SQ C5 CQ CA SK D2 D8",
    Seat.NORTH: "S2 S9 C2 C3 C7 H3 DA D4",
    Seat.EAST: "S6 ST CJ C6 C8 SJ D5 DT",
}


def others_play(hand: Hand) -> Hand:
    """The hand at the learner's next turn, or at its end."""
    while hand.turn and hand.turn is not LEARNER:
        scripted = _SCRIPTED[hand.turn].split()[len(hand.tricks) :]
        hand = hand.play(scripted[0] if scripted else _plain_card(hand))
    return hand


def _plain_card(hand: Hand) -> Card:
    """Lead high, win cheaply, and leave partner's trick alone: play that a beginner can follow."""
    trick = hand.trick
    if not trick.cards:
        return max(hand.legal_cards, key=lambda card: (card.suit is not hand.trump, card.rank))
    winning = (
        [] if trick.winner is trick.turn.partner else filter(trick.would_win, hand.legal_cards)
    )
    choices = list(winning) or hand.legal_cards
    return min(choices, key=lambda card: (card.suit is hand.trump, card.rank))
