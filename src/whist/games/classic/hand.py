"""A hand of classic Whist: plain trick play, with the dealer's last card turned for trump."""

from dataclasses import dataclass
from itertools import chain, islice
from typing import ClassVar, cast

import whist.rules
from whist.games import hand, house_rules
from whist.games.classic.house_rules import Rules
from whist.games.classic.view import View
from whist.games.deal import Deal
from whist.games.seats import COMPASS, Seat
from whist.games.values import made
from whist.rules import PACK, Card, InvalidDeal, SeatView

_PACK = frozenset(PACK)
_USUAL_RULES = Rules()
"""They serve wherever the score does not matter: no house rule bears on the play."""


@dataclass(frozen=True, repr=False)
class Hand(hand.Hand):
    view_type: ClassVar[type[View]] = View
    turned_card_lies_for: ClassVar[int] = 3
    """It lies before the dealer until the dealer's first turn."""

    def view(self, seat: Seat) -> View:
        return cast(View, super().view(seat))

    @classmethod
    def _check(cls, deal: Deal) -> None:
        if {*map(len, deal.hands)} != {13} or {*chain(*deal.hands, deal.rest)} != _PACK:
            raise InvalidDeal("Whist is dealt thirteen cards each, with no jokers.")
        dealers = dict(zip(COMPASS, deal.hands, strict=False)).get(deal.dealer, ())
        if deal.turned and (deal.turned not in dealers or deal.turned[0] != deal.trump):
            raise InvalidDeal(
                f"The turned card, the {deal.turned.label}, is no trump of the dealer's."
            )


def as_classic(deal: Deal) -> whist.rules.Deal:
    hands, turned = cast(tuple[tuple[Card, ...], ...], deal.hands), cast(Card | None, deal.turned)
    return whist.rules.Deal(hands, whist.rules.Seat(deal.dealer), deal.trump, turned)


def classic_hand(played: hand.Hand) -> whist.rules.Hand:
    return whist.rules.Hand.start(as_classic(played.deal), played.plays)


def from_classic(deal: whist.rules.Deal) -> Deal:
    return Deal(deal.hands, deal.dealer.value, deal.trump, deal.turned)


def view_of(seen: SeatView, rules: house_rules.Rules = _USUAL_RULES) -> View:
    """A seat's view is the same in every deal that fits it, so it is taken from the first found."""
    hands: dict[str, list[Card]] = {seat: [] for seat in COMPASS}
    for seat, card in seen.history():
        hands[seat].append(card)
    hands[seen.seat] += seen.hand
    spare = (card for card in seen.unseen if card is not seen.turned)
    if seen.turned and seen.turned in seen.unseen:
        hands[seen.dealer].append(seen.turned)
    filled = [(*cards, *islice(spare, 13 - len(cards))) for cards in hands.values()]
    played = Hand.start(rules, Deal(tuple(filled), seen.dealer.value, seen.trump, seen.turned))
    for card in seen.plays:
        # The made-up cards may be of a suit that this one renounces, which no view can show.
        played = made(Hand, {**vars(played), "moves": (card,)}).play(card)
    return played.view(seen.seat.value)
