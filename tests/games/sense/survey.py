"""How often each sure thing comes up in self-play, and how often it is missed.

python -m tests.games.sense.survey [GAME ...] [--level L] [--hands N] [--seed S] [--show]
"""

import argparse
from collections import Counter

from tests.games.sense.judge import LISTS, play_of, promise_kept, self_play, verdicts


def survey(game, positions):
    """How often each thing came up, and was proved by brute force; and what went wrong."""
    met, proved, faults = Counter(), Counter(), []
    for hand, decision in positions:
        met["Positions"] += 1
        play = play_of(game, hand, decision)
        for name, is_kept in verdicts(game, play):
            met[name] += 1
            holds = promise_kept(game, play, name) if is_kept else False
            proved[name] += bool(holds)
            if holds is False:
                faults.append((name, f"{'not so sure' if is_kept else 'missed'}: {play}"))
    return met, proved, faults


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=LISTS)
    parser.add_argument("--level", default="normal")
    parser.add_argument("--hands", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--show", action="store_true", help="Print each fault.")
    options = parser.parse_args()
    for game in options.games:
        positions = self_play(game, options.level, options.hands, options.seed)
        met, proved, faults = survey(game, positions)
        print(f"{game}, {options.level}: {met['Positions']:,} positions")
        missed = Counter(name for name, _ in faults)
        for name in LISTS[game].THINGS:
            proofs = f", {proved[name]:,} proved by brute force" if proved[name] else ""
            print(f"  {name}: {missed[name]} missed of {met[name]:,}{proofs}")
        for name, fault in faults if options.show else ():
            print(f"  {name}, {fault}")


if __name__ == "__main__":
    main()
