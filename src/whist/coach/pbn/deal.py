"""The tags that fix a deal beside its hands: the trump, the dealer and the turned card."""

import re
from enum import Enum

from whist.coach.pbn.auction import SUIT_SIGNS, Auction, read_auction
from whist.coach.pbn.hands import first_seat, read_hands, read_seat
from whist.coach.pbn.records import BadRecord, NoHand, PassedOut
from whist.coach.pbn.scan import Tag
from whist.coach.pbn.split import Tags
from whist.rules import Card, Deal, InvalidSuit, Seat, Suit, WhistError

# After the trump there may be a double, the declarer and the result, as in 4SX or 3NT S-1.
_CONTRACT = re.compile(r"[1-7](?:NT?|([SHDC]))(?:X{0,2}|R|\*{1,2})[NESW]?(?:=|[+-]\d+)?")
_TRUMP_ALONE: dict[str, Suit | None] = {
    **{word.upper(): suit for suit in Suit for word in (suit, suit.label, suit.singular)},
    **dict.fromkeys(("N", "NT", "NOTRUMP", "NOTRUMPS")),
}
_PASSED_OUT = {"PASS", "P", "AP", "ALLPASS", "PASSEDOUT"}


class Unchosen(Enum):
    """Stands for a trump that nobody has chosen, since None is no trump."""

    TRUMP = "unchosen"


Choice = Suit | None | Unchosen


def parse_choice(text: str | None) -> Choice:
    """A trump as a person chooses it: a suit, or "none"."""
    if text is None:
        return Unchosen.TRUMP
    trumps = {**_TRUMP_ALONE, "NONE": None}
    if (word := _squeeze(text)) not in trumps:
        raise InvalidSuit(f"{text[:20]!r} is not a trump: use S, H, D, C or none.")
    return trumps[word]


def given(tags: Tags, name: str) -> Tag | None:
    """The tag, unless it is absent or says nothing."""
    tag = tags.get(name)
    return tag if tag and tag.value.strip() not in ("", "?", "-") else None


def read_deal(tags: Tags, has_play: bool, chosen: Choice) -> Deal:
    """The record's deal. Without a part that it needs, only a record with play is at fault."""
    start = next(iter(tags.values())).line
    lacking = BadRecord if has_play else NoHand
    written, (contract, _, passed_out) = given(tags, "Deal"), _bidding(tags)
    if passed_out and (chosen is Unchosen.TRUMP or not written):
        message = "The board was passed out, so it has no trump and no play."
        raise PassedOut((contract or tags["Auction"]).line, message, needs_trump=bool(written))
    if not written:
        raise lacking(start, "It has no Deal tag with the four hands.")
    hands = read_hands(written)
    trump, dealer = read_terms(tags, has_play, chosen)
    return _with_turned_card(Deal(hands, dealer, trump), given(tags, "TurnedCard"))


def read_terms(tags: Tags, has_play: bool, chosen: Choice) -> tuple[Suit | None, Seat]:
    """The trump and the dealer of a record that has a Deal tag."""
    start, written = next(iter(tags.values())).line, tags["Deal"]
    lacking = BadRecord if has_play else NoHand
    contract, auction, passed_out = _bidding(tags)
    if contract and not passed_out:
        trump, dealer = _trump(contract), _declarer(tags, has_play) or _dealer(tags)
    elif auction.bids:
        trump, dealer = auction.bids[-1].trump, _declarer(tags, has_play) or auction.declarer
    elif chosen is Unchosen.TRUMP:
        raise lacking(start, "It names no trump.", needs_trump=True)
    else:
        trump, dealer = chosen, _declarer(tags, has_play) or _dealer(tags) or first_seat(written)
    if dealer is None:
        raise BadRecord(start, 'It does not say who deals: add a tag like [Declarer "W"].')
    return trump, dealer


def _bidding(tags: Tags) -> tuple[Tag | None, Auction, bool]:
    """The contract, the auction if there is none, and whether the board was passed out."""
    contract = given(tags, "Contract")
    auction = Auction() if contract else _auction(tags)
    is_passed = auction.passed_out or bool(contract and _squeeze(contract.value) in _PASSED_OUT)
    return contract, auction, is_passed


def _with_turned_card(deal: Deal, turned: Tag | None) -> Deal:
    if turned is None:
        return deal
    try:
        return Deal(deal.hands, deal.dealer, deal.trump, Card.parse(turned.value))
    except WhistError as error:
        raise BadRecord(turned.line, str(error)) from None


def _auction(tags: Tags) -> Auction:
    auction = tags.get("Auction")
    first = given(tags, "Auction") or given(tags, "Dealer")
    if auction and auction.rows and first:
        return read_auction(read_seat(first.value, first), auction.rows)
    return Auction()


def _squeeze(text: str) -> str:
    return "".join(text.upper().translate(SUIT_SIGNS).split())


def _trump(contract: Tag) -> Suit | None:
    text = _squeeze(contract.value)
    if text in _TRUMP_ALONE:
        return _TRUMP_ALONE[text]
    if not (match := _CONTRACT.fullmatch(text)):
        message = f"{contract.value[:20]!r} is not a contract: write one like 1S, 4HX or 3NT."
        raise BadRecord(contract.line, message)
    return Suit(match[1]) if match[1] else None


def _declarer(tags: Tags, has_play: bool) -> Seat | None:
    """The seat on the leader's right, which is bridge's declarer and Whist's dealer."""
    play = given(tags, "Play")
    if play and has_play:
        return read_seat(play.value, play).right
    if declarer := given(tags, "Declarer"):
        return read_seat(declarer.value.lstrip("^"), declarer)
    return read_seat(play.value, play).right if play else None


def _dealer(tags: Tags) -> Seat | None:
    dealer = given(tags, "Dealer")
    return read_seat(dealer.value, dealer) if dealer else None
