"""Fit `WEIGHTS` in Contract Whist's `chances.py`: python -m training.contract_count

Normal plays every seat, for some minutes, and the weights are fitted to the tricks taken.
The bids sway the tricks, so paste the result in and run it again, until it hardly changes.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from whist.games.contract import VARIANT, Deal, Hand, Rules, View
from whist.games.contract.players.chances import WEIGHTS, Setting, terms
from whist.games.contract.players.counting import Count
from whist.games.deal import deal_out
from whist.rules import InvalidRules, Suit

Array = NDArray[np.float64]

DEALS = 300


class Sample(NamedTuple):
    """The hands of those who lead, or of all the others, at one kind of table."""

    terms: Array
    """By card: its terms, in the columns of its kind."""
    held: Array
    """By hand and card."""
    tricks: Array


def tables() -> Iterator[View]:
    """As the first to bid sees them."""
    both = (False, True)
    plays = [(Suit.SPADES, False), (Suit.SPADES, True), (None, False)]
    for players, cards, is_short, (trump, must) in product(range(3, 8), range(2, 14), both, plays):
        with suppress(InvalidRules):
            rules = Rules(
                players, cards=cards, trump="rotation", must_trump=must, short_pack=is_short
            )
            hands, rest = deal_out(rules.pack, 0, dict.fromkeys(rules.seats, cards))
            yield Hand.start(rules, Deal(hands, rules.seats[-1], trump, None, rest)).view("1")


def played(view: View, number: int) -> Hand:
    """Another deal of the same kind, by Normal in every seat."""
    rules, normal = view.rules, VARIANT.player("normal")
    hands, rest = deal_out(rules.pack, number, dict.fromkeys(rules.seats, view.cards))
    hand = Hand.start(rules, Deal(hands, view.dealer, view.trump, None, rest))
    while hand.turn:
        hand = hand.play(normal.choose(hand.view(hand.turn)).move)
    return hand


def samples(view: View, rng: np.random.Generator) -> Iterator[Sample]:
    setting, count = Setting.of(view, len(view.pack)), Count(view)
    if setting.suit_length is None:
        return
    ends = [played(view, number) for number in rng.integers(2**62, size=DEALS).tolist()]
    held = np.array([[[card in it for card in view.pack] for it in end.deal.hands] for end in ends])
    tricks = np.array([[*end.tricks_won.values()] for end in ends], np.float64)
    for leads, seats in ((True, slice(1)), (False, slice(1, None))):
        rows = []
        for card in view.pack:
            kind = setting.trump if view.ranking.suit_of(card) is view.trump else setting.side
            above = count.higher[card] / setting.suit_length
            its_own = [name == kind for name in WEIGHTS]
            rows.append(np.kron(its_own, terms(setting.rivals, view.cards, leads, above)))
        hands = held[:, seats].reshape(-1, len(view.pack)).astype(np.float64)
        yield Sample(np.array(rows), hands, tricks[:, seats].ravel())


def fitted(all_samples: list[Sample]) -> Array:
    """Least squares, by damped Gauss-Newton steps."""
    weights = np.array([*WEIGHTS.values()], np.float64).ravel()
    moments = [(it.terms, it.held.T @ it.held, it.held.T @ it.tricks) for it in all_samples]
    for _ in range(40):
        curve, slope = np.eye(len(weights)), np.zeros(len(weights))
        for by_card, together, taken in moments:
            chances = np.exp(-by_card @ weights).clip(max=1)
            change = -(chances * (chances < 1))[:, None] * by_card
            curve += change.T @ together @ change
            slope += change.T @ (taken - together @ chances)
        weights += np.linalg.solve(curve, slope) / 2
    return weights.reshape(len(WEIGHTS), -1)


def main() -> None:
    rng = np.random.default_rng(0)
    found = fitted([sample for view in tables() for sample in samples(view, rng)])
    for kind, weights in zip(WEIGHTS, found.round(3).tolist(), strict=True):
        print(f'    "{kind}": {tuple(weights)},')


if __name__ == "__main__":
    main()
