"""What each sentence and tip of Contract Whist means, by the cards and the rules alone."""

import re
from functools import cached_property

from tests.games.claims import play
from tests.games.claims.again import tenths
from tests.games.claims.checker import THINGS
from tests.games.contract import referee
from tests.games.sense.contract import is_dead, tricks_after
from tests.games.sense.counting import trump_tricks
from whist.rules import Card, Rank

NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven"]
NUMBERS += ["eight", "nine", "ten", "eleven", "twelve", "thirteen"]


class Play(play.Play):
    def __init__(self, hand, move):
        super().__init__(hand, move)
        self.cards, self.total = len(hand.deal.hands[0]), sum(hand.bids.values())
        self.bid = hand.bids.get(self.seat) if self.card else int(move.removeprefix("bid:"))
        self.need = self.bid - hand.winners.count(self.seat)
        self.rules, self.scoring = hand.rules, hand.rules.scoring
        # Where each trick too many costs a point, a player who has too many wants no more.
        self.wanted = 0 if self.need < 0 and self.scoring == "difference" else self.need
        is_hooked = self.seat == hand.deal.dealer and hand.rules.hook
        self.barred = self.cards - self.total if is_hooked else None
        self.lone = self.held[0] if self.cards == 1 else None
        self.kept = [card for card in self.held if card is not self.card]
        self.has_choice = len(hand.moves) > 1

    @cached_property
    def out(self):
        """By the referee's pack, which may be short."""
        pack = {*map(Card, referee.pack(self.rules.as_json()))}
        return pack - {*self.held, *self.hand.plays, self.hand.deal.turned}

    @property
    def is_short(self):
        """Whether too few tricks are left to make the bid."""
        return self.need > len(self.kept) + bool(self.winners)

    @property
    def is_lost(self):
        return self.need < 0 or self.is_short

    @property
    def ahead_needs(self):
        return self.hand.bids[self.ahead] - self.hand.winners.count(self.ahead)

    def if_made(self, bid):
        return referee.points(self.rules.as_json(), bid, bid)

    @property
    def fair_share(self):
        """Of the tricks, for those who have bid."""
        return self.cards * len(self.hand.bids) / self.hand.rules.players

    @property
    def would_duck(self):
        """Whether a trick now would be one too many."""
        sure = [card for card in self.kept if card in self.trumps and not self.above(card)]
        return 0 <= self.wanted <= len(sure)

    def big_cards(self, trump_from, side_from, cards=None):
        least = dict.fromkeys(self.trumps, trump_from)
        return sum(card.rank >= least.get(card, side_from) for card in cards or self.held)

    def is_top_of(self, cards):
        return self.card in cards and self.is_equal(max(cards, key=self.price))

    def is_bottom_of(self, cards):
        return self.card in cards and self.is_equal(min(cards, key=self.price))

    def is_dearer_than_need_be(self, cards):
        return self.is_top_of(cards) and not self.is_bottom_of(cards)

    @property
    def may_take_too_many(self):
        return 0 < self.need < len(self.held)


def number(tricks):
    word, noun = tricks.split()
    assert (noun == "trick") == (word == "one")
    return NUMBERS.index(word)


def is_a_fair_count(p, tricks):
    """No more than its trumps and honours, and no fewer than its top trumps less one."""
    sure = sum(not p.above(card) for card in p.trumps)
    return not p.card and sure - 1 <= tricks <= p.big_cards(Rank.TWO, Rank.TEN) + 1


def named_in(words):
    return [THINGS[label] for label in re.findall(r"\w+ of \w+", words)]


def are_best_hopes(p, cards):
    named = named_in(cards)
    passed_over = [each for each in p.held if each not in named]
    return len(set(named) & set(p.held)) == p.bid and not any(
        other.suit is card.suit and other.rank > card.rank
        for card in named
        for other in passed_over
    )


def lone_chance(p):
    """That nobody beats the one card, if it is a trump or is led; near enough."""
    if p.hand.bids and p.lone not in p.trumps:
        return 0
    safe = sum(not p.beats(card, p.lone) for card in p.out) / len(p.out)
    return safe ** (p.hand.rules.players - 1)


