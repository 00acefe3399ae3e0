"""What the miner needs to be told of a game."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from whist.games import Decision, Hand, Move, Standing, Variant, View
from whist.games.tutor import Tutor

Losses = Mapping[Move, float]


@dataclass(frozen=True)
class Recipe:
    variant: Variant
    wide: float
    """The least that a wrong move gives up, in the game's unit."""
    most_of_a_tip: int
    worlds: tuple[int, int, int] = (32, 128, 384)
    """For a glance, and for each of the two samples that must bear it out."""
    tables: Sequence[Mapping[str, object]] = field(default_factory=lambda: [{}])
    """The house rules that the deals take in turn."""
    scores: Sequence[Sequence[int]] = ()
    """For exercises in the tips that go by the score."""
    hinted_tips: Sequence[str] = ()
    """Those that Normal never gives."""
    first_tips: Sequence[str] = ()
    """Those that a newcomer is set first."""
    first_deal: int = 8_000_000_000

    def played(self, number: int, score: Sequence[int] = ()) -> Iterator[Hand]:
        """A deal before each of its moves. Normal plays it, much as a person would."""
        hand, normal = self.start(number, score), self.variant.player("normal")
        while hand.turn:
            yield hand
            hand = hand.play(normal.choose(hand.view(hand.turn)).move)

    def start(self, number: int, score: Sequence[int] = ()) -> Hand:
        game = self.variant.new_game(**self.tables[number % len(self.tables)])
        by_side = dict(zip(game.rules.sides, score, strict=False))
        standing = Standing(score=by_side, hand=2) if score else None
        return game.hand_type.start(game.rules, game.deal(number), (), standing)

    def lessons(self, view: View) -> list[Decision]:
        """Each move that a tip explains, with that tip."""
        return [it for move in view.moves if (it := self.variant.explain(view, move))]

    def glance(self, view: View, moves: Sequence[Move]) -> Losses:
        """Quickly, and roughly: what each move is worth."""
        worth = self.variant.evaluator().worth(view, moves, self.worlds[0], seed=1)
        return {move: worth.mean(move) for move in moves}

    def is_borne_out(self, view: View, right: Sequence[Move], wrong: Sequence[Move]) -> bool:
        """By any judge that owes nothing to the evaluator."""
        return True

    def beside_the_point(self, view: View, answer: Move) -> set[str]:
        """The tips that this answer would fit only by chance."""
        return set()

    def can_contrast(self, tutor: Tutor[Any], answer: Move) -> bool:
        """Whether the tutor can say why this move is better than another."""
        return answer == tutor.advised().move

    def flaw(self, view: View, move: Move, answer: Move) -> str | None:
        """What is wrong with a move that is no plain error."""
        return None
