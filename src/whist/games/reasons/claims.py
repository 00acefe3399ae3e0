"""A reason is a few claims. A claim is an id and its arguments, worded in a `sentences.toml`."""

import tomllib
from collections.abc import Iterable, Mapping
from importlib.resources import files
from typing import NamedTuple

Voice = Mapping[str, str]
"""How to speak of the player whose card it is."""

PLAYER: Voice = {"I": "I", "my": "my"}
HOLDER: Voice = {"I": "you", "my": "your"}


class Claim(NamedTuple):
    id: str
    about: Mapping[str, object]
    wording: str
    is_open: bool
    """Whether the whole table may hear it while the hand is on: it names no hidden card."""

    def said(self, voice: Voice) -> str:
        sentence = self.wording.format(**voice, **self.about)
        return sentence[0].upper() + sentence[1:]


class Phrasebook:
    """The `sentences.toml` of some packages, each with an [open] and a [secret] table."""

    def __init__(self, *packages: str) -> None:
        self._open: dict[str, str] = {}
        self._secret: dict[str, str] = {}
        for package in packages:
            text = (files(package) / "sentences.toml").read_text(encoding="utf-8")
            sentences = tomllib.loads(text)
            self._open |= sentences["open"]
            self._secret |= sentences["secret"]

    def claim(self, id: str, /, **about: object) -> Claim:
        return Claim(id, about, self._open.get(id) or self._secret[id], id in self._open)


def say(claims: Iterable[Claim], voice: Voice) -> str:
    """The open claims first, so that the whole reason begins with the part that all may hear."""
    return " ".join(each.said(voice) for each in sorted(claims, key=lambda c: not c.is_open))
