"""A reason is a few claims. A claim is an id and its arguments, worded in a `sentences.toml`.

Tables store claims, so a sentence may be worded again, but it keeps its id and gains no argument.
"""

import tomllib
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files
from string import Formatter
from typing import NamedTuple

from whist.games.cards import Joker
from whist.rules import Card, Seat, Suit

Voice = Mapping[str, str]
"""How to speak of the player whose card it is."""

PLAYER: Voice = {"I": "I", "my": "my"}
HOLDER: Voice = {"I": "you", "my": "your"}

StoredClaim = tuple[str, dict[str, str]]
"""An id, and each argument that its sentence uses as its kind and its value: ``"card:SA"``."""


class _Text(str):
    """Any other argument: a number, some words, or the label of a game's own value."""

    @property
    def label(self) -> str:
        return self


_KINDS: dict[str, type] = {"card": Card, "joker": Joker, "suit": Suit, "seat": Seat, "text": _Text}
_KIND_OF = {kind: name for name, kind in _KINDS.items()}


class Claim(NamedTuple):
    id: str
    about: Mapping[str, object]
    wording: str
    is_open: bool
    """Whether the whole table may hear it while the hand is on: it names no hidden card."""

    def said(self, voice: Voice) -> str:
        sentence = self.wording.format(**voice, **self.about)
        return sentence[0].upper() + sentence[1:]

    def stored(self) -> StoredClaim:
        return self.id, {name: _stored(self.about[name]) for name in arguments_of(self.wording)}


@cache
def arguments_of(wording: str) -> tuple[str, ...]:
    fields = (field.partition(".")[0] for _, field, _, _ in Formatter().parse(wording) if field)
    return tuple(dict.fromkeys(name for name in fields if name not in PLAYER))


class Phrasebook:
    """The `sentences.toml` of some packages, each with an [open] and a [secret] table."""

    def __init__(self, *packages: str) -> None:
        self._open: dict[str, str] = {}
        self.wordings: dict[str, str] = {}
        for sentences in map(_sentences_of, packages):
            self._open |= sentences["open"]
            self.wordings |= sentences["secret"] | self._open

    def claim(self, id: str, /, **about: object) -> Claim:
        return Claim(id, about, self.wordings[id], id in self._open)

    def restored(self, stored: StoredClaim) -> Claim:
        id, about = stored
        return self.claim(id, **{name: _value_of(text) for name, text in about.items()})


@cache
def _sentences_of(package: str) -> dict[str, dict[str, str]]:
    return tomllib.loads((files(package) / "sentences.toml").read_text(encoding="utf-8"))


def _stored(value: object) -> str:
    kind = _KIND_OF.get(type(value))
    return f"{kind}:{value}" if kind else f"text:{getattr(value, 'label', value)}"


def _value_of(stored: str) -> object:
    kind, _, value = stored.partition(":")
    return _KINDS[kind](value)


def say(claims: Iterable[Claim], voice: Voice) -> str:
    """The open claims first, so that the whole reason begins with the part that all may hear."""
    return " ".join(each.said(voice) for each in sorted(claims, key=lambda c: not c.is_open))
