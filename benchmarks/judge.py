"""How well the coach judges: python -m benchmarks.judge [GAME ...] [--errors N] [--hands N]

Normal plays whole games, by turns under the usual rules and under a mix of house rules, at every
number of players. Each game gives one of each of a beginner's errors, until there are enough. Then
Hint, Hard and Easy each play one seat of some hands, which are reviewed. Outside classic Whist,
what the coach says of every fault goes through the tests' checkers.
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from math import sqrt
from random import Random
from statistics import fmean, median, stdev

from benchmarks.beginners import ERRORS, Planter
from tests.games.every_game.review_claims import CHECKED, ReviewChecker
from tests.games.sense.judge import tables
from whist.coach import Verdict
from whist.coach.judge import verdict_on
from whist.games import GAMES, Hand, Seat, Variant, side_of


def games(variant: Variant, dice: Random) -> Iterator[list[Hand]]:
    """Each game's finished hands."""
    for number, mixed in enumerate(tables(variant.name)):
        game, hands = mixed if number % 2 else variant.new_game(players=mixed.rules.players), []
        while not game.is_over:
            hands.append(finished(variant, game.start_hand(game.deal(dice.getrandbits(60)))))
            game = game.record(hands[-1])
        yield hands


def finished(variant: Variant, hand: Hand, seat: Seat | None = None, level: str = "normal") -> Hand:
    """With that level, or Hint, in the seat, and Normal in the others."""
    while hand.turn:
        view, own = hand.view(hand.turn), level if hand.turn == seat else "normal"
        if own == "hint":
            hint = variant.hint(view)
            decision = hint.best or hint.decision
        else:
            decision = variant.player(own).choose(view)
        for move in (decision.move, *decision.then):
            hand = hand.play(move)
    return hand


def planted(variant: Variant, wanted: int, dice: Random) -> dict[Planter, list[Hand]]:
    """By kind: hands whose last move is the error."""
    found: dict[Planter, list[Hand]] = {plant: [] for plant in ERRORS[variant.name]}
    source = games(variant, dice)
    while short := [plant for plant, hands in found.items() if len(hands) < wanted]:
        turns = [turn for hand in next(source) for turn in states_of(hand) if turn.moves[1:]]
        dice.shuffle(turns)
        views = [turn.view(turn.turn or "") for turn in turns]
        for plant in short:
            errors = zip(turns, map(plant, views), strict=True)
            found[plant] += islice((at.play(it) for at, it in errors if it in at.moves), 1)
    return found


def states_of(hand: Hand) -> Iterator[Hand]:
    state = hand.rewind(0)
    for move in hand.history:
        yield state
        state = state.play(move)


def worth(variant: Variant, end: Hand, seat: Seat) -> float:
    """A finished hand's tricks, or its points less the others', as the coach counts a loss."""
    if variant.unit == "tricks":
        return end.tricks_won[side_of(seat)]
    points = dict(variant.game_type(end.rules).record(end).score)
    return points.pop(side_of(seat)) - fmean(points.values())


