"""The discards worth trying, and the best of them."""

from dataclasses import replace
from itertools import chain, product

import numpy as np

from whist.games.bid.bids import KITTY
from whist.games.bid.players.discarding import usual_discards
from whist.games.bid.players.hard.contracts import bid_by, books_after_discards, worth
from whist.games.bid.players.judgement.keep import with_kitty, worth_keeping
from whist.games.bid.view import View
from whist.games.cards import AnyCard
from whist.games.search import Appraisal, deal_worlds
from whist.rules import Suit

_PLAY_OUTS = 6000
_MOST_WORLDS = 400


def better_discards(view: View) -> tuple[AnyCard, ...] | None:
    """Six that do clearly better than Normal's, if there are any.

    They are chosen as when the kitty was taken, so that each later discard agrees with the first.
    """
    made = len(view.discards)
    view = replace(view, hand=with_kitty(view), timeline=view.timeline[: len(view.timeline) - made])
    choices = {" ".join(six): six for six in _choices(view)}
    if len(choices) == 1:
        return None
    worlds = bid_by(view.seat, deal_worlds(view, min(_PLAY_OUTS // len(choices), _MOST_WORLDS)))
    sixes = np.array([worlds.layout.mask(six) for six in choices.values()], np.int64)
    discards = sixes.repeat(len(worlds))
    books = books_after_discards(view, worlds, discards)
    appraisal = Appraisal(list(choices), worth(view.contract[1], books))
    usual = next(iter(choices))
    return (
        choices[appraisal.best] if appraisal.is_clearly_better(appraisal.best, usual, 1.5) else None
    )


def _choices(view: View) -> list[tuple[AnyCard, ...]]:
    """Normal's, and then each other way of taking losers from the bottom of the suits."""
    usual, good, ranking = usual_discards(view), worth_keeping(view), view.ranking
    losers = sorted((card for card in view.hand if card not in good), key=ranking.worth)
    jokers = [card for card in losers if ranking.suit_of(card) is None]
    suits = [[card for card in losers if ranking.suit_of(card) is suit] for suit in Suit]
    bottoms = [[cards[:count] for count in range(len(cards) + 1)] for cards in suits]
    ways = (tuple(chain(jokers, *way)) for way in product(*bottoms))
    return [usual, *(six for six in ways if len(six) == KITTY and set(six) != set(usual))]
