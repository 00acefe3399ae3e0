"""What each sentence and tip of German Whist means, from the real hand and the rules."""

from functools import cached_property

from tests.games.claims import play
from tests.games.claims.again import gains_in, is_made
from tests.games.german.brute_force import by_brute_force
from tests.games.sense.german import is_a_good_trade
from whist.games.german import VARIANT
from whist.games.german.players.solver import Solver
from whist.rules import PACK, Rank, Suit

SOLVERS = {suit: Solver(suit) for suit in Suit}


def leaders_tricks(leader, follower, trump):
    """Longer endings are left to the solver, which test_solver.py holds to brute force."""
    if len(leader) <= 5:
        return by_brute_force(frozenset(leader), frozenset(follower), trump)
    return SOLVERS[trump].tricks(leader, follower)


def still_to_win(hand, seat):
    """A seat's tricks from here on, with the best play on both sides."""
    if hand.is_over:
        return 0
    if not hand.trick.plays:
        mine, theirs = hand.held(hand.turn), hand.held(hand.follower())
        tricks = leaders_tricks(mine, theirs, hand.trump)
        return tricks if hand.turn == seat else len(mine) - tricks
    return (max if hand.turn == seat else min)(after(hand, card, seat) for card in hand.moves)


def after(hand, card, seat):
    later = hand.play(card)
    return later.tricks_won[seat] - hand.tricks_won[seat] + still_to_win(later, seat)


class Play(play.Play):
    def __init__(self, hand, move):
        super().__init__(hand, move)
        self.other = "2" if self.seat == "1" else "1"
        self.prize = hand.stock[0] if hand.stock else None
        self.leads, self.counts = not self.best, not hand.stock
        self.sides = [card for card in self.held if card not in self.trumps]
        face_up = hand.deal.rest[::2]
        self.known = [card for card in hand.held(self.other) if self.counts or card in face_up]

    @cached_property
    def may_lie_below(self):
        gone = {*self.hand.plays, *self.held, *self.known, self.prize}
        return [card for card in PACK if card not in gone]

    def theirs(self, suit):
        return [card for card in self.known if card.suit is suit]

    def threats(self, card):
        must_follow = self.theirs(card.suit)
        return [c for c in super().threats(card) if c.suit is card.suit or not must_follow]

    def is_equal(self, other):
        low, high = sorted((self.card, other))
        return super().is_equal(other) and not (self.prize and low < self.prize < high)

    @property
    def is_poor(self):
        better = [c for c in self.may_lie_below if self.price(c) > self.price(self.prize)]
        return len(better) > len(self.may_lie_below) / 2

    @property
    def is_good(self):
        return self.prize.suit is self.trump or self.prize.rank >= Rank.QUEEN

    @property
    def is_longer(self):
        return (
            self.counts
            and self.leads
            and 0 < len(self.theirs(self.suit)) < len(self.mine(self.suit))
        )

    @property
    def is_top(self):
        return self.leads and self.card is self.mine(self.suit)[-1]

    @property
    def known_above(self):
        return [card for card in self.theirs(self.suit) if card.rank > self.card.rank]

    @cached_property
    def normal(self):
        return VARIANT.player("normal").choose(self.view).move

    @property
    def departs(self):
        return self.move != self.normal

    def takes(self, card):
        return after(self.hand, card, self.seat)


def lead_is_a_burden(p):
    """The opponent wins this trick as cheaply as can be, and would do better not to lead."""
    hand = p.hand.play(p.card)
    hand = hand.play(min(filter(hand.trick.would_win, hand.moves), key=p.price))
    mine, theirs = hand.held(p.seat), hand.held(p.other)
    off_lead = len(mine) - leaders_tricks(mine, theirs, p.trump)
    return hand.turn == p.other and leaders_tricks(theirs, mine, p.trump) == off_lead - 1


def has_nothing_to_spare(p):
    """Only a 9 or better has a good chance, and for a small trump an ace is no cheaper."""
    is_small_trump = p.prize.suit is p.trump and p.prize.rank < Rank.JACK
    return p.leads and not any(
        card.rank >= Rank.NINE
        and p.price(card) < p.price(p.prize)
        and not (is_small_trump and card.rank is Rank.ACE)
        and all(each.rank < card.rank for each in p.theirs(card.suit))
        for card in p.sides
    )


def is_outlook(p, tricks, left):
    most = still_to_win(p.hand, p.seat) if p.best else leaders_tricks(p.held, p.known, p.trump)
    said = ("both" if left == 2 else "all") if most == left else most or "none"
    return left == len(p.held) and tricks == said and p.takes(p.card) == most


def runs(p):
    return p.counts and p.leads and not p.theirs(p.suit) and not p.theirs(p.trump)


def forces(p):
    return p.counts and p.leads and not p.theirs(p.suit) and p.theirs(p.trump)


def lets_it_go(p):
    """Whoever speaks ill of a prize must not be playing to win it."""
    if p.best:
        return not p.wins
    return p.is_cheapest(p.held) or (p.card in p.sides and p.card.rank <= 10 and p.above(p.card))


def is_too_dear(p):
    return p.winners and not p.wins and min(map(p.price, p.winners)) > p.price(p.prize)


def takes_more(p, tricks, left, other, fewer):
    more, less = p.takes(p.card), p.takes(p.made)
    said = (("both" if left == 2 else "all") if more == left else more), less or "none"
    return is_made(p, other) and left == len(p.held) and more > less and (tricks, fewer) == said


