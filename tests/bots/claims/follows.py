"""What a club player takes each sentence about a card that is not a lead to assert."""

from tests.bots.claims import knowledge
from tests.bots.claims.leads import side_cards


def plays_low(p):
    """Follows with the lowest, and has a higher one to keep."""
    return p.follows and p.is_lowest and len(p.holding) > 1


def covers(p):
    return p.follows and p.beats and p.they_are_ahead and p.place < 4 and p.best.rank >= 10


def takes_with_master(p):
    return p.follows and p.beats and p.is_master(p.card)


def is_third_high(p):
    return p.place == 3 and p.follows and p.beats and p.is_as_good_as(p.holding[0])


def left_may_top(p, card):
    """The next player is still to play, and may have a higher card of that one's suit."""
    return p.place < 4 and any(p.may_hold(p.left, other) for other in p.above(card))


def finesses(p):
    """A card that I can hope will hold: just one gap parts it from the higher one that I keep."""
    kept = [card for card in p.holding if card.rank > p.card.rank and not p.is_as_good_as(card)]
    return (
        p.follows
        and p.beats
        and bool(kept)
        and left_may_top(p, p.card)
        and len(p.above(p.card)) - len(p.above(kept[-1])) <= 2
    )


def none_does_better(p):
    higher = [card for card in p.above(p.card) if card.rank < p.holding[0].rank]
    return p.place == 4 or not any(p.may_hold(p.left, card) for card in higher)


def none_beats_more(p):
    """My best card would shut out nothing that partner's does not."""
    between = [card for card in p.above(p.best) if card.rank < p.holding[0].rank]
    return p.follows and not any(p.may_hold(p.left, card) for card in between)


def shuts_out(p):
    """The next player may have a card that this one beats, and my lowest would not."""
    lower = [card for card in p.out(p.suit) if p.holding[-1] < card < p.card]
    return p.place < 4 and any(p.may_hold(p.left, card) for card in lower)


def left_is_out(p):
    return p.place < 4 and p.follows and p.beats and p.has_none(p.left, p.led)


def only_the_turned_card_is_higher(p):
    """And whoever holds it is not an opponent who is still to play."""
    is_safe = p.place == 4 or p.view.dealer is not p.left
    return p.is_trump and p.beats and p.above(p.card) == [p.view.turned] and is_safe


def begins_call(p):
    is_plain = p.trump and not p.is_trump and not p.is_lowest
    return is_plain and not knowledge.is_a_try(p.card, p.trick)


def finishes_call(p):
    return p.trump and knowledge.has_called(p.hand.play(p.card).view(p.me), p.me, p.suit)


def over_ruffs(p):
    return p.ruffs and p.was_ruffed and p.they_are_ahead and p.is_cheapest_winner


def ruffs_high(p):
    harder = p.ruffs and p.beats and not p.is_as_good_as(p.winners[-1])
    return harder and p.place < 4 and p.may_ruff(p.left, p.led, over=p.winners[-1])


def cannot_over_ruff(p):
    return p.was_ruffed and p.they_are_ahead and not p.winners


def saves_trumps(p):
    return p.discards and bool(p.trumps)


def has_strong_trumps(p):
    return len(p.trumps) >= 4


def spare_cards(p):
    """The discards that would give up nothing."""
    return [p.mine(suit)[-1] for suit in p.side_suits if not p.costs(p.mine(suit)[-1])]


def loses_least(p):
    return p.discards and p.is_lowest and (p.card in spare_cards(p) or not spare_cards(p))


def is_needed(p, suit):
    return suit in p.side_suits and p.costs(p.mine(suit)[-1])


def is_smallest(p, cards):
    return p.discards and p.card.rank == min(card.rank for card in cards)


def has_cheaper(p):
    """A lower card of the suit that is really worth less."""
    return not p.is_as_good_as(p.holding[-1])


def goes_up_too_soon(p):
    return p.place == 2 and p.follows and has_cheaper(p) and left_may_top(p, p.card)


