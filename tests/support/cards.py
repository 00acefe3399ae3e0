"""Hands for property tests."""

from hypothesis import strategies as st

from whist import SEATS, Deal, Hand, Suit


def play_randomly(hand, chance, cards=52):
    while len(hand.plays) < cards:
        hand = hand.play(chance.choice(hand.legal_cards))
    return hand


@st.composite
def hands(draw, fewest=0, most=52):
    """A hand at any point of play, with a turned card, a named trump or none."""
    deal = Deal.from_number(draw(st.integers(0, 10**12)))
    if draw(st.booleans()):
        deal = deal.with_trump(draw(st.sampled_from([*Suit, None])))
    chance = draw(st.randoms(use_true_random=True))
    return play_randomly(Hand.start(deal), chance, draw(st.integers(fewest, most)))


def reshuffled(hand, seat, chance):
    """The same play, with the cards that a seat (or a spectator) cannot see dealt afresh."""
    hidden = [other for other in SEATS if other is not seat]
    dealt = {other: list(hand.deal[other]) for other in SEATS}
    view = hand.view(hidden[0])
    for _ in range(60):
        one, two = chance.sample(hidden, 2)
        first, second = (chance.choice(dealt[one]), chance.choice(dealt[two]))
        fixed = {*hand.plays, hand.deal.turned}
        if (
            {first, second} & fixed
            or first.suit in view.voids(two)
            or second.suit in view.voids(one)
        ):
            continue
        dealt[one][dealt[one].index(first)], dealt[two][dealt[two].index(second)] = second, first
    deal = hand.deal
    return Hand.start(Deal.from_hands(dealt, deal.dealer, deal.trump, deal.turned), hand.plays)
