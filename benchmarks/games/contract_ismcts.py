"""Contract Whist beside OpenSpiel's `oh_hell`: one player against three of another kind.

    pip install open_spiel
    python benchmarks/games/contract_ismcts.py [A] [B] [--deals N] [--seed N] [--uct C]

Four play, with seven cards, and each deal is played with A in each seat in turn. Every hand runs in
both programs at once, and the run stops if they differ on the turn, the legal moves or the scores.

A and B are each a level, `random`, or OpenSpiel's ISMCTS at 1,000 simulations in one of two forms:

- `ismcts` is the C++ bot. `oh_hell` samples worlds for it by shuffling the cards that the others
  really hold, so it knows which cards were left undealt.
- `fair-ismcts` is the Python bot, which lets its sampler be replaced. Its worlds are drawn from all
  the unseen cards, so it knows only what a player does.
"""

import argparse
import random
import statistics
import time
from collections import defaultdict
from collections.abc import Iterator

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts

from whist.games.arena import RandomPlayer
from whist.games.arena.match import standard_error
from whist.games.arena.runner import deal_number
from whist.games.contract import VARIANT, Deal, Hand, View
from whist.games.search import deal_worlds
from whist.games.seats import clockwise_after
from whist.rules import PACK

SHEET = VARIANT.new_game(players=4)
SEATS = SHEET.rules.seats
OH_HELL = pyspiel.load_game("oh_hell", {"players": 4, "num_tricks_fixed": 7})
SIMULATIONS = 1000
ACTIONS = {card: 4 * (card.rank - 2) + "CDSH".index(card.suit) for card in PACK}


def by_name(state: pyspiel.State) -> dict[str, int]:
    return {state.action_to_string(action): action for action in state.legal_actions()}


def legal_moves(state: pyspiel.State) -> dict[str, int]:
    """OpenSpiel writes cards as this program does, and a bid as a bare number."""
    return {f"bid:{name}" if name.isdigit() else name: act for name, act in by_name(state).items()}


def dealt_in_open_spiel(deal: Deal) -> pyspiel.State:
    state, held = OH_HELL.new_initial_state(), dict(zip(SEATS, deal.hands, strict=True))
    rounds = zip(*(held[seat] for seat in SEATS), strict=True)
    cards = [card for each_round in rounds for card in each_round]
    for name in ["7", str(SEATS.index(deal.dealer)), *cards, deal.turned]:
        state.apply_action(by_name(state)[name])
    return state


def fair_states(view: View, state: pyspiel.State) -> Iterator[pyspiel.State]:
    """The same position in worlds that fit the view, each as likely as any other."""
    worlds, history = deal_worlds(view, SIMULATIONS), state.history()
    plays = [play for trick in (*view.tricks, view.trick) for play in trick]
    played = [worlds.layout.mask(card for by, card in plays if by == seat) for seat in SEATS]
    bits = np.array([worlds.layout.bits[card] for card in sorted(ACTIONS, key=ACTIONS.get)])
    dealt = (worlds.hands.T | played)[..., None] & bits
    by_round = dealt.nonzero()[2].reshape(SIMULATIONS, len(SEATS), -1).transpose(0, 2, 1)
    for cards in by_round.reshape(SIMULATIONS, -1).tolist():
        world = OH_HELL.new_initial_state()
        for action in (*history[:2], *cards, *history[2 + len(cards) :]):
            world.apply_action(action)
        yield world


def agree(what: str, ours: object, theirs: object, hand: Hand) -> None:
    if ours != theirs:
        raise SystemExit(f"The {what} differ, {ours} and {theirs}: {hand.deal}, {hand.history}")