MEANINGS = {
    "cannot-win": lambda p, suit: suit is p.suit and p.is_lowest and not p.winners,
    "lowest-overtakes": lambda p, suit: (
        suit is p.suit and p.partner_ahead and p.is_lowest and p.beats
    ),
    "partner-has-won": lambda p, suit: suit is p.suit and p.partner_has_won and plays_low(p),
    "partner-is-winning": lambda p, suit: (
        suit is p.suit and p.partner_ahead and plays_low(p) and not p.beats
    ),
    "second-low": lambda p, suit: suit is p.suit and p.partner_may_win and plays_low(p),
    "second-low-alone": lambda p, suit: suit is p.suit and plays_low(p),
    "cover": covers,
    "capture": lambda p: takes_with_master(p) and p.they_are_ahead,
    "master-now": lambda p: takes_with_master(p) and not p.is_trump and p.they_may_have_trumps,
    "master": takes_with_master,
    "split": lambda p, seat: (
        seat is p.left and p.place < 4 and p.follows and p.beats and p.is_high(p.card)
    ),
    "third-high": lambda p, seat: (
        seat is p.left and is_third_high(p) and not p.is_ready_to_ruff(seat, p.led)
    ),
    "third-master": lambda p: is_third_high(p) and takes_with_master(p),
    "third-high-enough": lambda p, seat, suit: (
        (seat, suit, p.place) == (p.left, p.suit, 3) and p.beats and not left_may_top(p, p.card)
    ),
    "finesse": lambda p, suit, seat: suit is p.suit and seat is p.left and finesses(p),
    "equal-wins": lambda p, suit: suit is p.suit and p.beats and none_does_better(p),
    "win-cheaply": lambda p: p.place == 4 and p.is_cheapest_winner,
    "left-is-out": lambda p, seat, suit: (
        (seat, suit) == (p.left, p.led) and left_is_out(p) and not p.may_ruff(seat, suit)
    ),
    "left-has-none": lambda p, seat, suit: (
        (seat, suit) == (p.left, p.led) and left_is_out(p) and not p.may_ruff(seat, suit)
    ),
    "left-may-ruff": lambda p, seat, suit: (
        (seat, suit) == (p.left, p.led)
        and left_is_out(p)
        and p.may_ruff(seat, suit)
        and p.is_cheapest_winner
    ),
    "turned-elsewhere": lambda p, seat: seat is p.view.dealer and only_the_turned_card_is_higher(p),
    "begin-call": lambda p, suit: suit is p.suit and begins_call(p),
    "finish-call": lambda p, suit: suit is p.suit and finishes_call(p),
    "partner-in-danger": lambda p, seat: (
        seat is p.left and p.partner_ahead and left_may_top(p, p.best)
    ),
    "ruff-only": lambda p, suit: suit is p.led and p.ruffs and len(p.trumps) == 1,
    "ruff-lowest": lambda p, suit: suit is p.led and p.ruffs and p.is_lowest,
    "ruff-high": lambda p, seat, suit: (seat, suit) == (p.left, p.led) and ruffs_high(p),
    "over-ruff": lambda p, seat: seat is p.trick.winner and over_ruffs(p),
    "cannot-over-ruff": lambda p, seat: (
        seat is p.trick.winner and cannot_over_ruff(p) and saves_trumps(p)
    ),
    "no-need-to-ruff": lambda p: p.partner_has_won and saves_trumps(p),
    "trust-partner": lambda p: p.partner_ahead and saves_trumps(p),
    "doubtful": lambda p: p.partner_may_win and saves_trumps(p) and has_strong_trumps(p),
    "left-may-over-ruff": lambda p, seat, suit: (
        seat is p.left
        and p.is_ready_to_ruff(seat, suit)
        and saves_trumps(p)
        and has_strong_trumps(p)
    ),
    "weakest": lambda p, suit: suit is p.suit and loses_least(p) and p.card.rank < 11,
    "hopeless": lambda p: p.discards and not p.costs(p.card),
    "only-discard": lambda p, suit: p.discards and p.side_suits == [suit] and p.is_lowest,
    "all-winners": lambda p: p.discards and all(map(p.is_master, side_cards(p))),
    "all-needed": lambda p: p.discards and not spare_cards(p),
    "spare": lambda p, suit, kept: (
        suit is p.suit and p.discards and not p.costs(p.card) and is_needed(p, kept)
    ),
    "beats": lambda p: p.beats,
    "ruffs": lambda p, suit: suit is p.led and p.ruffs,
    "holds-back": lambda p, suit: suit is p.suit and p.winners and not p.beats,
    "discards-instead": lambda p, suit, kept: (
        suit is p.suit and p.discards and kept is not suit and kept in p.side_suits
    ),
    "keeps-a-low-one": lambda p, suit: suit is p.suit and not p.beats and not p.is_lowest,
    "beats-and-keeps": lambda p, suit: suit is p.suit and p.beats and not p.is_highest,
    "takes-the-lead": lambda p: p.place == 4 and p.beats,
    "shuts-out": lambda p, seat: seat is p.left and p.follows and p.beats and shuts_out(p),
    "could-ruff": lambda p: p.discards and p.winners and p.best.suit is not p.trump,
    "could-over-ruff": lambda p: p.discards and p.winners and p.best.suit is p.trump,
    "gives-high": lambda p, suit: suit is p.suit and not p.beats and not p.is_lowest,
    "discards": lambda p, suit: suit is p.led and p.discards,
    "under-ruffs": lambda p: p.is_trump and not p.beats,
    "smallest-discard": lambda p, suit: suit is p.led and p.trump and is_smallest(p, side_cards(p)),
    "smallest-discard-of-all": lambda p, suit: suit is p.led and is_smallest(p, p.view.hand),
    "grab": lambda p, suit: suit is p.suit and p.is_highest and p.beats,
    "just-enough": lambda p: p.is_cheapest_winner,
    "should-play-high": lambda p, seat: (
        seat is p.left and p.place == 3 and p.follows and not none_does_better(p)
    ),
    "wasted": lambda p: not p.beats and has_cheaper(p),
    "wasted-trump": lambda p: p.ruffs and not p.beats and p.side_suits,
    "second-high": goes_up_too_soon,
    "ruffs-partner": lambda p: p.ruffs and p.partner_has_won and p.side_suits,
    "ruffs-partners-master": lambda p: (
        p.ruffs and p.partner_ahead and p.is_master(p.best) and p.side_suits
    ),
    "overtakes": lambda p: p.partner_has_won and has_cheaper(p),
    "overtakes-master": lambda p: p.partner_ahead and p.is_master(p.best) and has_cheaper(p),
    "third-low": lambda p, seat: (
        seat is p.left and p.place == 3 and p.follows and not none_does_better(p)
    ),
    "third-ducks": lambda p, seat: (
        seat is p.trick.winner and p.place == 3 and p.they_are_ahead and p.winners and not p.beats
    ),
    "throws-an-ace": lambda p: (
        p.discards and p.card.rank == 14 and not all(map(p.is_master, side_cards(p)))
    ),
    "ducks": lambda p, seat: (
        seat is p.trick.winner and p.place == 4 and p.they_are_ahead and p.winners and not p.beats
    ),
    "too-dear": lambda p: p.place == 4 and p.beats and not p.is_as_good_as(p.winners[-1]),
}