BIDS = {
    "only-bid": lambda p: p.hand.moves == (p.move,),
    "count": lambda p, tricks: p.trump and is_a_fair_count(p, number(tricks)),
    "count-no-trump": lambda p, tricks: not p.trump and is_a_fair_count(p, number(tricks)),
    "pays-more": lambda p, points, lower, fewer: (
        lower == p.bid - 1
        and (points, fewer) == (p.if_made(p.bid), p.if_made(lower))
        and (p.scoring != "tricks" or points - fewer > 1)
    ),
    "count-none": lambda p: is_a_fair_count(p, 0) and all(map(p.above, p.trumps)),
    "one-card-good": lambda p: p.lone and lone_chance(p) > 0.48,
    "one-card-poor": lambda p: p.lone and lone_chance(p) < 0.6,
    "others-bid-high": lambda p, tricks: p.total > p.fair_share and number(tricks) < p.cards,
    "others-bid-low": lambda p, tricks: (
        p.total < p.fair_share and is_a_fair_count(p, number(tricks))
    ),
    "count-heeded": lambda p, tricks: (
        p.total != p.fair_share and is_a_fair_count(p, number(tricks))
    ),
    "barred": lambda p: f"bid:{p.barred}" not in p.hand.moves and not p.card,
    "next-nearest": lambda p: abs(p.bid - p.barred) == 1,
    "hopes": are_best_hopes,
    "danger": lambda p, danger: p.bid == 0 and danger is p.mine(danger.suit)[-1],
    "lone-trump": lambda p, above: p.lone in p.trumps and above == len(p.above(p.lone)),
    "lone-top-trump": lambda p: p.lone in p.trumps and not p.above(p.lone),
    "lone-leader": lambda p: p.trump and not (p.hand.bids or p.trumps) and p.above(p.lone),
    "lone-top-leader": lambda p: p.trump and not (p.hand.bids or p.trumps or p.above(p.lone)),
    "lone-follower": lambda p: p.trump and p.hand.bids and not p.trumps,
    "lone-plain-leader": lambda p: not (p.trump or p.hand.bids) and p.above(p.lone),
    "lone-sure-leader": lambda p: not (p.trump or p.hand.bids or p.above(p.lone)),
    "lone-plain-follower": lambda p: not p.trump and p.hand.bids,
    "no-fewer": lambda p, tricks: p.bid > number(tricks) == trump_tricks(p, p.held) == p.barred,
    "big-cards": lambda p, tricks: p.trump and number(tricks) == p.big_cards(Rank.NINE, Rank.KING),
    "no-big-cards": lambda p: p.trump and not p.big_cards(Rank.NINE, Rank.KING),
    "aces-and-kings": lambda p, tricks: number(tricks) == p.big_cards(Rank.KING, Rank.KING),
    "no-aces-and-kings": lambda p: not p.big_cards(Rank.KING, Rank.KING),
    "aces-and-trumps": lambda p, tricks: number(tricks) == p.big_cards(Rank.JACK, Rank.ACE),
    "no-aces-and-trumps": lambda p: not p.big_cards(Rank.JACK, Rank.ACE),
}

# What these say of the long run is checked against real deals in tests/games/sense/.


def is_the_lead(p, sign, points="0 points", when=""):
    score, left = dict(p.hand.standing["score"]), len(p.rules.hand_sizes) - p.hand.standing["hand"]
    is_then = when.lower() == (f"with {left + 1} hands to play" if left else "in the last hand")
    return is_then and score.pop(p.seat) - max(score.values()) == sign * int(points.split()[0])


def could_not_win(p, other):
    """With that bid, however the tricks fell and whatever those still to bid might say."""
    rules, score, each = p.rules.as_json(), p.hand.standing["score"], range(p.cards + 1)
    best = score[p.seat] + max(referee.points(rules, other, won) for won in each)
    return p.hand.standing["hand"] == len(p.rules.hand_sizes) and any(
        all(
            score[seat] + referee.points(rules, p.hand.bids.get(seat, bid), won) > best
            for bid in each
            for won in each
        )
        for seat in score
    )


