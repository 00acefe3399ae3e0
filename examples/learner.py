"""A Whist player that learns by playing itself, with NumPy alone.

A small network scores each legal card. It starts at random, and REINFORCE makes a card likelier
when its side goes on to win more tricks than usual. See docs/programmers/training.md.
"""

import argparse
import json
import os
import sys
from pathlib import Path

# These sums are too small to share between threads. NumPy reads this as it loads.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np

from whist import PACK, SeatView
from whist.env import Batch, Layout

LAYOUT = Layout()
REQUEST = ("seat", "hand", "dealer", "trump", "turned", "plays")
HANDS, FACTS, HIDDEN, RATE = 256, 21, 32, 0.02
FADING = 0.95  # How much of a trick's reward reaches back over each card.
CURIOSITY = 0.1  # The reward for an unlikely card, so that no habit sets in too soon.


def describe(observations, legal):
    """Each legal card: its hand's index, the card, and a row of facts for the network."""
    seen = LAYOUT.split(observations)
    row, card = np.nonzero(legal)
    suit, rank = np.divmod(card, 13)
    mine = seen["hand"].reshape(-1, 4, 13)[row, suit]
    unseen = (seen["order"] == 0).reshape(-1, 4, 13)[row, suit] & (mine == 0)
    above = np.arange(13) > rank[:, None]
    better = (unseen & above).sum(1)
    place, best = seen["table"].sum(1)[row], seen["winning"].argmax(1)[row]
    is_trump = seen["trump"][row, suit]
    wins = (place > 0) & np.where(suit == best // 13, card > best, is_trump)
    partners = (place > 0) & seen["played"][row, 2, best]
    facts = [rank / 12, better / 6, better == 0, (mine & above).sum(1) / 3, is_trump, wins]
    facts += [mine.sum(1) / 4, unseen.sum(1) / 6, seen["led"][row, suit], partners, best % 13 / 12]
    facts += [*seen["voids"][row, 1:, suit].T, *(place == n for n in range(4))]
    facts += [(mine & ~above).sum(1) == 1, seen["held"][row, 0] / 13, np.ones(len(row))]
    return row, card, np.array(facts, np.float32).T * 2 - 1


def think(net, row, facts):
    """The hidden layer, and each card's chance among those of its hand."""
    hidden = np.maximum(facts @ net["first"], 0)
    odds = np.exp((hidden @ net["last"]).clip(-30, 30))
    return hidden, odds / np.bincount(row, odds)[row]


def play_round(net, batch, rng):
    """Play fresh hands out, drawing each card by its chance. Returns what each turn did."""
    batch.reset()
    turns = []
    while not batch.is_over:
        row, card, facts = describe(batch.observe(), batch.legal)
        hidden, chance = think(net, row, facts)
        race = np.full(batch.legal.shape, -np.inf)
        race[row, card] = np.log(chance) + rng.gumbel(size=len(row))
        cards, side, before = race.argmax(1), batch.turn % 2, batch.tricks
        batch.step(cards)
        won = batch.tricks - before
        turns.append((row, facts, hidden, chance, card == cards[row], side, won[:, 0] - won[:, 1]))
    return turns


def gradient(net, turns):
    """The change of weights that makes the cards of good outcomes likelier."""
    slopes, outcome = {name: np.zeros_like(layer) for name, layer in net.items()}, 0
    for row, facts, hidden, chance, chosen, side, north_south in reversed(turns):
        outcome = north_south + FADING * outcome
        ours = outcome * (1 - 2 * side) - CURIOSITY * np.log(chance[chosen])
        push = ((chosen - chance) * (ours - ours.mean())[row]).astype(np.float32)
        slopes["last"] += push @ hidden
        slopes["first"] += (facts.T * push) @ (hidden > 0) * net["last"]
    return slopes


def against_random(net, hands=2000):
    """The mean tricks above 6.5 that North-South's likeliest cards take from random ones."""
    batch = Batch(hands, seed=0)
    while not batch.is_over:
        ours = chances(net, batch.observe(), batch.legal).argmax(1)
        batch.step(np.where(batch.turn % 2 == 0, ours, batch.random_cards()))
    return batch.tricks[:, 0].mean() - 6.5


def chances(net, observations, legal):
    row, card, facts = describe(observations, legal)
    by_card = np.zeros(legal.shape)
    by_card[row, card] = think(net, row, facts)[1]
    return by_card


def train(rounds, seed):
    batch, rng = Batch(HANDS, seed=seed), np.random.default_rng(seed)
    first, last = rng.normal(0, 0.3, (FACTS, HIDDEN)), rng.normal(0, 0.01, HIDDEN)
    net = {"first": first.astype(np.float32), "last": last.astype(np.float32)}
    mean, square = dict.fromkeys(net, 0), dict.fromkeys(net, 0)
    for done in range(1, rounds + 1):
        for name, slope in gradient(net, play_round(net, batch, rng)).items():  # Adam.
            mean[name] = 0.9 * mean[name] + 0.1 * slope
            square[name] = 0.99 * square[name] + 0.01 * slope**2
            step = mean[name] / (1 - 0.9**done) / np.sqrt(square[name] / (1 - 0.99**done) + 1e-8)
            net[name] += RATE * min(1, 2 - 2 * (done - 1) / rounds) * step
        if done % 100 == 0 or done == rounds:
            print(f"{done * HANDS:,} hands: {against_random(net):+.2f} against random", flush=True)
    return net


def answer(net, request):
    """The engine's reply to one request."""
    view = SeatView.from_plays(*(request.get(field) for field in REQUEST))
    if not view.legal_cards:
        raise ValueError("It is not that seat's turn.")
    by_card = chances(net, LAYOUT.observe(view)[None], LAYOUT.mask(view.legal_cards)[None])
    reason = f"My network liked this card best: it gave it {by_card.max():.0%}."
    return {"card": PACK[by_card.argmax()], "reason": reason}


def play(net):
    for line in sys.stdin:
        try:
            reply = answer(net, json.loads(line))
        except (ValueError, TypeError, AttributeError) as error:
            reply = {"error": str(error)}
        print(json.dumps(reply), flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("task", choices=["train", "play"])
    parser.add_argument("weights", type=lambda name: Path(name).with_suffix(".npz"))
    parser.add_argument("--rounds", type=int, default=300, help=f"of {HANDS} hands each")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if options.task == "train" and options.weights.parent.is_dir():
        np.savez(options.weights, **train(options.rounds, options.seed))
    elif options.task == "play" and options.weights.is_file():
        play(dict(np.load(options.weights)))
    else:
        parser.error(f"cannot find {options.weights}")
