"""The sure things of docs/programmers/computer-players.md, judged from cards and rules alone.

Each takes a `Play`, and says whether its card misses that thing.
"""

import random
from collections import Counter
from contextlib import suppress

from tests.bots.claims.leads import side_cards
from tests.bots.claims.play import Play
from whist import SEATS, Deal, Hand, WhistError
from whist.games.classic.players.solver import card_values

ENDING = 4
LAYOUTS = 60


def is_big(p, card):
    """An honour or its equal, or one of the two best cards left."""
    return max(each.rank for each in p.equals(card)) >= 11 or len(p.above(card)) <= 1


def between(p, low, high):
    return [card for card in p.out(high.suit) if low.rank < card.rank < high.rank]


def holds_up(p):
    is_stopper = len(p.winners) == 1 and p.is_master(p.winners[0])
    return not p.trump and is_stopper and p.best.rank >= 11


def unblocks(p):
    is_higher_of_two = p.follows and len(p.holding) == 2 and p.is_highest
    return not p.trump and p.place == 3 and p.partner_ahead and is_higher_of_two


def third_hand_high(p):
    if p.place != 3 or not p.follows or not p.winners or not is_big(p, p.holding[0]):
        return False
    on_top = p.card if p.beats else p.best
    let_in = [card for card in between(p, on_top, p.holding[0]) if p.may_hold(p.left, card)]
    return on_top.rank < 10 and len(let_in) >= 2


def third_hand_wins(p):
    if p.place != 3 or not p.they_are_ahead or not p.winners or p.beats or holds_up(p):
        return False
    is_clear = is_big(p, p.winners[0]) if p.follows else not p.was_ruffed
    return is_clear and not p.is_ready_to_ruff(p.left, p.led)


def fourth_hand_wins(p):
    return p.place == 4 and p.they_are_ahead and p.winners and not p.beats and not holds_up(p)


def fourth_hand_cheaply(p):
    return p.place == 4 and p.they_are_ahead and p.beats and not p.is_as_good_as(p.winners[-1])


def second_hand_low(p):
    if p.place != 2 or not p.follows or not p.is_highest or p.best.rank >= 10:
        return False
    is_lone_honour = p.card.rank >= 11 and len(p.equals(p.card)) == 1
    is_early = len(p.view.hand) > ENDING
    return is_lone_honour and is_early and any(p.may_hold(p.left, card) for card in p.above(p.card))


def partners_winner(p):
    if not p.partner_ahead or not p.beats or p.takes_the_rest:
        return False
    is_safe = p.is_master(p.best) and not p.is_ready_to_ruff(p.left, p.led)
    if p.place == 3 and not (p.trump and is_safe):
        return False
    return (p.ruffs and p.side_suits) or between(p, p.holding[-1], p.card)


def no_under_ruff(p):
    return p.ruffs and not p.beats and p.side_suits


def no_honour_wasted(p):
    if p.leads or p.beats or unblocks(p):
        return False
    return is_big(p, p.card) and not p.is_as_good_as(p.holding[-1])


def no_ace_thrown(p):
    return p.discards and p.card.rank == 14 and not all(map(p.is_master, side_cards(p)))


def the_rest(p):
    """When following, only what the cards that are out prove, and not who has shown out."""
    if p.partner_ahead or not p.has_the_rest or p.takes_the_rest:
        return False
    sure = filter(p.would_take_the_rest, p.view.legal_cards)
    beaten = (any(map(p.trick.add(card).would_win, p.view.unseen)) for card in sure)
    return p.place in (1, 4) or not all(beaten)


def partners_trumps(p):
    only_partner = p.out(p.trump) and all(p.trump in p.view.voids(seat) for seat in p.opponents)
    return p.leads_trump and p.side_suits and only_partner and len(p.view.hand) > 3


SURE_THINGS = (
    third_hand_high,
    third_hand_wins,
    fourth_hand_wins,
    fourth_hand_cheaply,
    second_hand_low,
    partners_winner,
    no_under_ruff,
    no_honour_wasted,
    no_ace_thrown,
    the_rest,
    partners_trumps,
)


def missed(p):
    return [] if p.is_forced else [thing.__name__ for thing in SURE_THINGS if thing(p)]


def missed_by_card(hand, view):
    return {card: missed(Play(hand, card, view)) for card in view.legal_cards}


def layouts(hand, count):
    """Other deals that fit all that the seat on turn has seen."""
    rng, deal, found = random.Random(1), hand.deal, 0
    others = [seat for seat in SEATS if seat is not hand.turn]
    hidden = [card for seat in others for card in hand.held(seat)]
    while found < count:
        rng.shuffle(hidden)
        pile, hands = iter(hidden), {seat: list(deal[seat]) for seat in SEATS}
        for seat in others:
            hands[seat] = [next(pile) if card in hand.held(seat) else card for card in deal[seat]]
        with suppress(WhistError):
            other = Hand.start(
                Deal.from_hands(hands, deal.dealer, deal.trump, deal.turned), hand.plays
            )
            found += 1
            yield other


def pays_in_the_ending(hand, card, plain_cards):
    """Whether, with all cards seen, the card beats a plain one more often than it loses to it."""
    if len(hand.held(hand.turn)) > ENDING:
        return False
    tricks = Counter()
    for layout in layouts(hand, LAYOUTS):
        tricks.update(card_values(layout))
    return any(tricks[card] > tricks[plain] for plain in plain_cards)


class Audit:
    """Counts, for each sure thing, the chances to miss it, the misses, and those that pay."""

    def __init__(self):
        self.chances, self.paid, self.misses = Counter(), Counter(), []

    def add(self, hand, view, choose, *, searches):
        by_card = missed_by_card(hand, view)
        self.chances.update({thing for things in by_card.values() for thing in things})
        if not any(by_card.values()) or not by_card[card := choose(view)]:
            return
        plain_cards = [each for each, things in by_card.items() if not things]
        if searches and pays_in_the_ending(hand, card, plain_cards):
            self.paid.update(by_card[card])
        else:
            self.misses += [(thing, Play(hand, card, view)) for thing in by_card[card]]
