"""Teaching Contract Whist: by its sure things, its tips, and how often each move makes the bid."""

from dataclasses import replace
from functools import cached_property

from whist.games import tutor
from whist.games.cards import AnyCard
from whist.games.contract.players.evaluator import (
    EVALUATOR,
    MAKES,
    POINTS,
    chance_of_making,
    prize_after,
)
from whist.games.contract.players.reading import ContractReading, tricks_in_words
from whist.games.contract.players.sure_things import (
    certain_at_the_bid,
    sure_moves,
    tricks_after,
)
from whist.games.contract.players.tips import what_is_kept, why_card
from whist.games.contract.view import View
from whist.games.decision import Decision
from whist.games.moves import Move, choice_of
from whist.games.reasons.claims import HOLDER, Claim
from whist.rules import Card

_WORLDS = 500
_GAINS = {
    MAKES: "made-a-little-more",
    "takes-more": "more-tricks-than",
    "misses-by-less": "misses-by-less-than",
    "spoils-more": "spoils-more-than",
    "costs-others-more": "costs-others-more-than",
}
"""The sentence for a gain in each part of the evaluator's count."""
_IDLE = ("leads", "beats", "danger")
"""Sentences that are true of a move, but no reason to prefer it."""

claim = ContractReading.book.claim


class Tutor(tutor.Tutor[View]):
    @cached_property
    def _table(self) -> ContractReading:
        return ContractReading(self.view)

    def error_in(self, move: Move) -> str | None:
        if move in sure_moves(self._table):
            return claim("needed-later").said(HOLDER) if self._is_thrown_away(move) else None
        if higher := self._duck_missed(move):
            return claim("ducked-too-low", higher=higher).said(HOLDER)
        error = (_error_in_bid if self.view.is_bidding else _error_in_card)(self._table, move)
        return error.said(HOLDER) if error else None

    def remedy(self, error: Move, advised: Move) -> Decision:
        return self._why(self._duck_missed(error) or advised)

    def _is_thrown_away(self, move: Move) -> bool:
        """Whether a card that was counted on went on a lost trick, where Hint gives a lower one."""
        table, advised = self._table, self.advised().move
        if self.view.is_bidding or not table.wanted or table.has_spare or move not in table.losers:
            return False
        card = Card(move)
        if advised not in table.fellows(card) or not _differ_later(table, Card(advised), card):
            return False
        if table.is_trump(card):
            return True
        made = EVALUATOR.worth(self.view, [advised, move], _WORLDS).parts[MAKES]
        return made.gain(advised, move).is_sure

    def _duck_missed(self, move: Move) -> AnyCard | None:
        """A higher card to lose with is not the lesson if Hint's card is surely better still."""
        higher = None if self.view.is_bidding else _higher_duck(self._table, Card(move))
        gains = EVALUATOR.trial(self.view, higher, [self.advised().move]) if higher else []
        return None if any(gain.shows(EVALUATOR.slip) for gain in gains) else higher

    def missed(self, move: Move, better: Move) -> Decision:
        table, own, why = self._table, self.merit(move), self._why(better)
        part, contrast = _contrast(self.view, better, move)
        # A tip that fits the move made too is not the one that was missed.
        tip = None if own and own.tip == why.tip else why.tip
        claims = [it for it in why.claims if it.id not in _IDLE]
        if not self.view.is_bidding:
            if part not in (None, MAKES) and not table.has_missed:
                # Every tip is about making the bid, and that is not where this card gains.
                return Decision.because(better, None, contrast)
            if kept := what_is_kept(table, Card(better), Card(move)):
                claims.append(table.claim(kept, Card(better)))
        return Decision.because(better, tip, [*claims, *contrast])

    def _why(self, move: Move) -> Decision:
        """A card that no tip fits still has an aim. A bid off the count has only its play-outs."""
        if self.view.is_bidding:
            return self.merit(move) or Decision(move)
        return why_card(self._table, Card(move))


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
        is_dear = table.is_ruff(card) or _differ_later(table, table.fellows(card)[0], card)
        id = "lost-too-high" if table.view.rules.scoring == "tricks" else "short-and-too-high"
        return claim(id) if is_dear else None
    return None


def _higher_duck(table: ContractReading, card: AnyCard) -> AnyCard | None:
    """While an unwanted trick may yet come, a card of its suit that would have lost as well."""
    if table.wanted or card in table.winners or [*tricks_after(table, card)] == [0]:
        return None
    highest = [other for other in table.fellows(card) if other in table.losers][-1]
    return highest if _differ_later(table, card, highest) else None


def _differ_later(table: ContractReading, lower: AnyCard, higher: AnyCard) -> bool:
    """Two cards with only this trick's between them are equals once it is gathered."""
    beats = table.view.ranking.beats
    return any(beats(higher, other) and beats(other, lower) for other in table.out)


def _contrast(view: View, better: Move, move: Move) -> tuple[str | None, list[Claim]]:
    """The part of the score in which the better move surely gains, and what to say of that."""
    worth = EVALUATOR.worth(replace(view, standing=None), [better, move], _WORLDS)
    gains = {name: part.gain(better, move) for name, part in worth.parts.items() if name != POINTS}
    sure = {name: gain.mean for name, gain in gains.items() if gain.is_sure}
    other = f"a bid of {choice_of(move)}" if view.is_bidding else f"the {Card(move).label}"
    more, less = (round(10 * chance_of_making(view, worth, it)) for it in (better, move))
    if MAKES in sure and more > less:
        id = "bid-made-more" if view.is_bidding else "card-makes-more"
        return MAKES, [claim(id, often=_how_often(more), other=other, seldom=_how_often(less))]
    chief = max(sure, key=sure.__getitem__, default=None)
    if chief == MAKES and prize_after(view, better) > prize_after(view, move):
        return chief, [claim("pays-more-than", other=other)]
    return chief, [claim(_GAINS[chief], other=other)] if chief else []


def _how_often(times: int) -> str:
    words = {0: "hardly ever", 1: "about once in 10", 10: "nearly every time"}
    return words.get(times, f"about {times} times in 10")
