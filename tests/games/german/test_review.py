"""What the coach says of German Whist."""

import pytest

from tests.games.every_game.review_claims import verdict_checked
from tests.games.german.meanings import Play
from tests.games.german.sample import at_random
from whist import Rank


def first(is_error):
    """A hand whose last card is one."""
    hands = (hand for number in range(50) for hand in at_random(number) if hand.stock)
    plays = (Play(hand, card) for hand in hands for card in hand.moves)
    return next(p.hand.play(p.card) for p in plays if is_error(p))


def is_for_nothing(p):
    return p.card.rank is Rank.ACE and p.prize.suit is not p.trump and p.prize.rank < Rank.FIVE


def lets_a_trump_go(p):
    is_good = p.prize.suit is p.trump is not p.led and p.prize.rank > Rank.TEN
    return is_good and not (p.wins or p.is_void) and any(c.rank < Rank.KING for c in p.winners)


@pytest.mark.parametrize(
    ("is_error", "said"),
    [
        (lambda p: p.leads and is_for_nothing(p), "This trick scored nothing"),
        (lambda p: p.wins and p.losers and is_for_nothing(p), "was not worth winning"),
        (lets_a_trump_go, "was a trump, and the"),
    ],
)
def test_a_prize_that_is_misjudged_is_a_plain_error(is_error, said):
    known = verdict_checked(first(is_error)).from_view
    assert known.plain_error and said in known.cost


def test_in_the_last_tricks_the_loss_is_exact_and_nothing_else_is_a_fault():
    faults = 0
    for hand in (it for number in range(6) for it in [*at_random(number)][-11:-3]):
        play = Play(hand, hand.moves[0])
        most = max(map(play.takes, hand.moves))
        for card in hand.moves:
            verdict, lost = verdict_checked(hand.play(card)), most - play.takes(card)
            known = verdict.from_view
            assert (known.loss, known.stderr, bool(known.instead)) == (lost, 0, lost > 0)
            assert "on average" not in verdict.sentence.lower()
            faults += lost > 0
    assert faults > 10
