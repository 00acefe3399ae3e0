"""A move beside the cards, worked out from the rules and sharing nothing with the players."""

from functools import cached_property

from whist.games.cards import card_of


class Play:
    """`hand` is the real one, before the move. A claim must hold on what the mover could know."""

    def __init__(self, hand, move):
        self.hand, self.move, self.card, self.seat = hand, move, card_of(move), hand.turn
        self.trick, self.trump, self.held = hand.trick, hand.trump, hand.held(hand.turn)
        self.ranking = hand.trick.ranking
        self.suit_of, self.beats = self.ranking.suit_of, self.ranking.beats
        self.suit = self.card and self.suit_of(self.card)
        self.led = hand.trick.suit_led
        self.ahead, self.best = hand.trick.best or (None, None)
        self.legal = [card for each in hand.moves if (card := card_of(each))]
        self.winners = [card for card in self.legal if hand.trick.would_win(card)]
        self.losers = [card for card in self.legal if card not in self.winners]
        self.wins = self.card in self.winners

    @cached_property
    def view(self):
        return self.hand.view(self.seat)

    @cached_property
    def out(self):
        """All that another seat does hold, and all that it might for what the mover has seen."""
        others = [seat for seat in self.hand.rules.seats if seat != self.seat]
        return {*self.view.unseen, *(card for seat in others for card in self.hand.held(seat))}

    @cached_property
    def to_come(self):
        """Who plays after this move in the same trick, found by playing on."""
        hand, seats = self.hand.play(self.move), []
        while hand.turn and len(hand.tricks) == len(self.hand.tricks):
            seats.append(hand.turn)
            hand = hand.play(hand.moves[0])
        return seats

    def mine(self, suit):
        """From the lowest up."""
        cards = [card for card in self.held if self.suit_of(card) is suit]
        return sorted(cards, key=self.ranking.power)

    @property
    def trumps(self):
        return self.mine(self.trump) if self.trump else []

    def price(self, card):
        suit = self.suit_of(card)
        return self.ranking.power(card) + 20 * bool(suit) + 20 * bool(suit and suit is self.trump)

    def is_cheapest(self, cards):
        return self.card in cards and self.price(self.card) == min(map(self.price, cards))

    def is_dearest(self, cards):
        return self.card in cards and self.price(self.card) == max(map(self.price, cards))

    def above(self, card):
        """The cards out that are higher in its suit."""
        suit = self.suit_of(card)
        return [each for each in self.out if self.suit_of(each) is suit and self.beats(each, card)]

    def threats(self, card):
        """The cards out that beat it, and that someone still to play may hold."""
        voids = [self.view.voids(seat) for seat in self.to_come]
        beaters = [each for each in self.out if self.beats(each, card)]
        return [each for each in beaters if any(self.suit_of(each) not in none for none in voids)]

    def is_equal(self, other):
        low, high = sorted(map(self.ranking.power, (self.card, other)))
        rivals = [
            each for each in (*self.out, *self.trick.cards) if self.suit_of(each) is self.suit
        ]
        between = any(low < self.ranking.power(each) < high for each in rivals)
        return self.suit_of(other) is self.suit and not between

    @property
    def is_void(self):
        return bool(self.led) and not self.mine(self.led)

    @property
    def ruffs(self):
        return self.is_void and self.card in self.trumps and self.wins

    @property
    def discards(self):
        return self.is_void and self.card not in self.trumps

    @property
    def is_ruffed(self):
        return self.trump and self.suit_of(self.best) is self.trump is not self.led

    def __str__(self):
        return (
            f"seat {self.seat} plays {self.move} from {' '.join(self.held)}; trump {self.trump}, "
            f"trick {' '.join(self.trick.cards)}; so far {' '.join(self.hand.history)}"
        )
