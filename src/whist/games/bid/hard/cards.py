"""The cards worth trying, and what each is worth."""

from collections.abc import Sequence
from typing import NamedTuple

from whist.games.bid.hard.contracts import worth
from whist.games.bid.hard.policy import Maxims
from whist.games.bid.hard.worlds import in_play
from whist.games.bid.maxims import Advice, Reading
from whist.games.bid.maxims.follows import is_partners_book
from whist.games.cards import AnyCard
from whist.games.search import Appraisal, play_out
from whist.games.seats import COMPASS, side_of
from whist.rules import Rank

_WORLDS = 300


def candidates(table: Reading, advised: Sequence[Advice]) -> list[AnyCard]:
    """Normal's card, and one from each other run of equals that would not annoy a partner."""
    named = [each.card for each in advised]
    cards = [next((card for card in named if card in run), run[0]) for run in table.runs]
    return [named[0], *(c for c in cards if c is not named[0] and _is_sensible(table, c))]


class Findings(NamedTuple):
    """Three measures of the same play-outs. In each, more is better for this seat's side."""

    score: Appraisal
    bid: Appraisal
    """Whether it is made, or is set."""
    books: Appraisal


def appraise(table: Reading, cards: Sequence[AnyCard]) -> Findings:
    view, (bidder, bid) = table.view, table.view.contract
    worlds, row = in_play(view, _WORLDS), COMPASS.index(bidder)
    end = play_out(view, worlds, cards, Maxims(row, worlds.rest))
    books = view.tricks_won[side_of(bidder)] + end.tricks[row % 2 :: 2].sum(axis=0)
    sign = -1 if bidder in table.opponents else 1
    measures = (worth(bid, books), books >= bid.books, books)
    return Findings(*(Appraisal(cards, sign * each) for each in measures))


def _is_sensible(table: Reading, card: AnyCard) -> bool:
    fellows = table.fellows(card)
    is_weakest = _is_with(table, card, fellows[0])
    if not table.led:
        pulls_own_side = table.is_trump(card) and not table.their_trumps and table.side_suits
        is_an_end = is_weakest or _is_with(table, card, fellows[-1])
        return bool(table.suit_of(card) and is_an_end and not pulls_own_side)
    if card in table.winners:
        return not is_partners_book(table) and (bool(table.to_come) or card is table.winners[0])
    if table.is_discard(card):
        return is_weakest and table.view.ranking.power(card) != Rank.ACE
    return card is table.cards[0]


def _is_with(table: Reading, card: AnyCard, other: AnyCard) -> bool:
    return any(card in run and other in run for run in table.runs)
