"""A position as the query of a link, which is also how a person's typing arrives.

Links are kept by those who were sent them, so a field may be added but never changed.
"""

import json
import re
from collections.abc import Mapping
from dataclasses import replace
from random import Random
from urllib.parse import parse_qsl, urlencode

from whist.games.cards import AnyCard
from whist.games.hand import Hand
from whist.games.house_rules import Rules
from whist.games.positions.fitting import check_each_card_once, position_of
from whist.games.positions.notation import read_cards, split_moves, write_hand
from whist.games.positions.position import Cards, ImpossiblePosition, Position
from whist.games.positions.setup import Setup
from whist.games.registry import DEFAULT, named, played_under
from whist.games.seats import Seat, seat_label
from whist.games.standing import Standing, checked_standing
from whist.rules import Suit

LONGEST = 6000
"""Characters. A whole hand of any game, spelt out in words, has under half as many."""
_TERMS = ("chooser", "dogs", "life", "tricks", "bid", "bidder", "direction")
_NO_TRUMP = ("none", "nt", "no trump", "no trumps")
_NUMBER = re.compile(r"-?[0-9]{1,6}")

Fields = Mapping[str, str]


def within_limit(text: str) -> str:
    if len(text) > LONGEST:
        raise ImpossiblePosition(f"That is too long for a position: the limit is {LONGEST:,}.")
    return text


def read_link(query: str) -> Position:
    """Its moves are left as the words that were given. An ending has its earlier play made up."""
    fields = {name: text.strip() for name, text in parse_qsl(within_limit(query)) if text.strip()}
    variant = named(fields.get("game", DEFAULT.name))
    setup, rules = variant.setup(), variant.rules_type().changed(_pairs(fields, "rules"))
    terms = {name: fields[name] for name in _TERMS if name in fields}
    position = Position(
        rules,
        _seat(fields, "dealer", rules) or rules.seats[-1],
        _hands(fields, rules),
        rest=read_cards(fields.get("rest", ""), f"the {setup.rest_name or 'undealt cards'}"),
        made_up=_number(fields, "made_up"),
        standing=_standing(fields, rules),
        terms=terms,
    )
    leader = _seat(fields, "lead", rules)
    if leader or setup.needs_trump(terms):
        position = _with_trump(position, fields.get("trump"))
    position = replace(position, rules=setup.rules_for(position))
    if leader:
        position = _led_up_to(position, leader, setup)
    _check_known(position, setup)
    return replace(position, moves=(*position.moves, *split_moves(fields.get("moves", ""))))


def write_link(position: Position) -> str:
    """All but its moves, which go in `moves`, with commas between."""
    variant, standing = played_under(position.rules), position.standing
    usual, trump = variant.rules_type().as_json(), position.turned or position.trump or "none"
    rules = {name: it for name, it in position.rules.as_json().items() if it != usual[name]}
    fields = {
        "game": variant.name,
        "rules": _paired(rules),
        "dealer": position.dealer,
        "trump": trump if variant.setup().needs_trump(position.terms) else "",
        **{seat: write_hand(cards) for seat, cards in position.hands.items()},
        "rest": ",".join(card or "x" for card in position.rest),
        **position.terms,
        "score": _paired(standing["score"]) if standing else "",
        "number": standing["hand"] if standing else "",
        "made_up": position.made_up,
    }
    return urlencode({name: value for name, value in fields.items() if value}, safe=":,")


def ending_link(hand: Hand) -> str:
    """The link of the cards that are left, as a person would set them up."""
    setup = played_under(hand.rules).setup()
    terms = {"lead": str(hand.turn), "trump": hand.trump or "none", **setup.terms_of_ending(hand)}
    return write_link(Position(hand.rules, hand.deal.dealer, hand.holdings, terms=terms))


def _paired(values: Mapping[str, object]) -> str:
    written = {name: it if isinstance(it, str) else json.dumps(it) for name, it in values.items()}
    return ",".join(f"{name}:{text}" for name, text in written.items())


