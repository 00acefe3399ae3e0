"""CPU time for a move, in every game of the family and at every number of players.

    python benchmarks/games/move_times.py [GAME ...] [--level L] [--players N] [--games N]

One level takes every seat, and plays whole games. Forced moves count; a choice that makes several
moves, such as six discards, counts once.
"""

import argparse
import os
import statistics
import time

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from whist.bots import LEVELS
from whist.bots.arena.duplicate import deal_number
from whist.games import DEFAULT, GAMES, Game, Player

SEED = 1


def timed_game(game: Game, player: Player, index: int) -> list[float]:
    seconds = []
    while not game.is_over:
        hand = game.start_hand(game.deal(deal_number(SEED, index, len(game.sheet))))
        while seat := hand.turn:
            view, start = hand.view(seat), time.process_time()
            decision = player.choose(view)
            seconds.append(time.process_time() - start)
            for move in (decision.move, *decision.then):
                hand = hand.play(move)
        game = game.record(hand)
    return seconds


def row(name: str, players: int, level: str, games: int) -> str:
    sheet, player = GAMES[name].new_game(players=players), GAMES[name].player(level)
    ms = [1000 * each for index in range(games) for each in timed_game(sheet, player, index)]
    nearly_all = statistics.quantiles(ms, n=100, method="inclusive")[-1]
    times = " | ".join(f"{each:.1f}" for each in (statistics.fmean(ms), nearly_all, max(ms)))
    return f"| {name} | {players} | {len(ms)} | {times} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("names", nargs="*", metavar="GAME", help="all but classic, if none")
    parser.add_argument("--level", choices=LEVELS, default="hard")
    parser.add_argument("--players", type=int, help="every number, if none")
    parser.add_argument("--games", type=int, default=3)
    args = parser.parse_args()
    if unknown := set(args.names) - set(GAMES):
        parser.error(f"{min(unknown)!r} is not a game: use {', '.join(GAMES)}")
    tables = [
        (name, players)
        for name in args.names or [name for name in GAMES if name != DEFAULT.name]
        for players in sorted(GAMES[name].rules_type.choices()["players"])
        if args.players in (None, players)
    ]
    if not tables or args.games < 1:
        parser.error("there is nothing to time with those --players and --games")

    print("| Game | Players | Moves | Mean, ms | 99% within, ms | Slowest, ms |")
    print("|---|---|---|---|---|---|")
    for table in tables:
        print(row(*table, args.level, args.games), flush=True)


if __name__ == "__main__":
    main()
