"""The groups that a game's puzzles are filed under: its tips, in the order of its guide."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from whist.coach.puzzles.puzzle import JUDGEMENT
from whist.games import named


class Group(NamedTuple):
    id: str
    name: str
    chapter: str | None = None
    advice: str | None = None


@cache
def groups_of(game: str) -> Mapping[str, Group]:
    variant = named(game)
    tips = [
        Group(id, entry.name or variant.tips[id], entry.group, entry.advice)
        for id, entry in variant.catalogue.items()
    ]
    return {it.id: it for it in (*tips, Group(JUDGEMENT, "A matter of judgement"))}
