"""The Play section.

A row is a trick. Its columns should be seats, but some programs write the order of play. So columns
are ignored: the deal says who played each card, and the rules say when.
"""

import re
from dataclasses import dataclass
from itertools import groupby

from whist.coach.pbn.records import BadRecord
from whist.coach.pbn.scan import Row, words_in
from whist.rules import Card, Deal, Hand, InvalidCard, MustFollowSuit, Seat

_NO_CARD = re.compile(r"[-–—+]+")


@dataclass(frozen=True, slots=True)
class Entry:
    """One place in the section."""

    line: int
    card: Card | None


def read_tricks(rows: list[Row]) -> list[list[Entry]]:
    """The cards of each trick, as written, up to the last that has any."""
    entries = _entries(rows)
    tricks = [list(row) for _, row in groupby(entries, key=lambda entry: entry.line)]
    if tricks and max(map(len, tricks)) != 4:
        # The standard lets a program break its lines anywhere.
        tricks = [entries[start : start + 4] for start in range(0, len(entries), 4)]
    while tricks and not any(entry.card for entry in tricks[-1]):
        tricks.pop()
    return tricks


def _entries(rows: list[Row]) -> list[Entry]:
    entries = []
    for row in rows:
        text, star, _ = row.text.partition("*")
        words = words_in(text)
        if row.after_blank and not any(map(_is_card, words)) and not star:
            continue  # A footer, or the next record's title.
        entries += [Entry(row.line, _card(word, row.line)) for word in words]
        if star:
            break
    return entries


def _is_card(word: str) -> bool:
    try:
        return _card(word, 0) is not None
    except BadRecord:
        return False


def _card(word: str, line: int) -> Card | None:
    try:
        return None if _NO_CARD.fullmatch(word) else Card.parse(word)
    except InvalidCard as error:
        raise BadRecord(line, str(error)) from None


def play_tricks(deal: Deal, tricks: list[list[Entry]]) -> Hand:
    hand = Hand.start(deal)
    for number, entries in enumerate(tricks, 1):
        line = entries[0].line
        cards = _by_holder(hand, entries, number)
        while hand.turn in cards:
            hand = _play(hand, cards.pop(hand.turn), line)
        # Cards shown out of turn in the last row are a claim, and were not played.
        if len(hand.tricks) < number < len(tricks):
            raise BadRecord(line, f"{hand.trick.turn.label}'s card is missing from trick {number}.")
    return hand


def _by_holder(hand: Hand, entries: list[Entry], number: int) -> dict[Seat, Card]:
    cards: dict[Seat, Card] = {}
    for entry in entries:
        if not (card := entry.card):
            continue
        if card in hand.plays or card in cards.values():
            raise BadRecord(entry.line, f"The {card.label} is played twice.")
        seat = hand.deal.holder(card)
        if seat in cards:
            both = f"the {cards[seat].label} and the {card.label}"
            raise BadRecord(entry.line, f"{seat.label} has two cards in trick {number}: {both}.")
        cards[seat] = card
    return cards


def _play(hand: Hand, card: Card, line: int) -> Hand:
    try:
        return hand.play(card)
    except MustFollowSuit as error:
        raise BadRecord(
            line,
            f"{hand.trick.turn.label} revokes in trick {len(hand.tricks) + 1}: "
            f"plays the {card.label}, but could follow with a {error.suit.singular}.",
        ) from None
