"""What the sentences of Contract and Bid Whist's guides claim, written from the words alone."""

from tests.coach.first_hand.cloth import NORTH, Cloth
from whist import Card, Rank, Suit
from whist.games import Joker, Ranking
from whist.games.bid.bids import BIDS
from whist.games.bid.players.conventions import shown_by_partner
from whist.games.bid.players.reading import BidReading

UPTOWN, DOWNTOWN = Ranking(), Ranking(downtown=True)
COURTS = (Rank.KING, Rank.QUEEN, Rank.JACK)


def ranks(cards):
    return [card.rank for card in cards if isinstance(card, Card)]


def order(ranking):
    return ranks(ranking.best_first(Suit.SPADES, map(Card, (f"S{it}" for it in "23456789TJQKA"))))


def is_top_trump(c, card):
    """Whatever the unseen cards are."""
    unseen = c.hand.view(c.me).outstanding
    beaten = any(c.trick.ranking.beats(other, card) for other in unseen)
    return card in c.mine and c.suit_of(card) is c.hand.trump and not beaten


def their_trumps(c):
    return sum(len(c.holds(seat, c.hand.trump)) for seat in c.others)


def is_unbeatable(c, card):
    return c.is_master(card) and (c.suit_of(card) is c.hand.trump or not their_trumps(c))


def is_low(card):
    return card.rank <= Rank.FOUR


def needs(c):
    return c.hand.bids[c.me] - c.ours


def most_dangerous(c):
    return max((it for it in c.hand.moves if it.suit is not c.hand.trump), key=lambda it: it.rank)


