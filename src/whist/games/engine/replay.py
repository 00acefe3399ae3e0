"""From a seat's timeline back to its view, by playing the hand again under the rules.

That takes a *witness*: a deal that fits the timeline. Each card of the pack is matched to a place:
one of those that came to a seat, or the undealt rest. Which of the deals that fit is found makes no
difference to that seat's view.
"""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from whist.games.cards import AnyCard, Joker
from whist.games.hand import Hand
from whist.games.house_rules import Rules
from whist.games.seats import Seat, seat_label
from whist.games.timeline import Step, facts_after
from whist.games.variant import Variant
from whist.games.view import View
from whist.rules import IllegalPlay, Suit, WhistError


class ImpossibleTimeline(WhistError):
    """Steps that no hand of the game could have told."""


@dataclass(eq=False)
class _Place:
    seat: Seat | None
    step: int = 0
    """The step at which the card came to the seat."""
    since: int = 0
    """How many cards had been played by then."""
    shown: AnyCard | None = None
    barred: dict[Suit | None, int] = field(default_factory=dict)
    """The suits that the seat renounced after this card came, and how soon it first did.

    None is the jokers' suit at no trump.
    """
    is_discarded: bool = False


@dataclass(frozen=True)
class Witness:
    hands: dict[Seat, list[AnyCard]]
    rest: list[AnyCard]
    """In the order taken, then any that lies face up, then those that nobody has seen."""
    discards: dict[Seat, list[AnyCard]]
    """Those that other seats laid away unseen."""


def find_witness(seat: Seat, timeline: Sequence[Step], rules: Rules) -> Witness:
    evidence = _Evidence(seat, rules)
    for index, step in enumerate(timeline):
        evidence.note(index, step)
    return evidence.witness()


class _Evidence:
    def __init__(self, seat: Seat, rules: Rules) -> None:
        self._seat, self._rules, self._pack = seat, rules, rules.pack
        self._places: list[_Place] = []
        self._held: dict[Seat, int] = defaultdict(int)
        self._shown: dict[AnyCard, _Place] = {}
        self._played: dict[AnyCard, tuple[Seat, int]] = {}
        self._face_up: list[AnyCard] = []
        self._dealer: Seat | None = None
        self._trick = rules.first_trick(None)

    def note(self, index: int, step: Step) -> None:
        if step["type"] == "dealt":
            self._dealer = step.get("seat")
        if "trump" in step:
            self._trick = self._rules.first_trick(step["trump"])
        if face_up := step.get("face_up"):
            self._face_up.append(face_up)
        if step["type"] == "won":
            self._trick = self._trick.gathered()
        elif step["type"] == "played" and "seat" in step and "card" in step:
            self._note_play(step["seat"], step["card"])
        for seat, count in step.get("held", {}).items():
            more, self._held[seat] = count - self._held[seat], count
            if more > 0:
                self._note_gain(index, seat, more, self._cards_shown(step, seat))
            elif more < 0 and "card" not in step:
                self._note_discard(seat)

    def _cards_shown(self, step: Step, taker: Seat) -> Sequence[AnyCard]:
        if taker == self._seat:
            return step.get("gains", ())
        return [step["card"]] if "card" in step else step.get("cards", ())

    def _note_gain(self, index: int, seat: Seat, count: int, shown: Sequence[AnyCard]) -> None:
        if len(self._places) + count > len(self._pack):
            raise ImpossibleTimeline("More cards are handed out than the pack has.")
        for card in [*shown, *[None] * count][:count]:
            self._places.append(_Place(seat, index, len(self._played), card))
            if card and self._shown.setdefault(card, self._places[-1]) is not self._places[-1]:
                raise ImpossibleTimeline(f"The {card.label} is handed out more than once.")

    def _note_play(self, seat: Seat, card: AnyCard) -> None:
        if card in self._played:
            raise ImpossibleTimeline(f"The {card.label} is played more than once.")
        when = len(self._played)
        denied: list[Suit | None] = [*self._trick.denied_by(card)]
        if denied and self._jokers_must_go and not isinstance(card, Joker):
            denied.append(None)
        # The rules check the seat's own cards, and say better what is wrong with them.
        for suit in denied if seat != self._seat else ():
            for place in self._places_of(seat):
                place.barred.setdefault(suit, when)
        self._played[card] = seat, when
        self._trick = self._trick.add(seat, card)

    def _note_discard(self, seat: Seat) -> None:
        """Discards come before the play, when any of a seat's places is as good as another."""
        for place in self._places_of(seat)[:1]:
            place.is_discarded, place.barred = True, {}
        for place in self._places_of(seat) if self._jokers_must_go else ():
            place.barred[None] = -1

    @property
    def _jokers_must_go(self) -> bool:
        return self._trick.must_trump and self._trick.ranking.trump is None

    def _places_of(self, seat: Seat) -> list[_Place]:
        return [place for place in self._places if place.seat == seat and not place.is_discarded]

    def witness(self) -> Witness:
        for card in (*self._shown, *self._played, *self._face_up):
            if card not in self._pack:
                raise ImpossibleTimeline(f"This game is played without the {card.label}.")
        places = self._places + [_Place(None) for _ in self._pack[len(self._places) :]]
        cards = _match({card: self._places_for(card, places) for card in self._pack})
        discards = defaultdict(list)
        for place in places:
            if place.seat and place.is_discarded:
                discards[place.seat].append(cards[place])
        self._put_back_as_shown(cards)
        hands: dict[Seat, list[AnyCard]] = defaultdict(list)
        rest: list[AnyCard] = []
        for place in sorted(places, key=lambda it: (not it.seat, not self._is_up(it, cards))):
            (hands[place.seat] if place.seat and not place.step else rest).append(cards[place])
        return Witness(hands, rest, discards)

    def _is_up(self, place: _Place, cards: dict[_Place, AnyCard]) -> bool:
        return not place.seat and cards[place] in self._face_up

    def _places_for(self, card: AnyCard, places: list[_Place]) -> list[_Place]:
        if shown := self._shown.get(card):
            # A seat's cards that came between the same two plays may trade places.
            places = [it for it in places if (it.seat, it.since) == (shown.seat, shown.since)]
        elif card in self._face_up:
            # Where the whole pack is dealt, the card that is turned is the dealer's own.
            undealt = [place for place in places if not place.seat]
            places = undealt or [place for place in places if place.seat == self._dealer]
        else:
            places = [place for place in places if place.seat != self._seat]
        seat, when = self._played.get(card, (None, len(self._pack)))
        if seat:
            places = [it for it in places if it.seat == seat and not it.is_discarded]
        suit = self._trick.ranking.suit_of(card)
        places = [it for it in places if it.since <= when and it.barred.get(suit, when) >= when]
        if seat and not places:
            raise ImpossibleTimeline(f"{seat_label(seat)} cannot have held the {card.label}.")
        return places

    def _put_back_as_shown(self, cards: dict[_Place, AnyCard]) -> None:
        for card, home in self._shown.items():
            found = next(place for place in cards if cards[place] is card)
            cards[found], cards[home] = cards[home], card


