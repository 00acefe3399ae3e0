"""What each sentence and tip of Knock-out Whist means, from the real hand and the rules."""

from functools import cached_property
from math import prod

from tests.games.claims import play
from tests.games.claims.again import gains_in, is_likelier
from tests.games.claims.shared import spelt
from tests.games.sense.knockout import stay_in
from whist.games.knockout import VARIANT
from whist.rules import Suit


class Play(play.Play):
    def __init__(self, hand, move):
        super().__init__(hand, move)
        self.names, self.knocks = move.startswith("trump:"), move == "knock"
        self.is_dog = self.seat in hand.deal.dogs
        self.is_first_trick = not hand.tricks_won[self.seat]
        self.leads = bool(self.card) and not self.best
        if self.names:
            self.suit = Suit(move[-1])
        elif self.knocks:
            self.card, self.suit = self.held[0], self.held[0].suit
        self.holders = [s for s in hand.rules.seats if s != self.seat and hand.held(s)]
        self.sides = [card for card in self.held if card not in self.trumps]

    @cached_property
    def to_come(self):
        """A knock and a card are followed by the same seats."""
        return [] if self.names else super().to_come

    @property
    def is_sure(self):
        return self.card in self.winners and not self.threats(self.card)

    @property
    def may_have_trumps(self):
        any_out = any(card.suit is self.trump for card in self.out)
        return [seat for seat in self.holders if any_out and self.trump not in self.lacks(seat)]

    def lacks(self, seat):
        tricks = [trick for trick in (*self.hand.tricks, self.trick) if seat in dict(trick)]
        return {t.cards[0].suit for t in tricks if dict(t)[seat].suit is not t.cards[0].suit}

    def will_be_ruffed(self, card):
        return any(card.suit in self.lacks(seat) for seat in self.may_have_trumps)

    @property
    def lengths(self):
        """The named suit's, and the longest other's."""
        return len(self.mine(self.suit)), max(len(self.mine(s)) for s in Suit if s != self.suit)

    @property
    def is_best_of_longest(self):
        pips = {s: sum(card.rank for card in self.mine(s)) for s in Suit}
        rivals = [s for s in Suit if s != self.suit and len(self.mine(s)) == self.lengths[0]]
        return self.lengths[0] == self.lengths[1] and all(pips[s] < pips[self.suit] for s in rivals)

    @cached_property
    def normal(self):
        return VARIANT.player("normal").choose(self.view).move

    @property
    def departs(self):
        return self.move != self.normal


def is_usual(p, usual):
    if p.normal.startswith("trump:"):
        return p.departs and usual == f"to name {Suit(p.normal[-1]).label}"
    words = "to knock" if p.normal == "knock" else f"to play the {p.normal.label}"
    return p.departs and usual == words


def has_top_card(p):
    return p.names and p.mine(p.suit)[-1].rank == max(card.rank for card in p.held)


def is_best_try(p):
    return p.wins and all(len(p.threats(c)) >= len(p.threats(p.card)) for c in p.winners)


def overpays(p):
    return any(c.rank < p.card.rank and not p.threats(c) and not p.is_equal(c) for c in p.winners)


def chance_that_none_is_held(p):
    higher = [card for card in p.threats(p.card) if card.suit is p.suit]
    undealt = len(p.hand.deal.rest) - bool(p.hand.deal.turned)
    return prod((undealt - n) / (len(p.out) - n) for n in range(len(higher)))


def leads_top_trump(p):
    return p.leads and p.card is p.trumps[-1] and p.may_have_trumps


IN_A_REVIEW = {
    "named-none": lambda p: p.names and not p.mine(p.suit),
    "knocked-on-a-winner": lambda p: p.knocks and p.is_sure,
    "should-have-knocked": lambda p: "knock" in p.hand.moves and not (p.knocks or p.wins),
    "risked-going-out": lambda p, sure: sure in stay_in(p) and p.card not in stay_in(p),
    "passed-up-a-ruff": lambda p, winner: (
        p.is_first_trick and p.is_void and not p.wins and winner in p.winners
    ),
    "let-it-go": lambda p, winner: not (p.to_come or p.wins) and winner in p.winners,
    "safe-more-often": is_likelier("likelier-safe"),
    "most-more-often": is_likelier("likelier-most"),
    "safer-than": gains_in("likelier-safe"),
    "most-than": gains_in("likelier-most"),
    "out-than": gains_in("likelier-out"),
}

