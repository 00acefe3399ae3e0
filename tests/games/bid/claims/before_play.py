"""What the sentences of the bids, the naming and the discards mean. `p` is a `Play`."""

from functools import cache

from tests.games.bid.claims.play import bid_in
from tests.games.sense.bid import is_sure_bid
from whist.games import Joker, Ranking
from whist.games.bid import VARIANT
from whist.games.bid.players.evaluator import EVALUATOR, KEEPS, MADE, POINTS
from whist.rules import Suit

HEADS = {"aces, kings and queens": ("uptown", "AKQ"), "aces, 2s and 3s": ("downtown", "A23")}


@cache
def tried(p, *moves):
    """What only a search can tell, so one is run again, in other worlds than the player's."""
    return EVALUATOR.worth(p.view, moves, 300, seed=1)


def chance(p, bid):
    """In percent, if the bid stands."""
    parts = tried(p, bid.move).parts
    return 100 * parts[MADE].mean(bid.move) / parts[KEEPS].mean(bid.move)


def is_near(percent, chance):
    return abs(percent - chance) < 25


def is_no_loss(p, move, other):
    return not tried(p, move, other).parts[POINTS].gain(move, other).is_surely_a_loss


def winners_after(p, seat, bid, books):
    """Of the game, by the referee's score."""
    standing, rules = p.hand.standing, p.hand.rules
    number = books - 6 if books >= 6 + bid.number else -bid.number
    points = number * (2 if bid.no_trump and rules.double_no_trump else 1)
    points *= 2 if books == 13 and rules.double_boston else 1
    score, (bidders, others) = (
        dict(standing["score"]),
        sorted(rules.sides, key=lambda it: seat not in it),
    )
    score[others if points < 0 and rules.defenders_score else bidders] += (
        abs(points) if rules.defenders_score else points
    )
    ends = (
        standing["hand"] == rules.hands
        if rules.hands
        else max(map(abs, score.values())) >= rules.target
    )
    return [side for side in score if ends and score[side] == max(score.values())]


def would_go_out(p):
    theirs = [side for side in p.hand.rules.sides if p.left in side]
    return (
        p.bidder in p.opponents and winners_after(p, p.bidder, p.high, 6 + p.high.number) == theirs
    )


def is_the_score(p, ours, theirs):
    return {
        side: int(ours if p.seat in side else theirs) for side in ("NS", "EW")
    } == p.hand.standing["score"]


def normals(p):
    return VARIANT.player("normal").choose(p.view).move


def is_about(words, books):
    return 0 <= books - float(str(words).replace("½", ".5")) < 0.5


def is_least(p):
    return p.bid.number == min(b.number for b in p.open_bids if b.direction == p.bid.direction)


def length(p, suit):
    return sum(isinstance(card, Joker) or card.suit is suit for card in p.held)


def good_cards(p, way):
    return sum(
        c[1] in {"uptown": "AKQJ", "downtown": "A234"}[way] for c in p.held if c[0] in "SHDC"
    )


def trumps_are(p, named, cards):
    held = [card for card in p.held if isinstance(card, Joker) or card.suit is named]
    names = {f"the {card.label.partition(' of ')[0]}" for card in held}
    is_in_mind = not p.move.startswith("trump") or p.choice == named
    return is_in_mind and sorted(names) == sorted(cards.replace(" and ", ", ").split(", "))


def heads_are(p, direction, count, heads):
    way, ranks = HEADS[heads]
    return way == direction and count == sum(c[1] in ranks for c in p.held if c[0] in "SHDC")


def named_count(p):
    if p.high.no_trump:
        return p.count(Ranking(None, p.choice == "downtown"))
    return p.count(Ranking(Suit(p.choice), p.high.direction == "downtown"))


def is_good(p, card):
    return p.is_winner(card) or (p.trump and p.suit_of(card) is p.trump)


def kept(p, suit):
    return [card for card in p.kept if p.suit_of(card) is suit]


def usual_discards(p):
    decision = VARIANT.player("normal").choose(p.view)
    return {move.partition(":")[2] for move in (decision.move, *decision.then)}


def weakest_go(p):
    stay = [p.price(card) for card in p.kept if not is_good(p, card)]
    go = [card for card in p.laid_away if card in p.held]
    return all(not is_good(p, card) and p.price(card) <= min(stay, default=99) for card in go)


