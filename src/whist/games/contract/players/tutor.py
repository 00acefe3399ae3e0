"""Teaching Contract Whist: by its sure things, its tips, and how often each move makes the bid."""

from collections.abc import Iterator
from functools import cached_property

from whist.games import tutor
from whist.games.cards import AnyCard
from whist.games.contract.players.evaluator import MAKES, chance_of_making, prize_after
from whist.games.contract.players.reading import ContractReading, tricks_in_words
from whist.games.contract.players.sure_things import (
    certain_at_the_bid,
    sure_moves,
    tricks_after,
)
from whist.games.contract.players.tips import what_is_kept, why_card
from whist.games.contract.view import View
from whist.games.decision import Decision
from whist.games.moves import Move, choice_of, in_words
from whist.games.reasons.claims import Claim
from whist.rules import Card

_CHANCES = {MAKES: "card-makes-more"}
_GAINS = {
    MAKES: "made-a-little-more",
    "takes-more": "more-tricks-than",
    "misses-by-less": "misses-by-less-than",
    "spoils-more": "spoils-more-than",
    "costs-others-more": "costs-others-more-than",
}

claim = ContractReading.book.claim


class Tutor(tutor.Tutor[View]):
    chances, gains = _CHANCES, _GAINS
    idle = ("leads", "beats", "danger")

    @cached_property
    def _table(self) -> ContractReading:
        return ContractReading(self.view)

    def _errors(self, move: Move) -> Iterator[Claim]:
        if move in sure_moves(self._table):
            yield from [claim("needed-later")] * self._is_thrown_away(move)
            yield from () if self.view.is_bidding else self._wrong_way(self._table, Card(move))
        elif higher := self._duck_missed(move):
            yield claim("ducked-too-low", higher=higher)
        elif self.view.is_bidding:
            yield _error_in_bid(self._table, move)
        elif error := _error_in_card(self._table, move):
            yield error

    def _wrong_way(self, table: ContractReading, card: AnyCard) -> Iterator[Claim]:
        """Trying for a trick with the bid made, or losing a needed one, where Hint does not."""
        if not table.best or table.has_missed:
            return
        if not table.wanted and self._misses(card, table.losers):
            yield table.claim("could-have-ducked", card)
        side_winners = [it for it in table.winners if table.is_side(it)]
        is_needed = table.wanted > len(table.trumps) and not table.has_spare
        if (
            is_needed
            and not table.to_come
            and card in table.losers
            and self._misses(card, side_winners)
        ):
            yield table.claim("needed-this-one", card, winner=side_winners[0])

    def remedy(self, error: Move, advised: Move) -> Decision:
        is_sure = error in sure_moves(self._table)
        return self._purpose((None if is_sure else self._duck_missed(error)) or advised)

    def _is_thrown_away(self, move: Move) -> bool:
        """Whether a card that was counted on went on a lost trick, where Hint gives a lower one."""
        table, advised = self._table, self.hint.move
        if self.view.is_bidding or not table.wanted or table.has_spare or move not in table.losers:
            return False
        card = Card(move)
        if advised not in table.fellows(card) or not table.differ_later(Card(advised), card):
            return False
        return table.is_trump(card) or self._surely_less(MAKES, move)

    def _duck_missed(self, move: Move) -> AnyCard | None:
        """A higher card to lose with is not the lesson if Hint's card is surely better still."""
        higher = None if self.view.is_bidding else _higher_duck(self._table, Card(move))
        if higher is None or self._table.is_equal(higher, Card(self.hint.move)):
            return higher
        return None if self.gain(self.hint.move, over=higher).shows(self.evaluator.slip) else higher

    def missed(self, move: Move, better: Move) -> Decision:
        part = self._likelier(better, move) or self._chief_gain(better, move)
        if self.view.is_bidding or self._table.has_missed or part in (None, MAKES):
            return super().missed(move, better)
        # Every tip is about making the bid, and that is not where this card gains.
        return Decision.because(better, None, self._contrast(better, move))

    def merit(self, move: Move) -> Decision | None:
        return self.variant.explain(self.view, move)

    def _purpose(self, better: Move) -> Decision:
        """A card that no tip fits still has an aim. A bid off the count has only its play-outs."""
        if self.view.is_bidding:
            return self.merit(better) or Decision(better)
        return why_card(self._table, Card(better))

    def _kept(self, better: Move, move: Move) -> list[Claim]:
        kept = None if self.view.is_bidding else what_is_kept(self._table, Card(better), Card(move))
        return [self._table.claim(kept, Card(better))] if kept else []

    def _contrast(self, better: Move, move: Move) -> list[Claim]:
        said = super()._contrast(better, move)
        if not said or not self.view.is_bidding:
            return said
        if said[0].id == _CHANCES[MAKES]:
            return [claim("bid-made-more", **said[0].about)]
        pays_more = prize_after(self.view, better) > prize_after(self.view, move)
        if said[0].id == _GAINS[MAKES] and pays_more:
            return [claim("pays-more-than", other=in_words(move))]
        return said

    def _chance(self, part: str, of: Move, better: Move, move: Move) -> float:
        return chance_of_making(self.view, self.played_out(better, move), of)


def _error_in_bid(table: ContractReading, bid: Move) -> Claim:
    certain = certain_at_the_bid(table)
    if int(choice_of(bid)) < certain:
        return claim("bid-too-low", tricks=tricks_in_words(certain))
    return claim("bid-on-nothing")


def _error_in_card(table: ContractReading, move: Move) -> Claim | None:
    """To pass over a card that makes sure is none: the card played may be as safe in fact."""
    card = Card(move)
    may_come = tricks_after(table, card)
    was_alive = any(table.need in tricks_after(table, other) for other in table.cards)
    if was_alive and table.need not in may_come:
        return claim("too-many-after" if table.need < may_come.start else "too-few-after")
    if table.takes_what_it_can and card in table.losers:
        is_dear = table.is_ruff(card) or table.differ_later(table.fellows(card)[0], card)
        id = "lost-too-high" if table.view.rules.scoring == "tricks" else "short-and-too-high"
        return claim(id) if is_dear else None
    return None


def _higher_duck(table: ContractReading, card: AnyCard) -> AnyCard | None:
    """While an unwanted trick may yet come, a card of its suit that would have lost as well."""
    if table.wanted or card in table.winners or [*tricks_after(table, card)] == [0]:
        return None
    highest = [other for other in table.fellows(card) if other in table.losers][-1]
    return highest if table.differ_later(card, highest) else None
