"""Whether a card fits a tip, as the tip's name and advice word it in the guide."""

from tests.bots.claims import follows, leads
from whist.rules import Suit


def is_opening_card(p):
    """Fourth highest, lowest of three, or the top if it is the best or heads a sequence."""
    return p.is_usual_lead and (len(p.holding) > 2 or p.leaders(p.suit))


def stays(p):
    in_order = p.is_trump or p.is_master(p.card) or not p.is_master(p.holding[0])
    has_point = not p.is_trump or p.they_may_have_trumps
    return p.opened(p.me, p.suit) and not p.they_can_ruff(p.suit) and in_order and has_point


def leads_from_two(p):
    guards_a_king = p.holding[0].rank == 13
    in_order = p.leaders(p.suit) or p.is_highest != guards_a_king or p.heads_sequence
    return leads.is_short(p, 2) and len(p.trumps) >= 2 and in_order


def costs_least(p):
    safer = [suit for suit in p.side_suits if not p.they_can_ruff(suit)]
    return p.is_usual_lead and not (p.they_can_ruff(p.suit) and safer)


def leaves_partners_winner(p):
    if not p.partner_ahead or p.beats or p.ruffs:
        return False
    is_good_enough = p.partner_has_won or p.is_high(p.best) or p.was_ruffed
    return p.is_lowest and (is_good_enough or not p.winners or follows.none_beats_more(p))


def wastes_no_trump(p):
    if p.ruffs:
        return not p.side_suits and p.is_lowest and (p.partner_ahead or not p.winners)
    return follows.saves_trumps(p) and follows.cannot_over_ruff(p)


def promise(p, suit):
    """Whether a suit is likely to bring a trick."""
    return p.is_master(p.mine(suit)[0]) or bool(p.guarded(suit))


def is_from_weakest(p):
    hopeless = [suit for suit in p.side_suits if len(p.mine(suit)) <= 3 and not promise(p, suit)]
    return follows.loses_least(p) and not (promise(p, p.suit) and hopeless)


def cannot_usefully_ruff(p):
    return not p.winners or p.partner_ahead or p.place == 2


def calls(p):
    strong = p.began_with(p.trump) >= 4
    return follows.finishes_call(p) or (follows.begins_call(p) and strong)


ON_LEAD = {
    "take-the-rest": lambda p: p.takes_the_rest,
    "longest-suit": lambda p: (
        len(p.holding) >= max([3, *leads.rivals(p, with_trumps=False)]) and p.is_usual_lead
    ),
    "top-of-sequence": lambda p: p.heads_sequence,
    "trumps-from-five": lambda p: (
        leads.draws_trumps(p) and p.began_with(p.trump) >= 5 and p.is_usual_lead
    ),
    "trumps-from-four": lambda p: (
        leads.draws_trumps(p)
        and p.began_with(p.trump) >= 4
        and any(leads.is_good(p, suit) for suit in Suit)
    ),
    "return-partners-suit": lambda p: p.opened(p.partner, p.suit) and p.is_usual_return,
    "return-trumps": lambda p: (
        leads.draws_trumps(p) and p.partner_led_trumps_first and p.is_usual_return
    ),
    "stay-with-your-suit": stays,
    "drive-out-the-master": leads.drives_out_the_last,
    "cash-a-winner": lambda p: p.is_master(p.card) and leads.is_safe_for_now(p),
    "give-partner-a-ruff": lambda p: (
        p.is_ready_to_ruff(p.partner, p.suit) and not p.is_master(p.card)
    ),
    "force-the-strong-hand": lambda p: any(
        leads.forces(p, seat) and p.has_shown_strong_trumps(seat) for seat in p.opponents
    ),
    "through-strength": leads.is_through_strength,
    "up-to-weakness": leads.is_up_to_weakness,
    "lead-a-singleton": lambda p: leads.is_short(p, 1),
    "lead-a-doubleton": leads_from_two,
    "wait-with-a-tenace": lambda p: any(leads.waits_in(p, suit) for suit in Suit),
    "two-for-one": leads.two_for_one,
    "no-ruff-and-discard": lambda p: (
        not leads.gives_ruff_and_discard(p, p.suit)
        and any(leads.gives_ruff_and_discard(p, suit) for suit in p.side_suits)
    ),
    "stop-drawing-trumps": leads.stops_drawing,
    "lead-what-is-left": costs_least,
    "count-the-trumps": lambda p: (
        leads.draws_trumps(p) and p.is_master(p.card) and len(p.out(p.trump)) <= 5
    ),
    "answer-the-peter": lambda p: p.is_trump and p.has_called(p.partner),
}

LATER = {
    "take-the-rest": lambda p: p.takes_the_rest,
    "second-hand-low": lambda p: p.place == 2 and follows.plays_low(p),
    "cover-an-honour": lambda p: p.place == 2 and follows.covers(p),
    "split-equals": lambda p: (
        p.place == 2
        and p.follows
        and p.beats
        and p.is_high(p.card)
        and p.card in p.equals(p.card)[1:]
    ),
    "third-hand-high": lambda p: (
        follows.is_third_high(p) and p.card is p.equals(p.card)[-1] and not p.partner_has_won
    ),
    "finesse": lambda p: p.place == 3 and follows.finesses(p) and p.is_high(p.card),
    "lowest-of-equals": lambda p: (
        p.follows and len(p.equals(p.card)) > 1 and p.card is p.equals(p.card)[-1]
    ),
    "win-cheaply": lambda p: p.place == 4 and p.they_are_ahead and p.is_cheapest_winner,
    "leave-partners-winner": leaves_partners_winner,
    "follow-suit": lambda p: (
        p.follows and (p.is_forced or (p.is_lowest and (not p.winners or p.partner_ahead)))
    ),
    "turned-card": follows.only_the_turned_card_is_higher,
    "who-has-shown-out": lambda p: follows.left_is_out(p) and p.is_cheapest_winner,
    "know-the-masters": follows.takes_with_master,
    "blue-peter": calls,
    "ruff-low": lambda p: p.ruffs and p.is_cheapest_winner and not p.partner_has_won,
    "over-ruff": follows.over_ruffs,
    "ruff-high": follows.ruffs_high,
    "waste-no-trump": wastes_no_trump,
    "keep-strong-trumps": lambda p: (
        p.partner_may_win
        and follows.saves_trumps(p)
        and follows.has_strong_trumps(p)
        and not p.is_master(p.best)
    ),
    "discard-weakest": lambda p: is_from_weakest(p) and cannot_usefully_ruff(p),
    "keep-guards": lambda p: (
        p.discards
        and not p.costs(p.card)
        and any(follows.is_needed(p, suit) for suit in p.side_suits)
    ),
}


def fits(p, tip):
    test = (ON_LEAD if p.leads else LATER).get(tip)
    return bool(test and test(p))
