"""The verdicts on one card."""

from whist.coach.hindsight import hindsight
from whist.coach.verdict import Hindsight, Judgement, Verdict
from whist.coach.words import verdict_sentence
from whist.games.classic.players.explaining import read
from whist.rules import Card, Hand, Seat, SeatView, WhistError


class CardNotPlayed(WhistError):
    """An index beyond the cards that a hand has had played."""


def cards_of(hand: Hand, seat: Seat) -> list[int]:
    """The places in ``hand.plays`` of one seat's cards."""
    return hand.places_of(seat)


def judge_card(hand: Hand, index: int, *, known: Judgement | None = None) -> Verdict:
    """Both verdicts on ``hand.plays[index]``. `known` is its `judge_choice`, if made already."""
    before = _before(hand, index)
    return _verdict(before, hand.plays[index], known, hindsight(before, hand.plays[index]))


def verdict_without_hindsight(hand: Hand, index: int, known: Judgement | None = None) -> Verdict:
    """`judge_card` with no use of the solver: there may be none, or the deal may be too hard."""
    return _verdict(_before(hand, index), hand.plays[index], known, None)


def _before(hand: Hand, index: int) -> Hand:
    if not 0 <= index < len(hand.plays):
        raise CardNotPlayed(f"There is no card {index}: {len(hand.plays)} have been played.")
    return hand.rewind(index)


def _verdict(before: Hand, card: Card, known: Judgement | None, seen: Hindsight | None) -> Verdict:
    view = before.view(before.trick.turn)
    known = known or judge_choice(view, card)
    sentence = verdict_sentence(view, card, known, seen)
    return Verdict(len(before.plays), view.seat, card, seen, known, sentence)


def judge_choice(view: SeatView, card: Card) -> Judgement:
    """How good it is to play this card, knowing only what the view holds."""
    from whist.coach.grading import grade_card  # NumPy loads only when it is needed.

    return grade_card(read(view, card), Card(card))
