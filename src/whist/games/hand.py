"""A hand of any game: trick play, of which a game overrides only the parts in which it differs."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, Self

from whist.games.cards import AnyCard, card_of
from whist.games.deal import Deal
from whist.games.errors import IllegalMove, NotInHand
from whist.games.house_rules import Rules
from whist.games.moves import Move, parse_move
from whist.games.seats import LEFT_OF, Seat, Side, clockwise_after, side_of
from whist.games.standing import Standing, checked_standing
from whist.games.sure_things import sure_card
from whist.games.timeline import Step
from whist.games.tricks import Trick
from whist.games.values import made
from whist.games.view import View
from whist.rules import HandOver, IllegalPlay, InvalidDeal, MustFollowSuit, Suit


@dataclass(frozen=True, repr=False)
class Hand:
    """One deal in play, with every card known. It is immutable: a move gives the next hand.

    A game's subclass may add fields, with defaults. Its hooks are called on a new hand
    that nobody else has yet, which they change by `_set`, and then by `_tell`.
    """

    view_type: ClassVar[type[View]] = View
    turned_card_lies_for: ClassVar[int | None] = None
    """After how many moves the turned card is taken up, in a game where a player holds it."""

    rules: Rules
    deal: Deal
    turn: Seat | None
    """Who is to move; None once the hand is over."""
    moves: tuple[Move, ...]
    """What that seat may do."""
    history: tuple[Move, ...]
    """The moves so far."""
    steps: tuple[Step, ...]
    """The timeline as a spectator sees it. A move only ever adds to it."""
    secrets: Mapping[Seat, Mapping[int, Step]]
    """For each seat, by their places in `steps`, those of which it knows more."""
    tricks_won: Mapping[Side, int]
    """The tricks that count."""
    holdings: Mapping[Seat, tuple[AnyCard, ...]]
    trick: Trick
    """The trick on the table; it has no cards between tricks."""
    tricks: tuple[Trick, ...]
    """The finished tricks."""
    standing: Standing | None = field(default=None, compare=False)
    """None for a hand with no game around it. The same cards and moves are the same hand."""

    @classmethod
    def start(
        cls, rules: Rules, deal: Deal, moves: Iterable[Move] = (), standing: Standing | None = None
    ) -> Self:
        """The hand before its first move, or after the given ones."""
        cls._check(deal)
        if len(deal.hands) != rules.players or deal.dealer not in rules.seats:
            raise InvalidDeal(f"That is not a deal for the seats {', '.join(rules.seats)}.")
        standing = checked_standing(standing, rules)
        holdings = dict(zip(rules.seats, deal.hands, strict=True))
        nothing, trick = dict.fromkeys(rules.sides, 0), rules.first_trick(deal.trump)
        hand = cls(rules, deal, None, (), (), (), {}, nothing, holdings, trick, (), standing)
        hand._open()
        for move in moves:
            hand = hand.play(move)
        return hand

    def play(self, move: Move) -> Self:
        """The hand after the next move. An illegal one raises a kind of `IllegalPlay`."""
        if self.turn is None:
            raise HandOver
        if move not in self.moves and (move := parse_move(move)) not in self.moves:
            raise self._refusal(self.turn, move)
        card = card_of(move)
        fields = self.__dict__.copy()
        fields["history"] = (*self.history, card or move)
        hand = made(type(self), fields)
        if card:
            hand._play_card(self.turn, card)
        else:
            hand._make(self.turn, move)
        return hand

    def rewind(self, moves_made: int) -> Self:
        """The hand as it stood after that many moves."""
        return self.start(self.rules, self.deal, self.history[:moves_made], self.standing)

    def states(self) -> Iterator[Self]:
        """The hand as it stood before each move, and as it stands now."""
        yield (state := self.rewind(0))
        for move in self.history:
            yield (state := state.play(move))

    def held(self, seat: Seat) -> tuple[AnyCard, ...]:
        """The cards in a seat's hand."""
        return self.holdings[seat]

    @property
    def trump(self) -> Suit | None:
        """None until it is named, and at no trump."""
        return self.trick.ranking.trump

    @property
    def is_over(self) -> bool:
        return self.turn is None

    @property
    def plays(self) -> tuple[AnyCard, ...]:
        """The cards that have been played to tricks."""
        return tuple(filter(None, map(card_of, self.history)))

    @property
    def winners(self) -> list[Seat]:
        """Who won each finished trick."""
        return [trick.best[0] for trick in self.tricks if trick.best]

    def points(self, side: Side) -> int | None:
        """What a finished hand was worth to a side, in a game where that is not its tricks."""
        return None

    def outcome(self, side: Side) -> int:
        """How well a side did in a finished hand, in the game's `measure`. More is better."""
        points = self.points(side)
        return self.tricks_won[side] if points is None else points

    def places_of(self, seat: Seat) -> list[int]:
        """Where a seat's moves come in `history`."""
        movers = (step["seat"] for step in self.steps if "move" in step)
        return [place for place, mover in enumerate(movers) if mover == seat]

    def timeline(self, seat: Seat | None = None) -> list[Step]:
        """The hand so far as a seat has seen it, or with no seat, as a spectator has."""
        steps = list(self.steps)
        for place, step in self.secrets.get(seat or "", {}).items():
            steps[place] = step
        return steps

    def open_timeline(self) -> list[Step]:
        """With what each seat alone saw of its own steps, such as its draws and its discards."""
        steps = list(self.steps)
        for secrets in self.secrets.values():
            for place, step in secrets.items():
                steps[place] = step if place else steps[place]
        return steps

    def view(self, seat: Seat) -> View:
        """All that one seat may know."""
        fields = {
            "rules": self.rules,
            "seat": seat,
            "hand": self.holdings[seat],
            "dealer": self.deal.dealer,
            "turned": self.deal.turned,
            "turn": self.turn,
            "moves": self.moves if seat == self.turn else (),
            "trick": self.trick,
            "tricks": self.tricks,
            "tricks_won": self.tricks_won,
            "cards_left": {other: len(cards) for other, cards in self.holdings.items()},
            "timeline": tuple(self.timeline(seat)),
            "standing": self.standing,
        }
        return made(self.view_type, fields)

    def sure_move(self) -> Move | None:
        """A move that starts to win all the rest, however the unseen cards lie."""
        if self.turn is None or not self._may_play_out(self.turn):
            return None
        view, is_last = self.view(self.turn), self._next_in_trick(self.turn) is None
        return sure_card(view, is_last=is_last, any_order=self._any_order())

    def follower(self) -> Seat | None:
        """Another seat that is certain to move next, whatever move is made now."""
        return self._next_in_trick(self.turn) if self.turn else None

    def __repr__(self) -> str:
        return f"<Hand: {len(self.history)} moves made, tricks {dict(self.tricks_won)}>"

    # What a game overrides.

    @classmethod
    def _check(cls, deal: Deal) -> None:
        """Raises `InvalidDeal` for cards that this game is never dealt."""

    def _open(self) -> None:
        self._tell_deal(self._next_with_cards(self.deal.dealer))

    def _moves_of(self, seat: Seat) -> tuple[Move, ...]:
        """What a seat may do, now that it is its turn."""
        return self.trick.legal_cards(self.holdings[seat])

    def _make(self, seat: Seat, move: Move) -> None:
        """A legal move that plays no card."""
        raise NotImplementedError

    def _refusal(self, seat: Seat, move: Move) -> IllegalPlay:
        """Why a move is not among `moves`."""
        card, led = card_of(move), self.trick.suit_led
        if card and card not in self.holdings[seat]:
            return NotInHand(card)
        if card and led:
            return MustFollowSuit(led)
        return IllegalMove("It is time to play a card.")

    def _next_in_trick(self, seat: Seat) -> Seat | None:
        """Who acts after this seat; None if that completes the trick."""
        left, plays = LEFT_OF[self.rules.players][seat], self.trick.plays
        return None if plays and plays[0][0] == left else left

    def _end_trick(self) -> None:
        winner, _ = self._best()
        self._gather(next_turn=winner if self.holdings[winner] else None)

    def _may_play_out(self, seat: Seat) -> bool:
        """Whether nothing but cards is left for this seat to play, to tricks that count."""
        return True

    def _any_order(self) -> bool:
        """Whether the rest is played out only if it is all won in whatever order it is played."""
        return False

    # What it builds them from.

    def _next_with_cards(self, seat: Seat) -> Seat | None:
        others = clockwise_after(seat, self.rules.seats)
        return next((other for other in others if self.holdings[other]), None)

    def _best(self) -> tuple[Seat, AnyCard]:
        best = self.trick.best
        assert best, "A finished trick has a card."
        return best

    def _set(self, **fields: object) -> None:
        self.__dict__.update(fields)

    def _play_card(self, seat: Seat, card: AnyCard) -> None:
        """Most of the time of a match or a training run is spent here."""
        fields, holdings, turn = self.__dict__, dict(self.holdings), self._next_in_trick(seat)
        held = list(holdings[seat])
        held.remove(card)
        holdings[seat] = tuple(held)
        step: Step = {
            "type": "played",
            "turn": turn,
            "seat": seat,
            "move": card,
            "card": card,
            "held": {seat: len(held)},
        }
        if len(self.history) == self.turned_card_lies_for:
            step["face_up"] = None
        fields["holdings"], fields["trick"] = holdings, self.trick.add(seat, card)
        fields["steps"] = (*self.steps, step)
        if turn:
            fields["turn"], fields["moves"] = turn, self._moves_of(turn)
        else:
            self._end_trick()

    def _gather(self, next_turn: Seat | None, counts: bool = True, **more: Any) -> None:
        """The trick goes to its winner."""
        fields, trick, (winner, card) = self.__dict__, self.trick, self._best()
        side, won = side_of(winner), dict(self.tricks_won)
        won[side] += counts
        fields["trick"] = trick.gathered()
        fields["tricks"], fields["tricks_won"] = (*self.tricks, trick), won
        more["by_trump"] = trick.ranking.suit_of(card) is not trick.suit_led
        self._tell("won", next_turn, seat=winner, card=card, side=side, tricks=won, **more)

    def _tell_deal(self, turn: Seat | None, **more: Any) -> None:
        self._tell(
            "dealt",
            turn,
            {seat: {"gains": cards} for seat, cards in self.holdings.items()},
            seat=self.deal.dealer,
            held={seat: len(cards) for seat, cards in self.holdings.items()},
            tricks=self.tricks_won,
            trump=self.trump,
            face_up=self.deal.turned,
            **more,
        )

    def _tell(
        self,
        happening: str,
        turn: Seat | None,
        to_some: Mapping[Seat, Mapping[str, Any]] | None = None,
        **to_all: Any,
    ) -> None:
        """Pass the turn, and add a step. `to_some` are the fields that only some seats get."""
        fields, step = self.__dict__, {"type": happening, "turn": turn, **to_all}
        if to_some:
            fields["secrets"] = secrets = dict[Seat, Any](self.secrets)
            for seat, more in to_some.items():
                secrets[seat] = {**secrets.get(seat, {}), len(self.steps): {**step, **more}}
        fields["steps"], fields["turn"] = (*self.steps, step), turn
        fields["moves"] = self._moves_of(turn) if turn else ()
