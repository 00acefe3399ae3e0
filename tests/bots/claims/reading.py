"""Read a reason back into the sentences of sentences.toml, and the things that they name."""

import re
import tomllib
from functools import cache
from importlib.resources import files
from string import Formatter
from typing import NamedTuple

from whist.rules import PACK, SEATS, Rank, Suit

_FILE = tomllib.loads(files("whist.games.classic").joinpath("sentences.toml").read_text("utf-8"))
TEMPLATES = _FILE["open"] | _FILE["secret"]
SECRET = set(_FILE["secret"])

_SUITS = {suit.label: suit for suit in Suit}
_ONE_OF_A_SUIT = {suit.singular: suit for suit in Suit}
_RANKS = {rank.label: rank for rank in Rank}
_CARDS = {card.label: card for card in PACK}
_SEATS = {seat.label: seat for seat in SEATS}


class UnknownSentence(AssertionError):
    pass


class Sentence(NamedTuple):
    id: str
    text: str
    named: dict
    """By the template's field, less its ".label", such as "seat" or "card.rank"."""


VOICES = {"I": {"I": "I", "my": "my"}, "you": {"I": "you", "my": "your"}}


def read(text, speaker):
    return [_recognise(sentence, speaker) for sentence in re.split(r"(?<=\.) ", text)]


@cache
def _recognise(text, speaker):
    for name, (pattern, fields) in _patterns(speaker).items():
        if text[:1].isupper() and (match := pattern.fullmatch(text)):
            named = {}
            for field, words in zip(fields, match.groups(), strict=True):
                value = _meanings(field).get(words) or _meanings(field).get(words.lower(), words)
                if named.setdefault(re.sub(r"\.(label|singular)$", "", field), value) != value:
                    raise UnknownSentence(f"{text!r} names two things as {field}")
            return Sentence(name, text, named)
    raise UnknownSentence(f"{text!r} is not a known sentence, as {speaker} would say it")


@cache
def _patterns(speaker):
    voice, patterns = VOICES[speaker], {}
    for name, template in TEMPLATES.items():
        pattern, fields = "", []
        for words, field, _, _ in Formatter().parse(template):
            pattern += re.escape(words)
            if field in voice:
                pattern += voice[field]
            elif field:
                pattern += f"({'|'.join(_meanings(field)) or '.+'})"
                fields.append(field)
        patterns[name] = re.compile(pattern, re.IGNORECASE), fields
    return patterns


def _meanings(field):
    """The words that may fill a field, with what each means. Free text has none."""
    if field.endswith(".singular"):
        return _ONE_OF_A_SUIT
    if field.endswith(".rank.label"):
        return _RANKS
    if field in ("suit.label", "kept.label") or field.endswith(".suit.label"):
        return _SUITS
    if field == "seat.label":
        return _SEATS
    return _CARDS if field.endswith(".label") else {}