CONTRACT = {
    "Your {card} cannot lose.": is_top_trump,
    "Your {card} should win too.": Cloth.is_master,
    "Bid {n}.": lambda c, n: c.asks_for(f"bid:{n}"),
    "A bid of {n} would be sure to fail.": lambda c, n: (
        c.tapped == f"bid:{n}" and n < sum(is_top_trump(c, card) for card in c.mine)
    ),
    "In a game you could bid {n}.": lambda c, n: c.tapped == f"bid:{n}" in c.hand.moves,
    "But both your aces should win, and a trick too many is a miss.": lambda c: (
        ranks(c.mine).count(Rank.ACE) == 2 and c.hand.rules.points(1, 2) == 2
    ),
    "A bid of {n} asks too much.": lambda c, n: c.tapped == f"bid:{n}" and n > 2,
    "Apart from your two aces, you hold nothing above a {rank}.": lambda c, rank: (
        sorted(ranks(c.mine))[-3:] == [rank, Rank.ACE, Rank.ACE]
    ),
    "The dealer may not make the bids add up to {n}.": lambda c, n: (
        c.hand.rules.hook and c.hand.cards == n
    ),
    "So {seat} could not bid {n}, and bid {n}.": lambda c, seat, barred, bid: (
        (c.hand.deal.dealer, c.hand.rewind(3).barred, c.hand.bids[seat]) == (seat, barred, bid)
    ),
    "The bids come to {n}, for {n} tricks.": lambda c, total, tricks: (
        (sum(c.hand.bids.values()), c.hand.cards) == (total, tricks)
    ),
    "There is {n} trick that nobody wants.": lambda c, n: (
        c.hand.cards - sum(c.hand.bids.values()) == n
    ),
    "Lead the {card}, before anyone runs out of {suit} and can trump it.": lambda c, card, suit: (
        c.asks_for(card) and all(c.holds(seat, suit) for seat in c.others)
    ),
    "That is one of your {n} tricks.": lambda c, n: (c.ours, c.hand.bids[c.me]) == (1, n),
    "Take the other while you still have low cards to lead.": lambda c: (
        needs(c) == 1 and c.always_won_by(c.me) and sum(map(is_low, c.mine)) > 1
    ),
    "Lead low to lose.": lambda c: (
        all(map(is_low, map(Card, c.right))) and c.always_won_by(*c.others)
    ),
    "Then you can throw any card when {suit} come again.": lambda c, suit: (
        c.asks_for(*c.holds(c.me, suit)) and not c.hand.rules.must_trump
    ),
    "The {card} is a good low lead too.": lambda c, card: card is c.tapped and is_low(card),
    "The {card} might win a trick too many.": lambda c, card: (
        card is c.tapped and card.rank in COURTS and needs(c) == 0
    ),
    "{seat}'s {rank} beats both your {suit}.": lambda c, seat, rank, suit: (
        c.winning(seat, rank) and c.must_follow(suit) and len(c.hand.moves) == 2 and not c.beaters()
    ),
    "The {card} is easy to lose with, so keep it.": lambda c, card: (
        card is c.tapped and is_low(card)
    ),
    "This is a safe chance to be rid of the {card}.": lambda c, card: (
        c.asks_for(card) and card not in c.beaters()
    ),
    "Lose with your highest card.": lambda c: (
        c.winner != c.me and all(it < c.played[c.me] for it in c.holds(c.me, c.trick.suit_led))
    ),
    "Your {rank} might have won a later trick.": lambda c, rank: (
        c.played[c.me].rank is rank and c.winner != c.me
    ),
    "Throw the one that is most in danger of winning later.": lambda c: c.asks_for(
        most_dangerous(c)
    ),
    "That makes {n} tricks, just as you bid.": lambda c, n: c.ours == n and needs(c) == 0,
    "One more would spoil it.": lambda c: needs(c) == 0,
    "You want neither, and both your cards are low.": lambda c: (
        needs(c) == 0 and list(map(is_low, c.mine)) == [True, True]
    ),
    "Play either.": lambda c: len(c.mine) == 2 and c.asks_for(*c.mine),
    "You bid {n}, and took {n}.": lambda c, bid, took: (c.hand.bids[c.me], c.ours) == (bid, took),
    "Each trick is a point, and being right is {n} more, so you score {n}.": lambda c, more, n: (
        needs(c) == 0 and c.ours + more == n == c.line.after[c.me]
    ),
    "{seat} bid {n}, and took {n}.": lambda c, seat, bid, took: (
        c.hand.bids[seat] == bid != took == c.hand.tricks_won[seat] == c.line.after[seat]
    ),
    "A miss scores only its tricks.": lambda c: c.hand.rules.points(1, 2) == 2,
    "The next hand has one card fewer.": lambda c: c.hand.rules.hand_sizes[1] == c.hand.cards - 1,
}


def spades(c):
    return sum(card[0] == "S" for card in c.mine)


def discards_asked(c):
    return [Card(move.partition(":")[2]) for move in c.right]


def asked_by_north(c):
    return shown_by_partner(BidReading(c.hand.view(c.me)))


def goal(c):
    return c.hand.high_bid[1].books


