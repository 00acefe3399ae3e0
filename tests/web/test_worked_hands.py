"""Each game's worked hand, in its pictures and its words, checked against `whist.games`."""

import re
from dataclasses import dataclass
from typing import Any

import pytest

from tests.web.lessons import played, stored, told
from whist import Suit
from whist.games.cards import PACK_WITH_JOKERS, card_of
from whist.games.hand import Hand
from whist.games.registry import DEFAULT, GAMES

OTHERS = [name for name in GAMES if name != DEFAULT.name]
CARDS = {card.label: card for card in PACK_WITH_JOKERS}
SUITS = {suit.label: suit for suit in Suit}
PARTS = {
    "card": f"the ({'|'.join(CARDS)})",
    "suit": f"({'|'.join(SUITS)})",
    "number": r"(\d+)",
}


@dataclass
class Stretch:
    """Part of a hand: a scene, or for the opening and the ending all of it."""

    before: Hand
    after: Hand
    line: dict[str, Any]

    def steps(self, seat):
        return self.after.timeline(seat)[len(self.before.steps) :]

    def did(self, seat, kind, **facts):
        wanted = {"type": kind, "seat": seat, **facts}.items()
        return any(wanted <= step.items() for step in self.steps(seat))

    @property
    def trick(self):
        return dict(self.after.tricks[-1])

    @property
    def led(self):
        return self.after.tricks[-1].suit_led

    def suit_of(self, card):
        return self.after.trick.ranking.suit_of(card)

    def holds(self, seat, suit):
        """Without the jokers, which the words count separately."""
        return sum(card[0] == suit for card in self.after.held(seat))


def plays(at, who, card):
    return at.trick.get(who) == card


def shows_out(at, who, suit):
    return at.led == suit and at.suit_of(at.trick[who]) != suit


# What may be said of a player, and when it is true.
CLAIMS = {
    "deals?": lambda at, who: at.after.deal.dealer == who,
    "is the dog": lambda at, who: at.after.deal.dogs == (who,),
    "names? trumps": lambda at, who: at.did(who, "named"),
    "names? {suit}": lambda at, who, suit: at.did(who, "named", trump=suit),
    "bids? {number}(?! )": lambda at, who, n: at.did(who, "bid", move=f"bid:{n}"),
    "bids? {number} (uptown|downtown)": lambda at, who, n, way: at.did(
        who, "bid", move=f"bid:{n}-{way}"
    ),
    "may not bid {number}": lambda at, who, n: (
        at.after.rewind(len(at.after.history) - 1).barred == n
    ),
    "leads? {card}": lambda at, who, card: next(iter(at.trick.items())) == (who, card),
    "plays? {card}": plays,
    "throws? {card}": lambda at, who, card: (
        plays(at, who, card) and at.suit_of(card) not in (at.led, at.after.trump)
    ),
    "(?:trump|cut)s? with {card}": lambda at, who, card: (
        plays(at, who, card) and at.suit_of(card) == at.after.trump != at.led
    ),
    "ha(?:s|ve) to follow suit": lambda at, who: at.suit_of(at.trick[who]) == at.led,
    "ha(?:s|ve) no {suit}": shows_out,
    "has no cards": lambda at, who: not at.before.held(who),
    "have nothing left but trumps": lambda at, who: (
        set(map(at.suit_of, at.after.held(who))) == {at.after.trump}
    ),
    "holds? {number} {suit}": lambda at, who, n, suit: at.holds(who, suit) == n,
    "knocks": lambda at, who: at.did(who, "knocked"),
    "wins?": lambda at, who: at.did(who, "won"),
    "draws? {card}": lambda at, who, card: at.did(who, "drew", card=card),
    "takes? no trick": lambda at, who: at.line["tricks"][who] == 0,
    "takes? {number} (?:tricks|books)": lambda at, who, n: at.line["tricks"][who] == n,
    "scores? {number} points": lambda at, who, n: at.line["after"][who] == n,
    "is out": lambda at, who: at.line["knocked_out"] == (who,),
}


def meaning(word):
    return int(word) if word.isdigit() else CARDS.get(word) or SUITS.get(word) or word


def untrue(text, names, at):
    """The claims that are false; and any card named outside a claim, where none could check it."""
    seats = {name.lower(): seat for seat, name in names.items()}
    subject = f"({'|'.join(sorted(seats, key=len, reverse=True))})"
    unread, false = text.lower(), []
    for words, holds in CLAIMS.items():
        claim = re.compile(rf"\b{subject} {words.format(**PARTS)}\b")
        for found in claim.finditer(text.lower()):
            who, *rest = found.groups()
            if not holds(at, seats[who], *map(meaning, rest)):
                false.append(found[0])
        unread = claim.sub("", unread)
    return false + [label for label in CARDS if label in unread]


class Example:
    def __init__(self, game):
        self.data = stored(game)
        self.end = played(game, self.data)
        sheet = GAMES[game].new_game(**self.data["rules"])
        self.line = sheet.record(self.end).sheet[0].as_json()

    def stretch(self, start, end):
        return Stretch(self.end.rewind(start), self.end.rewind(end), self.line)

    def scenes(self):
        return [(each, self.stretch(each["at"], each["after"])) for each in self.data["scenes"]]


@pytest.fixture(params=OTHERS, scope="module")
def example(request):
    return Example(request.param)


@pytest.mark.parametrize("game", GAMES)
def test_each_stored_timeline_is_the_one_that_the_rules_tell(game):
    assert stored(game) == told(game, stored(game))


def test_a_scene_is_numbered_as_why_numbers_its_trick(example):
    for scene, at in example.scenes():
        if number := re.search(r"\d+", scene["title"]):
            assert int(number[0]) == len(at.after.tricks)
            assert card_of(at.after.history[-1])


def test_the_score_is_the_sheets(example):
    assert example.data["line"] == {field: example.line[field] for field in example.data["line"]}


def test_the_words_are_true(example):
    names, whole = example.data["names"], example.stretch(0, len(example.end.history))
    for part in ("opening", "ending"):
        assert untrue(example.data[part], names, whole) == []
    for scene, at in example.scenes():
        assert untrue(scene["note"], names, at) == []
        if "the rest are yours" in scene["note"]:
            assert set(example.end.winners[len(at.after.winners) :]) == {example.data["you"]}


def test_no_lesson_counts_the_cards_in_a_hidden_hand(example):
    notes = " ".join(scene["note"] for scene in example.data["scenes"]).lower()
    assert set(re.findall(r"(\w+) holds? ", notes)) <= {"you"}


def test_false_words_are_caught():
    example = Example("german")
    _, at = example.scenes()[0]
    words = "Owl wins. You lead the 4 of clubs. You win. The 2 of spades is small."
    assert untrue(words, example.data["names"], at) == [
        "you lead the 4 of clubs",
        "owl wins",
        "2 of spades",
    ]
