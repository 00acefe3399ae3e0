"""What an attentive player has gathered from the cards so far."""

from functools import cached_property
from operator import attrgetter

from whist.games.equals import runs_in_suit
from whist.games.reasons.claims import Claim, Phrasebook
from whist.rules import Card, Rank, Seat, SeatView, Suit, sure_card
from whist.rules.view import VacantPlaces

PHRASES = Phrasebook("whist.games.classic")
"""The sentences that classic Whist's players and its coach may say."""
claim = PHRASES.claim

_SUITS = tuple(Suit)
_RANK = attrgetter("rank")


class ClassicReading:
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
        self.place = len(view.trick.cards)
        """How many cards are on the table: 0 on lead, 3 in fourth seat."""
        self.errors: dict[Card, Claim | None] = {}
        self.leads: dict[Suit, list[Card]] = {}
        """What `error_in` and `usual_leads` have found so far. Every tip asks about every card."""
        self._possible: dict[tuple[Seat, Suit], list[Card]] = {}
        self._runs: dict[Suit, list[list[Card]]] = {}

    @cached_property
    def places(self) -> VacantPlaces:
        return VacantPlaces(self.view)

    @cached_property
    def sure_card(self) -> Card | None:
        """The card that begins to take all the rest, if nothing can stop that."""
        return sure_card(self.view)

    @property
    def has_time(self) -> bool:
        """Whether enough tricks remain for a plan that takes several rounds."""
        return len(self.view.hand) > 4

    @cached_property
    def winners(self) -> list[Card]:
        """The legal cards that beat all that are on the table."""
        return [card for card in self.view.legal_cards if self.trick.would_win(card)]

    @cached_property
    def best(self) -> Card:
        """The card that is winning the trick. There is none to ask for on lead."""
        assert self.trick.winning_card
        return self.trick.winning_card

    @property
    def partner_is_winning(self) -> bool:
        return self.trick.winner is self.partner

    def is_lowest(self, card: Card) -> bool:
        return card is self.mine[card.suit][-1]

    def is_top_run(self, card: Card) -> bool:
        """Whether no card held in its suit is worth more."""
        return self.mine[card.suit][0] in self.equals(card)

    def has_led(self, suit: Suit | None) -> bool:
        return any(t.leader is self.view.seat and t.suit_led is suit for t in self.view.tricks)

    @property
    def trump_length(self) -> int:
        """The trumps in hand, and those that followed a lead. Any spent on ruffs do not count."""
        return len(self.trumps) + self.rounds(self.trump)

    def may_hold(self, seat: Seat, suit: Suit) -> list[Card]:
        """The cards of a suit that another seat could still have."""
        if (seat, suit) not in self._possible:
            view, has_room = self.view, self.places.may_have(seat, suit)
            self._possible[seat, suit] = [
                card
                for card in self.unseen[suit]
                if (seat is view.dealer if card is view.turned else has_room)
            ]
        return self._possible[seat, suit]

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

    def may_lose(self, card: Card) -> bool:
        """Whether an opponent could have a higher card of its suit."""
        return any(self.threats(seat, card) for seat in self.opponents)

    def equals(self, card: Card) -> list[Card]:
        """The cards held that are worth the same as this one, itself included."""
        suit = card.suit
        if suit not in self._runs:
            # Of the cards on the table, only the best can make one card win and another lose.
            best = [self.best] if self.place and self.best.suit is suit else []
            self._runs[suit] = runs_in_suit(self.mine[suit], self.unseen[suit] + best, _RANK)
        return next(run for run in self._runs[suit] if card in run)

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
            if not best or best.suit is not suit or own.suit is not suit:
                continue
            if trick.cards.index(best) < place:
                if best.rank <= Rank.QUEEN:
                    return True
            # Third hand need not play high on an honour of partner's.
            elif max(own.rank, trick.cards[0].rank) < Rank.TEN:
                return True
        return False

    def strength(self, suit: Suit) -> tuple[int, int]:
        """Length first, and then high cards."""
        return len(self.mine[suit]), sum(max(0, 4 - self.higher_out(c)) for c in self.mine[suit])


def runs_of_equals(view: SeatView) -> list[list[Card]]:
    """The legal cards, high to low, in runs that no card of another player comes between."""
    legal, others = _by_suit(view.legal_cards), _by_suit((*view.unseen, *view.trick.cards))
    return [run for suit in _SUITS for run in runs_in_suit(legal[suit], others[suit], _RANK)]


def _by_suit(cards: tuple[Card, ...]) -> dict[Suit, list[Card]]:
    suits: dict[Suit, list[Card]] = {suit: [] for suit in _SUITS}
    for card in cards:
        suits[card.suit].append(card)
    return suits
