"""What the miner needs to be told of a game."""

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from whist.games import Decision, Hand, Move, Standing, Variant, View
from whist.games.cards import card_of
from whist.games.search.learned import Learned
from whist.games.tutor import Tutor

Losses = Mapping[Move, float]


@dataclass(frozen=True)
class Recipe:
    variant: Variant
    wide: float
    """The least that a wrong move gives up, in the game's unit."""
    most_of_a_tip: int
    worlds: tuple[int, int, int] = (32, 96, 256)
    """For a glance, and for each of the two samples that must bear it out."""
    patience: int = 40
    """A tip is given up once its positions yield less than about one puzzle in so many."""
    own_part: str | None = None
    """The part of a move's worth that a player can work out, and that must give half the margin."""
    tables: Sequence[Mapping[str, object]] = field(default_factory=lambda: [{}])
    """The house rules that the deals take in turn."""
    scores: Sequence[Sequence[int]] = ()
    """For exercises in the tips that go by the score."""
    hinted_tips: Sequence[str] = ()
    """Those that Normal never gives."""
    first_tips: Sequence[str] = ()
    """Those that a newcomer is set first."""
    first_deal: int = 8_000_000_000

    def played(self, number: int, score: Sequence[int] = ()) -> Iterator[tuple[Hand, Decision]]:
        """Each position of a deal, with the move of Normal, who plays much as a person would."""
        hand, normal = self.start(number, score), self.variant.player("normal")
        while hand.turn:
            usual = normal.choose(hand.view(hand.turn))
            yield hand, usual
            hand = hand.play(usual.move)

    def start(self, number: int, score: Sequence[int] = ()) -> Hand:
        game = self.variant.new_game(**self.tables[number % len(self.tables)])
        by_side = dict(zip(game.rules.sides, score, strict=False))
        standing = Standing(score=by_side, hand=2) if score else None
        return game.hand_type.start(game.rules, game.deal(number), (), standing)

    def lessons(self, view: View) -> list[Decision]:
        """Each move that a tip explains, with that tip."""
        return [it for move in view.moves if (it := self.variant.explain(view, move))]

    def favourite(self, view: View) -> Move:
        """What Hard would play with no search."""
        evaluator = self.variant.evaluator()
        if not isinstance(evaluator, Learned):
            return self.variant.player("normal").choose(view).move
        return evaluator.ranked(evaluator.opinion(view), evaluator.sound_moves(view))[0]

    def levels_astray(self, view: View, right: Container[Move]) -> int:
        """How many of Easy and Normal would choose another move."""
        levels = map(self.variant.player, ("easy", "normal"))
        return sum(level.choose(view).move not in right for level in levels)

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

    def as_good(self, view: View, answer: Move) -> Sequence[Move]:
        """What an exercise must take too: equals, and where a tip names a suit, its sound leads."""
        evaluator, suit_of = self.variant.evaluator(), view.ranking.suit_of
        runs, card = evaluator.equals(view), card_of(answer)
        if not card or view.trick.plays:
            return next(run for run in runs if answer in run)
        fellows = [it for it in view.hand if suit_of(it) is suit_of(card)]
        runs = [run for run in runs if run[0] in fellows]
        worth = evaluator.worth(view, [run[0] for run in runs], self.worlds[1], seed=1)
        least = worth.mean(next(run[0] for run in runs if answer in run)) - evaluator.slip
        return [move for run in runs if worth.mean(run[0]) > least for move in run]

    def can_contrast(self, tutor: Tutor[Any], answer: Move) -> bool:
        """Whether the tutor can say why this move is better than another."""
        return answer == tutor.advised().move

    def flaw(self, view: View, move: Move, answer: Move) -> str | None:
        """What is wrong with a move that is no plain error."""
        return None
