"""What an observation holds, and where. It is made from a seat's view, so hides what that does."""

from collections.abc import Sequence
from math import prod
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from whist.env.errors import InvalidOption
from whist.games import DEFAULT, AnyCard, Move, Seat, Side, View, named, side_of
from whist.games.cards import card_of
from whist.rules import SeatView, Suit

Observation = NDArray[np.int8]

_SUITS = tuple(Suit)


class Layout:
    """The actions and the observation of one game, at one number of players.

    Wherever a part goes by seat, the observer comes first and the rest follow clockwise.
    """

    def __init__(self, game: str = DEFAULT.name, players: int | None = None) -> None:
        self._variant = named(game)
        asked = {} if players is None else {"players": plain(players)}
        self._seats = self._variant.new_game(**asked).rules.seats
        self.moves: tuple[Move, ...] = self._variant.moves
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
        self.size = sum(map(prod, self.shapes.values()))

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
        parts, start = {}, 0
        for name, shape in self.shapes.items():
            stop = start + prod(shape)
            parts[name] = observations[..., start:stop].reshape(observations.shape[:-1] + shape)
            start = stop
        return parts

    def mask(self, moves: Sequence[Move]) -> Observation:
        """By action: 1 for each of these moves."""
        mask = np.zeros(len(self.moves), np.int8)
        mask[self._places(moves)] = 1
        return mask

    def observe(self, view: SeatView | View) -> Observation:
        """What `env()` and `Batch` give a seat that has this view."""
        self._check(view)
        observation = np.zeros(self.size, np.int8)
        parts, seen = self.split(observation), _seen_in(view)
        first = self._seats.index(view.seat)
        seats: tuple[Any, ...] = self._seats[first:] + self._seats[:first]
        self._mark_cards(parts, view, seen)
        # Of another seat's secret move only the kind is told, which is no action.
        known = [(mover, move) for mover, move in seen.history if move in self._actions]
        for place, seat in enumerate(seats):
            made = self.mask([move for mover, move in known if mover == seat])
            parts["played"][place], parts["said"][place] = made[: self._cards], made[self._cards :]
            parts["voids"][place] = [suit in view.voids(seat) for suit in _SUITS]
        parts["trump"][:] = [suit is view.trump for suit in _SUITS]
        parts["led"][:] = [suit is view.trick.suit_led for suit in _SUITS]
        parts["dealer"][:] = [seat == view.dealer for seat in seats]
        parts["turn"][:] = [seat == view.turn for seat in seats]
        parts["tricks"][:] = [seen.tricks[side_of(seat)] for seat in seats]
        parts["held"][:] = [seen.held[seat] for seat in seats]
        return observation

    def _mark_cards(
        self, parts: dict[str, Observation], view: SeatView | View, seen: "_Seen"
    ) -> None:
        played = [move for _, move in seen.history if card_of(move)]
        cards: dict[str, Sequence[Move]] = {
            "hand": view.hand,
            "table": view.trick.cards,
            "winning": [seen.winning] if seen.winning else [],
            "turned": seen.turned[-1:],
            "shown": list({*seen.turned, *seen.shown} - {*view.hand, *played}),
        }
        for name, marked in cards.items():
            parts[name][self._places(marked)] = 1
        parts["order"][self._places(played)] = range(1, len(played) + 1)

    def _places(self, moves: Sequence[Move]) -> list[int]:
        try:
            return [self._actions[move] for move in moves]
        except KeyError as error:
            raise InvalidOption(
                f"{error.args[0]!r:.40} is no move of {self._variant.title}: see layout.moves."
            ) from None

    def _check(self, view: SeatView | View) -> None:
        if isinstance(view, View):
            fits = type(view.rules) is self._variant.rules_type and view.rules.seats == self._seats
        else:
            fits = isinstance(view, SeatView) and self._variant is DEFAULT
        if not fits:
            raise InvalidOption(
                f"That is not a view of {self._variant.title} for {len(self._seats)} players."
            )


def plain(value: Any) -> Any:
    """A NumPy scalar as Python's own, which is all that the rules take."""
    return value.item() if isinstance(value, np.generic) else value


class _Seen(NamedTuple):
    """What the classic view and the family's tell in different ways."""

    history: Sequence[tuple[Seat, Move]]
    winning: AnyCard | None
    turned: Sequence[AnyCard]
    shown: Sequence[AnyCard]
    tricks: dict[Side, int]
    held: dict[Seat, int]


def _seen_in(view: SeatView | View) -> _Seen:
    if isinstance(view, SeatView):
        return _Seen(
            list(view.history()),
            view.trick.winning_card,
            [view.turned] if view.turned else [],
            [],
            view.tricks_won.as_dict(),
            {seat: view.cards_left(seat) for seat in type(view.seat)},
        )
    best = view.trick.best
    return _Seen(
        view.history,
        best[1] if best else None,
        [card for step in view.timeline if (card := step.get("face_up"))],
        [card for step in view.timeline for card in step.get("cards", ())],
        dict(view.tricks_won),
        dict(view.cards_left),
    )
