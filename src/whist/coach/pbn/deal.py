"""The tags that fix a deal: the four hands, the trump, the dealer and the turned card."""

import re
from collections import Counter

from whist.coach.pbn.records import BadRecord, NoHand
from whist.coach.pbn.scan import Tag
from whist.coach.pbn.split import Tags
from whist.rules import PACK, SEATS, Card, Deal, Seat, Suit, WhistError

_SEATS = {word.upper(): seat for seat in SEATS for word in (seat, seat.label)}
# After the trump there may be a double, the declarer and the result, as in 4SX or 3NT S-1.
_CONTRACT = re.compile(r"[1-7](?:NT?|([SHDC]))(?:X{0,2}|R|\*{1,2})[NESW]?(?:=|[+-]\d+)?")
_PASSED_OUT = {"PASS", "P", "AP", "ALLPASS", "PASSEDOUT"}
_SUIT_SIGNS = str.maketrans("♠♥♦♣", "SHDC", "\ufe0e\ufe0f")
_DASHES = "-–—"


def given(tags: Tags, name: str) -> Tag | None:
    """The tag, unless it is absent or says nothing."""
    tag = tags.get(name)
    return tag if tag and tag.value.strip() not in ("", "?", "-") else None


def read_deal(tags: Tags, has_play: bool) -> Deal:
    """The record's deal. Without a part that it needs, only a record with play is at fault."""
    start = next(iter(tags.values())).line
    lacking = BadRecord if has_play else NoHand
    contract, written = given(tags, "Contract"), given(tags, "Deal")
    if contract and _squeezed(contract) in _PASSED_OUT:
        raise NoHand(contract.line, "The board was passed out, so it has no trump and no play.")
    if not written:
        raise lacking(start, "It has no Deal tag with the four hands.")
    hands = _hands(written)
    if not contract:
        raise lacking(start, 'It names no trump: add one like [Contract "1S"], for spades.')
    trump, dealer = _trump(contract), _dealer(tags, has_play, start)
    if not (turned := given(tags, "TurnedCard")):
        return Deal(hands, dealer, trump)
    try:
        return Deal(hands, dealer, trump, Card.parse(turned.value))
    except WhistError as error:
        raise BadRecord(turned.line, str(error)) from None


def _squeezed(tag: Tag) -> str:
    return "".join(tag.value.upper().translate(_SUIT_SIGNS).split())


def _trump(contract: Tag) -> Suit | None:
    if not (match := _CONTRACT.fullmatch(_squeezed(contract))):
        message = f"{contract.value[:20]!r} is not a contract: write one like 1S, 4HX or 3NT."
        raise BadRecord(contract.line, message)
    return Suit(match[1]) if match[1] else None


def _dealer(tags: Tags, has_play: bool, start: int) -> Seat:
    """The seat on the leader's right, which is bridge's declarer and not its dealer."""
    play = given(tags, "Play")
    if play and has_play:
        return _seat(play.value, play).right
    if declarer := given(tags, "Declarer"):
        return _seat(declarer.value.lstrip("^"), declarer)
    if play:
        return _seat(play.value, play).right
    if dealer := given(tags, "Dealer"):
        return _seat(dealer.value, dealer)
    raise BadRecord(start, 'It does not say who deals: add a tag like [Declarer "W"].')


def _seat(text: str, tag: Tag) -> Seat:
    if seat := _SEATS.get(text.strip().upper()):
        return seat
    raise BadRecord(tag.line, f"{text[:20]!r} in {tag.name} is not a seat: use N, E, S or W.")


def _hands(tag: Tag) -> tuple[tuple[Card, ...], ...]:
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
        raise NoHand(tag.line, f"Only {len(held)} of the four hands are known.")
    rest = tuple(card for card in PACK if card not in dealt)
    return tuple(held.get(seat, rest) for seat in SEATS)


def _written_hands(tag: Tag) -> list[tuple[Seat, str]]:
    first, colon, rest = tag.value.partition(":")
    if not colon:
        raise BadRecord(tag.line, "The Deal must begin with a seat and a colon, like N:.")
    seat, hands = _seat(first, tag), rest.split()
    if len(hands) != 4:
        raise BadRecord(tag.line, f"The Deal has {len(hands)} hands, not 4.")
    return [(seat.clockwise(place), text) for place, text in enumerate(hands)]


def _cards(text: str, seat: Seat, tag: Tag) -> tuple[Card, ...]:
    suits = text.upper().replace("10", "T").split(".")
    if len(suits) != 4:
        message = f"{seat.label}'s hand has {len(suits)} suits, not 4: dots go between them."
        raise BadRecord(tag.line, message)
    cards = []
    for suit, ranks in zip(Suit, suits, strict=True):
        for rank in ranks.strip(_DASHES):
            if rank not in "AKQJT98765432":
                raise BadRecord(tag.line, f"{rank!r} in {seat.label}'s {suit.label} is not a rank.")
            cards.append(Card(suit + rank))
    return tuple(cards)
