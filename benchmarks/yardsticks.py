"""How much luck and skill vary in a game: python -m benchmarks.yardsticks GAME HANDS

Normal plays whole games under the usual rules. The spreads are for the game's `Yardstick`, and the
mean luck should be about nothing.
"""

import argparse
from itertools import islice
from math import sqrt
from statistics import fmean, stdev

from benchmarks.record_losses import hands_of
from whist.coach.judge import average_par, par
from whist.games import GAMES, side_of


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("hands", type=int)
    asked = parser.parse_args()
    variant = GAMES[asked.game]
    seat, known = variant.rules_type().seats[0], variant.yardstick.average_par.get("normal")
    luck, skill = [], []
    for hand in islice(hands_of(variant, "normal", seat), asked.hands):
        own = par(dealt := hand.rewind(0), seat, "normal")
        luck.append(own - (known or average_par(dealt, seat, "normal", own)))
        skill.append(hand.outcome(side_of(seat)) - own)
    for name, values in (("Luck", luck), ("Skill", skill)):
        mean, spread = fmean(values), stdev(values)
        print(f"{name}: {mean:+.2f} ± {spread / sqrt(len(values)):.2f}, spread {spread:.1f}")


if __name__ == "__main__":
    main()
