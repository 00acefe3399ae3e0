import pytest

from tests.coach.hands import random_hand
from whist import Card, Seat
from whist.coach import Hindsight, Judgement
from whist.coach.classic import seen
from whist.coach.words import hindsight_sentence, verdict_sentence


@pytest.mark.parametrize(
    ("cost", "best", "said"),
    [
        (0, "SA", "it cost nothing."),
        (1, "HK", "it cost a trick: the king of hearts was best."),
        (2, "C9 C4", "it cost 2 tricks: the 9 or 4 of clubs was best."),
        (1, "SA C4", "it cost a trick: the ace of spades or the 4 of clubs was best."),
        (1, "SA D3 C4", "it cost a trick: a card such as the 3 of diamonds was best."),
    ],
)
def test_what_a_card_cost(cost, best, said):
    assert hindsight_sentence(cost, list(map(Card, best.split()))) == f"With all cards seen, {said}"


@pytest.mark.parametrize(
    ("loss", "said"),
    [(0.31, "0.3 of a trick"), (0.52, "half a trick"), (0.97, "a trick"), (2.0, "2 tricks")],
)
def test_a_mistake_that_no_tip_covers_is_called_judgement(loss, said):
    view = seen(random_hand(1, 0).view(Seat.SOUTH))
    card, known = view.hand[0], Judgement("mistake", loss, better=Card.HK)
    assert verdict_sentence(view, card, known, Hindsight(0, (), "")) == (
        f"The {card.label} gives up about {said} on average. "
        "The king of hearts was better. It is judgement, not a tip."
    )
