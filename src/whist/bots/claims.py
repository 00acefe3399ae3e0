"""A reason is a few claims. A claim is an id and its arguments, worded in `sentences.toml`."""

import tomllib
from collections.abc import Iterable, Mapping
from importlib.resources import files
from typing import NamedTuple

_SENTENCES = tomllib.loads((files("whist.bots") / "sentences.toml").read_text(encoding="utf-8"))
_OPEN: dict[str, str] = _SENTENCES["open"]
_SECRET: dict[str, str] = _SENTENCES["secret"]

Voice = Mapping[str, str]
"""How to speak of the player whose card it is."""

PLAYER: Voice = {"I": "I", "my": "my"}
HOLDER: Voice = {"I": "you", "my": "your"}


class Claim(NamedTuple):
    id: str
    about: Mapping[str, object]

    @property
    def is_open(self) -> bool:
        """Whether the whole table may hear it while the hand is on: it names no hidden card."""
        return self.id in _OPEN

    def said(self, voice: Voice) -> str:
        sentence = (_OPEN.get(self.id) or _SECRET[self.id]).format(**voice, **self.about)
        return sentence[0].upper() + sentence[1:]


def claim(id: str, /, **about: object) -> Claim:
    return Claim(id, about)


def say(claims: Iterable[Claim], voice: Voice) -> str:
    """The open claims first, so that the whole reason begins with the part that all may hear."""
    return " ".join(each.said(voice) for each in sorted(claims, key=lambda c: not c.is_open))
