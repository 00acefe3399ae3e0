"""The strategy guides. Classic Whist's examples are checked in tests/bots/test_tips.py."""

import re

import pytest

from whist import Rank, Suit
from whist.games import DEFAULT, GAMES, PACK_WITH_JOKERS, side_of
from whist.games.catalogue import NAMES, hand_of
from whist.games.seats import COMPASS, seat_label

EXAMPLES = [
    pytest.param(variant, id, entry.example, id=f"{name}-{id}")
    for name, variant in GAMES.items()
    if variant is not DEFAULT
    for id, entry in variant.catalogue.items()
    if entry.example
]

COUNTS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"]
MEANINGS = {
    "card": {card.label: card for card in PACK_WITH_JOKERS},
    "rank": {rank.label: rank for rank in Rank},
    "suit": {suit.label: suit for suit in Suit} | {"trumps": None},
    "count": {word: number for number, word in enumerate(COUNTS)},
    "number": {str(number): number for number in range(8)},
    "who": {(NAMES.get(seat) or seat_label(seat)).lower(): seat for seat in (*COMPASS, *NAMES)},
    "way": {" uptown": "-uptown", " downtown": "-downtown", " no trump": "-notrump", "": ""},
}


def held(view, suit):
    return view.ranking.best_first(suit or view.trump, view.hand)


def score(view, seat):
    return view.standing["score"][side_of(seat)]


# What a story may say, and when it is true of the reader's view and of the first move advised.
CLAIMS = {
    "(?:lead|play|throw|cut with|ruff with) the {card}": lambda v, move, card: move == card,
    "(?:^|(?<=\\. ))bid {number}{way}": lambda v, move, n, way: move == f"bid:{n}{way}",
    "name {suit}": lambda v, move, suit: move == f"trump:{suit}",
    "{who} bid {number}{way}": lambda v, move, who, n, way: (who, f"bid:{n}{way}") in v.history,
    "you bid {number}": lambda v, move, n: (v.seat, f"bid:{n}") in v.history,
    "{who} led the {card}": lambda v, move, who, card: v.trick.plays[0] == (who, card),
    "{who} played the {card}": lambda v, move, who, card: (who, card) in v.trick.plays,
    "{who} has no {suit}": lambda v, move, who, suit: suit in v.voids(who),
    "{who} had no trumps left, and threw the {card}": lambda v, move, who, card: (
        v.trump in v.voids(who) and (who, card) in v.tricks[-1].plays
    ),
    "under your {card}": lambda v, move, card: v.tricks[-1].best == (v.seat, card),
    "(?:your|and the) {card}": lambda v, move, card: card in v.hand,
    "your {rank}(?! of)": lambda v, move, rank: any(
        card.rank is rank for card in held(v, v.ranking.suit_of(move))
    ),
    "you (?:hold|have) {count} {suit}": lambda v, move, n, suit: len(held(v, suit)) == n,
    "{suit} are trumps": lambda v, move, suit: v.trump is suit,
    "you speak first": lambda v, move: not v.history,
    "you speak last": lambda v, move: v.seat == v.dealer,
    "you play last": lambda v, move: len(v.trick.plays) == 3,
    "you must bid": lambda v, move: "pass" not in v.moves,
    "you have {number} points": lambda v, move, n: score(v, v.seat) == n,
    "they have {number} points": lambda v, move, n: score(v, v.left) == n,
}


def untrue(story, view, move):
    """The claims that are false; and any card or bid named outside a claim."""
    story = unread = story.lower()
    blanks = {kind: f"({'|'.join(words)})" for kind, words in MEANINGS.items()}
    false = []
    for words, holds in CLAIMS.items():
        claim, kinds = re.compile(rf"\b{words.format(**blanks)}\b"), re.findall(r"{(\w+)}", words)
        for found in claim.finditer(unread):
            named = (MEANINGS[kind][word] for kind, word in zip(kinds, found.groups(), strict=True))
            if not holds(view, move, *named):
                false.append(found[0])
        unread = claim.sub("…", unread)
    return false + re.findall(rf"{blanks['card']}|bid \d", unread)


@pytest.mark.parametrize("variant", GAMES.values(), ids=GAMES)
def test_every_tip_has_its_entry_and_any_other_entry_has_a_name(variant):
    assert set(variant.tips) <= set(variant.catalogue)
    assert all(entry.name for id, entry in variant.catalogue.items() if id not in variant.tips)
    assert [each["id"] for each in variant.guide()] == list(variant.catalogue)


@pytest.mark.parametrize(("variant", "id", "example"), EXAMPLES)
def test_normal_makes_each_examples_move_by_its_tip_and_the_story_is_true(variant, id, example):
    hand, moves = hand_of(variant, example), example["moves"].split()
    view = hand.view(hand.turn)
    usual = variant.player("normal").choose(view)
    assert len(view.moves) > 1
    assert {usual.move, *usual.then} == set(moves)
    assert usual.tip == id or id not in variant.tips
    assert untrue(example["story"], view, moves[0]) == []


def test_a_false_story_is_caught():
    bid = GAMES["bid"]
    view = hand_of(bid, bid.catalogue["take-the-book"].example).view("S")
    story = "West led the little joker. You hold two trumps. Play the big joker, or the 2 of clubs."
    assert untrue(story, view, "BJ") == [
        "west led the little joker",
        "you hold two trumps",
        "2 of clubs",
    ]
