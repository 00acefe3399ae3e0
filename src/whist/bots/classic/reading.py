"""What an attentive player has gathered from the cards so far."""

from whist.rules import Card, Rank, Seat, SeatView, Suit

_SUITS = tuple(Suit)


class Reading:
    """A seat's view, sorted into the facts that the tips ask about. Lists run from high to low."""

    def __init__(self, view: SeatView) -> None:
        self.view = view
        self.trick = view.trick
        self.trump = view.trump
        self.left, self.partner, self.right = view.seat.left, view.seat.partner, view.seat.right
        self.opponents = (self.left, self.right)
        self.mine = _by_suit(view.hand)
        self.unseen = _by_suit(view.unseen)
        self.trumps = self.mine[self.trump] if self.trump else []
        self.trumps_out = self.unseen[self.trump] if self.trump else []
        self.side_suits = [suit for suit in _SUITS if self.mine[suit] and suit is not self.trump]
        """The suits held, other than trumps."""

    def may_hold(self, seat: Seat, suit: Suit) -> list[Card]:
        """The cards of a suit that another seat could still have."""
        view = self.view
        if suit in view.voids(seat):
            return []
        return [c for c in self.unseen[suit] if c is not view.turned or seat is view.dealer]

    def may_have_trumps(self, seat: Seat) -> bool:
        return self.trump is not None and bool(self.may_hold(seat, self.trump))

    @property
    def opponents_may_have_trumps(self) -> bool:
        return any(map(self.may_have_trumps, self.opponents))

    def can_ruff(self, seat: Seat, suit: Suit) -> bool:
        """Whether a seat is known to be out of a side suit, and may have a trump for it."""
        is_out = not self.may_hold(seat, suit)
        return is_out and suit is not self.trump and self.may_have_trumps(seat)

    def opponents_can_ruff(self, suit: Suit) -> bool:
        return any(self.can_ruff(seat, suit) for seat in self.opponents)

    def may_be_ruffed(self, suit: Suit) -> bool:
        """Whether an opponent might come to ruff this suit, now or later."""
        return suit is not self.trump and self.opponents_may_have_trumps

    def higher_out(self, card: Card) -> int:
        """How many unseen cards of its suit beat this one."""
        return sum(other.rank > card.rank for other in self.unseen[card.suit])

    def is_master(self, card: Card) -> bool:
        return self.higher_out(card) == 0

    def threats(self, seat: Seat, card: Card) -> list[Card]:
        """The higher cards of its suit that a seat could have."""
        return [other for other in self.may_hold(seat, card.suit) if other.rank > card.rank]

    def equals(self, card: Card) -> list[Card]:
        """The cards held that are worth the same as this one, itself included."""
        level, wins = self.higher_out(card), self.trick.would_win
        same = [other for other in self.mine[card.suit] if self.higher_out(other) == level]
        return [other for other in same if wins(other) == wins(card)]

    def suits_opened(self, seat: Seat) -> list[Suit]:
        """The suits that a seat was the first to lead, earliest first."""
        openers: dict[Suit, Seat] = {}
        for trick in self.view.tricks:
            openers.setdefault(trick.cards[0].suit, trick.leader)
        return [suit for suit, opener in openers.items() if opener is seat]

    def rounds(self, suit: Suit | None) -> int:
        """How many finished tricks began with this suit."""
        return sum(trick.suit_led is suit for trick in self.view.tricks)

    def has_shown_weakness(self, seat: Seat, suit: Suit) -> bool:
        """Whether a seat, playing third or fourth, has failed to beat a modest card of a suit."""
        for trick in self.view.tricks:
            place = (seat.ordinal - trick.leader.ordinal) % 4
            if trick.suit_led is not suit or place < 2 or trick.winner.side is seat.side:
                continue
            best, own = trick.winning_card, trick.cards[place]
            if best and best.suit is suit and own.suit is suit:
                seen_first = trick.cards.index(best) < place
                if best.rank <= Rank.QUEEN if seen_first else own.rank < Rank.TEN:
                    return True
        return False

    def strength(self, suit: Suit) -> tuple[int, int]:
        """Length first, and then high cards."""
        return len(self.mine[suit]), sum(max(0, 4 - self.higher_out(c)) for c in self.mine[suit])


def _by_suit(cards: tuple[Card, ...]) -> dict[Suit, list[Card]]:
    suits: dict[Suit, list[Card]] = {suit: [] for suit in _SUITS}
    for card in cards:
        suits[card.suit].append(card)
    return suits