def _pairs(fields: Fields, name: str) -> dict[str, object]:
    """As in "players:3,hook:false"."""
    constants = {"true": True, "false": False, "null": None}
    pairs = (pair.strip().partition(":") for pair in fields.get(name, "").split(",") if pair)
    return {
        key: int(text) if _NUMBER.fullmatch(text) else constants.get(text, text)
        for key, _, text in pairs
    }


def _number(fields: Fields, name: str) -> int:
    if not _NUMBER.fullmatch(text := fields.get(name, "0")) or int(text) < 0:
        raise ImpossiblePosition(f'"{name}" must be a whole number, not {text[:20]!r}.')
    return int(text)


def _standing(fields: Fields, rules: Rules) -> Standing | None:
    if "score" not in fields:
        return None
    told = {"score": _pairs(fields, "score"), "hand": _number(fields, "number") or 1}
    return checked_standing(told, rules)


def _seat(fields: Fields, name: str, rules: Rules) -> Seat | None:
    if name not in fields:
        return None
    for seat in rules.seats:
        if fields[name].lower() in (seat.lower(), seat_label(seat).lower()):
            return seat
    seats = ", ".join(rules.seats)
    raise ImpossiblePosition(f'"{name}" must be one of the seats {seats}.')


def _hands(fields: Fields, rules: Rules) -> dict[Seat, Cards]:
    hands = {}
    for seat in filter(fields.__contains__, rules.seats):
        cards = read_cards(fields[seat], whose := f"{seat_label(seat)}'s hand")
        if None in cards:
            raise ImpossiblePosition(f"Name every card of {whose}. For an x, any low one will do.")
        hands[seat] = tuple(filter(None, cards))
    if not any(hands.values()):
        raise ImpossiblePosition("Give the cards of at least one hand.")
    return hands


def _with_trump(position: Position, text: str | None) -> Position:
    """It is a suit, or none, or the card that was turned up."""
    if text is None and position.rest[:1] != (None,) and position.rest:
        return _turning(position, position.rest[0])
    if text is None:
        raise ImpossiblePosition("Say what is trumps, or which card was turned up.")
    if text.lower() in _NO_TRUMP:
        return position
    for suit in Suit:
        if text.lower() in (suit.lower(), suit.label, suit.singular):
            return replace(position, trump=suit)
    card, *others = read_cards(text, "the trump") or [None]
    return _turning(position, None if others else card)


def _turning(position: Position, card: AnyCard | None) -> Position:
    if card is None or card[0] not in [*Suit]:
        raise ImpossiblePosition(
            "The trump is a suit, or none, or the one card that was turned up."
        )
    return replace(position, trump=Suit(card[0]), turned=card)


def _check_known(position: Position, setup: Setup) -> None:
    """One hand may be left out of a whole deal, if nothing else can be in it."""
    seats, sizes = position.rules.seats, setup.sizes(position)
    missing = [seat for seat in seats if seat not in position.hands]
    left = len(position.rules.pack) - sum(sizes.values()) - len([*filter(None, position.rest)])
    if len(position.hands) > 1 and (missing[1:] or (missing and left)):
        raise ImpossiblePosition(
            f"{seat_label(missing[0])} has no cards. Give every hand, or only your own."
        )


def _led_up_to(ending: Position, leader: Seat, setup: Setup) -> Position:
    if not setup.longest_ending:
        raise ImpossiblePosition(
            "This game has deals of any size: set an ending up as a small one."
        )
    seats, most = ending.rules.seats, setup.longest_ending
    sizes = {seat: len(ending.hands.get(seat, ())) for seat in seats}
    if len({*sizes.values()}) > 1:
        counts = ", ".join(f"{seat_label(seat)} has {size}" for seat, size in sizes.items())
        raise ImpossiblePosition(f"In an ending everyone has as many cards. Here {counts}.")
    if sizes[leader] > most:
        raise ImpossiblePosition(f"An ending has at most {most} cards each. Set up a whole deal.")
    check_each_card_once(ending, {seat_label(seat): it for seat, it in ending.hands.items()})
    hand = setup.lead_up_to(ending, leader, Random(write_link(ending)))
    return replace(position_of(hand), made_up=len(hand.history), standing=ending.standing)