class Trial:
    def __init__(self, variant: Variant, asked: argparse.Namespace) -> None:
        self.variant, self.asked = variant, asked
        self.checker = ReviewChecker(variant.name) if variant.name in CHECKED else None
        self.is_true: list[bool] = []

    def verdict(self, hand: Hand, index: int) -> tuple[Verdict, float]:
        """With the processor's seconds."""
        began = time.process_time()
        verdict = verdict_on(hand, index, with_hindsight=False)
        seconds, before = time.process_time() - began, hand.rewind(index)
        if self.checker and verdict.from_view.instead:
            faults = self.checker.faults(before, verdict.move, verdict.from_view)
            self.is_true.append(not faults)
            print(*faults, sep="\n", end="\n" if faults else "")
        return verdict, seconds

    def show(self, hand: Hand, verdict: Verdict) -> None:
        if self.asked.show:
            view, known = hand.rewind(verdict.index).view(verdict.seat), verdict.from_view
            calls = [move for _, move in view.history if move not in view.pack][:8]
            print(f"  {view.seat} of {view.rules.players}, trump {view.trump}", *calls, end=" | ")
            print(*view.trick.cards, "|", *view.hand, "|", verdict.move, verdict.grade, end=" ")
            print(f"{known.loss} ± {known.stderr}\n    {verdict.sentence}")
            print(*[f"    ({known.reason})\n"] * known.plain_error, end="")

    def errors(self) -> None:
        found, hinted, dice = [], 0, Random(self.asked.seed)
        for plant, hands in planted(self.variant, self.asked.errors, dice).items():
            verdicts = [self.verdict(hand, len(hand.history) - 1)[0] for hand in hands]
            for hand, verdict in zip(hands, verdicts, strict=True):
                self.show(hand, verdict)
            faulted = [it.from_view.instead is not None for it in verdicts]
            own = sum(not it.from_view.worlds for it in verdicts)
            print(f"{plant.__name__}: {share(faulted)}; {own} as Hint would play", grades(verdicts))
            found, hinted = found + faulted, hinted + own
        print(f"All planted errors: {share(found)}; {hinted} as Hint would play")

    def reviews(self, level: str) -> None:
        verdicts, seconds, faults, dice = [], [], [], Random(self.asked.seed + 1)
        for hands in islice(games(self.variant, dice), self.asked.hands):
            dealt = dice.choice(hands).rewind(0)
            seat = dice.choice([seat for seat in dealt.rules.seats if dealt.held(seat)])
            hand = finished(self.variant, dealt, seat, level)
            judged = [self.verdict(hand, index) for index in hand.places_of(seat)]
            seconds.append(sum(taken for _, taken in judged))
            verdicts += [it for it, _ in judged if it.grade != "forced"]
            faults += [(hand, it) for it, _ in judged if it.from_view.instead]
        for fault in faults:
            self.show(*fault)
        faulted = [it.from_view.instead is not None for it in verdicts]
        print(f"{level.title()}'s choices: {share(faulted)}", grades(verdicts))
        print(f"    a seat's hand: median {median(seconds):.2f} s, longest {max(seconds):.2f} s")
        if faults[1:] and self.variant.unit != "games":
            said, gained = zip(
                *((it.from_view.loss, self.gain(h, it)) for h, it in faults), strict=True
            )
            error = stdev(gained) / sqrt(len(gained))
            print(f"    loss: said {fmean(said):.2f}, as dealt {fmean(gained):.2f} ± {error:.2f}")

    def gain(self, hand: Hand, fault: Verdict) -> float:
        """What the better move gains as the cards lay, with no help from the coach's play-outs."""
        before, moves = hand.rewind(fault.index), (fault.from_view.instead or "", fault.move)
        ends = (finished(self.variant, before.play(it), fault.seat, "hard") for it in moves)
        better, own = (worth(self.variant, end, fault.seat) for end in ends)
        return better - own


def grades(verdicts: Sequence[Verdict]) -> dict[str, int]:
    return dict(Counter(verdict.grade for verdict in verdicts))


def share(outcomes: Sequence[bool]) -> str:
    """With Wilson's 95% interval, which holds near 0% and 100% too."""
    hits, total, z = sum(outcomes), len(outcomes), 1.96
    middle = (hits + z * z / 2) / (total + z * z)
    reach = z * sqrt(hits * (total - hits) / total + z * z / 4) / (total + z * z)
    return f"{hits} of {total}, {hits / total:.1%} ({middle - reach:.1%} to {middle + reach:.1%})"


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help=f"of {', '.join(GAMES)}")
    parser.add_argument("--errors", type=int, default=50, help="of each kind")
    parser.add_argument("--hands", type=int, default=30, help="for each level")
    parser.add_argument("--levels", nargs="+", default=["hint", "hard", "easy"])
    parser.add_argument("--seed", type=int, default=100)
    parser.add_argument("--show", action="store_true", help="print what the coach says")
    asked = parser.parse_args()
    for variant in (GAMES[name] for name in asked.games or GAMES):
        print(f"\n{variant.title}: graded a slip or worse")
        trial = Trial(variant, asked)
        if asked.errors:
            trial.errors()
        for level in asked.levels if asked.hands else ():
            trial.reviews(level)
        if trial.is_true:
            print(f"Explanations that the checkers pass: {share(trial.is_true)}", flush=True)


if __name__ == "__main__":
    main()
