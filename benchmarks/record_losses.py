"""Record what Easy's and Normal's choices lose: python -m benchmarks.record_losses GAME HANDS

Each level plays one seat of whole games, among Normal players and under the usual rules. The coach
judges its every choice. The losses go to `tests/coach/losses/GAME.json`, hand by hand, where
`benchmarks.improvement` and the tests draw on them.
"""

import argparse
import json
import time
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

from whist.coach.judge import judgement_of
from whist.games import GAMES, Hand, Seat, Variant

FOLDER = Path(__file__).parents[1] / "tests/coach/losses"
FIRST_DEAL = 8_400_000_000


def hands_of(variant: Variant, level: str, seat: Seat) -> Iterator[Hand]:
    game = variant.new_game()
    for number in count(FIRST_DEAL):
        if game.is_over or seat in game.out:
            game = variant.new_game()
        hand = game.start_hand(game.deal(number))
        while turn := hand.turn:
            decision = variant.player(level if turn == seat else "normal").choose(hand.view(turn))
            for move in (decision.move, *decision.then):
                hand = hand.play(move)
        game = game.record(hand)
        yield hand


def losses_of(variant: Variant, level: str) -> Iterator[list[float]]:
    """Of each hand in which there was a choice."""
    seat = variant.rules_type().seats[0]
    for hand in hands_of(variant, level, seat):
        judged = [judgement_of(hand, index) for index in hand.places_of(seat)]
        if losses := [it.loss or 0 for it in judged if it.grade != "forced"]:
            yield losses


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("hands", type=int)
    asked = parser.parse_args()
    recorded = {
        level: [*islice(losses_of(GAMES[asked.game], level), asked.hands)]
        for level in ("easy", "normal")
    }
    text = json.dumps(recorded, separators=(",", ":"))
    FOLDER.mkdir(exist_ok=True)
    (FOLDER / f"{asked.game}.json").write_text(text + "\n")
    print(f"{time.process_time() / asked.hands / 2:.2f} s of processor time a hand")


if __name__ == "__main__":
    main()
