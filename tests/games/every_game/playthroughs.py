"""A recorded game for each table. Stored hands and deal numbers rely on these never changing.

To record a new game's: python -m tests.games.every_game.playthroughs
"""

import hashlib
import json
from pathlib import Path
from random import Random

from tests.games.every_game.settings import TABLES, random_game

RECORDED = Path(__file__).parent / "recorded"


def playthrough(variant, players):
    game = variant.new_game(players=players)
    lines = [f"rules {json.dumps(game.rules.stored())}"]
    for before, number, states in random_game(game, Random(7)):
        hand, game = states[-1], before.record(states[-1])
        lines += [
            f"\nnumber {number}",
            f"deal {json.dumps(hand.deal.stored(), separators=(',', ':'))}",
            f"moves {' '.join(hand.history)}",
            f"choices {_digest([state.moves for state in states])}",
            f"timelines {_digest([hand.timeline(seat) for seat in (*hand.rules.seats, None)])}",
            f"line {json.dumps(game.sheet[-1].as_json(), separators=(',', ':'))}",
        ]
    return "\n".join([*lines, f"\nwinners {' '.join(game.winners)}\n"])


def _digest(value):
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:12]


if __name__ == "__main__":
    RECORDED.mkdir(exist_ok=True)
    for name, table in TABLES.items():
        if not (file := RECORDED / f"{name}.txt").exists():
            file.write_text(playthrough(*table), encoding="utf-8")