THE_SCORE = {
    "game-ahead": lambda p, points, when: is_the_lead(p, 1, points, when),
    "game-behind": lambda p, points, when: is_the_lead(p, -1, points, when),
    "game-level": lambda p, when: is_the_lead(p, 0, when=when),
    "must-catch-up": lambda p, other: could_not_win(p, other) and not could_not_win(p, p.bid),
}
ON_AVERAGE = {
    "better-bid": lambda p: p.has_choice and not p.card,
    "best-allowed": lambda p: p.has_choice and 0 <= p.barred <= p.cards,
    "close-bid": lambda p: p.has_choice and not p.card,
    "odds": lambda p, times: 2 <= times <= 9,
    "nearly-always": lambda p: not p.card,
    "seldom": lambda p: not p.card,
    "makes-more-often": lambda p: p.has_choice and 0 <= p.need <= len(p.held),
    "takes-more": lambda p: p.has_choice and p.scoring == "tricks",
    "misses-by-less": lambda p: p.has_choice and p.scoring == "difference",
    "costs-others-more": lambda p: p.has_choice,
    "spoils-more": lambda p: p.has_choice,
    "close-choice": lambda p: p.has_choice,
    "usual-card": lambda p, usual: usual in p.legal and not p.is_equal(usual),
}


def ducks_high(p):
    return p.would_duck and p.is_dearer_than_need_be(p.losers)


CARDS = {
    "bid-none": lambda p: p.bid == p.need == 0,
    "has-bid": lambda p: p.bid > p.need == 0,
    "needs": lambda p, tricks: p.may_take_too_many and p.need == number(tricks),
    "needs-all": lambda p: p.need == len(p.held),
    "over-bid": lambda p: p.need < 0 and p.scoring == "tricks",
    "out-of-reach": lambda p: p.is_short and p.scoring == "tricks",
    "over-for-nothing": lambda p: p.need < 0 and p.scoring == "exact",
    "short-for-nothing": lambda p: p.is_short and p.scoring == "exact",
    "over-at-a-cost": lambda p: p.need < 0 and p.scoring == "difference",
    "short-at-a-cost": lambda p: p.is_short and p.scoring == "difference",
    "must-trump": lambda p: p.rules.must_trump and p.is_void and set(p.legal) == set(p.trumps),
    "leaves-it": lambda p: p.best and not p.wins and p.ahead_needs == 0,
    "takes-it-away": lambda p: p.best and p.wins and p.ahead_needs > 0,
    "cannot-fail": lambda p: tricks_after(p, p.card) == {p.need},
    "can-wait": lambda p: p.need > 0 and p.would_duck,
    "sure-of": lambda p, cards: (
        p.need
        == sum(
            card in p.kept and card in p.trumps and not p.above(card) for card in named_in(cards)
        )
    ),
    "keeps-lower": lambda p: 0 <= p.wanted < len(p.held) and not p.is_bottom_of(p.mine(p.suit)),
    "keeps-higher": lambda p: p.wanted and not p.is_top_of(p.mine(p.suit)),
    "keeps-trump": lambda p: p.wanted and p.suit is not p.trump and set(p.trumps) & set(p.legal),
    "lead-low": lambda p: not p.best and p.is_bottom_of(p.mine(p.suit)) and p.above(p.card),
    "lose-a-trump": lambda p: not p.best and p.card in p.trumps and p.threats(p.card),
    "duck-high": lambda p: ducks_high(p) and not p.is_ruffed,
    "under-a-ruff": lambda p: ducks_high(p) and p.is_ruffed and p.is_top_of(p.mine(p.led)),
    "duck": lambda p: p.would_duck and not p.wins,
    "shed": lambda p: p.would_duck and p.discards and p.is_top_of(p.mine(p.suit)),
    "under-ruff": lambda p: p.would_duck and p.is_void and p.card in p.trumps and not p.wins,
    "must-win": lambda p: (
        not p.losers and not any(map(p.threats, p.legal)) and p.is_top_of(p.legal)
    ),
    "hope-to-be-beaten": lambda p: not p.losers and p.is_bottom_of(p.legal) and p.threats(p.card),
    "spare-card": lambda p: p.may_take_too_many and not p.wins and p.is_top_of(p.mine(p.suit)),
    "cash-early": lambda p: not p.best and not p.above(p.card) and p.card not in p.trumps,
    "two-from-void": lambda p: len(p.mine(p.suit)) == 2 and p.trumps and p.card not in p.trumps,
    "best-hope": lambda p: p.is_dearest(p.held) and all(map(p.threats, p.held)),
    "win-high": lambda p: (
        p.may_take_too_many
        and p.is_dearer_than_need_be(p.winners)
        and not any(map(p.threats, p.winners))
    ),
    "ruff-high": lambda p: p.may_take_too_many and p.ruffs and p.is_dearer_than_need_be(p.winners),
    "grab": lambda p: p.need > 0 and p.is_dearest(p.legal),
    "smallest": lambda p: p.is_cheapest(p.legal),
    "gives-up": lambda p: p.need < 0 and p.is_cheapest(p.legal),
    "too-dear": lambda p: (
        p.need > 1 and p.is_dearer_than_need_be(p.winners) and not any(map(p.threats, p.winners))
    ),
    "keeps-danger": lambda p: (
        p.need == 0
        and p.card in p.losers
        and any(p.price(it) > p.price(p.card) and not p.is_equal(it) for it in p.losers)
    ),
    "still-a-point": lambda p: p.need < 0 and p.winners and not p.wins and p.scoring == "tricks",
}


