"""What differs from game to game in training: the hands that are dealt, and what is paid for."""

import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, cast

import numpy as np

from whist.games import Game, Hand, Move, Variant, View, named
from whist.games.network.sight import Sight
from whist.games.search.learned import Learned
from whist.games.simulator import Dealt, Tables
from whist.rules import InvalidRules


@dataclass(frozen=True)
class Course:
    variant: Variant
    example: Callable[[Variant, random.Random], Hand]
    """A hand to deal others like."""
    spread: float
    """About how much a hand's worth varies. Everything that is paid is a share of this."""
    mixed: float = 0.6
    """The share of tables at which mimics of Normal take some of the seats."""
    vary: Callable[[Any, np.random.Generator], None] = lambda at, rng: None

    @property
    def evaluator(self) -> Learned[Any, Any]:
        return cast(Learned[Any, Any], self.variant.evaluator())

    def sight(self, at: Tables) -> Sight[Any]:
        return self.evaluator.sight(at)

    def worth(self, end: Tables) -> np.ndarray:
        """Where the evaluator counts tricks, it is still their points that a match measures."""
        return end.edges() if self.variant.unit == "tricks" else self.evaluator.payoffs(end)

    def tables(self, count: int, rng: np.random.Generator) -> tuple[Tables, Dealt, Hand]:
        example = self.example(self.variant, random.Random(int(rng.integers(2**63))))
        view = example.view(example.deal.dealer)
        at = self.variant.simulator()(view, dealt := Dealt.like(view, count, rng))
        self.vary(at, rng)
        return at, dealt, example

    def advice(self, view: View) -> Mapping[Move, bool]:
        """The sound moves, and whether a tip explains each."""
        return {
            move: bool(self.variant.explain(view, move))
            for move in self.evaluator.sound_moves(view)
        }


def _first_hand(game: Game, rng: random.Random) -> Hand:
    return replace(game.start_hand(game.deal(rng.getrandbits(64))), standing=None)


def _house_rules(variant: Variant, rng: random.Random, odd: float, **settled: object) -> Game:
    """Each rule has that chance of being drawn by lot. Rules that do not fit are drawn again."""
    while True:
        choices = variant.rules_type.choices().items()
        rules = {name: rng.choice(values) for name, values in choices if rng.random() < odd}
        try:
            return variant.new_game(**rules | settled)
        except InvalidRules:
            settled = {name: it for name, it in settled.items() if rng.random() < 0.9}


def _contract(variant: Variant, rng: random.Random) -> Hand:
    players = rng.choices((3, 4, 5, 6, 7), (5, 9, 3, 2, 3))[0]
    cards = rng.choices(range(1, 14), (4, 4, 4, 5, 6, 8, 20, 5, 3, 3, 1, 1, 1))[0]
    cards = cards if cards * players <= 52 else 7
    sets = variant.ready_made(players)
    if rng.random() < 0.15 and (romanian := sets.get("Romanian Whist")):
        terms = romanian.as_json() | {"cards": rng.choice((*range(1, 9), 8, 8)), "start": "high"}
        return _first_hand(variant.new_game(**terms), rng)
    scoring = rng.choices(("tricks", "exact", "difference"), (12, 6, 1))[0]
    terms = {"players": players, "cards": cards, "start": "high", "scoring": scoring}
    game = _house_rules(variant, rng, 0.15, **terms)
    hand = _first_hand(game, rng)
    if rng.random() < 0.08:
        rules = replace(game.rules, trump="rotation")
        return hand.start(rules, replace(hand.deal, trump=None, turned=None))
    return hand


def _bid(variant: Variant, rng: random.Random) -> Hand:
    return _first_hand(_house_rules(variant, rng, rng.choice((0, 0, 0.4))), rng)


def _vary_the_score(at: Any, rng: np.random.Generator) -> None:
    """A third of the hands are for their points. Of the others, a third begin a game."""
    rules, kind = at.rules, rng.random(len(at))
    hand = np.where(kind < 0.55, 1, rng.integers(2, (rules.hands or 2) + 1, len(at)))
    widest = 4 * np.sqrt(hand) if rules.hands else rules.target - 1
    score = np.rint(rng.uniform(0 if rules.defenders_score else -1, 1, (2, len(at))) * widest)
    # After one hand, one side has yet to score.
    score *= (hand > 1) & (np.arange(2)[:, None] != rng.integers(4, size=len(at)))
    at.score, at.hand_number = np.tile(score.astype(np.intp), (2, 1)), hand * (kind > 0.33)


def _german(variant: Variant, rng: random.Random) -> Hand:
    return _first_hand(variant.new_game(), rng)


COURSES = {
    "bid": Course(named("bid"), _bid, spread=5, vary=_vary_the_score),
    "contract": Course(named("contract"), _contract, spread=5),
    "german": Course(named("german"), _german, spread=2, mixed=0.3),
}