IN_A_REVIEW = {
    "led-too-good": lambda p: p.leads and not p.counts and p.price(p.card) > p.price(p.prize),
    "won-a-poor-prize": lambda p: p.best and p.wins and p.losers and p.is_poor,
    "let-a-trump-go": lambda p, winner: (
        p.prize.suit is p.trump and winner in p.winners and not p.wins
    ),
    "rest-were-yours": lambda p: p.takes(p.card) < still_to_win(p.hand, p.seat) == len(p.held),
    "trumps-than": gains_in("better-trumps"),
    "side-suits-than": gains_in("better-side-suits"),
    "takes-more-than": takes_more,
}

MEANINGS = {
    **IN_A_REVIEW,
    "wants-trump": lambda p: p.prize.suit is p.trump and p.wins,
    "wants-high": lambda p: p.prize.rank >= Rank.QUEEN and p.wins,
    "poor-prize": lambda p: p.is_poor and lets_it_go(p),
    "middling-prize": lambda p: (
        p.prize.suit is not p.trump and p.prize.rank <= Rank.QUEEN and lets_it_go(p)
    ),
    "trades-trumps": lambda p: p.leads and p.card is p.trumps[0] and is_a_good_trade(p, p.card),
    "tries-high": lambda p: p.leads and p.is_good and p.card.rank >= 9 and not p.known_above,
    "lowest-of-all": lambda p: p.leads and p.is_cheapest(p.held),
    "nothing-to-spare": lambda p: p.is_good and has_nothing_to_spare(p),
    "trump-for-trump": lambda p: p.best and p.wins and p.suit is p.prize.suit is p.trump,
    "ducks": lambda p: p.prize and p.winners and not p.wins,
    "too-dear": is_too_dear,
    "must-win": lambda p: p.best and not p.losers and p.is_cheapest(p.legal),
    "tries-trump": lambda p: p.leads and p.is_good and p.suit is p.trump and p.above(p.card),
    "no-try": lambda p: (
        p.leads and p.card in p.sides and p.above(p.card) and (p.card.rank < 9 or p.known_above)
    ),
    "from-shorter": lambda p: (
        p.is_cheapest(p.mine(p.suit)) and len(p.mine(p.suit)) < len(p.mine(p.normal.suit))
    ),
    "takes-prize": lambda p: p.prize in p.hand.play(p.card).held(p.seat),
    "leaves-prize": lambda p: p.prize in p.hand.play(p.card).held(p.other),
    # That the play-outs' findings are real is checked in tests/games/sense/.
    "better-trumps": lambda p: p.prize and p.departs,
    "better-side-suits": lambda p: p.prize and p.departs,
    "close-choice": lambda p: p.prize and p.departs,
    "forces": forces,
    "runs": lambda p: p.suit is not p.trump and runs(p),
    "runs-trumps": lambda p: p.suit is p.trump and runs(p),
    "cashes": lambda p: p.leads and p.theirs(p.suit) and not p.above(p.card),
    "drives-out": lambda p: p.counts and p.is_top and p.known_above,
    "sequence": lambda p: (
        p.is_top and sum(map(p.is_equal, p.mine(p.suit))) > len(p.known_above) > 0
    ),
    "draws": lambda p: p.is_longer and p.suit is p.trump,
    "long-to-force": lambda p: p.is_longer and p.suit is not p.trump and p.theirs(p.trump),
    "long-to-win": lambda p: p.is_longer and not p.theirs(p.trump),
    "throws-in": lambda p: p.counts and p.leads and lead_is_a_burden(p),
    "usual-costs": lambda p: p.counts and p.takes(p.normal) < p.takes(p.card),
    "outlook": is_outlook,
    "big-lead": lambda p: p.leads and p.is_dearest(p.held),
    "big-side-lead": lambda p: p.leads and p.trumps and p.is_dearest(p.sides),
    "cannot-resist": lambda p: p.best and p.wins,
    "overpays": lambda p: p.wins and p.price(p.card) > p.price(p.prize),
    "wins-for-nothing": lambda p: p.wins and p.losers and p.is_poor and not p.is_good,
    "forgets": lambda p: p.leads and p.known_above,
    "keeps-ace": lambda p: (
        p.prize.suit is p.trump and p.card.rank < max(c.rank for c in p.sides) == Rank.ACE
    ),
    "usual": lambda p, usual: p.departs and usual is p.normal,
}

TIPS = {
    "win-good-cards": lambda p: p.is_good and p.wins,
    "lose-small-cards": lambda p: (
        MEANINGS["middling-prize"](p) and p.is_cheapest(p.losers or p.held)
    ),
    "pay-no-more": lambda p: is_too_dear(p) or has_nothing_to_spare(p),
    "spend-least": lambda p: p.best and p.is_cheapest(p.legal) and not (p.winners and p.losers),
    "take-winners": lambda p: p.counts and p.leads and not p.threats(p.card),
    "force": forces,
    "long-suit": lambda p: p.is_longer and p.suit is not p.trump,
    "drive-out": MEANINGS["drives-out"],
    "draw-trumps": MEANINGS["draws"],
    "win-cheaply": lambda p: p.counts and p.best and p.is_cheapest(p.winners),
    "throw-in": lambda p: p.counts and p.leads and lead_is_a_burden(p),
}
