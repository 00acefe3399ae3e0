"""German Whist's tips, and the order in which Normal tries them."""

from whist.games.cards import AnyCard
from whist.games.german.players.ending import Ending
from whist.games.german.players.reading import GermanReading
from whist.games.reasons.claims import Claim
from whist.games.reasons.tips import Tip, by_id, tip
from whist.rules import Rank

HIGH_LEAD = Rank.NINE
"""A lower card has too little chance of winning to be worth leading for a prize."""


# The first 13 tricks, which are played for cards.


def is_wanted(table: GermanReading) -> bool:
    """A queen is worth winning when that is certain, but not worth the risk of a lead."""
    least = Rank.QUEEN if table.best else Rank.KING
    return table.is_trump(table.prize) or table.prize.rank >= least


def is_poor(table: GermanReading) -> bool:
    """Whether most of the cards that may lie below the prize are better."""
    unseen, worth = table.view.unseen, table.worth(table.prize)
    return 2 * sum(table.worth(card) > worth for card in unseen) > len(unseen)


def is_a_good_trade(table: GermanReading, card: AnyCard) -> bool:
    """Whether it is my lowest trump, and most of those that it may draw are higher."""
    theirs = [table.rank(each) for each in table.out if table.is_trump(each)]
    may_follow = table.view.trump not in table.voids[table.view.opponent]
    higher = sum(rank > table.rank(card) for rank in theirs)
    return card in table.trumps[:1] and may_follow and 2 * higher > len(theirs)


def _is_small_trump(table: GermanReading, card: AnyCard) -> bool:
    return table.is_trump(card) and table.rank(card) < Rank.JACK


def _leads_for_prize(table: GermanReading) -> list[AnyCard]:
    """High side cards that cost less than the prize, and that no known card beats."""
    keeps_aces = _is_small_trump(table, table.prize)
    return [
        card
        for card in table.cards
        if table.is_side(card)
        and HIGH_LEAD <= table.rank(card) <= (Rank.KING if keeps_aces else Rank.ACE)
        and table.worth(card) < table.worth(table.prize)
        and not table.known_beaters(card)
    ]


def _wanting(table: GermanReading, card: AnyCard) -> Claim:
    return table.claim("wants-trump" if table.is_trump(table.prize) else "wants-high", card)


def _not_wanting(table: GermanReading, card: AnyCard) -> Claim:
    return table.claim("poor-prize" if is_poor(table) else "middling-prize", card)


@tip("win-good-cards", "Play to win trumps and high cards")
def win_good_cards(table: GermanReading, card: AnyCard) -> list[Claim]:
    return (_win if table.best else _lead_high)(table, card)


@tip("lose-small-cards", "Let a small card go")
def lose_small_cards(table: GermanReading, card: AnyCard) -> list[Claim]:
    return (_duck if table.best else _lead_low)(table, card)


@tip("pay-no-more", "Pay no more than the card is worth")
def pay_no_more(table: GermanReading, card: AnyCard) -> list[Claim]:
    return (_too_dear if table.best else _lead_no_better)(table, card)


def _lead_high(table: GermanReading, card: AnyCard) -> list[Claim]:
    leads = _leads_for_prize(table) if is_wanted(table) else []
    if card not in leads:
        return []
    higher = any(table.is_side(each) and table.rank(each) == Rank.ACE for each in table.cards)
    if table.is_master(card):
        how = table.first_true(card, "sure-lead", "master-lead")
    elif table.rank(card) == table.rank(leads[-1]) and not any(map(table.is_master, leads)):
        how = [table.claim("tries-high", card)]
    else:
        return []
    keeps_ace = higher and _is_small_trump(table, table.prize) and not table.is_master(card)
    return [_wanting(table, card), *how, *[table.claim("keeps-ace", card)] * keeps_ace]


def _lead_low(table: GermanReading, card: AnyCard) -> list[Claim]:
    if is_wanted(table) or not table.is_cheapest(card, table.cards):
        return []
    return [_not_wanting(table, card), table.claim("lowest-of-all", card)]


def _lead_no_better(table: GermanReading, card: AnyCard) -> list[Claim]:
    if not is_wanted(table) or _leads_for_prize(table) or not table.is_cheapest(card, table.cards):
        return []
    return [table.claim("nothing-to-spare", card), table.claim("lowest-of-all", card)]


def _is_affordable(table: GermanReading, card: AnyCard) -> bool:
    """One small trump for another is a bargain, since the opponent goes without."""
    is_swap = _is_small_trump(table, card) and table.is_trump(table.prize)
    return is_swap or table.worth(card) <= table.worth(table.prize)


def _win(table: GermanReading, card: AnyCard) -> list[Claim]:
    if not (is_wanted(table) and card in table.winners[:1] and _is_affordable(table, card)):
        return []
    how = table.first_true(card, "ruff-only", "ruff-lowest", "cheapest-winner")
    swap = [table.claim("trump-for-trump", card)] * table.is_trump(card)
    return [_wanting(table, card), *how, *swap]


def _duck(table: GermanReading, card: AnyCard) -> list[Claim]:
    if is_wanted(table) or not table.winners or not table.is_cheapest(card, table.losers):
        return []
    return [_not_wanting(table, card), table.claim("ducks", card)]


def _too_dear(table: GermanReading, card: AnyCard) -> list[Claim]:
    if not table.winners or _is_affordable(table, table.winners[0]):
        return []
    return [table.claim("too-dear", card)] if table.is_cheapest(card, table.losers) else []


