"""A deal that the solver would take many minutes over."""

from tests.coach.hands import deal_of
from whist import Hand

_HANDS = "AQT8642.KJ9753.. KJ9753..AQT8642. ..KJ9753.AQT8642 .AQT8642..KJ9753"


def freak_hand(cards):
    hand = Hand.start(deal_of(_HANDS, dealer="W", trump=None))
    while len(hand.plays) < cards:
        hand = hand.play(hand.legal_cards[0])
    return hand
