"""Playing hands, and picking out the positions that the network thinks have one right card."""

from collections.abc import Iterator
from dataclasses import dataclass

from whist import Card, Deal, Hand, SeatView
from whist.bots import runs_of_equals
from whist.coach.puzzles.position import Position
from whist.games.classic.players.baselines import PlainMaxims
from whist.games.classic.players.hard.impression import Impression, impression_of

_PROMISING = 0.4
"""The lead, in the network's estimate, that makes a position worth the cost of a trial."""
_FEWEST_CARDS = 3
_NO_TRUMP_EVERY = 10


@dataclass(frozen=True)
class Candidate:
    position: Position
    runs: dict[Card, list[Card]]
    """Each run of equal cards, under the one that is tried for it. The likely answer is first."""

    @property
    def answers(self) -> list[Card]:
        return next(iter(self.runs.values()))

    @property
    def is_plain(self) -> bool:
        """Whether the oldest maxims find the card."""
        return PlainMaxims().choose(self.position.view).card in self.answers

    @property
    def kind(self) -> tuple[object, ...]:
        """What sort of decision this is. It names no tip, so that mining outlives the tips."""
        view, run = self.position.view, self.answers
        suit = [held for held in view.hand if held.suit is run[0].suit]
        height = "highest" if suit[0] in run else "lowest" if suit[-1] in run else "between"
        purpose = _purpose_of_follow if view.trick.cards else _purpose_of_lead
        stage = len(view.tricks) // 4
        return stage, len(view.trick.cards), *purpose(view, run[0]), height, self.is_plain


def deal_for(number: int) -> Deal:
    deal = Deal.from_number(number)
    return deal if number % _NO_TRUMP_EVERY else deal.with_trump(None)


def candidates_in(deal: Deal) -> Iterator[Candidate]:
    """All four seats play the network's favourite, which no change to a level or a tip alters."""
    hand = Hand.start(deal)
    while hand.turn and len(hand.held(hand.turn)) >= _FEWEST_CARDS:
        view = hand.view(hand.turn)
        if len(view.legal_cards) == 1:
            hand = hand.play(view.legal_cards[0])
            continue
        impression = impression_of(view)
        if runs := _promising_runs(impression):
            yield Candidate(Position.of(view), runs)
        hand = hand.play(impression.candidates[0])


def _promising_runs(impression: Impression) -> dict[Card, list[Card]] | None:
    usual, expected = impression.candidates, impression.tricks
    runs = {
        next((card for card in usual if card in run), run[-1]): run
        for run in runs_of_equals(impression.view)
    }
    best, *rivals = sorted(runs, key=lambda card: -expected[card])
    if not rivals or best not in usual or expected[best] - expected[rivals[0]] < _PROMISING:
        return None
    return {card: runs[card] for card in (best, *rivals)}


def _purpose_of_lead(view: SeatView, card: Card) -> tuple[object, ...]:
    seat, suit = view.seat, card.suit
    is_master = not any(other.suit is suit and other.rank > card.rank for other in view.unseen)
    opponents_out = sum(suit in view.voids(other) for other in (seat.left, seat.right))
    return suit is view.trump, is_master, suit in view.voids(seat.partner), opponents_out


def _purpose_of_follow(view: SeatView, card: Card) -> tuple[object, ...]:
    trick = view.trick
    how = (
        "follows"
        if card.suit is trick.suit_led
        else "ruffs"
        if card.suit is view.trump
        else "discards"
    )
    was_ruffed = trick.winning_card is not None and trick.winning_card.suit is not trick.suit_led
    return how, trick.would_win(card), trick.winner is view.seat.partner, was_ruffed
