"""The Deal tag: who holds which cards."""

import re
from collections import Counter

from whist.coach.pbn.auction import SUIT_SIGNS
from whist.coach.pbn.records import BadRecord, FewHands
from whist.coach.pbn.scan import Tag
from whist.rules import PACK, SEATS, Card, Seat, Suit

_SEATS = {word.upper(): seat for seat in SEATS for word in (seat, seat.label)}
_LETTERED_SUIT = re.compile(r"([SHDC]):?([^SHDC]*)")
_DASHES = "-–—"


def read_seat(text: str, tag: Tag) -> Seat:
    if seat := _SEATS.get(text.strip().upper()):
        return seat
    raise BadRecord(tag.line, f"{text[:20]!r} in {tag.name} is not a seat: use N, E, S or W.")


def first_seat(tag: Tag) -> Seat:
    """The seat whose hand is written first."""
    if tag.name != "Deal":
        where = f"its tag is {tag.name[:20]!r}" if tag.name else "it is not in a tag"
        raise BadRecord(tag.line, f'This looks like a deal, but {where}: write [Deal "N:..."].')
    first, colon, _ = tag.value.partition(":")
    if not colon:
        raise BadRecord(tag.line, "The Deal must begin with a seat and a colon, like N:.")
    return read_seat(first, tag)


def read_hands(tag: Tag) -> tuple[tuple[Card, ...], ...]:
    """North's, East's, South's and West's cards. One unknown hand has those that are left."""
    written = _written_hands(tag)
    held = {seat: _cards(text, seat, tag) for seat, text in written if text.strip(f".{_DASHES}")}
    dealt = Counter(card for cards in held.values() for card in cards)
    for card, count in dealt.items():
        if count > 1:
            holders = " and ".join(seat.label for seat in held if card in held[seat])
            raise BadRecord(tag.line, f"The {card.label} is dealt more than once, to {holders}.")
    for seat, cards in held.items():
        if len(cards) != 13:
            raise BadRecord(tag.line, f"{seat.label} has {len(cards)} cards, not 13.")
    if len(held) < 3:
        raise FewHands(tag.line, held)
    rest = tuple(card for card in PACK if card not in dealt)
    return tuple(held.get(seat, rest) for seat in SEATS)


def _written_hands(tag: Tag) -> list[tuple[Seat, str]]:
    seat, hands = first_seat(tag), tag.value.partition(":")[2].split()
    if len(hands) != 4:
        raise BadRecord(tag.line, f"The Deal has {len(hands)} hands, not 4.")
    return [(seat.clockwise(place), text) for place, text in enumerate(hands)]


def _cards(text: str, seat: Seat, tag: Tag) -> tuple[Card, ...]:
    cards = []
    for suit, ranks in _suits(text.upper().translate(SUIT_SIGNS).replace("10", "T"), seat, tag):
        for rank in ranks.strip(_DASHES):
            if rank not in "AKQJT98765432":
                raise BadRecord(tag.line, f"{rank!r} in {seat.label}'s {suit.label} is not a rank.")
            cards.append(Card(suit + rank))
    return tuple(cards)


def _suits(text: str, seat: Seat, tag: Tag) -> list[tuple[Suit, str]]:
    """Each suit's ranks, known by its letter if the hand has letters, or else by its place."""
    if _LETTERED_SUIT.match(text.lstrip(f".{_DASHES}")):
        lettered = _LETTERED_SUIT.findall(text)
        return [(Suit(letter), ranks.strip(f".{_DASHES}")) for letter, ranks in lettered]
    suits = text.split(".")
    # Dots to spare do no harm at the end, or where all four suits have cards.
    if len(suits) > 4:
        suits = suits[:4] if not any(suits[4:]) else list(filter(None, suits))
    if len(suits) != 4:
        message = f"{seat.label}'s hand has {text.count('.') + 1} suits, not 4"
        raise BadRecord(tag.line, f"{message}: dots go between them.")
    return list(zip(Suit, suits, strict=True))
