"""Cards and moves as people type them."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import groupby

from whist.games.cards import AnyCard, Joker, card_of, in_order, parse_card
from whist.games.moves import Move, parse_move
from whist.games.positions.position import Cards, ImpossiblePosition
from whist.rules import Card, Suit

UNKNOWN = "?"

_SUITS, _RANKS = "SHDC", "AKQJT98765432"
_SIGNS = str.maketrans("♠♥♦♣♤♡♢♧", _SUITS * 2, "\ufe0e\ufe0f")
_WORDS = {
    r"BIG\s*JOKER": " BJ ",
    r"LITTLE\s*JOKER": " LJ ",
    **{rf"\b{suit.singular.upper()}S?\b": f" {suit} " for suit in Suit},
    **{rf"\b{rank}\b": rank[0] for rank in ("ACE", "KING", "QUEEN", "JACK", "TEN")},
    r"\b(OF|THE|AND|VOID|NONE)\b": " ",
    "10": "T",
    "X": UNKNOWN,
}
_SIGN = re.compile(r"BJ|LJ|[^\s,;:/|+\-–—]")
_A_BID = re.compile(r"\b([1-7])[ -]*(UP|HIGH|DOWN|LOW|NO|NT)(?:[ -]*(?:TOWN|TRUMPS?))?\b", re.I)
_BID_WORDS = {"U": "uptown", "H": "uptown", "D": "downtown", "L": "downtown", "N": "notrump"}
_TRICKS_NUMBER = re.compile(r"\b(?:trick|book) *\d+[.):]?|^ *\d+[.):](?= *\S)", re.I | re.M)


def read_cards(text: str, whose: str) -> tuple[AnyCard | None, ...]:
    """In order, with None for each `UNKNOWN`. `whose` is as in "South's hand".

    Suits come before their ranks, or after them, or else dots part spades, hearts, diamonds, clubs.
    """
    plain = text.upper().translate(_SIGNS)
    for word, sign in _WORDS.items():
        plain = re.sub(word, sign, plain)
    signs = _SIGN.findall(plain)
    for sign in signs:
        if sign not in (*_SUITS, *_RANKS, *Joker, UNKNOWN, "."):
            raise ImpossiblePosition(f"In {whose}, {sign!r} is not a suit or a rank.")
    telling = [sign for sign in signs if sign in _SUITS + _RANKS]
    if not any(sign in _SUITS for sign in telling):
        return tuple(_suit_first(_dots_as_suits(signs, whose) if telling else signs))
    # Where all four suits are listed, the last may be a void.
    is_listed = sum(sign in _SUITS for sign in telling) == len(_SUITS)
    if telling[0] in _SUITS and telling[-1] in _SUITS and not is_listed:
        raise ImpossiblePosition(f"In {whose}, a suit has no rank beside it.")
    if telling[0] in _SUITS:
        return tuple(_suit_first(signs))
    if telling[-1] in _SUITS:
        return tuple(_suit_first(signs[::-1]))[::-1]
    raise ImpossiblePosition(f"In {whose}, put each suit always before its ranks, or always after.")


def _dots_as_suits(signs: Sequence[str], whose: str) -> list[str]:
    if signs.count(".") != len(_SUITS) - 1:
        example = "♠AK2 ♥QJ10 ♦95 ♣7, or AK2.QJT.95.7"
        raise ImpossiblePosition(f"In {whose}, the suits are not named. Write it like {example}.")
    suits = iter(_SUITS)
    return [next(suits), *(next(suits) if sign == "." else sign for sign in signs)]


def _suit_first(signs: Sequence[str]) -> Iterator[AnyCard | None]:
    suit = ""
    for sign in signs:
        if sign in _SUITS:
            suit = sign
        elif sign == UNKNOWN:
            yield None
        elif sign != ".":
            yield parse_card(suit + sign if sign in _RANKS else sign)


def write_hand(cards: Cards) -> str:
    """As in "SAK2-HQJT-D95", which `read_cards` reads back."""
    suits = groupby(in_order(cards), key=lambda card: card.suit if isinstance(card, Card) else card)
    written = (
        suit + "".join(card[1] for card in run if isinstance(card, Card)) for suit, run in suits
    )
    return "-".join(written) or "-"


def split_moves(text: str) -> list[str]:
    """Into words. What a word means depends on when it is said: see `take_move`."""
    joined = _A_BID.sub(lambda bid: f"{bid[1]}-{_BID_WORDS[bid[2][0].upper()]}", text)
    words = re.split(r"[\s,;/|]+", _TRICKS_NUMBER.sub(" ", joined).translate(_SIGNS))
    return [word for it in words if (word := it.strip(".-–—")) and word.lower() != "bid"]


def take_move(words: deque[str], kind: str, last: Move) -> Move:
    """Take the next move's words away. `kind` is that of the moves now open, or "" for cards.

    So "3" is a bid, or else the 3 of the suit in the `last` move.
    """
    said, _, choice = words.popleft().rpartition(":")
    kind, word = said.lower() or kind, choice.lower()
    if word in ("pass", "p", "knock", "discard"):
        return "pass" if word == "p" else word
    if kind == "trump":
        choice = next((it for it in Suit if word in (it.label, it.singular)), choice.upper())
    elif kind in ("bid", "direction"):
        choice = {"high": "uptown", "low": "downtown"}.get(word, word)
    else:
        choice = _card_meant(choice, words, card_of(last.rpartition(":")[2]))
    return f"{kind}:{choice}" if kind else choice


def _card_meant(word: str, later: deque[str], last: AnyCard | None) -> str:
    """Its suit and its rank may be two words, or its suit may be left out."""
    if card := card_of(parse_move(word)):
        return card
    if later and (card := card_of(parse_move(word + later[0]))) and card not in [*Joker]:
        later.popleft()
        return card
    return (last and card_of(parse_move(last[0] + word))) or word
