"""What the coach says of Knock-out Whist."""

import pytest

from tests.games.every_game.review_claims import verdict_checked
from tests.games.knockout.positions import position

DOG = {"dogs": ["3"], "life_spent": True}
CASES = [
    (position("HA HK / D2 D3", "trump:S", chooser="1"), "You held no spades"),
    (position("H5 C2 / H6 C3 / HK", "H5 H6 knock", **DOG), "The king of hearts was sure to win"),
    (position("HA C2 / H6 C3 / CK", "HA H6 CK", **DOG), "The king of clubs could not beat the ace"),
    (position("H5 C2 / HK H3", "H5 H3"), "You had no trick yet, and the king of hearts would"),
    (
        position("HA H2 H3 H7 / S2 D2 D3 D4 / H4 H5 H6 H8", "HA D2"),
        "You had no trick yet, and passed up",
    ),
    (position("HA H2 C2 / HK H3 C3", "HA HK"), "The king of hearts could not win this trick"),
    (position("H2 H5 C2 / HK H3 C3", "H2 HK"), "The 3 of hearts was just as sure to win"),
    (position("HA C2 C4 / SA D3 C3 / S2 D4 C5", "HA SA S2"), "The 2 of spades could not win"),
]


@pytest.mark.parametrize(("hand", "said"), CASES)
def test_a_plain_error_is_named(hand, said):
    verdict = verdict_checked(hand)
    assert verdict.from_view.plain_error and verdict.sentence.startswith(said)


def test_a_dog_with_the_best_trump_may_wait():
    hand = position("H5 C2 / H6 C3 / SA", "H5 H6 knock", **DOG)
    assert not verdict_checked(hand).from_view.plain_error


def test_a_loss_is_told_in_games():
    verdict = verdict_checked(CASES[1][0])
    assert "wins in 100 games" in verdict.sentence and 0 < verdict.from_view.loss < 1
