"""The verdicts on one card."""

from collections.abc import Sequence

from whist.bots import Decision, advice
from whist.bots.hard import expected_tricks
from whist.coach.hindsight import hindsight
from whist.coach.trial import Gain, try_card
from whist.coach.verdict import Finding, Hindsight, Judgement, Verdict
from whist.coach.words import verdict_sentence
from whist.rules import Card, Hand, IllegalPlay, Seat, SeatView, WhistError

_MOST_RIVALS = 5


class CardNotPlayed(WhistError):
    """An index beyond the cards that a hand has had played."""


def cards_of(hand: Hand, seat: Seat) -> list[int]:
    """The places in ``hand.plays`` of one seat's cards."""
    return [index for index, card in enumerate(hand.plays) if card in hand.deal[seat]]


def judge_card(hand: Hand, index: int, *, known: Judgement | None = None) -> Verdict:
    """Both verdicts on ``hand.plays[index]``. `known` is its `judge_choice`, if made already."""
    before = _before(hand, index)
    return _verdict(before, hand.plays[index], known, hindsight(before, hand.plays[index]))


def verdict_without_hindsight(hand: Hand, index: int, known: Judgement | None = None) -> Verdict:
    """`judge_card` with no use of the solver, for a deal that is too much for it."""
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
    """Whether it is sound to play this card, knowing only what the view holds."""
    card = Card(card)
    if card not in view.legal_cards:
        raise IllegalPlay(f"{view.seat.label} may not play the {card.label} now.")
    choices = [run for run in runs_of_equals(view) if card not in run]
    if not choices:
        return Judgement("forced")
    tips = advice(view)
    gains = try_card(view, card, _rivals(view, choices, tips))
    own = [each for each in tips if each.card is card]
    if not gains[0].shows_mistake:
        return _judgement("sound", gains[0], own)
    better = _most_teachable(gains, tips)
    theirs = [each for each in tips if each.card is better.card]
    # A tip that fits the card played too is not the one that was missed.
    theirs.sort(key=lambda each: any(each.tip == mine.tip for mine in own))
    return _judgement("mistake", better, theirs)


def runs_of_equals(view: SeatView) -> list[list[Card]]:
    """The legal cards, high to low, in runs that no card of another player comes between."""
    others = (*view.unseen, *view.trick.cards)
    runs: dict[tuple[str, int], list[Card]] = {}
    for card in view.legal_cards:
        above = sum(other.suit is card.suit and other.rank > card.rank for other in others)
        runs.setdefault((card.suit, above), []).append(card)
    return list(runs.values())


def _rivals(view: SeatView, runs: Sequence[list[Card]], tips: Sequence[Decision]) -> list[Card]:
    """One card of each run. Of many, Normal's choice and those that Hard expects most of."""
    cards, expected = [_conventional(run, tips) for run in runs], expected_tricks(view)
    cards.sort(key=lambda card: (card is tips[0].card, expected[card]), reverse=True)
    return cards[:_MOST_RIVALS]


def _conventional(run: Sequence[Card], tips: Sequence[Decision]) -> Card:
    return next((each.card for each in tips if each.card in run), run[-1])


def _most_teachable(gains: Sequence[Gain], tips: Sequence[Decision]) -> Gain:
    """The best card, or one that a tip explains if the sample cannot tell the two apart."""
    best, explained = gains[0], {each.card for each in tips}
    as_good = [
        each for each in gains if each.shows_mistake and best.mean - each.mean <= each.stderr
    ]
    return next((each for each in as_good if each.card in explained), best)


def _judgement(verdict: Finding, gain: Gain, tips: Sequence[Decision]) -> Judgement:
    tip = tips[0].tip if tips else None
    return Judgement(
        verdict,
        loss=round(max(0.0, gain.mean), 2),
        stderr=round(gain.stderr, 2),
        worlds=gain.worlds,
        better=gain.card if verdict == "mistake" else None,
        tip=tip.id if tip else None,
        tip_name=tip.name if tip else None,
        reason=tips[0].detail if tips else None,
    )
