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


def deal_of(diagram, dealer, trump):
    """North's, East's, South's and West's hands, each with dots between its suits."""
    hands = {
        seat: [
            suit + rank
            for suit, ranks in zip("SHDC", hand.split("."), strict=True)
            for rank in ranks
        ]
        for seat, hand in zip("NESW", diagram.split(), strict=True)
    }
    return Deal.from_hands(hands, dealer, trump)
