"""The cards worth trying, and what each is worth."""

from collections.abc import Sequence
from typing import NamedTuple

from whist.games.bid.players.hard.contracts import worth
from whist.games.bid.players.hard.policy import Maxims
from whist.games.bid.players.hard.worlds import in_play
from whist.games.bid.players.maxims import Advice, Reading
from whist.games.bid.players.sure_things import books_wanted
from whist.games.cards import AnyCard
from whist.games.search import Appraisal, play_out
from whist.games.seats import COMPASS, side_of

_WORLDS = 300


def candidates(table: Reading, advised: Sequence[Advice]) -> list[AnyCard]:
    """Normal's card, and the first offered from each other run of equals that is worth a try."""
    usual, *others = [each.card for each in advised]
    runs = ([card for card in others if card in run] for run in table.runs if usual not in run)
    return [usual, *(run[0] for run in runs if run and (table.led or _is_an_end(table, run[0])))]


class Findings(NamedTuple):
    """Three measures of the same play-outs. In each, more is better for this seat's side."""

    score: Appraisal
    bid: Appraisal
    """Whether it is made, or is set."""
    books: Appraisal


def appraise(table: Reading, cards: Sequence[AnyCard]) -> Findings:
    view, (bidder, bid) = table.view, table.view.contract
    worlds, row = in_play(view, _WORLDS), COMPASS.index(bidder)
    wanted = books_wanted(view, "NS"), books_wanted(view, "EW")
    end = play_out(view, worlds, cards, Maxims(row, worlds.rest, wanted))
    books = view.tricks_won[side_of(bidder)] + end.tricks[row % 2 :: 2].sum(axis=0)
    sign = -1 if bidder in table.opponents else 1
    measures = (worth(bid, books), books >= bid.books, books)
    return Findings(*(Appraisal(cards, sign * each) for each in measures))


def _is_an_end(table: Reading, card: AnyCard) -> bool:
    """Nobody leads from the middle of a suit."""
    return any(table.is_equal(card, table.fellows(card)[end]) for end in (0, -1))
