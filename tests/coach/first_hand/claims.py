"""What each of the guide's sentences claims, written from the words alone.

A sentence that is not listed here fails the test, so a new one cannot go unchecked.
"""

import re
from dataclasses import dataclass
from functools import cache

from whist import PACK, Card, Hand, Rank, Rules, Seat, Side, Suit, Tally, score_hand

NORTH, EAST, SOUTH, WEST = Seat
NUMBERS = {"five": 5, "six": 6, "seventh": 7}
WORDS = {
    **{seat.label: seat for seat in Seat},
    **{name: suit for suit in Suit for name in (suit.label, suit.singular, suit.label.title())},
    **{card.label: card for card in PACK},
    **{rank.label: rank for rank in Rank},
    **NUMBERS,
    "You": SOUTH,
    "Your partner": NORTH,
    "your partner": NORTH,
}
RANK, SUIT = "ace|king|queen|jack|\\d+", "(?i:spade|heart|diamond|club)s?"
BLANKS = {
    "seat": "(North|East|West|[Yy]our partner|You)",
    "suit": f"({SUIT})",
    "rank": f"({RANK})",
    "card": f"((?:{RANK}) of {SUIT})",
    "n": f"(\\d+|{'|'.join(NUMBERS)})",
}


@dataclass
class Cloth:
    """What lies before the learner as a sentence is said."""

    hand: Hand
    """As far as it has been shown."""
    lying: bool
    """Whether the last trick has yet to be gathered."""
    right: tuple
    tapped: Card | None
    outcomes: list
    """Each way in which the trick that is being asked for can end."""

    @property
    def trick(self):
        return self.hand.last_trick if self.lying else self.hand.trick

    @property
    def played(self):
        return dict(self.trick)

    @property
    def ours(self):
        return self.hand.tricks_won[Side.NS]

    def holds(self, seat, suit):
        return [card for card in self.hand.held(seat) if card.suit is suit]

    def leading(self):
        return self.hand.turn is SOUTH and not self.trick.cards

    def asks_for(self, *cards):
        return bool(cards) and set(self.right) == set(cards)

    def won_by(self, seat):
        return self.lying and self.trick.winner is seat

    def trumped(self, seat):
        return self.played[seat].suit is self.hand.trump is not self.trick.suit_led

    def winning(self, seat, rank):
        return self.trick.winner is seat and self.played[seat].rank is rank

    def beaters(self):
        return [card for card in self.hand.legal_cards if self.trick.would_win(card)]

    def must_follow(self, suit):
        return self.trick.suit_led is suit and {it.suit for it in self.hand.legal_cards} == {suit}

    def free(self):
        return self.hand.legal_cards == self.hand.held(SOUTH)

    def longest(self, suit):
        others = (len(self.holds(SOUTH, other)) for other in Suit if other is not suit)
        return len(self.holds(SOUTH, suit)) > max(others)

    def sure_to_win(self, card):
        """Whatever the players still to come may do."""
        ends = [self.hand.play(card)]
        while ends[0].trick.cards:
            ends = [hand.play(each) for hand in ends for each in hand.legal_cards]
        return all(hand.last_trick.winner is SOUTH for hand in ends)


def points_for(tricks):
    return score_hand(Rules(), Tally(), Tally(tricks, 13 - tricks), Tally()).after[Side.NS]


def top_trumps_held(c, *ranks):
    left = [card for seat in Seat for card in c.holds(seat, c.hand.trump)]
    top = sorted(left, reverse=True)[: len(ranks)]
    return tuple(card.rank for card in top) == ranks and set(top) <= set(c.hand.held(SOUTH))