BIDS = {
    "must-pass": lambda p: p.hand.moves == ("pass",) and p.high == (7, None),
    "must-bid": lambda p: p.hand.history == ("pass",) * 3,
    "least-bid": lambda p: p.bid.number == p.hand.rules.least_bid,
    "counts-enough": lambda p, books: books == 6 + p.bid.number and p.spare(p.bid) >= 0,
    "counts-short": lambda p: not p.bid and all(p.spare(bid) < 0 for bid in p.open_bids),
    "count-is": lambda p, count: is_about(count, p.best_count(p.bid.direction)),
    "best-count-is": lambda p, bid, books, count: (
        p.spare(bid_in(bid)) == max(map(p.spare, p.open_bids))
        and books == 6 + bid_in(bid).number
        and is_about(count, p.best_count(bid_in(bid).direction))
    ),
    "likely-made": lambda p, books: books == 6 + p.bid.number and chance(p, p.bid) > 35,
    "unlikely-made": lambda p: not p.bid and p.open_bids,
    "nothing-to-bid": lambda p: not p.bid and p.open_bids,
    "chance-is": lambda p, percent: is_near(percent, chance(p, p.bid)),
    "best-chance-is": lambda p, bid, percent: is_near(percent, chance(p, bid_in(bid))),
    "pass-pays": lambda p: not p.bid and p.open_bids,
    "close-pass": lambda p: not p.bid and p.open_bids,
    "shows-the-way": lambda p: p.bid.direction and p.left not in p.hand.bids,
    "shows-no-trump": lambda p: p.bid.no_trump and p.left not in p.hand.bids,
    "takes-it-away": lambda p, seat: seat[0] == p.bidder in p.opponents and chance(p, p.bid) < 70,
    "long-shot": lambda p: p.bidder is None and chance(p, p.bid) < 70,
    "beats-a-pass": lambda p: is_no_loss(p, p.move, "pass"),
    "would-go-out": lambda p, seat, theirs: (
        (seat[0], bid_in(theirs)) == (p.bidder, p.high) and p.bid and would_go_out(p)
    ),
    "set-goes-on": lambda p: not winners_after(p, p.seat, p.bid, 0),
    "for-the-game": is_the_score,
    "for-the-hand": lambda p, otherwise: (
        (otherwise if otherwise == "pass" else bid_in(otherwise[4:]).move)
        in {*p.hand.moves} - {p.move}
    ),
    "partners-bid": lambda p: not p.bid and p.bidder == p.partner,
    "never-over-partner": lambda p: not p.bid and p.bidder == p.partner,
    "over-partner-count": lambda p: p.bidder == p.partner and p.spare(p.bid) >= 1,
    "over-partner-pays": lambda p: p.bidder == p.partner and is_no_loss(p, p.move, "pass"),
    "shut-out": lambda p, seat: not is_least(p) and seat[0] == p.left and p.left not in p.hand.bids,
    "sure-bid": lambda p, books: books == 6 + p.bid.number and is_sure_bid(p, p.bid),
    "doubled": lambda p: p.bid.no_trump and p.hand.rules.double_no_trump,
    "long-enough": lambda p: max(length(p, suit) for suit in Suit) >= p.bid.number + 2,
    "too-short": lambda p: (
        not p.bid
        and max(length(p, suit) for suit in Suit) < p.open_bids[0].number + 4 - p.hand.rules.kitty
    ),
    "trumps-held": trumps_are,
    "heads-held": heads_are,
}

NAMING = {
    "best-suit-count": lambda p, named: (
        named == p.choice and named_count(p) == p.best_count(p.high.direction)
    ),
    "best-way-count": lambda p, direction: (
        direction == p.choice and named_count(p) == p.best_count(None)
    ),
    "best-suit-played": lambda p, named: named == p.choice and is_no_loss(p, p.move, normals(p)),
    "best-way-played": lambda p, direction: (
        direction == p.choice and is_no_loss(p, p.move, normals(p))
    ),
    "best-suit-close": lambda p, named: named == p.choice and p.move != normals(p),
    "names-longest": lambda p: length(p, Suit(p.choice)) == max(length(p, suit) for suit in Suit),
    "more-good-cards": lambda p, direction: (
        direction == p.choice
        and good_cards(p, direction) == max(good_cards(p, "uptown"), good_cards(p, "downtown"))
    ),
}

DISCARDS = {
    "first-book": lambda p: len(p.laid_away) == 6,
    "first-book-plainly": lambda p: len(p.laid_away) == 6,
    "first-book-small-kitty": lambda p: len(p.laid_away) == len(p.hand.deal.rest),
    "first-book-plainly-small-kitty": lambda p: len(p.laid_away) == len(p.hand.deal.rest),
    "keeps-trumps": lambda p: p.trumps and all(p.suit_of(c) is not p.trump for c in p.laid_away),
    "only-losers": lambda p: not any(p.is_winner(card) for card in p.laid_away),
    "too-few-losers": lambda p: (
        all(is_good(p, card) for card in p.kept) and any(is_good(p, card) for card in p.laid_away)
    ),
    "joker-goes": lambda p: not p.trump and set(Joker) & set(p.laid_away) and not kept(p, None),
    "empties": lambda p, other: kept(p, p.trump) and not kept(p, other),
    "keeps-length": lambda p, count, other: (
        len(kept(p, other)) == count and not all(map(p.is_winner, kept(p, other)))
    ),
    "played-out-discards": lambda p: usual_discards(p) != set(p.laid_away) - set(p.hand.discards),
    "weakest-losers": weakest_go,
}

TIPS = {
    "stop-them-going-out": lambda p: p.bid and would_go_out(p),
    "risk-a-set": lambda p: p.bid and p.bidder != p.partner and chance(p, p.bid) < 70,
    "bid-your-books": lambda p: p.bid and is_least(p) and "pass" in p.hand.moves,
    "keep-the-bid": lambda p: p.bid and not is_least(p) and p.seat != p.hand.deal.dealer,
    "leave-partners-bid": BIDS["partners-bid"],
    "pass-without-books": lambda p: p.move == "pass" and p.open_bids and p.bidder != p.partner,
    "bid-the-least": lambda p: "pass" not in p.hand.moves and is_least(p),
    "name-your-best": lambda p: p.move.startswith("trump:"),
    "go-your-way": lambda p: p.move.startswith("direction:"),
    "keep-your-best": lambda p: len(p.laid_away) == len(p.hand.deal.rest),
}

TWINS = {
    f"{id}-{lack}": (BIDS | DISCARDS)[id]
    for lack, ids in {
        "no-kitty": ("sure-bid", "trumps-held", "count-is", "best-count-is"),
        "no-jokers": ("long-enough", "too-short"),
        "small-kitty": ("played-out-discards",),
    }.items()
    for id in ids
}
"""They mean the same, in words that leave out what the game lacks."""

MEANINGS = BIDS | NAMING | DISCARDS | TWINS