BID = {
    "A bid counts the books above six, so a bid of {n} needs {n} books.": lambda c, n, books: (
        BIDS[f"bid:{n}-uptown"].books == books == n + 6
    ),
    "Uptown, high cards win.": lambda c: order(UPTOWN) == sorted(Rank, reverse=True),
    "Downtown, the order is ace, 2, 3, and so on to the king.": lambda c: (
        order(DOWNTOWN) == [Rank.ACE, *sorted(Rank)[:-1]]
    ),
    "{seat} bid {n} uptown.": lambda c, seat, n: c.hand.bids[seat] == f"bid:{n}-uptown",
    "You hold {n} spades, both jokers and some very low cards.": lambda c, n: (
        spades(c) == n
        and {*Joker} < {*c.mine}
        and sum(it <= Rank.THREE for it in ranks(c.mine)) > 2
    ),
    "Bid {n} downtown.": lambda c, n: c.asks_for(f"bid:{n}-downtown"),
    "In a game you could pass.": lambda c: c.tapped == "pass" in c.hand.moves,
    "But then {seat} would name the trump.": lambda c, seat: (
        c.hand.play("pass").turn == seat and "trump:S" in c.hand.play("pass").moves
    ),
    "Uptown, your 2s would be the weakest cards.": lambda c: (
        c.tapped.endswith("uptown") and ranks(c.mine).count(order(UPTOWN)[-1]) > 1
    ),
    "Downtown they are next to the aces.": lambda c: order(DOWNTOWN)[:2] == [Rank.ACE, Rank.TWO],
    "At no trump your jokers could not win a book.": lambda c: (
        c.tapped.endswith("notrump") and UPTOWN.beats(Card.C2, Joker.BIG)
    ),
    "With a trump, they are the two best cards.": lambda c: (
        {*Ranking(Suit.SPADES).best_first(Suit.SPADES, c.hand.rules.pack)[:2]} == {*Joker}
    ),
    "A bid of {n} needs {n} books.": lambda c, n, books: (
        (BIDS[c.tapped].number, BIDS[c.tapped].books) == (n, books)
    ),
    "Nobody speaks after you, and extra books score anyway.": lambda c: (
        c.hand.deal.dealer == c.me and BIDS[c.right[0]].points(13) == BIDS[c.tapped].points(13)
    ),
    "You have won the bidding, so you name the trump.": lambda c: (
        c.hand.stage == "naming" and c.hand.turn == c.me
    ),
    "Choose your longest suit.": lambda c: c.longest(Suit(c.right[0][-1])) and len(c.right) == 1,
    "You hold only {n} {suit}.": lambda c, n, suit: (
        c.tapped == f"trump:{suit}" and len(c.holds(c.me, suit)) == n
    ),
    "Weak cards win when they are trumps, and you hold {n} spades.": lambda c, n: spades(c) == n,
    "Name {suit}.": lambda c, suit: c.asks_for(f"trump:{suit}"),
    "The kitty is yours.": lambda c: set(c.hand.deal.rest) <= set(c.mine),
    "Now discard {n} cards.": lambda c, n: c.hand.view(c.me).facts["to_discard"] == n,
    "Downtown, kings, queens and jacks are the weakest.": lambda c: (
        c.hand.direction == "downtown" and set(order(DOWNTOWN)[-3:]) == set(COURTS)
    ),
    "Tap all {n}, and then Discard.": lambda c, n: (
        len(c.right) == n == sum(rank in COURTS for rank in ranks(c.mine))
    ),
    "Keep the {card}: it is a trump.": lambda c, card: (
        c.tapped == f"discard:{card}" and c.suit_of(card) is c.hand.trump
    ),
    "Keep the {card}: downtown it beats the king, queen and jack.": lambda c, card: (
        c.tapped == f"discard:{card}"
        and all(DOWNTOWN.beats(card, Card.of(card.suit, rank)) for rank in COURTS)
    ),
    "Choose only kings, queens and jacks.": lambda c: set(ranks(discards_asked(c))) == set(COURTS),
    "Your discards count as your side's first book.": lambda c: c.ours == 1 and not c.hand.tricks,
    "You need {n} more.": lambda c, n: goal(c) - c.ours == n,
    "The jokers are the two best trumps, and you hold both.": lambda c: (
        set(c.holds(c.me, c.hand.trump)[:2]) == set(Joker)
    ),
    "Pull their trumps first.": lambda c: c.suit_of(c.right[0]) is c.hand.trump and their_trumps(c),
    "Lead the {card}.": lambda c, card: c.leading() and c.asks_for(card),
    "This time, lead the {card}: nothing can beat it.": lambda c, card: (
        c.asks_for(card) and is_unbeatable(c, card)
    ),
    "A joker is a trump, so everyone had to follow with a {suit}.": lambda c, suit: (
        c.trick.cards[0] in tuple(Joker) and {card.suit for card in c.trick.cards[1:]} == {suit}
    ),
    "The others have {n} trumps left.": lambda c, n: their_trumps(c) == n,
    "Lead the {card}, which is now the best.": lambda c, card: (
        c.asks_for(card) and is_top_trump(c, card)
    ),
    "You hold the ace, so nothing can beat your {card}.": lambda c, card: (
        c.asks_for(card) and Card.of(card.suit, Rank.ACE) in c.mine and is_top_trump(c, card)
    ),
    "Lead it.": lambda c: c.leading() and len(c.right) == 1,
    "Your {rank} beats the {rank} and the {rank}!": lambda c, rank, *beaten: (
        c.winning(c.me, rank) and set(beaten) < set(ranks(c.trick.cards))
    ),
    "That is downtown.": lambda c: c.hand.direction == "downtown",
    "Nobody else has a trump now, so stop leading them.": lambda c: not their_trumps(c),
    "{seat} had no {suit}, and threw a {suit}.": lambda c, seat, led, thrown: (
        c.trick.suit_led is led and c.played[seat].suit is thrown is not led
    ),
    "That is a signal: a first discard asks partner to lead that suit.": lambda c: (
        asked_by_north(c) is c.played[NORTH].suit
    ),
    "Lead a {suit}, and watch North.": lambda c, suit: (
        c.leading() and c.asks_for(*c.holds(c.me, suit))
    ),
    "This time, lead a {suit}: North has asked for one.": lambda c, suit: (
        c.asks_for(*c.holds(c.me, suit)) and asked_by_north(c) is suit
    ),
    "An ace is the best of its suit, uptown or downtown.": lambda c: (
        order(UPTOWN)[0] is order(DOWNTOWN)[0] is Rank.ACE
    ),
    "Play your weakest trump, which is called cutting.": lambda c: (
        c.asks_for(c.holds(c.me, c.hand.trump)[-1]) and not c.holds(c.me, c.trick.suit_led)
    ),
    "Downtown, your weakest trump is the {rank}.": lambda c, rank: (
        c.holds(c.me, c.hand.trump)[-1].rank is rank
    ),
    "You could cut because you had discarded your {suit}.": lambda c, suit: (
        c.trumped(c.me) and c.trick.suit_led is suit in {card.suit for card in c.hand.discards}
    ),
    "Now answer your partner's signal.": lambda c: c.asks_for(*c.holds(c.me, asked_by_north(c))),
    "Take your own winners first.": lambda c: c.always_won_by(c.me),
    "Nobody else has a trump, so lead the {card}.": lambda c, card: (
        not their_trumps(c) and c.asks_for(card)
    ),
    "Your {card} is now the best {suit}.": lambda c, card, suit: (
        c.is_master(card) and card is c.holds(c.me, suit)[0] and c.asks_for(card)
    ),
    "Your {n} trumps cannot be beaten.": lambda c, n: (
        len(c.holds(c.me, c.hand.trump)) == n and not their_trumps(c)
    ),
    "Your bid is made, and each further book is another point.": lambda c: (
        c.ours == goal(c)
        and not c.hand.is_over
        and all(c.hand.high_bid[1].points(n) == n - 6 for n in range(c.ours, 14))
    ),
    "Each one above six is a point, so you score {n}.": lambda c, n: (
        c.ours - 6 == n == c.line.after["NS"]
    ),
    "With fewer than {n}, you would have lost {n}.": lambda c, books, lost: (
        goal(c) == books and c.hand.high_bid[1].points(books - 1) == -lost
    ),
}

CLAIMS = CONTRACT | BID

# These name a thing, give a general rule or are good manners: they say nothing about the cards.
NO_CLAIM = {
    "In Contract Whist you play for yourself.",
    "You say how many tricks you will take, and try to take exactly that many.",
    "Count your tricks.",
    "That way somebody always misses.",
    "Take care that it is not yours.",
    "Outside trumps, take your winners early.",
    "Which would you rather be rid of?",
    "That is Contract Whist.",
    "Bid Whist is two against two.",
    "Here a trick is called a book.",
    "The highest bidder names the trump.",
    "You bid uptown or downtown.",
    "Then they cannot trump your other winners.",
    "That is Bid Whist.",
}
