"""Games among the rule-based players, recorded so that a network can learn to mimic them."""

import random
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np

from whist.bots import advice, player
from whist.games.classic.players.baselines import PlainMaxims
from whist.games.classic.players.hard.positions import Array, deal_as_arrays
from whist.rules import PACK, SEATS, Deal, Hand, Suit

MAXIMS, NORMAL, EASY, LEARNER = range(4)
"""The styles of play that a seat can have."""

NAMED_TRUMP_SHARE = NO_TRUMP_SHARE = 0.12


def recorded_games(path: Path, count: int, jobs: int | None = None) -> dict[str, Array]:
    """The games kept in a file, which is made if it is missing."""
    if not path.exists():
        with ProcessPoolExecutor(jobs) as pool:
            games = list(pool.map(record_game, range(count), chunksize=50))
        np.savez_compressed(path, **{key: np.array([g[key] for g in games]) for key in games[0]})
    with np.load(path) as file:
        return dict(file)


def record_game(seed: int) -> dict[str, Array]:
    """A deal, each seat's style, the cards played, and at each turn the cards that fit a tip."""
    rng = random.Random(seed)
    deal = _random_deal(rng)
    styles = rng.choices((MAXIMS, NORMAL, EASY), weights=(3, 6, 1), k=4)
    players = {MAXIMS: PlainMaxims(), NORMAL: player("normal"), EASY: player("easy")}
    hand, tipped = Hand.start(deal), np.zeros((52, 52), bool)
    while seat := hand.turn:
        view = hand.view(seat)
        tipped[len(hand.plays), [tip.card.ordinal for tip in advice(view)]] = True
        hand = hand.play(players[styles[seat.ordinal]].choose(view).card)
    plays = np.array([card.ordinal for card in hand.plays])
    return {**deal_as_arrays(deal), "styles": np.array(styles), "plays": plays, "tipped": tipped}


def _random_deal(rng: random.Random) -> Deal:
    pack, dealer = rng.sample(PACK, 52), rng.choice(SEATS)
    hands = tuple(tuple(pack[seat.ordinal :: 4]) for seat in SEATS)
    turned, kind = hands[dealer.ordinal][0], rng.random()
    deal = Deal(hands, dealer, turned.suit, turned)
    if kind < NO_TRUMP_SHARE:
        return deal.with_trump(None)
    if kind < NO_TRUMP_SHARE + NAMED_TRUMP_SHARE:
        return deal.with_trump(rng.choice(list(Suit)))
    return deal
