"""A move of Bid Whist beside the cards, worked out apart from the players."""

from functools import cached_property

from tests.games.claims import play
from whist.games import Ranking
from whist.games.bid import Bid
from whist.rules import Suit

SEATS = "NESW"
KITTIES = (6, 5, 4, 0)
TO_START = (6.1, 5.8, 5.2, 2.7)
EACH_TRUMP = (0.5, 0.5, 0.6, 0.75)
TO_START_AT_NO_TRUMP = (5.9, 5.5, 5.5, 3.8)


def bid_in(words):
    """From a move, or from words such as "4 no trump"."""
    number, _, way = words.removeprefix("bid:").replace("-", " ").partition(" ")
    return Bid(int(number), way if way.endswith("town") else None)


class Play(play.Play):
    def __init__(self, hand, decision):
        super().__init__(hand, decision.move)
        self.tip, place = decision.tip, SEATS.index(self.seat)
        self.left, self.partner, self.right = ((SEATS * 2)[place + n] for n in (1, 2, 3))
        self.opponents = (self.left, self.right)
        self.bidder, self.high = hand.high_bid or (None, None)
        self.is_trump = bool(self.trump) and self.suit is self.trump
        self.kind = "trump" if self.is_trump else self.suit and self.suit.singular
        self.kinds = f"{self.kind}s"
        self.bid = bid_in(self.move) if self.move.startswith("bid:") else None
        self.open_bids = [bid_in(move) for move in hand.moves if move.startswith("bid:")]
        self.choice = self.move.partition(":")[2]
        going = {move.partition(":")[2] for move in (self.move, *decision.then)}
        self.laid_away = [*hand.discards, *(card for card in self.held if card in going)]
        self.kept = [card for card in self.held if card not in self.laid_away]

    @cached_property
    def may_hold(self):
        """By seat. The true deal is one that fits; others come from it by passing cards round."""
        hand, view = self.hand, self.view
        places = {seat: hand.held(seat) for seat in SEATS if seat != self.seat}
        places["discards"] = hand.discards if self.seat != self.bidder else ()
        voids = {place: view.voids(place) for place in places}

        def fits(card, place):
            is_sported = card in view.kitty
            can_have_it = not is_sported or place in (self.bidder, "discards")
            is_overdue = card in ("BJ", "LJ") and place in self.rid_of_jokers
            return can_have_it and not is_overdue and self.suit_of(card) not in voids[place]

        passes = {(a, b) for a in places for b in places if any(fits(c, b) for c in places[a])}
        for via in places:
            passes |= {(a, b) for a in places for b in places if {(a, via), (via, b)} <= passes}
        return {
            seat: [c for at in places if (seat, at) in passes for c in places[at] if fits(c, seat)]
            for seat in SEATS
            if seat != self.seat
        }

    @cached_property
    def rid_of_jokers(self):
        """The seats that have had a chance to part with one where they must, and kept none."""
        hand = self.hand
        if self.trump or not hand.rules.throw_jokers:
            return set()
        rid = {self.bidder}
        for trick in (*hand.tricks, hand.trick):
            suited = [(seat, card) for seat, card in trick if card not in ("BJ", "LJ")]
            rid |= {seat for seat, card in suited if card[0] != suited[0][1][0]}
        return rid

    @cached_property
    def out(self):
        return {card for cards in self.may_hold.values() for card in cards}

    def may_have(self, seat, suit):
        return [card for card in self.may_hold[seat[0]] if suit and self.suit_of(card) is suit]

    def may_cut(self, seat, suit):
        return not self.may_have(seat, suit) and self.may_have(seat, self.trump)

    def may_beat(self, seat, card):
        """In this book, by following suit or by cutting."""
        suits = (self.led or self.suit, self.trump)
        return [c for suit in suits for c in self.may_have(seat, suit) if self.beats(c, card)]

    def better_with(self, seat, card):
        return [each for each in self.may_have(seat, self.suit_of(card)) if self.beats(each, card)]

    def comes(self, seat):
        return seat[0] in self.opponents and seat[0] in self.to_come

    @property
    def their_trumps(self):
        return [card for seat in self.opponents for card in self.may_have(seat, self.trump)]

    @property
    def side(self):
        return [card for card in self.held if self.suit_of(card) not in (None, self.trump)]

    @property
    def is_weakest(self):
        return self.suit and self.mine(self.suit)[0] is self.card

    @property
    def is_best(self):
        return self.suit and self.mine(self.suit)[-1] is self.card

    @property
    def is_partners(self):
        return self.ahead == self.partner

    def is_winner(self, card):
        """Of the bidder's cards: no other hand has a better card of its suit."""
        others = (other for seat in SEATS if seat != self.seat for other in self.hand.held(seat))
        suit = self.suit_of(card)
        return suit and not any(self.suit_of(c) is suit and self.beats(c, card) for c in others)

    def count(self, ranking):
        """The count, as docs/programmers/relatives.md gives it."""
        jokers, column = self.hand.rules.jokers, KITTIES.index(len(self.hand.deal.rest))
        books = (TO_START if ranking.trump else TO_START_AT_NO_TRUMP)[column]
        for suit in Suit:
            is_trump = suit is ranking.trump
            cards = [card for card in self.held if ranking.suit_of(card) is suit]
            best_first = ["BJ", "LJ"][: jokers * is_trump] + [
                suit + rank for rank in ("A23456789TJQK" if ranking.downtown else "AKQJT98765432")
            ]
            places = [best_first.index(card) for card in cards]
            side = (0.3, 0.15, 0.1) if ranking.trump else (0.7, 0.5, 0.35, 0.15)
            weights = (0.7, 0.6, 0.45, 0.25, 0.2) if is_trump else side
            books += sum(weights[place] for place in places if place < len(weights))
            tenths = sum(place < 2 for place in places) + (not ranking.trump)
            books += EACH_TRUMP[column] * len(cards) if is_trump else 0.1 * tenths * len(cards[2:])
        return round(books, 2)

    def best_count(self, direction):
        if direction is None:
            return max(self.count(Ranking(None, downtown)) for downtown in (False, True))
        return max(self.count(Ranking(suit, direction == "downtown")) for suit in Suit)

    def spare(self, bid):
        return self.best_count(bid.direction) - bid.books
