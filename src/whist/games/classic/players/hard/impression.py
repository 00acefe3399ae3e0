"""What the network makes of one seat's view, in the game's own terms."""

from dataclasses import dataclass

import numpy as np

from whist.games.classic.players.decision import check_turn
from whist.games.classic.players.hard.features import look
from whist.games.classic.players.hard.manners import candidates, rude_cards
from whist.games.classic.players.hard.network import SHIPPED, opinion_of, think
from whist.games.classic.players.hard.positions import Array, seen_from
from whist.games.classic.players.worlds import Worlds, deal_worlds
from whist.games.network import weights
from whist.games.search.worlds import drawn_by
from whist.rules import Card, SeatView

_DRAWN_FOR_EACH_KEPT = 8
_THINNING = 8


@dataclass(frozen=True, slots=True)
class Impression:
    view: SeatView
    candidates: tuple[Card, ...]
    """The cards that Hard will consider, the network's favourite first."""
    rude: frozenset[Card]
    """The legal cards that manners rule out."""
    tricks: dict[Card, float]
    """For each legal card, the side's expected total for the hand."""
    belief: Array
    """By card: the log odds that it is on the left, with partner, or on the right."""

    def likely_worlds(self, count: int, seed: int | None = None) -> Worlds:
        """Worlds that fit the view, drawn more often where they fit the way the play has gone."""
        pool = deal_worlds(self.view, count * _DRAWN_FOR_EACH_KEPT, seed)
        unseen = [card.ordinal for card in self.view.unseen]
        holds = (pool[:, unseen, None] - self.view.seat.ordinal) % 4 == np.arange(1, 4)
        # A world counts by how much likelier than chance the network finds each card's place.
        by_chance = (holds.sum(0) + 0.5) / len(pool)
        log_weights = (holds * (self.belief[unseen] - np.log(by_chance))).sum((1, 2))
        kept: Worlds = pool[drawn_by(np.exp(log_weights - log_weights.max()), count)]
        return kept


def impression_of(view: SeatView) -> Impression:
    check_turn(view)
    at = seen_from(view)
    sight = look(np, at)
    opinion = opinion_of(np, think(np, weights.load("player", SHIPPED), sight.facts), sight)
    policy, gain = opinion.policy.ravel().tolist(), opinion.gain.ravel().tolist()
    allowed, rude = candidates(np, at, sight).ravel(), rude_cards(np, at).ravel()
    cards = [card for card in view.legal_cards if allowed[card.ordinal]]
    won, left = view.tricks_won[view.seat.side], len(view.hand)
    expected = won + left / 2 + float(opinion.lead[0])
    return Impression(
        view,
        tuple(sorted(cards, key=lambda card: -policy[card.ordinal])),
        frozenset(card for card in view.legal_cards if rude[card.ordinal] and card not in cards),
        {card: expected + gain[card.ordinal] for card in view.legal_cards},
        opinion.belief.reshape(52, 3),
    )


def expected_tricks(view: SeatView) -> dict[Card, float]:
    """For each legal card, the network's estimate of its side's total for the hand."""
    return impression_of(view).tricks


def likely_worlds(view: SeatView, count: int, seed: int | None = None) -> Worlds:
    """Like `deal_worlds`, but weighted by where the play so far suggests that the cards lie."""
    return impression_of(view).likely_worlds(count, seed)


def varied_worlds(view: SeatView, count: int, seed: int) -> Worlds:
    """Likely worlds, thinned from many more: in a small draw, a few crowd out all the rest."""
    return likely_worlds(view, count * _THINNING, seed=seed)[_THINNING // 2 :: _THINNING]
