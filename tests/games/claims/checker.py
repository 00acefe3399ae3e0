"""Read a reason back into its sentences, and check each against the cards.

A meaning takes a `Play`, and by name any of its sentence's fields. A field that it does not take
must be the play's attribute of that name, such as `card`, `suit`, `best`, `led` or `trump`.
"""

import re
import tomllib
from importlib.resources import files
from inspect import signature
from string import Formatter

from tests.games.claims import shared
from whist.games import PACK_WITH_JOKERS
from whist.rules import Card, Rank, Suit

VOICES = {"I": {"I": "I", "my": "my"}, "you": {"I": "you", "my": "your"}}
THINGS = {
    **{thing.label: thing for thing in (*PACK_WITH_JOKERS, *Suit, *Rank)},
    **{suit.singular: suit for suit in Suit},
}
A_CARD = re.compile(
    r"\b(?:(?:big|little) joker|(?:\d+|jack|queen|king|ace) of (?:spade|heart|diamond|club)s"
    r"|(?<=[Tt]he )(?:[2-9]|10|jack|queen|king|ace))\b"
)


class Checker:
    def __init__(self, package=None, meanings=None):
        self.templates, self.secret = {}, set()
        for name in filter(None, ("whist.games.reasons", package)):
            book = tomllib.loads(files(name).joinpath("sentences.toml").read_text("utf-8"))
            self.templates |= book["open"] | book["secret"]
            self.secret |= set(book["secret"])
        self.meanings = shared.MEANINGS | (meanings or {})
        assert set(self.meanings) == set(self.templates), set(self.meanings) ^ set(self.templates)
        self._patterns = {
            speaker: {id: _pattern(words, voice) for id, words in self.templates.items()}
            for speaker, voice in VOICES.items()
        }
        self.met = set()
        """The ids of the sentences that have been found true so far."""

    def true_ids(self, play, text, speaker="I"):
        """For each sentence of the text, its id; or None if it is false or unknown."""
        ids = [self._true_id(play, each, speaker) for each in re.split(r"(?<=\.) (?=[A-Z])", text)]
        self.met.update(filter(None, ids))
        return ids

    def faults(self, play, decision):
        """All that is wrong with a decision's three texts."""
        texts = [(decision.reason, "I"), (decision.detail, "I"), (decision.advice, "you")]
        ids = [self.true_ids(play, *text) for text in texts]
        found = {
            "a false or unknown sentence": any(None in each for each in ids),
            "a secret in the open reason": self.secret.intersection(ids[0]),
            "a hidden card in the open reason": _hidden_cards(play, decision.reason),
            "a motive for a forced card": (
                play.card and len(play.hand.moves) == 1 and ids[0][0] not in FORCED
            ),
        }
        return [
            f"{fault}: {decision.detail!r}\n  {play}" for fault, is_so in found.items() if is_so
        ]

    def _true_id(self, play, sentence, speaker):
        for id, (pattern, fields) in self._patterns[speaker].items():
            match = pattern.fullmatch(sentence)
            if match and self._holds(id, play, zip(fields, match.groups(), strict=True)):
                return id
        return None

    def _holds(self, id, play, named):
        wanted, arguments = signature(self.meanings[id]).parameters, {}
        for field, words in named:
            name, *parts = field.split(".")
            if name in wanted:
                thing = THINGS.get(words.lower(), words) if parts else _plain(words)
                if arguments.setdefault(name, thing) != thing:
                    return False
            elif not _is_called(getattr(play, name), parts, words):
                return False
        return bool(self.meanings[id](play, **arguments))


FORCED = ("last-card", "only-card", "joker-must-go")


def _pattern(template, voice):
    pattern, fields = "", []
    for words, field, _, _ in Formatter().parse(template):
        pattern += re.escape(words) + (voice.get(field, "(.+?)") if field else "")
        fields += [field] if field and field not in voice else []
    return re.compile(pattern, re.IGNORECASE), fields


def _plain(words):
    return int(words) if words.isdigit() else words


def _is_called(thing, parts, words):
    for part in parts:
        thing = getattr(thing, part, None)
    return str(thing).lower() == words.lower()


def _hidden_cards(play, reason):
    """Cards that are named, though the whole table has not seen them."""
    steps = play.hand.play(play.move).timeline()
    shown = {step.get(key) for step in steps for key in ("card", "face_up")} - {None}
    shown.update(card for step in steps for card in step.get("cards", ()))
    names = {card.label for card in shown} | {c.rank.label for c in shown if isinstance(c, Card)}
    return set(A_CARD.findall(reason)) - names
