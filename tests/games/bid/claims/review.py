"""What the coach's sentences mean. `p` is a `Play`: of the error, or of the better move."""

from tests.games.bid.claims.before_play import is_good, is_least, length, would_go_out
from tests.games.bid.claims.cards import dangers
from tests.games.bid.claims.play import bid_in
from tests.games.claims.again import gains_in, is_likelier, is_near, played_again
from tests.games.sense.bid import deciding, is_sure_bid, losers_go
from whist.games.bid.players.evaluator import BOOKS, KEEPS, MADE, MAKES, SETS


def is_needless(p, least):
    least = bid_in(least)
    is_lower = least.direction == p.bid.direction and least.number < p.bid.number
    return p.seat == p.hand.deal.dealer and least in p.open_bids and is_lower


def is_short(p, named, held, other, count):
    word = held.split()[-2]
    few = int(word) if word.isdigit() else ["no", "one"].index(word)
    return named == p.choice and length(p, named) == few < count == length(p, other)


def is_let_out(p, seat, theirs):
    is_last_word = p.move == "pass" and p.partner in p.hand.bids
    return is_last_word and (seat[0], bid_in(theirs)) == (p.bidder, p.high) and would_go_out(p)


def keeps_a_joker(p):
    jokers = [card for card in p.kept if not p.suit_of(card)]
    return len(jokers) > len(p.hand.deal.rest) - len(p.laid_away)


def is_spent(p, gone):
    return gone == p.choice and losers_go(p) and p.move not in losers_go(p)


def is_soft(p, seat):
    left = len(dangers(p, p.card if p.wins else p.best))
    is_third = len(p.trick.plays) == 2 and seat[0] == p.left
    return is_third and any(len(dangers(p, card)) < left for card in p.winners)


def would_be_made(p, called, often):
    """The words for one bid's chance also fit the sentence for two."""
    if ";" in often:
        return False
    move, (worth, *moves) = bid_in(called).move, played_again(p)
    stood, made = (worth.parts[part].payoffs[move].sum() for part in (KEEPS, MADE))
    return move in moves and (stood < 20 or is_near(often, made / stood))


def can_be_emptied(p, other):
    to_go = len(p.hand.deal.rest) - len(p.hand.discards)
    return p.trumps and p.choice in p.mine(other) and len(p.mine(other)) <= to_go


def is_risked(p):
    return deciding(p) and p.card not in deciding(p)


ERRORS = {
    "passed-a-sure-bid": lambda p, sure: (
        not p.bid and bid_in(sure) in p.open_bids and is_sure_bid(p, bid_in(sure))
    ),
    "bid-past-need": is_needless,
    "jumped-too-far": lambda p, books: (
        not is_least(p)
        and books == 6 + p.bid.number
        and would_be_made(p, p.bid.label, "about once in 10")
    ),
    "let-them-out": is_let_out,
    "named-short": is_short,
    "kept-a-joker": keeps_a_joker,
    "discarded-a-trump": lambda p, gone: is_spent(p, gone) and gone in p.trumps,
    "discarded-a-winner": lambda p, gone: is_spent(p, gone) and p.is_winner(gone),
    "risked-the-bid": lambda p: p.bidder not in p.opponents and is_risked(p),
    "risked-the-set": lambda p: p.bidder in p.opponents and is_risked(p),
    "led-a-joker": lambda p: not p.led and not p.suit,
    "pulled-partners": lambda p: (
        not p.led and p.is_trump and not p.their_trumps and p.may_have(p.partner, p.trump)
    ),
    "cut-partner": lambda p: p.is_partners and p.ruffs and not dangers(p, p.best),
    "overtook-partner": lambda p: p.is_partners and p.wins and not dangers(p, p.best),
    "let-the-book-go": lambda p, winner: (
        p.partner not in p.to_come and not (p.is_partners or p.wins) and winner in p.winners
    ),
    "third-seat-soft": is_soft,
    "threw-an-ace": lambda p: p.discards and p.card[1] == "A" and not p.is_cheapest(p.legal),
    "held-a-joker": lambda p: p.discards and p.suit and not all(map(p.suit_of, p.legal)),
}

REASONS = {
    "spare-loser": lambda p, gone: gone == p.choice and not is_good(p, gone),
    "spare-joker": lambda p, gone: gone == p.choice and not p.suit_of(gone),
    "toward-a-void": can_be_emptied,
    "spares-length": lambda p, other: p.made[-2:] in p.mine(other) and len(p.mine(other)) >= 4,
    "would-be-made": would_be_made,
    "would-be-made-beside": lambda p, called, often, other, seldom: (
        would_be_made(p, called, often) and would_be_made(p, other, seldom)
    ),
    "made-more": is_likelier(MAKES),
    "set-more": is_likelier(SETS),
    "made-than": gains_in(MAKES),
    "set-than": gains_in(SETS),
    "books-than": gains_in(BOOKS),
}

MEANINGS = ERRORS | REASONS
