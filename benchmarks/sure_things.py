"""Whether a sure thing is ever missed: python -m benchmarks.sure_things normal|hard|hint [HANDS]

The player has all four seats in every third hand, and otherwise sits with Easy or a random player,
who lead it into stranger positions. Every fifth hand has no trump. The tests' checker is the judge.
"""

import argparse
from collections import Counter
from collections.abc import Callable
from functools import cache

from tests.bots.claims.sure_things import Audit
from whist import Card, Deal, Hand, SeatView
from whist.bots import hint, player
from whist.games.classic.players.baselines import RandomPlayer

FIRST_DEAL = 7_300_000_000


def hinted(view: SeatView) -> Card:
    given = hint(view)
    return (given.best or given.decision).card


CHOOSERS: dict[str, Callable[[SeatView], Card]] = {
    "normal": lambda view: player("normal").choose(view).card,
    "hard": lambda view: player("hard").choose(view).card,
    "hint": hinted,
}


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("who", choices=CHOOSERS)
    parser.add_argument("hands", type=int, nargs="?", default=1000)
    arguments = parser.parse_args()
    audit, turns = Audit(), 0
    for number in range(FIRST_DEAL, FIRST_DEAL + arguments.hands):
        choose, deal = cache(CHOOSERS[arguments.who]), Deal.from_number(number)
        other = (None, player("easy"), RandomPlayer())[number % 3]
        hand = Hand.start(deal.with_trump(None) if number % 5 == 4 else deal)
        while hand.turn:
            view = hand.view(hand.turn)
            if other and hand.turn in "SW":
                hand = hand.play(other.choose(view).card)
                continue
            turns += 1
            audit.add(hand, view, choose, searches=arguments.who != "normal")
            hand = hand.play(choose(view))

    misses = Counter(thing for thing, _ in audit.misses)
    print(f"{turns:,} positions\n| Sure thing | Chances | Paid in the ending | Missed |")
    for thing, chances in audit.chances.most_common():
        print(f"| {thing} | {chances:,} | {audit.paid[thing]} | {misses[thing]} |")
    for thing, play in audit.misses[:20]:
        print(thing, play)


if __name__ == "__main__":
    main()
