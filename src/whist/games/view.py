"""What one seat may know of a hand of any game."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import takewhile
from typing import Any

from whist.games.cards import AnyCard, card_of
from whist.games.errors import IllegalMove, NotOnTurn
from whist.games.house_rules import Rules
from whist.games.moves import Move
from whist.games.seats import Seat, Side, seat_label
from whist.games.standing import Standing
from whist.games.timeline import Step, facts_after
from whist.games.tricks import Ranking, Trick
from whist.rules import Suit


@dataclass(frozen=True)
class View:
    """It has no field for a hidden card. A game's subclass adds only properties."""

    rules: Rules
    seat: Seat
    hand: tuple[AnyCard, ...]
    dealer: Seat
    turned: AnyCard | None
    turn: Seat | None
    moves: tuple[Move, ...]
    """Empty unless it is this seat's turn."""
    trick: Trick
    tricks: tuple[Trick, ...]
    """The finished tricks."""
    tricks_won: Mapping[Side, int]
    cards_left: Mapping[Seat, int]
    timeline: tuple[Step, ...]
    standing: Standing | None = field(default=None, compare=False)
    """With it a player plays to win the game, and without it for this hand alone."""

    @property
    def pack(self) -> tuple[AnyCard, ...]:
        return self.rules.pack

    @property
    def ranking(self) -> Ranking:
        return self.trick.ranking

    @property
    def trump(self) -> Suit | None:
        return self.trick.ranking.trump

    @cached_property
    def history(self) -> tuple[tuple[Seat, Move], ...]:
        """Each move so far, as far as this seat saw it."""
        return tuple((step["seat"], step["move"]) for step in self.timeline if "move" in step)

    @cached_property
    def facts(self) -> Mapping[str, Any]:
        return facts_after(self.timeline)

    @cached_property
    def unseen(self) -> tuple[AnyCard, ...]:
        """The cards that this seat has at no time seen."""
        seen: set[AnyCard | None] = {*self.played}
        for step in self.timeline:
            if step["type"] not in ("played", "won"):
                seen.update(step.get("gains", ()), step.get("cards", ()))
                seen.update((step.get("card"), step.get("face_up")))
        return tuple([card for card in self.pack if card not in seen])

    @cached_property
    def outstanding(self) -> tuple[AnyCard, ...]:
        """What others may hold: the unseen cards, and any that were seen going into their hands."""
        return self.unseen

    @cached_property
    def played(self) -> tuple[AnyCard, ...]:
        """The cards played to tricks, the one on the table included."""
        return tuple([card for trick in (*self.tricks, self.trick) for _, card in trick.plays])

    def check_turn(self) -> None:
        """A player calls this before it chooses."""
        if self.turn is None:
            raise NotOnTurn("The hand is over.")
        if self.turn != self.seat:
            raise NotOnTurn(f"It is {seat_label(self.turn)}'s turn, not {seat_label(self.seat)}'s.")

    def check_move(self, move: Move) -> None:
        """For whoever is asked about a move, and cannot take it to be legal."""
        self.check_turn()
        if move in self.moves:
            return
        if card := card_of(move):
            raise IllegalMove(f"{seat_label(self.seat)} may not play the {card.label} now.")
        raise IllegalMove(f"{move!s:.40} is not one of the moves open now.")

    @property
    def trick_steps(self) -> list[Step]:
        """The turns taken in the trick on the table, those that played no card included."""
        latest = takewhile(lambda step: step["type"] in ("played", "knocked"), self.timeline[::-1])
        return [*latest][::-1]

    def voids(self, seat: Seat) -> frozenset[Suit]:
        """The suits to which a seat has failed to follow."""
        return self._voids.get(seat, frozenset())

    @cached_property
    def _voids(self) -> dict[Seat, frozenset[Suit]]:
        voids: dict[Seat, frozenset[Suit]] = {}
        for trick in (*self.tricks, self.trick):
            for seat, suit in trick.renounced:
                voids[seat] = voids.get(seat, frozenset()) | {suit}
        return voids
