import json

import pytest

from whist.bots import TIPS, advice, player, tips_as_json


@pytest.mark.parametrize("tip", TIPS.values(), ids=TIPS)
def test_each_example_is_a_real_position_in_which_normal_or_hard_plays_the_tip(tip):
    view, card = tip.example.view, tip.example.card
    assert len(view.legal_cards) > 1
    assert any(player(level).choose(view).card is card for level in ("normal", "hard"))
    assert (card, tip) in [(each.card, each.tip) for each in advice(view)]


def test_the_catalogue_is_plain_data():
    tips = {tip["id"]: tip for tip in json.loads(json.dumps(tips_as_json()))}
    assert list(tips) == list(TIPS)
    example = tips["over-ruff"]["example"]
    assert example["tricks"] == [{"leader": "N", "cards": ["DA", "DJ", "DT", "D4"], "winner": "N"}]
    assert example["trick"] == {"leader": "N", "cards": ["DK", "C3"]}
    told = [step.get("move", step["type"]) for step in example["timeline"]]
    assert told == ["dealt", "DA", "DJ", "DT", "D4", "won", "DK", "C3"]
    assert set(example["timeline"][0]["gains"]) == {*example["hand"], "DT"}
