"""Teaching Knock-out Whist: by the chance of staying in, and of naming the next trump."""

from collections.abc import Iterator
from functools import cached_property

from whist.games import tutor
from whist.games.cards import AnyCard, card_of
from whist.games.knockout.hand import KNOCK, TRUMP_CALLS
from whist.games.knockout.players import sure_things
from whist.games.knockout.players.reading import KnockoutReading
from whist.games.knockout.view import View
from whist.games.moves import Move
from whist.games.reasons.claims import Claim
from whist.games.search.hard import CLOSE_CHOICE
from whist.rules import Card

_SAFE, _MOST, _OUT = "likelier-safe", "likelier-most", "likelier-out"
_CHANCES = {_SAFE: "safe-more-often", _MOST: "most-more-often"}
_GAINS = {_SAFE: "safer-than", _MOST: "most-than", _OUT: "out-than"}


class Tutor(tutor.Tutor[View]):
    chances, gains = _CHANCES, _GAINS
    thrifty = ("win-cheaply", "lose-low")
    idle = (*_GAINS, CLOSE_CHOICE, "usual", "leads", "beats")

    @cached_property
    def _table(self) -> KnockoutReading:
        return KnockoutReading(self.view)

    def _errors(self, move: Move) -> Iterator[Claim]:
        table = self._table
        if move in TRUMP_CALLS:
            if not table.mine(TRUMP_CALLS[move]):
                yield self.claim("named-none", suit=TRUMP_CALLS[move])
        elif table.may_knock:
            yield from _dogs_errors(table, move)
        else:
            yield from self._errors_in_play(table, Card(move))

    def _errors_in_play(self, table: KnockoutReading, card: AnyCard) -> Iterator[Claim]:
        """A card that is not certain to bring a trick may be as safe in fact."""
        if self._misses(card, sure_things.stay_in(table)) and self._surely_less(_SAFE, card):
            yield table.claim("risked-going-out", card, sure=Card(self.hint.move))
        if self._is_let_go(table, card):
            if not table.to_come:
                yield table.claim("let-it-go", card, winner=table.winners[0])
            elif not table.is_safe and table.is_ruff(table.winners[0]):
                yield table.claim("passed-up-a-ruff", card, winner=table.winners[0])
        yield from self._waste(table, card)

    def _is_let_go(self, table: KnockoutReading, card: AnyCard) -> bool:
        """Whether it loses a trick that Hint tries for, with a card that may not win later."""
        if not table.best or not self._misses(card, table.winners):
            return False
        return not _can_wait(table, table.winners[0])

    def _kept(self, better: Move, move: Move) -> list[Claim]:
        instead, card = card_of(better), card_of(move)
        return self._spared(self._table, instead, card) if instead and card else []


def _can_wait(table: KnockoutReading, card: AnyCard) -> bool:
    """The best trump takes its trick whenever it is played."""
    return table.is_trump(card) and table.is_master(card)


def _dogs_errors(table: KnockoutReading, move: Move) -> Iterator[Claim]:
    (card,) = table.hand
    if move == KNOCK and table.is_sure(card) and not _can_wait(table, card):
        yield table.claim("knocked-on-a-winner", card)
    elif move in table.losers:
        yield table.claim("should-have-knocked", card)