class RandomRollout:
    """One play-out with random moves, as OpenSpiel's Python evaluator makes, but more quickly."""

    def __init__(self, seed: int) -> None:
        self._choice = random.Random(seed).choice

    def evaluate(self, state: pyspiel.State) -> list[float]:
        state = state.clone()
        while actions := state.legal_actions():
            state.apply_action(self._choice(actions))
        return state.returns()

    def prior(self, state: pyspiel.State) -> list[tuple[int, float]]:
        actions = state.legal_actions()
        return [(action, 1 / len(actions)) for action in actions]


class Table:
    def __init__(self, seed: int, uct: float) -> None:
        evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
        most_visited = pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
        self._ismcts = pyspiel.ISMCTSBot(seed, evaluator, uct, SIMULATIONS, -1, most_visited)
        self._fair = ismcts.ISMCTSBot(
            OH_HELL,
            RandomRollout(seed),
            uct,
            SIMULATIONS,
            random_state=np.random.RandomState(seed),
            final_policy_type=ismcts.ISMCTSFinalPolicyType.MAX_VISIT_COUNT,
            child_selection_policy=ismcts.ChildSelectionPolicy.UCT,
        )
        self.seconds: dict[str, list[float]] = defaultdict(list)

    def play(self, deal: Deal, names: dict[str, str]) -> dict[str, int]:
        hand, state = SHEET.start_hand(deal), dealt_in_open_spiel(deal)
        while seat := hand.turn:
            moves = legal_moves(state)
            agree("turns", seat, SEATS[state.current_player()], hand)
            agree("legal moves", set(hand.moves), set(moves), hand)
            move = self._choose(names[seat], hand, state) if len(moves) > 1 else hand.moves[0]
            hand = hand.play(move)
            state.apply_action(moves[move])
        score = dict(SHEET.record(hand).score)
        agree("scores", score, dict(zip(SEATS, state.returns(), strict=True)), hand)
        return score

    def _choose(self, name: str, hand: Hand, state: pyspiel.State) -> str:
        start = time.process_time()
        if name.endswith("ismcts"):
            action = (
                self._ismcts.step(state) if name == "ismcts" else self._step_fairly(hand, state)
            )
            move = next(move for move, each in legal_moves(state).items() if each == action)
        else:
            player = RandomPlayer() if name == "random" else VARIANT.player(name)
            move = player.choose(hand.view(hand.turn)).move
        self.seconds[name].append(time.process_time() - start)
        return move

    def _step_fairly(self, hand: Hand, state: pyspiel.State) -> int:
        states = fair_states(hand.view(hand.turn), state)
        self._fair.set_resampler(lambda state, player: next(states))
        return self._fair.step(state)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    names = ["easy", "normal", "hard", "random", "ismcts", "fair-ismcts"]
    parser.add_argument("a", nargs="?", default="hard", choices=names)
    parser.add_argument("b", nargs="?", default="fair-ismcts", choices=names)
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--uct", type=float, default=10, help="ISMCTS's exploration constant")
    args = parser.parse_args()
    if args.deals < 2:
        parser.error("a standard error needs at least 2 deals")

    table, edges = Table(args.seed, args.uct), []
    for index in range(args.deals):
        deal, gains = SHEET.deal(deal_number(args.seed, index, 0)), []
        for seat in SEATS:
            score = table.play(deal, {**dict.fromkeys(SEATS, args.b), seat: args.a})
            others = clockwise_after(seat, SEATS)[:-1]
            gains.append(score[seat] - statistics.fmean(score[other] for other in others))
        edges.append(statistics.fmean(gains))
        if len(edges) % 10 == 0 or len(edges) == args.deals:
            edge = f"{statistics.fmean(edges):+.2f} ± {standard_error(edges):.2f} points a hand"
            print(f"{args.a} against three {args.b}: {edge} over {len(edges)} deals", flush=True)

    for name, seconds in table.seconds.items():
        print(f"{name}: {1000 * statistics.fmean(seconds):.1f} ms of CPU for an unforced move")
    print(f"Both programs agreed on every legal move and score of {4 * args.deals} hands.")


if __name__ == "__main__":
    main()
