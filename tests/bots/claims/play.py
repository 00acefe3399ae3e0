"""A card in a position, and the plain facts about it, in a card player's words."""

from tests.bots.claims import knowledge
from whist.rules import Suit


class Play:
    """`hand` has all four hands. A "may" goes by the view, and a certainty by the cards as well."""

    def __init__(self, hand, card, view=None):
        self.hand, self.card, self.suit = hand, card, card.suit
        self.view = view = view or hand.view(hand.turn)
        self.me, self.partner = view.seat, view.seat.partner
        self.left, self.right = self.opponents = view.seat.left, view.seat.right
        self.trump, self.trick = view.trump, view.trick
        self.led, self.best = view.trick.suit_led, view.trick.winning_card
        self.place = len(view.trick.cards) + 1
        self.holding = self.mine(card.suit)
        self.trumps = self.mine(self.trump)
        self.side_suits = [suit for suit in Suit if suit is not self.trump and self.mine(suit)]

        self.is_trump = card.suit is self.trump
        self.leads = self.place == 1
        self.leads_trump = self.leads and self.is_trump
        self.follows = card.suit is self.led
        self.is_void = not self.leads and not self.follows
        self.ruffs = self.is_void and self.is_trump
        self.discards = self.is_void and not self.is_trump
        self.is_forced = len(view.legal_cards) == 1
        self.is_lowest = card is self.holding[-1]
        self.is_highest = card is self.holding[0]
        self.beats = not self.leads and view.trick.would_win(card)
        self.winners = [each for each in view.legal_cards if view.trick.would_win(each)]
        self.is_cheapest_winner = self.beats and card is self.winners[-1]
        self.partner_ahead = not self.leads and view.trick.winner is self.partner
        self.they_are_ahead = not self.leads and not self.partner_ahead
        self.was_ruffed = not self.leads and self.best.suit is not self.led

    def __str__(self):
        view = self.view
        plays = " | ".join(" ".join(trick.cards) for trick in (*view.tricks, view.trick))
        return (
            f"{self.me} plays {self.card} from {' '.join(view.hand)}; trump {self.trump}, "
            f"dealer {view.dealer}, turned {view.turned}; after {plays or 'nothing'}"
        )

    # The player's own cards. Every list runs from high to low.

    def mine(self, suit):
        return [card for card in self.view.hand if card.suit is suit]

    def out(self, suit):
        return [card for card in self.view.unseen if card.suit is suit]

    def above(self, card):
        """The higher cards of its suit in the other three hands."""
        return [other for other in self.out(card.suit) if other.rank > card.rank]

    def is_master(self, card):
        """No other hand has a higher card of the suit."""
        return not self.above(card)

    def is_high(self, card):
        return card.rank >= 10 or len(self.above(card)) <= 2

    def equals(self, card):
        """The card and those of mine that no card still in play parts from it."""
        rivals = [other for other in (*self.view.unseen, self.best) if other]
        ranks = [other.rank for other in rivals if other.suit is card.suit]
        return [
            own
            for own in self.mine(card.suit)
            if not any(min(own.rank, card.rank) < rank < max(own.rank, card.rank) for rank in ranks)
        ]

    @property
    def heads_sequence(self):
        run = self.equals(self.card)
        return len(run) > 1 and self.card is run[0] and self.is_high(self.card)

    def guarded(self, suit, without=None):
        """My second or third best cards of a suit, that have enough beside them to become best."""
        cards = [card for card in self.mine(suit) if card is not without]
        return [card for card in cards if 0 < len(self.above(card)) <= min(len(cards) - 1, 2)]

    def costs(self, card):
        """Whether throwing a card gives up a likely winner, or the guard of my best in the suit."""
        if card.rank >= 10 and card in self.guarded(card.suit):
            return True
        best = self.mine(card.suit)[0]
        was_guarded = best in self.guarded(card.suit)
        return self.is_master(card) or (was_guarded and best not in self.guarded(card.suit, card))

    def are_winners(self, cards):
        """Led from the top, trumps first, each of these wins however the others' cards lie."""
        for suit in Suit:
            mine, out = [card for card in cards if card.suit is suit], self.out(suit)
            if suit is self.trump and len(mine) < min(len(out), len(cards)):
                return False
            if any(self.above(card) for card in mine[: len(out)]):
                return False
        return True

    def is_sure_of_the_trick(self, card):
        if self.leads:
            ruffed = any(self.may_ruff(seat, card.suit) for seat in self.opponents)
            return self.is_master(card) and not ruffed
        is_safe = self.place == 4 or not self.may_beat(self.left, card)
        return card in self.winners and is_safe

    def would_take_the_rest(self, card):
        rest = [other for other in self.view.hand if other is not card]
        all_win = self.are_winners(self.view.hand if self.leads else rest)
        return all_win and self.is_sure_of_the_trick(card)

    @property
    def takes_the_rest(self):
        return self.would_take_the_rest(self.card)

    @property
    def has_the_rest(self):
        return any(map(self.would_take_the_rest, self.view.legal_cards))

    def began_with(self, suit):
        return sum(card.suit is suit for card in self.hand.deal[self.me])

    # The other hands.

    def may_hold(self, seat, card):
        return knowledge.possible(self.view, holds=[(seat, card)])

    def may_have(self, seat, suit):
        # Unseen cards of a suit can go to the same places, but for the turned card.
        return any(self.may_hold(seat, card) for card in self.out(suit)[:2] + self._turned(suit))

    def has_none(self, seat, suit):
        truly = all(card.suit is not suit for card in self.hand.held(seat))
        return truly and not self.may_have(seat, suit)

    def may_be_out(self, seat, suit):
        return knowledge.possible(self.view, lacks=[(seat, suit)])

    def may_ruff(self, seat, suit, over=None):
        return suit is not self.trump and any(
            knowledge.possible(self.view, holds=[(seat, trump)], lacks=[(seat, suit)])
            for trump in (self.above(over) if over else self.out(self.trump))
        )

    def is_ready_to_ruff(self, seat, suit):
        """Known to be out of the suit, and not known to be out of trumps."""
        return self.has_none(seat, suit) and self.may_ruff(seat, suit)

    def they_can_ruff(self, suit):
        return any(self.is_ready_to_ruff(seat, suit) for seat in self.opponents)

    def may_beat(self, seat, card):
        """Whether a seat still to play may beat that card, in this trick."""
        led = self.led or card.suit
        if card.suit is not led:
            return self.may_ruff(seat, led, over=card)
        higher = any(self.may_hold(seat, other) for other in self.above(card))
        return higher or self.may_ruff(seat, led)

    def each_may_have(self, seats, suit):
        first, second = seats
        cards = self.out(suit)[:3] + self._turned(suit)
        return any(
            knowledge.possible(self.view, holds=[(first, one), (second, other)])
            for one in cards
            for other in cards
        )

    @property
    def they_may_have_trumps(self):
        return any(self.may_have(seat, self.trump) for seat in self.opponents)

    @property
    def partner_has_won(self):
        return self.partner_ahead and (self.place == 4 or not self.may_beat(self.left, self.best))

    @property
    def partner_may_win(self):
        return self.place == 2 and self.may_beat(self.partner, self.best)

    def _turned(self, suit):
        return [card for card in self.out(suit) if card is self.view.turned]

    # What the play so far has shown.

    def leaders(self, suit):
        return knowledge.leaders(self.view, suit)

    def opened(self, seat, suit):
        return self.leaders(suit)[:1] == [seat]

    def has_called(self, seat):
        return any(knowledge.has_called(self.view, seat, suit) for suit in Suit)

    def has_shown_strong_trumps(self, seat):
        return seat in self.leaders(self.trump) or self.has_called(seat)

    @property
    def partner_led_trumps_first(self):
        ours = [seat for seat in self.leaders(self.trump) if seat.side is self.me.side]
        return ours[:1] == [self.partner]

    # The cards that the guide teaches.

    def is_as_good_as(self, *cards):
        return any(card in self.equals(self.card) for card in cards)

    @property
    def is_usual_lead(self):
        cards = self.holding
        if self.is_highest and (self.is_master(self.card) or self.heads_sequence):
            return True
        if len(cards) == 2:
            guards_a_king = len(self.above(cards[0])) == 1
            return self.is_highest or guards_a_king or bool(self.leaders(self.suit))
        if self.leaders(self.suit) and self.is_lowest:
            return True
        return self.is_as_good_as(cards[:4][-1])

    @property
    def is_usual_return(self):
        if self.is_highest and (self.is_master(self.card) or self.heads_sequence):
            return True
        return self.is_highest if len(self.holding) <= 2 else self.is_lowest
