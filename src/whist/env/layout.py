"""What an observation holds, and where. It is made from a seat's view, so hides what that does."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from whist.env.errors import InvalidOption
from whist.games import DEFAULT, Game, Move, Variant, View, named, side_of
from whist.games.cards import card_of
from whist.games.classic.hand import view_of
from whist.rules import SeatView, Suit

Observation = NDArray[np.int8]

_SUITS = {suit: place for place, suit in enumerate(Suit)}


class Layout:
    """The actions and the observation of one game, at one number of players.

    Further keywords are house rules, which matter if they allow more moves, such as higher bids.

    Wherever a part goes by seat, the observer comes first and the rest follow clockwise.
    """

    def __init__(
        self, game: str = DEFAULT.name, players: int | None = None, **rules: object
    ) -> None:
        self._variant = named(game)
        under = new_game(self._variant, players, rules).rules
        self._seats = under.seats
        self.moves: tuple[Move, ...] = self._variant.moves_under(under)
        """An action is a place in this."""
        self._actions = {move: action for action, move in enumerate(self.moves)}
        self._cards = cards = sum(card_of(move) is not None for move in self.moves)
        seats, suits = len(self._seats), len(_SUITS)
        self.shapes: dict[str, tuple[int, ...]] = {
            "hand": (cards,),
            "played": (seats, cards),
            "table": (cards,),
            "winning": (cards,),
            "turned": (cards,),
            "shown": (cards,),
            "trump": (suits,),
            "led": (suits,),
            "voids": (seats, suits),
            "dealer": (seats,),
            "turn": (seats,),
            "said": (seats, len(self.moves) - cards),
            "tricks": (seats,),
            "held": (seats,),
            "order": (cards,),
        }
        """The parts of an observation, in order."""
        *starts, self.size = accumulate(map(prod, self.shapes.values()), initial=0)
        self.starts = dict(zip(self.shapes, starts, strict=True))
        self._places_from = {
            observer: {seat: (place - first) % seats for place, seat in enumerate(self._seats)}
            for first, observer in enumerate(self._seats)
        }

    @property
    def high(self) -> Observation:
        """A bound for each entry. All but the counts are 0 or 1."""
        high = np.ones(self.size, np.int8)
        parts = self.split(high)
        parts["tricks"][:] = 13
        parts["held"][:] = self._cards // 2
        parts["order"][:] = self._cards
        return high

    def split(self, observations: NDArray[Any]) -> dict[str, NDArray[Any]]:
        """The parts by name, each in its shape, of one observation or an array of them."""
        if observations.shape[-1:] != (self.size,):
            raise InvalidOption(
                f"An observation here has {self.size} entries; the shape is {observations.shape}."
            )
        parts = {}
        for name, shape in self.shapes.items():
            part = observations[..., self.starts[name] :][..., : prod(shape)]
            parts[name] = part.reshape(observations.shape[:-1] + shape)
        return parts

    def mask(self, moves: Sequence[Move]) -> Observation:
        """By action: 1 for each of these moves."""
        mask = bytearray(len(self.moves))
        for action in self._places(moves):
            mask[action] = 1
        return np.frombuffer(mask, np.int8)

    def observe(self, view: View | SeatView) -> Observation:
        """What `env()` and `Batch` give a seat that has this view."""
        seen = self._checked(view)
        entries, starts, actions = bytearray(self.size), self.starts, self._actions
        places = self._places_from[seen.seat]
        self._mark_steps(entries, seen)
        for card in seen.hand:
            entries[starts["hand"] + actions[card]] = 1
            entries[starts["shown"] + actions[card]] = 0
        for _, card in seen.trick:
            entries[starts["table"] + actions[card]] = 1
        if best := seen.trick.best:
            entries[starts["winning"] + actions[best[1]]] = 1
        for name, suit in (("trump", seen.trump), ("led", seen.trick.suit_led)):
            if suit:
                entries[starts[name] + _SUITS[suit]] = 1
        for seat, place in places.items():
            entries[starts["dealer"] + place] = seat == seen.dealer
            entries[starts["turn"] + place] = seat == seen.turn
            entries[starts["tricks"] + place] = seen.tricks_won[side_of(seat)]
            entries[starts["held"] + place] = seen.cards_left[seat]
            for suit in seen.voids(seat):
                entries[starts["voids"] + place * len(_SUITS) + _SUITS[suit]] = 1
        return np.frombuffer(entries, np.int8)

    def standing(self, view: View | SeatView) -> NDArray[np.int16]:
        """By seat, its side's score before this hand; then which hand it is. All 0, if unknown."""
        seen = self._checked(view)
        numbers = np.zeros(len(self._seats) + 1, np.int16)
        if seen.standing:
            for seat, place in self._places_from[seen.seat].items():
                numbers[place] = seen.standing["score"][side_of(seat)]
            numbers[-1] = seen.standing["hand"]
        return numbers

    def _mark_steps(self, entries: bytearray, view: View) -> None:
        """Who made each move and in what order, and the cards that all have been shown."""
        starts, actions, cards = self.starts, self._actions, self._cards
        places, others = self._places_from[view.seat], len(self.moves) - cards
        turned, played = None, 0
        for step in view.timeline:
            # Of another seat's secret move only the kind is told, which is no action.
            action = actions.get(step.get("move", ""))
            if action is not None and action < cards:
                played += 1
                entries[starts["played"] + places[step["seat"]] * cards + action] = 1
                entries[starts["order"] + action] = played
                entries[starts["shown"] + action] = 0
            elif action is not None:
                entries[starts["said"] + places[step["seat"]] * others + action - cards] = 1
            elif face_up := step.get("face_up"):
                turned = face_up
                entries[starts["shown"] + actions[turned]] = 1
            elif "cards" in step:
                for card in step["cards"]:
                    entries[starts["shown"] + actions[card]] = 1
        if turned:
            entries[starts["turned"] + actions[turned]] = 1

    def _places(self, moves: Sequence[Move]) -> list[int]:
        try:
            return [self._actions[move] for move in moves]
        except KeyError as error:
            raise InvalidOption(
                f"{error.args[0]!r:.40} is no move of {self._variant.title}: see layout.moves."
            ) from None

    def _checked(self, view: View | SeatView) -> View:
        # A `Batch`'s hands, and the engines that learn on it, have the views of `import whist`.
        seen = view_of(view) if isinstance(view, SeatView) else view
        rules = getattr(seen, "rules", None)
        if type(rules) is not self._variant.rules_type or seen.rules.seats != self._seats:
            raise InvalidOption(
                f"That is not a view of {self._variant.title} for {len(self._seats)} players."
            )
        if len(self._variant.moves_under(seen.rules)) > len(self.moves):
            raise InvalidOption("That view's house rules allow more moves: give them to Layout.")
        return seen


def new_game(variant: Variant, players: int | None, rules: Mapping[str, object]) -> Game:
    asked = rules if players is None else {**rules, "players": players}
    return variant.new_game(**{name: plain(value) for name, value in asked.items()})


def plain(value: Any) -> Any:
    """A NumPy scalar as Python's own, which is all that the rules take."""
    return value.item() if isinstance(value, np.generic) else value
