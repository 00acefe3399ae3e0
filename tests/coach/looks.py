"""People made of recorded hands, who look at Progress after each one."""

import json
from collections.abc import Iterator
from pathlib import Path
from random import Random

from whist.coach import HandLosses, improvement
from whist.service.portable.progress import MOST_READ

FOLDER = Path(__file__).with_name("losses")
TUNING, REPORTING = 0, 1


def recorded(game: str, half: int) -> dict[str, list[HandLosses]]:
    """By level. Both played the same deals, so a half has the same ones of each."""
    by_level = json.loads((FOLDER / f"{game}.json").read_text())
    return {
        level: [*map(HandLosses, hands[half * len(hands) // 2 :][: len(hands) // 2])]
        for level, hands in by_level.items()
    }


def readings(hands: list[HandLosses], after: int = 0) -> Iterator[str]:
    for played in range(after + 1, len(hands) + 1):
        yield improvement(hands[:played][-MOST_READ:])["reading"]


def is_told(
    pool: dict[str, list[HandLosses]], chance: Random, earlier: int = 30, within: int = 30
) -> bool:
    """Someone who plays as Easy, and then as Normal, is told so within that many more hands."""
    hands = chance.choices(pool["easy"], k=earlier) + chance.choices(pool["normal"], k=within)
    return "better" in readings(hands, after=earlier)


def is_misled(pool: list[HandLosses], chance: Random, hands: int = 60) -> bool:
    """Someone who never changes is told at any look that they have, either way."""
    return not {"better", "worse"}.isdisjoint(readings(chance.choices(pool, k=hands)))
