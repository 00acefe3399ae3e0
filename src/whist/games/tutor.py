"""What a game can teach about one position. The coach grades, and asks here for the rest."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar, Generic, NamedTuple, TypeVar

from whist.games.cards import AnyCard, parse_card
from whist.games.decision import Decision
from whist.games.moves import Move, in_words
from whist.games.reasons import Reading
from whist.games.reasons.claims import HOLDER, Claim
from whist.games.sure_things import lose_low, win_cheaply
from whist.games.view import View

if TYPE_CHECKING:
    from whist.games.search import Appraisal, Gain
    from whist.games.variant import Variant

Taught = TypeVar("Taught", bound=View, covariant=True)

_WASTE = ("won-dearly", "lost-dearly", "trump-wasted")
_TELLING_CHANCE = 0.05
"""Two chances that are nearer than this may still round to different tenths."""


class Advised(NamedTuple):
    move: Move
    nearest: "Gain | None" = None
    """What its best rival gains over it, if it stood trial."""


class Tutor(Generic[Taught]):
    """As it stands it knows only Hint and the tips. Each game's own has more to tell.

    It asks Hint once, and plays each pair of moves out once, for the loss and the words alike.
    A lesson is a `Decision`, of which the coach reads the move, the tip and the `advice`.
    """

    idle: ClassVar[Collection[str]] = ()
    """Sentences that are true of Hint's move, but no reason to prefer it to the one made."""
    thrifty: ClassVar[Collection[str]] = ()
    """The tips that say to spend no more on a trick than it takes."""
    chances: ClassVar[Mapping[str, str]] = {}
    """For parts of the play-outs that are chances: the sentence that gives both moves'."""
    gains: ClassVar[Mapping[str, str]] = {}
    """For any part: the sentence that says only that the better move gains in it."""

    def __init__(self, variant: "Variant", view: Taught) -> None:
        self.variant = variant
        self.view = view
        self.evaluator = variant.evaluator()
        self.claim = variant.phrasebook.claim
        self._duels: dict[tuple[Move, Move], Appraisal] = {}

    # What a move is held against.

    @cached_property
    def hint(self) -> Decision:
        hint = self.variant.hint(self.view)
        return hint.best or hint.decision

    def advised(self) -> Advised:
        """Hint's move."""
        return Advised(self.hint.move)

    def held_against(self, move: Move) -> Advised:
        """Hint's move; or where Hint gives several as one choice, the one in this one's place."""
        return self.advised()

    def also_hinted(self) -> Collection[Move]:
        """Those that a quicker Hint gives."""
        return ()

    # What it loses.

    @property
    def is_exact(self) -> bool:
        """Whether the player knows where every card is, so that a loss is no average."""
        return False

    def gain(self, better: Move, over: Move) -> "Gain":
        """In the hand's own unit, whatever the score."""
        return self.played_out(better, over).gain(better, over)

    def played_out(self, better: Move, move: Move) -> "Appraisal":
        if (better, move) not in self._duels:
            self._duels[better, move] = self._duel(replace(self.view, standing=None), better, move)
        return self._duels[better, move]

    def hurts_the_game(self, move: Move, better: Move) -> bool:
        """Whether it surely lowers the chance of the game, by the view's standing."""
        return self._duel(self.view, better, move).gain(better, move).is_sure

    def _duel(self, view: View, better: Move, move: Move) -> "Appraisal":
        if self.is_exact:
            return self.evaluator.worth(view, [move, better], 1)
        return self.evaluator.duel(view, move, better)

    def can_fault(self, move: Move, better: Move) -> bool:
        """Whether play-outs in which a move surely loses are to be trusted of this one."""
        return True

    # What was wrong with it.

    def error_in(self, move: Move) -> str | None:
        """What is wrong with a move that misses a sure thing, as said to its maker."""
        return next((error.said(HOLDER) for error in self._errors(move)), None)

    def game_let_go(self, move: Move) -> str | None:
        """What is plainly wrong with a move by the score, whatever it does for this hand."""
        return None

    def _errors(self, move: Move) -> Iterable[Claim]:
        """The plainest first."""
        return ()

    def _misses(self, move: Move, kept: Collection[Move]) -> bool:
        """A sure thing that Hint's move misses too has given way to another."""
        return move not in kept and self.hint.move in kept

    def _surely_less(self, part: str, move: Move) -> bool:
        """Whether the move falls short of Hint's in a part of the play-outs."""
        hinted = self.hint.move
        return self.played_out(hinted, move).parts[part].gain(hinted, move).is_sure

    def _waste(self, table: Reading, card: AnyCard) -> Iterator[Claim]:
        """The errors of every game in which a higher card is never a burden."""
        if self._misses(card, win_cheaply(table)):
            cheaper = next(filter(table.is_sure, table.winners))
            if table.differ_later(cheaper, card):
                yield table.claim("won-dearly", card, cheaper=cheaper)
        elif self._misses(card, lose_low(table)):
            if table.is_ruff(card) and not all(map(table.is_ruff, table.losers)):
                yield table.claim("trump-wasted", card)
            elif table.differ_later(table.fellows(card)[0], card):
                yield table.claim("lost-dearly", card)

    # What to do instead.

    def remedy(self, error: Move, advised: Move) -> Decision:
        """The move to teach in place of a plain error."""
        lesson, first = self.missed(error, advised), next(iter(self._errors(error)))
        if first.id not in _WASTE or lesson.tip in self.thrifty:
            return lesson
        # To win or to lose the trick was right, so a tip that says which was not missed.
        wins = {self.view.trick.would_win(parse_card(it)) for it in (error, advised)}
        return replace(lesson, tip=None) if len(wins) == 1 else lesson

    def missed(self, move: Move, better: Move) -> Decision:
        """Why Hint's move is the better: what it is for, what it keeps, and where it gains."""
        why, own = self._purpose(better), self.merit(move)
        # A tip that fits the move made too is not the one that was missed.
        tip = None if own and own.tip == why.tip else why.tip
        claims = [it for it in why.claims if it.id not in self.idle]
        more = [*self._kept(better, move), *self._contrast(better, move)]
        return Decision.because(better, tip, [*claims, *more])

    def merit(self, move: Move) -> Decision | None:
        """What a sound move is for, if a tip explains it."""
        if move == self.hint.move:
            return self.hint if self.hint.tip else None
        return self.variant.explain(self.view, move)

    def _purpose(self, better: Move) -> Decision:
        return self.hint

    def _kept(self, better: Move, move: Move) -> Iterable[Claim]:
        """What the better move keeps that the other gives up."""
        return ()

    def _spared(self, table: Reading, better: AnyCard, card: AnyCard) -> list[Claim]:
        """The card played, if it is a higher one of the suit, or a trump or a winner to spare."""
        if card in table.fellows(better):
            is_dearer = table.differ_later(better, card)
        else:
            dearness = [(table.is_trump(it), table.is_master(it)) for it in (card, better)]
            is_dearer = dearness[0] > dearness[1]
        return [table.claim("spares", better, kept=card)] if is_dearer else []

    def _contrast(self, better: Move, move: Move) -> list[Claim]:
        """The part of the play-outs in which the better move surely gains."""
        other = in_words(move)
        if part := self._likelier(better, move):
            often, seldom = (
                how_often(self._chance(part, it, better, move)) for it in (better, move)
            )
            return [self.claim(self.chances[part], often=often, other=other, seldom=seldom)]
        part = self._chief_gain(better, move)
        return [self.claim(self.gains[part], other=other)] if part else []

    def _likelier(self, better: Move, move: Move) -> str | None:
        """Of the `chances` that are surely and tellingly greater, the one that gains most."""
        sure = self._sure_gains(self.chances, better, move)
        for part in sorted(sure, key=sure.__getitem__, reverse=True):
            more, less = (self._chance(part, it, better, move) for it in (better, move))
            if more - less >= _TELLING_CHANCE and how_often(more) != how_often(less):
                return part
        return None

    def _chief_gain(self, better: Move, move: Move) -> str | None:
        sure = self._sure_gains(self.gains, better, move)
        return max(sure, key=sure.__getitem__, default=None)

    def _sure_gains(self, names: Iterable[str], better: Move, move: Move) -> dict[str, float]:
        parts = self.played_out(better, move).parts
        gains = {name: parts[name].gain(better, move) for name in names if name in parts}
        return {name: gain.mean for name, gain in gains.items() if gain.is_sure}

    def _chance(self, part: str, of: Move, better: Move, move: Move) -> float:
        """Of one of two moves that were played out."""
        return self.played_out(better, move).parts[part].mean(of)


def how_often(chance: float) -> str:
    words = {0: "hardly ever", 1: "about once in 10", 10: "nearly every time"}
    return words.get(times := round(10 * chance), f"about {times} times in 10")
