"""The hands of the learning pages. Each is stored with its timeline, which the page draws.

After changing a deal or its moves: python -m tests.web.lessons
"""

import json

from whist.games.registry import GAMES
from whist.web.page import STATIC


def file_of(game):
    return STATIC / "games" / game / "example.json"


def stored(game):
    return json.loads(file_of(game).read_text("utf-8"))


def played(game, example):
    variant = GAMES[game]
    rules = variant.new_game(**example.get("rules", {})).rules
    return variant.start_hand(rules, example["deal"], example["moves"].split())


def told(game, example):
    """The example with its timeline as the rules tell it, as far as it is shown."""
    hand, you = played(game, example), example["you"]
    if "scenes" in example:
        hand = hand.rewind(example["scenes"][-1]["after"])
    parts = {"timeline": hand.timeline(you)}
    if "tries" in example:
        known = len(hand.steps)
        parts["tries"] = {card: hand.play(card).timeline(you)[known:] for card in hand.moves}
    if "tricks" in example:
        parts["tricks"] = [told(game, trick) for trick in example["tricks"]]
        parts["exercise"] = told(game, example["exercise"])
    return json.loads(json.dumps(example | parts))


if __name__ == "__main__":
    for name in GAMES:
        file_of(name).write_text(json.dumps(told(name, stored(name))), encoding="utf-8")
