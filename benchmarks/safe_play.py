"""What classic Hard would gain by playing safe for the game, where it now plays for tricks.

    python benchmarks/safe_play.py [--games N] [--target 5|7]

Hard plays whole games against itself. In the last four tricks, North-South's worlds are solved
again, for the chance of the game. Where another card is better by that measure, it is tried in the
true deal, and Hard plays on from there. The gain is in games won, for each game.
"""

import argparse
from functools import cache
from statistics import fmean

import numpy as np

from whist import Card, Deal, Game, Hand, Rules, SeatView, Side
from whist.bots.hard import Hard
from whist.cli.threads import use_one_thread
from whist.games.arena.match import standard_error
from whist.games.arena.runner import deal_number
from whist.games.classic.players.hard.choice import search
from whist.games.classic.players.hard.impression import impression_of

HARD = Hard(with_reasons=False)
ODD_TRICKS = (0.32, 0.27, 0.19, 0.12, 0.06, 0.03, 0.01)
"""About how often a hand is won by one, by two, and so on."""


@cache
def chance(ours: int, theirs: int) -> float:
    """Of the game, for a side that needs so many points against one that needs so many."""
    if min(ours, theirs) <= 0:
        return float(ours <= 0)
    each = enumerate(ODD_TRICKS, 1)
    return sum(it * (chance(ours - n, theirs) + chance(ours, theirs - n)) / 2 for n, it in each)


def chance_after(game: Game, tricks: int) -> float:
    ours, theirs = (game.rules.target - game.score[side] for side in Side)
    return chance(ours - max(tricks - 6, 0), theirs - max(7 - tricks, 0))


def safer_card(game: Game, view: SeatView, card: Card) -> Card | None:
    solved = search(impression_of(view)) if len(view.legal_cards) > 1 else None
    if solved is None:
        return None
    table = np.array([chance_after(game, tricks) for tricks in range(14)])
    taken = view.tricks_won[Side.NS]
    worth = {it: table[taken + row.astype(int)].mean() for it, row in solved.payoffs.items()}
    best = max(worth, key=worth.get)
    # A card that takes more tricks as well is no safe play, but a difference of opinion.
    is_safer = worth[best] > worth[card] + 1e-9 and solved.mean(best) <= solved.mean(card)
    return Card(best) if is_safer else None


def finished(hand: Hand) -> Hand:
    while hand.turn:
        hand = hand.play(HARD.choose(hand.view(hand.turn)).card)
    return hand


def gains_in(index: int, target: int) -> list[float]:
    game, gains = Game(Rules(target)), []
    while not game.is_over:
        hand, others = Hand.start(Deal.from_number(deal_number(1, index, len(game.sheet)))), []
        while seat := hand.turn:
            view = hand.view(seat)
            card = HARD.choose(view).card
            if seat.side is Side.NS and (safer := safer_card(game, view, card)):
                others.append(finished(hand.play(safer)))
            hand = hand.play(card)
        usual = chance_after(game, hand.tricks_won.ns)
        gains += [chance_after(game, other.tricks_won.ns) - usual for other in others]
        game = game.record(hand)
    return gains


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--target", type=int, default=5)
    options = parser.parse_args()
    use_one_thread()
    found = [gains_in(index, options.target) for index in range(options.games)]
    by_game = [*map(sum, found)]
    print(f"{sum(map(len, found))} safer cards in {len(found)} games")
    print(f"They gain {fmean(by_game):+.4f} ± {standard_error(by_game):.4f} wins a game")


if __name__ == "__main__":
    main()