def _match(allowed: dict[AnyCard, list[_Place]]) -> dict[_Place, AnyCard]:
    """A place for every card, found by moving earlier cards on to make room."""
    cards: dict[_Place, AnyCard] = {}

    def settle(card: AnyCard, tried: set[_Place]) -> bool:
        for place in sorted(allowed[card], key=cards.__contains__):
            if place not in tried:
                tried.add(place)
                if place not in cards or settle(cards[place], tried):
                    cards[place] = card
                    return True
        return False

    if not all(settle(card, set()) for card in allowed):
        raise ImpossibleTimeline("No deal fits the cards that were shown and the suits renounced.")
    return cards


def view_after(variant: Variant, rules: Rules, seat: Seat, timeline: Sequence[Step]) -> View:
    return hand_after(variant, rules, seat, timeline).view(seat)


def hand_after(variant: Variant, rules: Rules, seat: Seat, timeline: Sequence[Step]) -> Hand:
    """Some hand that tells that seat exactly these steps. If none does, a `WhistError`."""
    if not timeline or timeline[0]["type"] != "dealt" or "seat" not in timeline[0]:
        raise ImpossibleTimeline('A timeline begins with a "dealt" step, whose seat is the dealer.')
    hand_type = variant.game_type.hand_type
    witness, dealt = find_witness(seat, timeline, rules), timeline[0]
    deal = variant.deal_type(
        hands=tuple(tuple(witness.hands.get(each, ())) for each in rules.seats),
        dealer=dealt["seat"],
        trump=dealt.get("trump"),
        turned=dealt.get("face_up"),
        rest=tuple(witness.rest),
        **variant.deal_type.told_by(facts_after(timeline)),
    )
    hand = hand_type.start(rules, deal)
    for index, step in enumerate(timeline):
        if index == len(hand.steps):
            hand = _after(hand, index, step, witness)
        _compare(index, step, hand.timeline(seat)[index])
    if len(hand.steps) > len(timeline):
        missing = hand.steps[len(timeline)]["type"]
        raise ImpossibleTimeline(f'The timeline lacks the "{missing}" step that comes next.')
    return hand


def plain(value: object) -> Any:
    """As it would be after a journey as JSON."""
    return json.loads(json.dumps(value))


def _after(hand: Hand, index: int, step: Step, witness: Witness) -> Hand:
    if "move" not in step:
        raise ImpossibleTimeline(f"Step {index} of the timeline should be a move.")
    move, unseen = step["move"], witness.discards.get(step.get("seat", ""))
    if unseen and "held" in step and "card" not in step:
        move = f"{move}:{unseen.pop()}"
    if hand.turn and step.get("seat") != hand.turn:
        raise ImpossibleTimeline(
            f'In step {index} of the timeline, "seat" should be "{hand.turn}".'
        )
    try:
        return hand.play(move)
    except IllegalPlay as error:
        raise ImpossibleTimeline(f"Step {index} of the timeline is illegal. {error}") from None


def _compare(index: int, sent: Step, told: Step) -> None:
    if sent == told:
        return
    ours, theirs = plain(told), plain(sent)
    for name in {**ours, **theirs}:
        if name not in ours:
            raise ImpossibleTimeline(f'Step {index} of the timeline should have no "{name}".')
        if name not in theirs or theirs[name] != ours[name]:
            right = json.dumps(ours[name])
            raise ImpossibleTimeline(
                f'In step {index} of the timeline, "{name}" should be {right}.'
            )