def is_another(p, other):
    """A legal move that is not this one, nor its equal."""
    if p.card:
        return any(card in p.legal and not p.is_equal(card) for card in named_in(other))
    return f"bid:{other.removeprefix('a bid of ')}" in set(p.hand.moves) - {p.move}


def is_made_more(p, often, other, seldom):
    return is_another(p, other) and tenths(often) > tenths(seldom)


def loses_dearly(p):
    return not (p.wins or p.is_cheapest(p.losers))


def pays_more_than(p, other):
    gain = p.if_made(p.bid) - p.if_made(int(other.split()[-1]))
    return is_another(p, other) and not p.card and gain > 0


# The first ten are said of the move that was made, and the rest of the better one.
IN_A_REVIEW = {
    "bid-too-low": lambda p, tricks: p.bid < number(tricks) == trump_tricks(p, p.held),
    "bid-on-nothing": lambda p: p.bid and p.hand.bids and all(is_dead(p, it) for it in p.held),
    "too-many-after": lambda p: min(tricks_after(p, p.card)) > p.need >= 0,
    "too-few-after": lambda p: max(tricks_after(p, p.card)) < p.need <= len(p.held),
    "ducked-too-low": lambda p, higher: (
        p.wanted == 0 and higher in p.losers and higher > p.card and not p.is_equal(higher)
    ),
    "could-have-ducked": lambda p: p.need == 0 and p.wins and p.losers,
    "needed-this-one": lambda p, winner: (
        p.need > 0 and not (p.to_come or p.wins) and winner in p.winners
    ),
    "needed-later": lambda p: p.wanted > 0 and loses_dearly(p),
    "lost-too-high": lambda p: p.is_lost and p.scoring == "tricks" and loses_dearly(p),
    "short-and-too-high": lambda p: p.is_short and p.scoring == "difference" and loses_dearly(p),
    "bid-made-more": is_made_more,
    "card-makes-more": is_made_more,
    "made-a-little-more": is_another,
    "pays-more-than": pays_more_than,
    "more-tricks-than": lambda p, other: is_another(p, other) and p.scoring == "tricks",
    "misses-by-less-than": lambda p, other: is_another(p, other) and p.scoring == "difference",
    "costs-others-more-than": is_another,
    "spoils-more-than": is_another,
}

MEANINGS = BIDS | THE_SCORE | ON_AVERAGE | CARDS | IN_A_REVIEW

TIPS = {
    "count-your-tricks": lambda p: is_a_fair_count(p, p.bid),
    "heed-the-bids": lambda p: not p.card and p.total != p.fair_share,
    "cash-early": lambda p: p.wanted and CARDS["cash-early"](p),
    "make-a-void": lambda p: (
        p.wanted and not p.best and len(p.mine(p.suit)) <= 2 and p.trumps and p.suit is not p.trump
    ),
    "win-cheaply": lambda p: p.is_cheapest(p.winners) and (p.wanted not in (0, 1)),
    "win-high": lambda p: p.best and p.is_dearer_than_need_be(p.winners) and p.wanted >= 0,
    "count-sure-tricks": CARDS["can-wait"],
    "lead-low": lambda p: p.wanted == 0 and CARDS["lead-low"](p),
    "lose-a-trump": lambda p: p.wanted == 0 and CARDS["lose-a-trump"](p),
    "duck-high": ducks_high,
    "shed-danger": lambda p: p.best and not p.wins and 0 <= p.wanted < len(p.held),
}
