"""The verdicts on one move, in any game."""

from dataclasses import replace
from statistics import fmean

from whist.coach.verdict import Hindsight, Judgement, Verdict, as_played, as_seated
from whist.coach.words import hindsight_sentence, verdict_sentence
from whist.games import Hand, Move, Seat, View, side_of
from whist.games.cards import card_of
from whist.games.moves import kind_of, parse_move
from whist.games.registry import played_under
from whist.rules import WhistError

_MOST_OTHERS = 3
"""Of the other players' cards, so many stand for them all."""


class CardNotPlayed(WhistError):
    """An index beyond the moves that a hand has had made."""


def judge_choice(view: View, move: Move) -> Judgement:
    """How good it is to make this move, knowing only what the view holds."""
    from whist.coach.grading import Grader  # NumPy loads only when it is needed.

    view.check_move(move := parse_move(move))
    return Grader(played_under(view.rules), view).grade(move)


def judgement_of(hand: Hand, index: int) -> Judgement:
    """`judge_choice` for ``hand.history[index]``."""
    return judge_choice(_before(hand, index)[1], hand.history[index])


def verdict_on(
    hand: Hand, index: int, known: Judgement | None = None, *, with_hindsight: bool
) -> Verdict:
    """`known` is the move's judgement, if made already. Hindsight is for a game with a solver."""
    before, view = _before(hand, index)
    move = hand.history[index]
    seen = hindsight(before, move) if with_hindsight else None
    known = _with_the_rest_known(hand, index, known or judge_choice(view, move))
    sentence = verdict_sentence(view, move, known, seen)
    trick = len(view.tricks) + 1 if card_of(move) else None
    return Verdict(index, as_seated(view.seat), move, seen, known, sentence, trick)


def _with_the_rest_known(hand: Hand, index: int, known: Judgement) -> Judgement:
    """A discard cannot be replaced by one that was made too. It is then judged as the last."""
    move, *later = hand.history[index:]
    others = [it for it in later if kind_of(it) == kind_of(move) == "discard"]
    if known.instead not in others:
        return known
    before = hand.start(hand.rules, hand.deal, [*hand.history[:index], *others], hand.standing)
    return judge_choice(before.view(str(before.turn)), move)


def _before(hand: Hand, index: int) -> tuple[Hand, View]:
    if not 0 <= index < len(hand.history):
        raise CardNotPlayed(f"There is no card {index}: {len(hand.history)} have been played.")
    before = hand.rewind(index)
    assert before.turn
    return before, before.view(before.turn)


def chart(hand: Hand) -> list[int] | None:
    """The first side's tricks with perfect play, before the first move and after each one."""
    solver = played_under(hand.rules).solver
    return solver.chart(hand) if solver else None


def hindsight(before: Hand, move: Move) -> Hindsight | None:
    """What it costs to make this move now, if all see every card and play perfectly after it."""
    if not (solver := played_under(before.rules).solver):
        return None
    values = solver.values(before) if len(before.moves) > 1 else {move: 0}
    most = max(values.values())
    best = tuple(as_played(each) for each in before.moves if values[each] == most)
    return Hindsight(most - values[move], best, hindsight_sentence(most - values[move], best))


def par(dealt: Hand, seat: Seat, level: str) -> int:
    """The outcome for the seat's side with Hard in that seat, and that level in the others."""
    hand, variant = dealt, played_under(dealt.rules)
    while turn := hand.turn:
        decision = variant.player("hard" if turn == seat else level).choose(hand.view(turn))
        for move in (decision.move, *decision.then):
            hand = hand.play(move)
    return hand.outcome(side_of(seat))


def average_par(dealt: Hand, seat: Seat, level: str, own_par: int) -> float:
    """The mean par of the sides' cards in this deal, each played from this seat.

    Whatever the rules, nobody is dealt better cards than the others in the long run. Passing the
    cards round leaves alone what earlier hands earned, such as the naming of trumps.
    """
    seats, hands = dealt.rules.seats, dealt.deal.hands
    alike = [at for at, cards in enumerate(hands) if len(cards) == len(dealt.held(seat))]
    sides = len({side_of(seats[at]) for at in alike})
    others = [
        par(_passed_round(dealt, alike, places), seat, level)
        for places in range(1, min(sides, 1 + _MOST_OTHERS))
    ]
    return round((own_par + (sides - 1) * fmean(others or [0])) / sides, 2)


def _passed_round(dealt: Hand, among: list[int], places: int) -> Hand:
    giver = dict(zip(among, among[places:] + among[:places], strict=True))
    hands = dealt.deal.hands
    deal = replace(dealt.deal, hands=tuple(hands[giver.get(at, at)] for at in range(len(hands))))
    return dealt.start(dealt.rules, deal, standing=dealt.standing)
