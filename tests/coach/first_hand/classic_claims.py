"""What the sentences of classic Whist's guide claim, written from the words alone.

The other games' guides say some of them too.
"""

from tests.coach.first_hand.cloth import EAST, NORTH, WEST, Cloth
from whist import PACK, Card, Rank, Rules, Side, Tally, score_hand
from whist.games import side_of


def points_for(tricks):
    return score_hand(Rules(), Tally(), Tally(tricks, 13 - tricks), Tally()).after[Side.NS]


def top_trumps_held(c, *ranks):
    return all(c.is_master(Card.of(c.hand.trump, rank)) for rank in ranks)


CLAIMS = {
    "North, across the table, is your partner.": lambda c: side_of(c.me) == side_of(NORTH),
    "Together you try to win more tricks than {seat} and {seat}.": lambda c, one, other: (
        {one, other} == {EAST, WEST}
    ),
    "{seat} dealt, and turned up a {suit}.": lambda c, seat, suit: (
        c.hand.deal.dealer == seat and c.hand.deal.turned.suit is suit
    ),
    "That makes {suit} the strongest suit for this hand, called trumps.": lambda c, suit: (
        c.hand.trump is suit
    ),
    "{suit} are trumps, and beat every other suit.": lambda c, suit: c.hand.trump is suit,
    "You play first, which is called leading.": Cloth.leading,
    "Aces are high, so tap your {card}.": lambda c, card: (
        card.rank is max(Rank) and c.asks_for(card)
    ),
    "No card is played yet.": lambda c: c.tapped in c.mine and not {*c.mine} & {*c.hand.moves},
    "First tap one of the buttons on the table.": lambda c: c.right[0].startswith(("bid", "trump")),
    "In a game you could lead the {card}.": lambda c, card: c.leading() and card is c.tapped,
    "This time, tap the {card}: no {suit} can beat it.": lambda c, card, suit: (
        c.asks_for(card) and card is Card.of(suit, max(Rank))
    ),
    "You win the {tricks}!": lambda c: c.won_by(c.me),
    "All four cards are {suit}, and the highest wins.": lambda c, suit: (
        [card.suit for card in c.trick.cards] == [suit] * 4
    ),
    "They go on your side's pile.": lambda c: c.won_by(c.me),
    "Whoever wins a trick leads to the next.": lambda c: c.hand.turn == c.hand.winners[-1],
    "Your longest suit is often a good one to lead, so tap any {suit}.": lambda c, suit: (
        c.leading() and c.longest(suit) and c.asks_for(*c.holds(c.me, suit))
    ),
    "This time, lead a {suit}: you have more of them than of any other suit.": lambda c, suit: (
        c.longest(suit) and c.asks_for(*c.holds(c.me, suit))
    ),
    "{seat} wins this one with the {rank}.": lambda c, seat, rank: (
        c.lying and c.winning(seat, rank)
    ),
    "From the top, the cards go ace, {rank}, {rank}, {rank}, {rank}, and so on down to {rank}.": (
        lambda c, *ranks: [Rank.ACE, *ranks] == [*sorted(Rank, reverse=True)[:5], min(Rank)]
    ),
    "{seat} led a {suit}, so you must play a {suit}.": lambda c, seat, led, suit: (
        c.leader == seat and led is suit and c.must_follow(suit)
    ),
    "Tap the one that beats {seat}'s {rank}.": lambda c, seat, rank: (
        c.winning(seat, rank) and len(c.right) == 1 and c.asks_for(*c.beaters())
    ),
    "You must follow suit if you can.": lambda c: c.tapped not in c.hand.moves,
    "{seat} led a {suit}, so the {card} has to wait.": lambda c, seat, suit, card: (
        c.leader == seat and c.must_follow(suit) and card is c.tapped
    ),
    "The {card} follows suit, but cannot win.": lambda c, card: (
        card is c.tapped and card.suit is c.trick.suit_led and card not in c.beaters()
    ),
    "Your {card} beats {seat}'s {rank}.": lambda c, card, seat, rank: (
        c.winning(seat, rank) and card in c.beaters() and c.asks_for(card)
    ),
    "Your {rank} wins.": lambda c, rank: c.lying and c.winning(c.me, rank),
    "Everyone followed suit, as they must if they can.": lambda c: (
        c.lying and {card.suit for card in c.trick.cards} == {c.trick.suit_led}
    ),
    "The highest {suit} takes the trick.": lambda c, suit: c.winning_card.suit is suit,
    "Now lead your last {suit}.": lambda c, suit: (
        c.leading() and len(c.right) == 1 and c.asks_for(*c.holds(c.me, suit))
    ),
    "It will lose, but running out of a suit can be useful.": lambda c: c.always_won_by(EAST, WEST),
    "This time, lead the {card}, so that you have no {suit} left.": lambda c, card, suit: (
        c.asks_for(card) and c.holds(c.me, suit) == [card]
    ),
    "{seat} led a {suit}, and you have none.": lambda c, seat, suit: (
        c.leader == seat and c.trick.suit_led is suit and not c.holds(c.me, suit)
    ),
    "So you may play any card.": Cloth.free,
    "Tap your lowest {suit}.": lambda c, suit: c.asks_for(min(c.holds(c.me, suit))),
    "The {card} would win, but keep it for later.": lambda c, card: (
        card is c.tapped and c.sure_to_win(card)
    ),
    "Even the {card} beats {seat}'s {card}.": lambda c, card, seat, beaten: (
        card in c.beaters() and c.played[seat] is beaten is c.winning_card
    ),
    "The {card} would be a discard, which cannot win.": lambda c, card: (
        card is c.tapped
        and card in c.hand.moves
        and card.suit not in (c.trick.suit_led, c.hand.trump)
    ),
    "Only a trump can beat {seat}'s {card}.": lambda c, seat, card: (
        c.played[seat] is card is c.winning_card
        and {each.suit for each in PACK if c.trick.would_win(each)} == {c.hand.trump}
    ),
    "Try the {card}.": lambda c, card: c.asks_for(card),
    "Your {rank} beats the {rank}!": lambda c, rank, beaten: (
        c.winning(c.me, rank) and beaten in [card.rank for card in c.trick.cards]
    ),
    "That is called trumping, or ruffing.": lambda c: c.trumped(c.me),
    "You may do it only when you have none of the suit led.": lambda c: (
        not c.holds(c.me, c.trick.suit_led)
    ),
    "Your partner can help you.": lambda c: c.always_won_by(NORTH),
    "Lead another {suit}, and watch North.": lambda c, suit: (
        c.leading() and c.asks_for(*c.holds(c.me, suit))
    ),
    "This time, lead a {suit}: North has a surprise for West.": lambda c, suit: (
        c.asks_for(*c.holds(c.me, suit)) and c.always_won_by(NORTH)
    ),
    "North wins it for both of you.": lambda c: c.won_by(NORTH),
    "{seat} had no {suit} left, and ruffed {seat}'s {rank}.": lambda c, seat, suit, loser, rank: (
        c.trumped(seat) and c.trick.suit_led is suit and c.played[loser] is Card.of(suit, rank)
    ),
    "North's {rank} is winning for your side.": lambda c, rank: c.winning(NORTH, rank),
    "You must follow with a {suit}, but need not waste a good one.": lambda c, suit: (
        c.must_follow(suit) and c.always_won_by(NORTH)
    ),
    "Keep the {card}: it may win a later trick.": lambda c, card: (
        card is c.tapped and c.is_master(card)
    ),
    "It cannot beat North's {rank}, and has no need to.": lambda c, rank: (
        c.winning(NORTH, rank) and c.tapped not in c.beaters()
    ),
    "Play a small {suit}.": lambda c, suit: c.asks_for(
        *(card for card in c.holds(c.me, suit) if card.rank < Rank.TEN)
    ),
    "North wins, and you still have your {rank}.": lambda c, rank: (
        c.won_by(NORTH) and Card.of(c.trick.suit_led, rank) in c.mine
    ),
    "This time North needs your help.": lambda c: NORTH in c.played and c.winner != NORTH,
    "{seat}'s {rank} beats {seat}'s {rank}.": lambda c, seat, rank, loser, beaten: (
        c.winning(seat, rank) and c.played[loser].rank is beaten
    ),
    "Tap a {suit} that beats the {rank}.": lambda c, suit, rank: (
        c.winning_card is Card.of(suit, rank) and c.asks_for(*c.beaters())
    ),
    "Your side now has {n} {tricks}.": lambda c, tricks: not c.lying and c.ours == tricks,
    "The first {n} are called the book, and score nothing.": lambda c, book: (
        points_for(book) == 0 < points_for(book + 1)
    ),
    "Each trick after them scores a point.": lambda c: all(
        points_for(c.ours + more) == more for more in range(14 - c.ours)
    ),
    "The last {n} {tricks} are up to you.": lambda c, left: len(c.mine) == left,
    "Lead any card you like.": lambda c: c.leading() and c.asks_for(*c.mine),
    "Your {rank} and {rank} of trumps cannot be beaten.": top_trumps_held,
    "You won that {tricks}, so you lead.": lambda c: c.leading() and c.hand.winners[-1] == c.me,
    "{seat} led a {suit}.": lambda c, seat, suit: c.leader == seat and c.trick.suit_led is suit,
    "You must follow with a {suit}.": Cloth.must_follow,
    "You have no {suit}, so you may play any card.": lambda c, suit: (
        c.trick.suit_led is suit and not c.holds(c.me, suit) and c.asks_for(*c.mine)
    ),
    "{seat} is winning so far.": lambda c, seat: c.trick.cards and c.winner == seat,
    "The other side can trump too.": lambda c: c.trumped(EAST) or c.trumped(WEST),
    "{seat} had no {suit} left, and wins the trick with a {suit}.": lambda c, seat, led, suit: (
        c.won_by(seat) and c.trick.suit_led is led is not suit is c.played[seat].suit
    ),
    "Your side's {n} trick is worth a point.": lambda c, tricks: (
        not c.lying and c.ours == tricks and points_for(tricks) == 1
    ),
    "Win as many as you can.": lambda c: not c.hand.is_over,
    "This is the last {tricks}.": lambda c: len(c.mine) == 1,
    "Play your last card.": lambda c: len(c.right) == len(c.mine) == 1,
    "Your side took {n} {tricks}.": lambda c, tricks: c.hand.is_over and c.ours == tricks,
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
