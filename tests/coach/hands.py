"""Hands for the coach's tests."""

import random

from whist import Deal, Hand


def random_hand(number, cards=52, trump="turned"):
    """That deal, with so many legal cards played at random."""
    deal = Deal.from_number(number)
    hand, rng = (
        Hand.start(deal if trump == "turned" else deal.with_trump(trump)),
        random.Random(number),
    )
    for _ in range(cards):
        hand = hand.play(rng.choice(hand.legal_cards))
    return hand
