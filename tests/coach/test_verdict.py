import json

import pytest

from tests.coach.verdicts import verdict
from whist.coach import Verdict, key_moments


@pytest.mark.parametrize(
    ("finding", "cost", "called"),
    [
        ("sound", 0, "sound"),
        ("sound", 2, "unlucky"),
        ("mistake", 0, "mistake"),
        ("mistake", 1, "mistake"),
        ("forced", 0, "forced"),
    ],
)
def test_only_a_sound_card_that_cost_is_unlucky(finding, cost, called):
    data = verdict(5, finding, cost=cost).as_json()
    assert (data["verdict"], data["from_view"]["verdict"], data["trick"]) == (called, finding, 2)


@pytest.mark.parametrize("finding", ["sound", "mistake"])
def test_a_stored_verdict_comes_back_whole(finding):
    original = verdict(9, finding, loss=0.6, cost=1, tip="ruff-low")
    assert repr(Verdict.from_json(json.loads(json.dumps(original.as_json())))) == repr(original)


def test_key_moments_are_the_worst_mistakes_and_then_the_worst_luck():
    cards = [
        verdict(0, cost=1),
        verdict(4, "mistake", loss=0.3, cost=2),
        verdict(8, loss=0.2),
        verdict(12, cost=3),
        verdict(16, "mistake", loss=0.9),
        verdict(20, "forced"),
    ]
    assert [moment.index for moment in key_moments(cards)] == [16, 4, 12]
    assert key_moments([cards[2], cards[5]]) == []
