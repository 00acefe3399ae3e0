"""What lies before the learner as a sentence is said, and the reading of a sentence's blanks."""

import re
from dataclasses import dataclass

from whist import Rank, Suit
from whist.games import PACK_WITH_JOKERS, Hand, side_of
from whist.games.registry import played_under

NORTH, EAST, SOUTH, WEST = "NESW"
NUMBERS = {
    "one": 1,
    "two": 2,
    "three": 3,
    "four": 4,
    "five": 5,
    "six": 6,
    "seventh": 7,
    "nine": 9,
    "ten": 10,
}
SEATS = {"North": NORTH, "East": EAST, "West": WEST, "Owl": "2", "Fox": "3", "Hare": "4"}
MEANINGS = {
    "seat": {**SEATS, "Your partner": NORTH, "your partner": NORTH},
    "suit": {name: it for it in Suit for name in (it.label, it.singular, it.label.title())},
    "rank": {rank.label: rank for rank in Rank},
    "card": {card.label: card for card in PACK_WITH_JOKERS},
    "n": NUMBERS | {str(number): number for number in range(24)},
    "tricks": dict.fromkeys(["trick", "tricks", "book", "books"]),
}
BLANKS = {kind: f"({'|'.join(words)})" for kind, words in MEANINGS.items()}


def named_in(sentence, form):
    """The cards, seats and numbers that a sentence of this form names; None if it is of another."""
    if said := re.fullmatch(
        form.replace(".", r"\.").replace("?", r"\?").format(**BLANKS), sentence
    ):
        blanks = zip(re.findall(r"{(\w+)}", form), said.groups(), strict=True)
        return [MEANINGS[kind][word] for kind, word in blanks if kind != "tricks"]
    return None


@dataclass
class Cloth:
    hand: Hand
    """As far as it has been shown."""
    me: str
    lying: bool
    """Whether the last trick has yet to be gathered."""
    right: tuple
    tapped: str | None
    outcomes: list
    """Each way in which the trick that is being asked for can end."""

    @property
    def trick(self):
        return self.hand.tricks[-1] if self.lying else self.hand.trick

    @property
    def played(self):
        return dict(self.trick)

    @property
    def leader(self):
        return self.trick.plays[0][0]

    @property
    def winner(self):
        return self.trick.best[0]

    @property
    def winning_card(self):
        return self.trick.best[1]

    @property
    def mine(self):
        return self.hand.held(self.me)

    @property
    def others(self):
        return [seat for seat in self.hand.rules.seats if seat != self.me]

    @property
    def side(self):
        return side_of(self.me)

    @property
    def ours(self):
        return self.hand.tricks_won[self.side]

    @property
    def line(self):
        return played_under(self.hand.rules).new_game().record(self.hand).sheet[0]

    def suit_of(self, card):
        return self.trick.ranking.suit_of(card)

    def holds(self, seat, suit):
        """The best first."""
        return self.trick.ranking.best_first(suit, self.hand.held(seat))

    def leading(self):
        return self.hand.turn == self.me and not self.trick.cards and self.hand.moves == self.mine

    def asks_for(self, *moves):
        return bool(moves) and set(self.right) == set(moves)

    def won_by(self, seat):
        return self.lying and self.winner == seat

    def trumped(self, seat):
        return self.suit_of(self.played[seat]) is self.hand.trump is not self.trick.suit_led

    def winning(self, seat, rank):
        return self.winner == seat and self.winning_card.rank is rank

    def beaters(self):
        return [card for card in self.hand.moves if self.trick.would_win(card)]

    def must_follow(self, suit):
        return self.trick.suit_led is suit and set(map(self.suit_of, self.hand.moves)) == {suit}

    def free(self):
        return self.hand.moves == self.mine

    def longest(self, suit):
        others = (len(self.holds(self.me, other)) for other in Suit if other is not suit)
        return len(self.holds(self.me, suit)) > max(others)

    def is_master(self, card):
        """Whether it is held, and no other card that has yet to be played is better in its suit."""
        left = [it for seat in self.others for it in self.holds(seat, self.suit_of(card))]
        return card in self.mine and not any(self.trick.ranking.beats(it, card) for it in left)

    def sure_to_win(self, card):
        """Whatever the players still to come may do."""
        ends = [self.hand.play(card)]
        while ends[0].trick.cards:
            ends = [hand.play(each) for hand in ends for each in hand.moves]
        return all(hand.winners[-1] == self.me for hand in ends)

    def always_won_by(self, *seats):
        return all(trick.best[0] in seats for trick in self.outcomes)