MEANINGS = {
    **IN_A_REVIEW,
    "names-only-card": lambda p: p.names and p.lengths == (1, 0),
    "names-only-suit": lambda p: p.names and p.lengths[0] == len(p.held) > 1,
    "names-longest": lambda p: p.names and p.lengths[0] > p.lengths[1],
    "names-stronger": lambda p: p.names and p.is_best_of_longest,
    "names-highest-single": lambda p: has_top_card(p) and p.lengths == (1, 1),
    "names-one-of-longest": lambda p: p.names and p.lengths[0] == p.lengths[1],
    "names-smaller": lambda p: p.names and p.lengths[0] == p.lengths[1] and not has_top_card(p),
    "names-shorter": lambda p: p.names and p.lengths[0] < p.lengths[1],
    "safe": lambda p: p.is_first_trick and p.is_sure and not p.knocks,
    "back-in": lambda p: p.is_dog and p.is_sure and not p.knocks,
    "alone": lambda p: p.leads and not p.holders,
    "draws": lambda p: p.leads and p.suit is p.trump and p.may_have_trumps,
    "draws-a-lifeline": lambda p: (
        p.leads and p.suit is p.trump and 0 in [p.hand.tricks_won[s] for s in p.may_have_trumps]
    ),
    "long-trumps": lambda p: leads_top_trump(p) and 2 * len(p.trumps) >= len(p.held),
    "only-trumps": lambda p: leads_top_trump(p) and not p.sides,
    "before-a-void": lambda p: p.leads and p.card in p.sides and not p.will_be_ruffed(p.card),
    "highest-side": lambda p: p.leads and p.trumps and p.is_dearest(p.sides),
    "highest-of-all": lambda p: p.leads and not p.trumps and p.is_dearest(p.held),
    "may-be-undealt": lambda p: p.leads and p.above(p.card) and chance_that_none_is_held(p) > 0.33,
    "only-side": lambda p: p.leads and p.trumps and p.sides == [p.card],
    "leads-trump": lambda p: p.leads and p.suit is p.trump,
    "keeps-higher": lambda p: p.leads and p.card in p.sides and not p.is_dearest(p.sides),
    "ruffs-high": lambda p: p.ruffs and len(p.threats(p.card)) < len(p.threats(p.trumps[0])),
    "might-be-beaten": lambda p: not p.wins and p.threats(min(p.winners, key=p.price)),
    "keeps-off-a-void": lambda p: (
        p.leads and p.is_dearest([card for card in p.sides if not p.will_be_ruffed(card)])
    ),
    "best-try": is_best_try,
    "knocks": lambda p: p.knocks,
    "suit-may-not-come": lambda p: p.is_dog and "knock" in p.hand.moves and p.card in p.sides,
    "dog-risks-it": lambda p: p.is_dog and not p.knocks and p.wins and not p.is_sure,
    # That the play-outs' findings are real is checked in tests/games/sense/.
    "likelier-safe": lambda p: p.departs and p.is_first_trick,
    "likelier-most": lambda p: p.departs and p.hand.deal.cards > 1,
    "likelier-out": lambda p: (
        p.departs and any(not p.hand.tricks_won[s] for s in (*p.holders, *dict(p.trick)))
    ),
    "close-choice": lambda p: p.departs,
    "names-biggest": has_top_card,
    "not-longest": lambda p: p.names and p.lengths[0] < p.lengths[1],
    "big-lead": lambda p: p.leads and p.is_dearest(p.held),
    "big-side-lead": lambda p: p.leads and p.trumps and p.is_dearest(p.sides),
    "into-a-ruff": lambda p: p.leads and p.card in p.sides and p.will_be_ruffed(p.card),
    "grabs": lambda p: p.is_dearest(p.winners),
    "too-dear": overpays,
    "dog-rushes": lambda p: p.is_dog and not p.is_sure and p.normal == "knock" != p.move,
    "usual": is_usual,
    "held": lambda p, holding: holding == spelt(p.mine(p.suit)),
    "dog-would-lose": lambda p: p.knocks and not p.winners and not p.hand.life_left,
    "dog-hopes-to-ruff": lambda p: p.knocks and p.suit is p.trump and p.above(p.card),
    "dog-may-be-beaten": lambda p: p.knocks and p.winners and not p.is_sure,
}

TIPS = {
    "name-longest": lambda p: p.names and p.lengths[0] >= p.lengths[1],
    "best-trump": lambda p: p.leads and p.suit is p.trump and not p.above(p.card),
    "long-trumps": MEANINGS["long-trumps"],
    "cash-early": lambda p: p.leads and (p.is_sure or not p.above(p.card)),
    "lead-high": lambda p: p.leads and p.card in p.sides and p.is_dearest(p.mine(p.suit)),
    "ruff": lambda p: p.ruffs and p.is_cheapest(p.winners),
    "win-cheaply": lambda p: p.is_sure and p.is_cheapest(p.winners),
    "play-high": lambda p: p.to_come and p.suit is p.led and is_best_try(p),
    "lose-low": lambda p: not p.winners and p.is_cheapest(p.legal),
    "dog-waits": lambda p: p.knocks and not p.is_sure,
    "dog-pounces": lambda p: p.is_dog and p.wins and not p.knocks,
}
