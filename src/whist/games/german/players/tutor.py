"""Teaching German Whist: what a prize is worth, and then the exact count of the last 13 tricks."""

from collections.abc import Iterator
from functools import cached_property

from whist.games import tutor
from whist.games.cards import AnyCard
from whist.games.german.players import sure_things
from whist.games.german.players.reading import GermanReading
from whist.games.german.view import View
from whist.games.moves import Move, in_words
from whist.games.reasons.claims import Claim
from whist.games.search.hard import CLOSE_CHOICE
from whist.rules import Card

_GAINS = {"better-trumps": "trumps-than", "better-side-suits": "side-suits-than"}


class Tutor(tutor.Tutor[View]):
    gains = _GAINS
    thrifty = ("spend-least",)
    idle = (*_GAINS, CLOSE_CHOICE, "usual", "usual-costs", "outlook", "leads", "beats")

    @cached_property
    def _table(self) -> GermanReading:
        return GermanReading(self.view)

    @property
    def is_exact(self) -> bool:
        return self.view.counting

    def _errors(self, move: Move) -> Iterator[Claim]:
        """In the last 13 tricks a card that costs nothing is no error, however it looks."""
        table, card = self._table, Card(move)
        if not self.is_exact:
            yield from self._misjudged_prize(table, card)
            yield from self._waste(table, card) if table.best else ()
        elif self._misses(card, sure_things.take_the_rest(table)):
            is_costly = self.gain(self.hint.move, card).is_sure
            yield from [table.claim("rest-were-yours", card)] * is_costly

    def _misjudged_prize(self, table: GermanReading, card: AnyCard) -> Iterator[Claim]:
        if not table.best:
            is_dearer = table.worth(card) > table.worth(table.prize)
            if is_dearer and self._misses(card, sure_things.spend_nothing_on_a_small_prize(table)):
                yield table.claim("led-too-good", card)
        elif card in table.winners:
            if self._misses(card, sure_things.duck_a_poor_prize(table)):
                yield table.claim("won-a-poor-prize", card)
        elif self._misses(card, sure_things.win_a_cheap_trump(table)):
            yield table.claim("let-a-trump-go", card, winner=table.winners[0])

    def _kept(self, better: Move, move: Move) -> list[Claim]:
        return self._spared(self._table, Card(better), Card(move))

    def _contrast(self, better: Move, move: Move) -> list[Claim]:
        if not self.is_exact:
            return super()._contrast(better, move)
        worth, left = self.played_out(better, move), len(self.view.hand)
        more, fewer = (round(worth.mean(it)) for it in (better, move))
        tricks = ("both" if left == 2 else "all") if more == left else more
        about = {"tricks": tricks, "left": left, "other": in_words(move), "fewer": fewer or "none"}
        return [self.claim("takes-more-than", **about)]
