"""The coach for the values of `import whist`, which puzzles, PBN and the deal of the day use."""

from whist import games
from whist.coach import judge
from whist.coach.verdict import Judgement, Verdict
from whist.games.classic import VARIANT as VARIANT
from whist.games.classic.hand import classic_hand, from_classic, view_of
from whist.games.classic.players.solver import double_dummy_trace
from whist.rules import Deal, Hand, Seat, SeatView
from whist.tables.records import PlayedHand
from whist.tables.stored_values import Stored

seen = view_of
double_dummy = double_dummy_trace


def played(record: PlayedHand) -> Hand:
    return classic_hand(record.hand)


def stored(deal: Deal) -> Stored:
    return from_classic(deal).stored()


def of_the_family(hand: Hand) -> games.Hand:
    return VARIANT.start_hand(VARIANT.rules_type(), stored(hand.deal), hand.plays)


def cards_of(hand: Hand, seat: Seat) -> list[int]:
    """The places in ``hand.plays`` of one seat's cards."""
    return hand.places_of(seat)


def judge_choice(view: games.View | SeatView, move: games.Move) -> Judgement:
    """How good it is to make this move, in any game, knowing only what the view holds."""
    return judge.judge_choice(seen(view) if isinstance(view, SeatView) else view, move)


def judge_card(hand: Hand, index: int, *, known: Judgement | None = None) -> Verdict:
    """Both verdicts on ``hand.plays[index]``. `known` is its `judge_choice`, if made already."""
    return judge.verdict_on(of_the_family(hand), index, known, with_hindsight=True)


def verdict_without_hindsight(hand: Hand, index: int, known: Judgement | None = None) -> Verdict:
    """`judge_card` with no use of the solver: there may be none, or the deal may be too hard."""
    return judge.verdict_on(of_the_family(hand), index, known, with_hindsight=False)


def par_tricks(deal: Deal, seat: Seat, level: str) -> int:
    """The tricks that the seat's side takes with Hard in it, and that level in the other three."""
    return judge.par(of_the_family(Hand.start(deal)), Seat(seat), level)
