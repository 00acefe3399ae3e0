"""What a hand of any game answers."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import Any, Self

from whist.games.cards import AnyCard, card_of
from whist.games.deal import Deal
from whist.games.house_rules import Rules
from whist.games.moves import Move
from whist.games.seats import Seat, Side
from whist.games.timeline import Step, Told


class Hand(ABC):
    """One deal in play, with every card known. It is immutable: a move gives the next hand."""

    rules: Rules
    deal: Deal
    turn: Seat | None
    """Who is to move; None once the hand is over."""
    history: tuple[Move, ...]
    """The moves so far."""
    told: tuple[Told, ...]
    """The timeline, with everyone's secrets. A move only ever adds to it."""
    tricks_won: Mapping[Side, int]
    """The tricks that count."""

    @classmethod
    @abstractmethod
    def dealt(cls, rules: Any, deal: Any) -> Self:
        """The hand before its first move."""

    @classmethod
    def start(cls, rules: Rules, deal: Deal, moves: Iterable[Move] = ()) -> Self:
        """The hand before its first move, or after the given ones."""
        hand = cls.dealt(rules, deal)
        for move in moves:
            hand = hand.play(move)
        return hand

    @property
    @abstractmethod
    def moves(self) -> tuple[Move, ...]:
        """What the seat whose turn it is may do."""

    @abstractmethod
    def play(self, move: Move) -> Self:
        """The hand after the next move. An illegal one raises a kind of `IllegalPlay`."""

    @abstractmethod
    def held(self, seat: Seat) -> tuple[AnyCard, ...]:
        """The cards in a seat's hand."""

    @abstractmethod
    def view(self, seat: Seat) -> Any:
        """All that one seat may know, as this game's computer players take it."""

    @property
    @abstractmethod
    def trump(self) -> Any:
        """The trump suit; None until it is named, and at no trump."""

    @property
    def is_over(self) -> bool:
        return self.turn is None

    @property
    def plays(self) -> tuple[AnyCard, ...]:
        """The cards that have been played to tricks."""
        return tuple([card for move in self.history if (card := card_of(move))])

    @property
    def winners(self) -> list[Seat]:
        """Who won each finished trick."""
        return [step["seat"] for step, _ in self.told if step["type"] == "won"]

    def timeline(self, seat: Seat | None = None) -> list[Step]:
        """The hand so far as a seat has seen it, or with no seat, as a spectator has."""
        return [step.to(seat) for step in self.told]

    def places_of(self, seat: Seat) -> list[int]:
        """Where a seat's moves come in `history`."""
        movers = (step["seat"] for step, _ in self.told if "move" in step)
        return [place for place, mover in enumerate(movers) if mover == seat]

    def rewind(self, moves_made: int) -> Self:
        """The hand as it stood after that many moves."""
        return self.start(self.rules, self.deal, self.history[:moves_made])

    def sure_move(self) -> Move | None:
        """A move that starts to win all the rest, in a game that lets them be played out."""
        return None

    def follower(self) -> Seat | None:
        """Another seat that is certain to move next, whatever move is made now."""
        return None