@tip("spend-least", "Part with your worst card")
def spend_least(table: GermanReading, card: AnyCard) -> list[Claim]:
    if (table.winners and table.losers) or not table.is_cheapest(card, table.cards):
        return []
    if table.winners:
        return [table.claim("must-win", card)]
    why = table.first_true(card, "cannot-win", "cannot-ruff", "cannot-beat")
    return [*why, *table.first_true(card, "cheapest-discard")]


def what_it_does(table: GermanReading, card: AnyCard) -> list[Claim]:
    """For a card that fits no tip."""
    void = table.first_true(card, "makes-void")
    if table.best:
        if card in table.winners:
            return [table.claim("takes-prize", card)]
        if table.winners and not is_wanted(table):
            return [_not_wanting(table, card), table.claim("ducks", card), *void]
        return [*table.plainly(card), table.claim("leaves-prize", card), *void]
    if not is_wanted(table) and is_a_good_trade(table, card):
        return [table.claim("trades-trumps", card)]
    if not is_wanted(table):
        return [_not_wanting(table, card), *(void or [_which_lead(table, card)])]
    how = table.first_true(card, "sure-lead", "master-lead")
    if not how and table.is_trump(card):
        how = [table.claim("tries-trump", card)]
    if not how and (table.rank(card) < HIGH_LEAD or table.known_beaters(card)):
        return [table.claim("no-try", card), *void]
    how = how or [table.claim("tries-high", card)]
    return [_wanting(table, card), *how, *void]


def _which_lead(table: GermanReading, card: AnyCard) -> Claim:
    cheapest = table.cards[0]
    is_lowest = table.is_side(card) and card is table.fellows(card)[0]
    if is_lowest and len(table.fellows(card)) < len(table.fellows(cheapest)):
        return table.claim("from-shorter", card)
    return table.plainly(card)[0]


# The last 13 tricks, when both hands are known.


def _lengths(table: GermanReading, card: AnyCard) -> tuple[int, int]:
    """Mine and theirs, in this card's suit."""
    return len(table.fellows(card)), len(table.theirs(table.suit_of(card)))


def _top_run(table: GermanReading, card: AnyCard) -> list[AnyCard]:
    """This card and its equals, if it is the highest that I have in its suit."""
    is_top = card is table.fellows(card)[-1]
    return next(run for run in table.runs if card in run) if is_top else []


@tip("take-winners", "Take your winners")
def take_winners(table: GermanReading, card: AnyCard) -> list[Claim]:
    if not table.is_sure(card):
        return []
    if is_solid(table, card):
        return [table.claim("cashes", card)]
    if _lengths(table, card)[1]:
        return table.first_true(card, "sure-lead")
    return [table.claim("runs-trumps" if table.is_trump(card) else "runs", card)]


def is_solid(table: GermanReading, card: AnyCard) -> bool:
    """Whether every round that both can follow to is mine, so that nothing is given up."""
    return table.is_side(card) and 0 < min(_lengths(table, card)) <= len(_top_run(table, card))


@tip("force", "Force out their trumps")
def force(table: GermanReading, card: AnyCard) -> list[Claim]:
    is_void = table.is_side(card) and not _lengths(table, card)[1]
    if is_void and table.theirs(table.view.trump) and card is table.fellows(card)[0]:
        return [table.claim("forces", card)]
    return []


@tip("long-suit", "Work on your long suit")
def long_suit(table: GermanReading, card: AnyCard) -> list[Claim]:
    mine, theirs = _lengths(table, card)
    if not (table.is_side(card) and 0 < theirs < mine and _top_run(table, card)):
        return []
    aim = "long-to-force" if table.theirs(table.view.trump) else "long-to-win"
    return [*_from_the_top(table, card), table.claim(aim, card)]


@tip("drive-out", "Drive out their high cards")
def drive_out(table: GermanReading, card: AnyCard) -> list[Claim]:
    if table.is_side(card) and len(_top_run(table, card)) > len(table.known_beaters(card)) > 0:
        return [*_from_the_top(table, card), table.claim("sequence", card)]
    return []


@tip("draw-trumps", "Draw trumps when you have more")
def draw_trumps(table: GermanReading, card: AnyCard) -> list[Claim]:
    mine, theirs = _lengths(table, card)
    if table.is_trump(card) and 0 < theirs < mine and _top_run(table, card):
        return [*_from_the_top(table, card), table.claim("draws", card)]
    return []


def _from_the_top(table: GermanReading, card: AnyCard) -> list[Claim]:
    return table.first_true(card, "sure-lead") or [table.claim("drives-out", card)]


@tip("win-cheaply", "Win as cheaply as you can")
def win_cheaply(table: GermanReading, card: AnyCard) -> list[Claim]:
    if card not in table.winners[:1]:
        return []
    return table.first_true(card, "ruff-only", "ruff-lowest", "wins-cheaply")


@tip("throw-in", "Give up the lead when it is a burden")
def throw_in(ending: Ending, card: AnyCard) -> list[Claim]:
    return [ending.table.claim("throws-in", card)] if ending.throws_in(card) else []


_FOR_CARDS = (win_good_cards, lose_small_cards, pay_no_more)
_LEADING = (
    take_winners.when(is_solid),
    force.when(lambda table, _: len(table.trumps) <= len(table.theirs(table.view.trump))),
    long_suit,
    drive_out,
    draw_trumps,
    force,
    take_winners,
)
TIPS = by_id(*_FOR_CARDS, spend_least, *_LEADING, win_cheaply, throw_in)


def tips_at(table: GermanReading) -> tuple[Tip[GermanReading], ...]:
    if table.view.counting:
        return (win_cheaply, spend_least) if table.best else _LEADING
    return (*_FOR_CARDS, spend_least) if table.best else _FOR_CARDS
