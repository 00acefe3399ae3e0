"""A reason is a few claims. A claim is an id and its arguments, worded in `sentences.toml`."""

import tomllib
from collections.abc import Iterable, Mapping
from importlib.resources import files
from typing import NamedTuple

from whist.rules import Seat

_SENTENCES = tomllib.loads((files("whist.bots") / "sentences.toml").read_text(encoding="utf-8"))
_OPEN: dict[str, str] = _SENTENCES["open"]
_SECRET: dict[str, str] = _SENTENCES["secret"]

Voice = Mapping[str, str]
"""How to speak of the player whose card it is."""

PLAYER: Voice = {"I": "I", "me": "me", "my": "my", "have": "have", "s": ""}
HOLDER: Voice = {"I": "you", "me": "you", "my": "your", "have": "have", "s": ""}


def onlooker(seat: Seat) -> Voice:
    return {"I": seat.label, "me": seat.label, "my": f"{seat.label}'s", "have": "has", "s": "s"}


class Claim(NamedTuple):
    id: str
    about: Mapping[str, object]

    @property
    def is_open(self) -> bool:
        """Whether the whole table may hear it while the hand is on: it names no hidden card."""
        return self.id in _OPEN

    def said(self, voice: Voice) -> str:
        sentence = (_OPEN.get(self.id) or _SECRET[self.id]).format(**voice, **self.about)
        if voice["s"]:
            sentence = _named_once(sentence, voice["I"])
        return sentence[0].upper() + sentence[1:]


def _named_once(sentence: str, name: str) -> str:
    """Not "South keeps South's trumps", but "South keeps their trumps"."""
    before, named, after = sentence.partition(f"{name} ")
    return before + named + after.replace(f"{name}'s", "their")


def claim(id: str, /, **about: object) -> Claim:
    return Claim(id, about)


def say(claims: Iterable[Claim], voice: Voice) -> str:
    """The open claims first, so that the whole reason begins with the part that all may hear."""
    return " ".join(each.said(voice) for each in sorted(claims, key=lambda c: not c.is_open))