CLAIMS = {
    "North, across the table, is your partner.": lambda c: SOUTH.partner is NORTH,
    "Together you try to win more tricks than {seat} and {seat}.": lambda c, one, other: (
        {one, other} == set(Side.EW.seats)
    ),
    "{seat} dealt, and turned up a {suit}.": lambda c, seat, suit: (
        c.hand.deal.dealer is seat and c.hand.deal.turned.suit is suit
    ),
    "That makes {suit} the strongest suit for this hand, called trumps.": lambda c, suit: (
        c.hand.trump is suit
    ),
    "{suit} are trumps, and beat every other suit.": lambda c, suit: c.hand.trump is suit,
    "You play first, which is called leading.": Cloth.leading,
    "Aces are high, so tap your {card}.": lambda c, card: (
        card.rank is max(Rank) and c.asks_for(card)
    ),
    "In a game you could lead the {card}.": lambda c, card: c.leading() and card is c.tapped,
    "This time, tap the {card}: no {suit} can beat it.": lambda c, card, suit: (
        c.asks_for(card) and card is Card.of(suit, max(Rank))
    ),
    "You win the trick!": lambda c: c.won_by(SOUTH),
    "All four cards are {suit}, and the highest wins.": lambda c, suit: (
        [card.suit for card in c.trick.cards] == [suit] * 4
    ),
    "They go on your side's pile.": lambda c: c.won_by(SOUTH),
    "Whoever wins a trick leads to the next.": lambda c: c.hand.turn is c.hand.last_trick.winner,
    "Your longest suit is often a good one to lead, so tap any {suit}.": lambda c, suit: (
        c.leading() and c.longest(suit) and c.asks_for(*c.holds(SOUTH, suit))
    ),
    "This time, lead a {suit}: you have more of them than of any other suit.": lambda c, suit: (
        c.longest(suit) and c.asks_for(*c.holds(SOUTH, suit))
    ),
    "{seat} wins this one with the {rank}.": lambda c, seat, rank: (
        c.lying and c.winning(seat, rank)
    ),
    "From the top, the cards go ace, {rank}, {rank}, {rank}, {rank}, and so on down to {rank}.": (
        lambda c, *ranks: [Rank.ACE, *ranks] == [*sorted(Rank, reverse=True)[:5], min(Rank)]
    ),
    "{seat} led a {suit}, so you must play a {suit}.": lambda c, seat, led, suit: (
        c.trick.leader is seat and led is suit and c.must_follow(suit)
    ),
    "Tap the one that beats {seat}'s {rank}.": lambda c, seat, rank: (
        c.winning(seat, rank) and len(c.right) == 1 and c.asks_for(*c.beaters())
    ),
    "You must follow suit if you can.": lambda c: c.tapped not in c.hand.legal_cards,
    "{seat} led a {suit}, so the {card} has to wait.": lambda c, seat, suit, card: (
        c.trick.leader is seat and c.must_follow(suit) and card is c.tapped
    ),
    "The {card} follows suit, but cannot win.": lambda c, card: (
        card is c.tapped and card.suit is c.trick.suit_led and card not in c.beaters()
    ),
    "Your {card} beats {seat}'s {rank}.": lambda c, card, seat, rank: (
        c.winning(seat, rank) and card in c.beaters() and c.asks_for(card)
    ),
    "Your {rank} wins.": lambda c, rank: c.lying and c.winning(SOUTH, rank),
    "Everyone followed suit, as they must if they can.": lambda c: (
        c.lying and {card.suit for card in c.trick.cards} == {c.trick.suit_led}
    ),
    "The highest {suit} takes the trick.": lambda c, suit: c.trick.winning_card.suit is suit,
    "Now lead your last {suit}.": lambda c, suit: (
        c.leading() and len(c.right) == 1 and c.asks_for(*c.holds(SOUTH, suit))
    ),
    "It will lose, but running out of a suit can be useful.": lambda c: all(
        trick.winner.side is Side.EW for trick in c.outcomes
    ),
    "This time, lead the {card}, so that you have no {suit} left.": lambda c, card, suit: (
        c.asks_for(card) and c.holds(SOUTH, suit) == [card]
    ),
    "{seat} led a {suit}, and you have none.": lambda c, seat, suit: (
        c.trick.leader is seat and c.trick.suit_led is suit and not c.holds(SOUTH, suit)
    ),
    "So you may play any card.": Cloth.free,
    "Tap your lowest {suit}.": lambda c, suit: c.asks_for(min(c.holds(SOUTH, suit))),
    "The {card} would win, but keep it for later.": lambda c, card: (
        card is c.tapped and c.sure_to_win(card)
    ),
    "Even the {card} beats {seat}'s {card}.": lambda c, card, seat, beaten: (
        card in c.beaters() and c.played[seat] is beaten is c.trick.winning_card
    ),
    "The {card} would be a discard, which cannot win.": lambda c, card: (
        card is c.tapped
        and card in c.hand.legal_cards
        and card.suit not in (c.trick.suit_led, c.hand.trump)
    ),
    "Only a trump can beat {seat}'s {card}.": lambda c, seat, card: (
        c.played[seat] is card is c.trick.winning_card
        and {each.suit for each in PACK if c.trick.would_win(each)} == {c.hand.trump}
    ),
    "Try the {card}.": lambda c, card: c.asks_for(card),
    "Your {rank} beats the {rank}!": lambda c, rank, beaten: (
        c.winning(SOUTH, rank) and beaten in [card.rank for card in c.trick.cards]
    ),
    "That is called trumping, or ruffing.": lambda c: c.trumped(SOUTH),
    "You may do it only when you have none of the suit led.": lambda c: (
        not c.holds(SOUTH, c.trick.suit_led)
    ),
    "Your partner can help you.": lambda c: all(trick.winner is NORTH for trick in c.outcomes),
    "Lead another {suit}, and watch North.": lambda c, suit: (
        c.leading() and c.asks_for(*c.holds(SOUTH, suit))
    ),
    "This time, lead a {suit}: North has a surprise for West.": lambda c, suit: (
        c.asks_for(*c.holds(SOUTH, suit)) and all(trick.winner is NORTH for trick in c.outcomes)
    ),
    "North wins it for both of you.": lambda c: c.won_by(NORTH),
    "{seat} had no {suit} left, and ruffed {seat}'s {rank}.": lambda c, seat, suit, loser, rank: (
        c.trumped(seat) and c.trick.suit_led is suit and c.played[loser] is Card.of(suit, rank)
    ),
    "North's {rank} is winning for your side.": lambda c, rank: c.winning(NORTH, rank),
    "You must follow with a {suit}, but need not waste a good one.": lambda c, suit: (
        c.must_follow(suit) and all(trick.winner is NORTH for trick in c.outcomes)
    ),
    "Keep the {card}: it may win a later trick.": lambda c, card: (
        card is c.tapped and card is max(it for seat in Seat for it in c.holds(seat, card.suit))
    ),
    "It cannot beat North's {rank}, and has no need to.": lambda c, rank: (
        c.winning(NORTH, rank) and c.tapped not in c.beaters()
    ),
    "Play a small {suit}.": lambda c, suit: c.asks_for(
        *(card for card in c.holds(SOUTH, suit) if card.rank < Rank.TEN)
    ),
    "North wins, and you still have your {rank}.": lambda c, rank: (
        c.won_by(NORTH) and Card.of(c.trick.suit_led, rank) in c.hand.held(SOUTH)
    ),
    "This time North needs your help.": lambda c: NORTH in c.played and c.trick.winner is not NORTH,
    "{seat}'s {rank} beats {seat}'s {rank}.": lambda c, seat, rank, loser, beaten: (
        c.winning(seat, rank) and c.played[loser].rank is beaten
    ),
    "Tap a {suit} that beats the {rank}.": lambda c, suit, rank: (
        c.trick.winning_card is Card.of(suit, rank) and c.asks_for(*c.beaters())
    ),
    "Your side now has {n} tricks.": lambda c, tricks: not c.lying and c.ours == tricks,
    "The first {n} are called the book, and score nothing.": lambda c, book: (
        points_for(book) == 0 < points_for(book + 1)
    ),
    "Each trick after them scores a point.": lambda c: all(
        points_for(c.ours + more) == more for more in range(14 - c.ours)
    ),
    "The last {n} tricks are up to you.": lambda c, left: len(c.hand.held(SOUTH)) == left,
    "Lead any card you like.": lambda c: c.leading() and c.asks_for(*c.hand.held(SOUTH)),
    "Your {rank} and {rank} of trumps cannot be beaten.": top_trumps_held,
    "You won that trick, so you lead.": lambda c: c.leading() and c.hand.last_trick.winner is SOUTH,
    "{seat} led a {suit}.": lambda c, seat, suit: (
        c.trick.leader is seat and c.trick.suit_led is suit
    ),
    "You must follow with a {suit}.": Cloth.must_follow,
    "You have no {suit}, so you may play any card.": lambda c, suit: (
        c.trick.suit_led is suit and not c.holds(SOUTH, suit) and c.asks_for(*c.hand.held(SOUTH))
    ),
    "{seat} is winning so far.": lambda c, seat: c.trick.cards and c.trick.winner is seat,
    "The other side can trump too.": lambda c: c.trumped(EAST) or c.trumped(WEST),
    "{seat} had no {suit} left, and wins the trick with a {suit}.": lambda c, seat, led, suit: (
        c.won_by(seat) and c.trick.suit_led is led is not suit is c.played[seat].suit
    ),
    "Your side's {n} trick is worth a point.": lambda c, tricks: (
        not c.lying and c.ours == tricks and points_for(tricks) == 1
    ),
    "Win as many as you can.": lambda c: not c.hand.is_over,
    "This is the last trick.": lambda c: len(c.hand.tricks) == 12,
    "Play your last card.": lambda c: len(c.right) == len(c.hand.held(SOUTH)) == 1,
    "Your side took {n} tricks.": lambda c, tricks: c.hand.is_over and c.ours == tricks,
    "Six are the book, so you score {n} points.": lambda c, points: (
        1 < points == points_for(c.ours) == c.ours - 6
    ),
    "A game goes on, hand after hand, until a side has {n}.": lambda c, target: (
        points_for(c.ours) < target == Rules().target
    ),
}

# These name a thing, or are good manners: they say nothing about the cards.
NO_CLAIM = {
    "Whist is two against two.",
    "You will soon see how.",
    "A trick is one card from each player.",
    "That is called following suit.",
    "Partners share one pile of tricks.",
    "Which will you play?",
    "A trick counts the same whichever partner wins it.",
    "Tricks after the book are called odd tricks.",
    "That is Whist.",
    "Well played!",
    "In a game against the computer, tap Hint whenever you are unsure what to play.",
}


@cache
def claim_of(sentence):
    """The test of a sentence, and the cards, seats and numbers that it names."""
    for form, test in CLAIMS.items():
        if said := re.fullmatch(form.replace(".", r"\.").format(**BLANKS), sentence):
            return form, test, [WORDS.get(word) or int(word) for word in said.groups()]
    raise AssertionError(f"Nothing checks {sentence!r}")
