"""The book on the table, as a player with a partner and a good memory reads it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import combinations
from typing import ClassVar

from whist.games.bid.view import View
from whist.games.cards import AnyCard, Joker
from whist.games.hidden import Hidden
from whist.games.reasons import Reading
from whist.games.reasons.claims import Claim, Phrasebook
from whist.games.reasons.tips import Reason
from whist.games.seats import COMPASS, Seat, clockwise_after, seat_label
from whist.rules import Suit

_BOOK = Phrasebook("whist.games.reasons", "whist.games.bid")
claim = _BOOK.claim
_DISCARDS = "discards"


def claim_under(view: View, id: str, **about: object) -> Claim:
    """A sentence that speaks of jokers, a kitty or six discards has a twin for games without."""
    rules = view.rules
    lacks = {
        "no-kitty": not rules.kitty,
        "no-jokers": not rules.jokers,
        "small-kitty": rules.kitty_size < 6,
    }
    twins = (f"{id}-{lack}" for lack, is_so in lacks.items() if is_so)
    return claim(next((twin for twin in twins if twin in _BOOK.wordings), id), **about)


class BidReading(Reading):
    book: ClassVar[Phrasebook] = _BOOK
    view: View

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.left, self.partner, self.right, _ = clockwise_after(view.seat, COMPASS)
        self.opponents = (self.left, self.right)
        self.bidder, _ = view.contract
        self.is_bidder = self.bidder == view.seat

    @cached_property
    def _holders(self) -> dict[AnyCard, frozenset[Seat]]:
        return holders(self.view)

    @cached_property
    def out(self) -> Sequence[AnyCard]:
        return list(self._holders)

    def may_hold(self, seat: Seat, suit: Suit | None) -> list[AnyCard]:
        """The cards of a suit that may be in that seat's hand."""
        return (
            [card for card in self.out_by_suit[suit] if seat in self._holders[card]] if suit else []
        )

    def may_be_out(self, seat: Seat, suit: Suit | None) -> bool:
        """Whether some other hand might have each card of the suit instead."""
        return all(len(self._holders[card]) > 1 for card in self.may_hold(seat, suit))

    def may_cut(self, seat: Seat, suit: Suit | None) -> bool:
        """Whether a seat is known to be out of a suit, and may have a trump."""
        return not self.may_hold(seat, suit) and bool(self.may_hold(seat, self.view.trump))

    def cutter(self, card: AnyCard) -> Seat | None:
        """An opponent who may be expected to cut this card's suit."""
        suit = self.suit_of(card)
        return next((seat for seat in self.opponents if self.may_cut(seat, suit)), None)

    @cached_property
    def their_trumps(self) -> set[AnyCard]:
        """Those that the opponents may hold."""
        return {card for seat in self.opponents for card in self.may_hold(seat, self.view.trump)}

    @cached_property
    def side_suits(self) -> list[list[AnyCard]]:
        """My cards of each suit but trumps: the longest suit first, and of equals the stronger."""
        suits = [self.mine(suit) for suit in Suit if suit is not self.view.trump]
        power = self.view.ranking.power
        return sorted(filter(None, suits), key=lambda cards: (-len(cards), -sum(map(power, cards))))

    def opener(self, card: AnyCard) -> Seat | None:
        """Who first led this card's suit."""
        leads = (trick.plays[0] for trick in self.view.tricks)
        return next((seat for seat, it in leads if self.suit_of(it) is self.suit_of(card)), None)

    def is_weakest_of_side_suit(self, card: AnyCard) -> bool:
        return self.is_side(card) and card is self.fellows(card)[0]

    def beaters(self, seat: Seat, card: AnyCard) -> list[AnyCard]:
        """What a seat may be expected to beat a card with: the suit led, or failing that a cut."""
        cards = self.may_hold(seat, self.led) or self.may_hold(seat, self.view.trump)
        return [other for other in cards if self.view.ranking.beats(other, card)]

    def dangers(self, card: AnyCard) -> list[AnyCard]:
        """The `beaters` of the one opponent who may play after a seat that follows."""
        return self.beaters(self.left, card) if self.to_come else []

    @cached_property
    def safest(self) -> AnyCard:
        """The cheapest of the winners that the next opponent is least likely to beat."""
        return min(self.winners, key=lambda card: len(self.dangers(card)))

    @property
    def is_partners_book(self) -> bool:
        """Whether partner is ahead, with nothing to fear but a cut that nobody could foresee."""
        return bool(self.ahead == self.partner and self.best and not self.dangers(self.best))

    def is_safe(self, card: AnyCard) -> bool:
        """Whether no opponent still to play may hold a card that beats this one."""
        suits, beats = (self.suit_of(card), self.view.trump), self.view.ranking.beats
        behind = (seat for seat in self.opponents if seat in self.to_come)
        held = (other for seat in behind for suit in suits for other in self.may_hold(seat, suit))
        return suits[0] is not None and not any(beats(other, card) for other in held)

    def may_be_overtaken(self, card: AnyCard) -> bool:
        """Whether partner, still to play, may have no way to stay under it in its suit."""
        held = self.may_hold(self.partner, self.suit_of(card))
        return self.partner in self.to_come and any(each in held for each in self.better_out(card))

    def no_choice(self, card: AnyCard) -> list[Claim]:
        is_forced = len(self.cards) < len(self.hand) and not self.suit_of(card)
        return [claim("joker-must-go")] if is_forced else super().no_choice(card)

    def claim(self, id: str, card: AnyCard, **about: object) -> Claim:
        suit = self.suit_of(card)
        kind = "trump" if self.is_trump(card) else suit and suit.singular
        seat = seat_label(str(about.pop("seat", self.left)))
        return super().claim(id, card, kind=kind, kinds=f"{kind}s", seat=seat, **about)

    def untipped(self, card: AnyCard, id: str, *more: Claim) -> Reason:
        return Reason(card, None, [self.claim(id, card), *more])


def hidden_from(view: View) -> Hidden:
    """A sported card is still with the bidder, unless it was discarded."""
    bidder, _ = view.contract
    hidden = Hidden.of(view, held_or_put_away={bidder: view.kitty})
    pockets = [
        replace(it, barred={*it.barred, *Joker}) if it.seat in view.without_jokers else it
        for it in hidden.pockets
    ]
    return replace(hidden, pockets=pockets)


def holders(view: View) -> dict[AnyCard, frozenset[Seat]]:
    """Each card that may be in another hand, and whose hands those are."""
    hidden = hidden_from(view)
    room = {pocket.seat: pocket.size for pocket in hidden.pockets}
    room[_DISCARDS] = len(hidden.cards) - sum(room.values())
    places = {
        card: frozenset([_DISCARDS, *(p.seat for p in hidden.pockets if card not in p.barred)])
        for card in hidden.cards
    }
    narrowed = _narrowed(Counter(places.values()), room)
    seats = {card: narrowed[each] - {_DISCARDS} for card, each in places.items()}
    return {card: each for card, each in seats.items() if each}


def _narrowed(
    cards: Counter[frozenset[str]], room: dict[str, int]
) -> dict[frozenset[str], frozenset[str]]:
    """Places that are filled by the cards which can go nowhere else have room for no other."""
    narrowed = {places: places for places in cards}
    for size in range(1, len(room)):
        for group in map(frozenset, combinations(room, size)):
            confined = sum(count for places, count in cards.items() if places <= group)
            if confined == sum(room[place] for place in group):
                narrowed |= {each: narrowed[each] - group for each in cards if not each <= group}
    return narrowed
