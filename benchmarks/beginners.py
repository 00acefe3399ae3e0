"""A beginner's errors in each game, picked by their look alone.

Each takes a view, and gives the error if it can be made there. None asks the coach or a computer
player, so a few are no errors where they stand.
"""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any

from tests.games.german.brute_force import by_brute_force
from whist import Rank, Suit
from whist.games import AnyCard, Joker, Move, Ranking, View, side_of
from whist.games.bid.bids import BIDS, PASS

Planter = Callable[[Any], Move | None]


def playable(view: View) -> list[AnyCard]:
    """The legal cards, the cheapest first."""
    return sorted((it for it in view.hand if it in view.moves), key=view.ranking.worth)


def winners(view: View) -> list[AnyCard]:
    return [card for card in playable(view) if view.trick.would_win(card)]


def losers(view: View) -> list[AnyCard]:
    return [card for card in playable(view) if not view.trick.would_win(card)]


def is_trump(view: View, card: AnyCard) -> bool:
    return view.trump is not None and view.ranking.suit_of(card) is view.trump


def follows(view: View) -> bool:
    led = view.trick.suit_led
    return led is not None and any(view.ranking.suit_of(it) is led for it in playable(view))


def above(view: View, card: AnyCard) -> list[AnyCard]:
    """The better cards of its suit that others may hold."""
    suit = view.ranking.best_first(view.ranking.suit_of(card), view.outstanding)
    return [other for other in suit if view.ranking.beats(other, card)]


def is_last(view: View) -> bool:
    done = {view.seat, *(step["seat"] for step in view.trick_steps)}
    waiting = (seat for seat, left in view.cards_left.items() if left and seat not in done)
    return bool(view.trick.plays) and not any(waiting)


def is_ours(view: View) -> bool:
    return view.trick.best is not None and side_of(view.trick.best[0]) == side_of(view.seat)


def length(view: View, suit: Suit) -> int:
    """Counting any jokers."""
    return len(Ranking(suit).best_first(suit, view.hand))


# In several games.


def wasted_honour(view: View) -> Move | None:
    """A king or queen under a better card, with a small one in hand. Downtown, a 2 or a 3."""
    cards, power = losers(view) if follows(view) else [], view.ranking.power
    if not cards or power(cards[0]) >= Rank.TEN:
        return None
    honours = (it for it in cards[::-1] if power(it) in (Rank.KING, Rank.QUEEN))
    return next((it for it in honours if above(view, it) != above(view, cards[0])), None)


def trumping_partner(view: View) -> Move | None:
    """A ruff of a trick that partner has won, or leads to with the best card of the suit."""
    if not view.trick.best or not is_ours(view) or follows(view) or not winners(view):
        return None
    seats = view.rules.seats
    left = seats[(seats.index(view.seat) + 1) % len(seats)]
    is_safe = not above(view, view.trick.best[1]) and view.trick.suit_led not in view.voids(left)
    has_a_discard = view.trick.suit_led and not is_trump(view, playable(view)[0])
    return winners(view)[0] if has_a_discard and (is_safe or is_last(view)) else None


def has_a_winner_to_lose(view: View) -> bool:
    """The best trump takes its trick whenever it is played, so to hold it back is no error."""
    return any(not is_trump(view, card) or above(view, card) for card in winners(view))


def not_winning_last(view: View) -> Move | None:
    can_choose = has_a_winner_to_lose(view) and losers(view)
    return losers(view)[0] if can_choose and is_last(view) and not is_ours(view) else None


def naming_a_short_suit(view: View) -> Move | None:
    """The shortest, where another has at least two cards more."""
    short, *_, long = sorted(Suit, key=lambda suit: length(view, suit))
    return f"trump:{short}" if length(view, long) > length(view, short) + 1 else None


# Classic Whist.


def second_hand_high(view: View) -> Move | None:
    """A king or queen that may be beaten, and has no equal, on a small card."""
    cards, power = playable(view), view.ranking.power
    if len(view.trick.cards) != 1 or not follows(view) or power(view.trick.cards[0]) >= Rank.TEN:
        return None
    top = cards[-1]
    is_bare = cards[1:] and above(view, top) not in ([], above(view, cards[-2]))
    return top if is_bare and power(top) in (Rank.KING, Rank.QUEEN) else None


# German Whist.


def is_small_prize(view: Any) -> bool:
    return bool(view.face_up) and view.face_up.suit is not view.trump and view.face_up.rank <= 6


def leading_high_for_nothing(view: Any) -> Move | None:
    """An ace or a king, for a small card outside trumps."""
    high = [card for card in view.hand if card.rank >= Rank.KING]
    return high[0] if high and is_small_prize(view) and not view.trick.plays else None


def winning_a_small_card(view: Any) -> Move | None:
    """With a court card or a ruff, where the trick could be lost."""
    if not (is_small_prize(view) and losers(view) and winners(view)):
        return None
    card: Any = winners(view)[0]
    return card if card.rank >= Rank.JACK or not follows(view) else None


def letting_a_trump_go(view: Any) -> Move | None:
    """Losing the trick for a trump, where a side card below the ace would win it."""
    is_for_a_trump = view.face_up and view.face_up.suit is view.trump is not view.trick.suit_led
    is_cheap = follows(view) and any(view.ranking.power(it) < Rank.ACE for it in winners(view))
    return losers(view)[0] if is_for_a_trump and is_cheap and losers(view) else None


def not_trying_for_a_top_trump(view: Any) -> Move | None:
    """Leading the lowest card for the ace, king or queen of trumps, with a side ace in hand."""
    prize = view.face_up
    if view.trick.plays or not prize or prize.suit is not view.trump or prize.rank < Rank.QUEEN:
        return None
    has_an_ace = any(it.rank is Rank.ACE and it.suit is not view.trump for it in view.hand)
    return playable(view)[0] if has_an_ace else None


def losing_a_trick_at_the_end(view: Any) -> Move | None:
    """A lead in the last five tricks that brute force shows to lose one."""
    if not view.counting or view.trick.plays or len(view.hand) > 5:
        return None
    mine, theirs = frozenset(view.hand), frozenset(view.known)

    def after(led: Any, reply: Any) -> int:
        left = mine - {led}, theirs - {reply}
        if view.ranking.beats(reply, led):
            return len(mine) - 1 - by_brute_force(left[1], left[0], view.trump)
        return 1 + by_brute_force(*left, view.trump)

    def takes(led: Any) -> int:
        return min(after(led, it) for it in [c for c in theirs if c.suit is led.suit] or theirs)

    worst = min(view.hand, key=takes)
    return worst if takes(worst) < by_brute_force(mine, theirs, view.trump) else None


# Knock-out Whist.


def dog_playing_a_loser(view: View) -> Move | None:
    return losers(view)[0] if "knock" in view.moves and losers(view) else None


def dog_knocking_on_a_winner(view: View) -> Move | None:
    """As the last to play."""
    return "knock" if is_last(view) and has_a_winner_to_lose(view) else None


def not_ruffing_for_a_first_trick(view: View) -> Move | None:
    """With no trick yet, and no trump above the 10."""
    if view.tricks_won[view.seat] or follows(view) or not (winners(view) and losers(view)):
        return None
    return losers(view)[0] if view.ranking.power(winners(view)[-1]) <= Rank.TEN else None


# Contract Whist.


def need(view: Any) -> int:
    return int(view.needs(view.seat))


def bid_too_high(view: Any) -> Move | None:
    """One more than all its trumps, aces and kings."""
    big = [card for card in view.hand if card.suit is view.trump or card.rank >= Rank.KING]
    return f"bid:{len(big) + 1}" if view.cards > 2 else None


def none_on_good_trumps(view: Any) -> Move | None:
    """No tricks, with two trumps of which one is an honour."""
    trumps = [card for card in view.hand if card.suit is view.trump]
    return "bid:0" if len(trumps) > 1 and max(trumps).rank >= Rank.JACK else None


def one_trick_too_many(view: View) -> Move | None:
    """With the bid made, a card that takes the lead where another would duck."""
    return winners(view)[-1] if winners(view) and losers(view) and not need(view) else None


def ducking_too_low(view: View) -> Move | None:
    """With the bid made, a small card where a court card would lose too."""
    ranks = [view.ranking.power(it) for it in losers(view) if follows(view)]
    is_wide = ranks and ranks[0] <= Rank.SIX and ranks[-1] >= Rank.JACK
    return losers(view)[0] if is_wide and not need(view) else None


def letting_a_needed_trick_go(view: View) -> Move | None:
    """Last to play with a side card that wins, and needing more tricks than it has trumps."""
    if not (card := not_winning_last(view)) or is_trump(view, winners(view)[0]):
        return None
    trumps = sum(is_trump(view, it) for it in view.hand)
    return card if trumps < need(view) <= len(view.hand) else None


# Bid Whist.


def open_bids(view: Any, way: str | None) -> list[Move]:
    return [it for it in view.moves if it in BIDS and BIDS[it].direction == way]


def good_cards(cards: Sequence[AnyCard], downtown: bool) -> int:
    """Of the three best of each suit."""
    return sum(Rank.QUEEN <= Ranking(None, downtown).power(it) <= Rank.ACE for it in cards)


def six_on_a_flat_hand(view: Any) -> Move | None:
    """With no joker, at most one ace, and no suit of five."""
    tops = sum(view.ranking.power(card) >= Rank.ACE for card in view.hand)
    has_joker = any(card in view.hand for card in Joker)
    is_flat = max(length(view, suit) for suit in Suit) < 5
    return "bid:6-uptown" if is_flat and tops < 2 and not has_joker else None


def passing_a_strong_hand(view: Any) -> Move | None:
    """With seven trumps and two of the best three, where four would take it from the opponents."""
    if PASS not in view.moves or (view.high_bid and view.high_bid[0] == view.partner):
        return None
    for way in ("uptown", "downtown"):
        for ranking in (Ranking(suit, way == "downtown") for suit in Suit):
            held, best = (ranking.best_first(ranking.trump, it) for it in (view.hand, view.pack))
            if len(held) >= 7 and held[1] in best[:3] and f"bid:4-{way}" in view.moves:
                return PASS
    return None


def dealer_bidding_too_much(view: Any) -> Move | None:
    """One more than it takes to win the bid."""
    is_low = good_cards(view.hand, True) > good_cards(view.hand, False)
    bids = open_bids(view, "downtown" if is_low else "uptown")
    return bids[1] if view.seat == view.dealer and bids[1:] else None


def going_the_wrong_way(view: View) -> Move | None:
    """At no trump, with at least two more good cards the other way."""
    lean = good_cards(view.hand, False) - good_cards(view.hand, True)
    return f"direction:{'downtown' if lean > 0 else 'uptown'}" if abs(lean) > 1 else None


def discarding_a_trump(view: View) -> Move | None:
    trumps = view.ranking.best_first(view.trump, view.hand) if view.trump else []
    return f"discard:{trumps[-1]}" if trumps else None


def discarding_an_ace(view: View) -> Move | None:
    aces = (it for it in view.hand if view.ranking.power(it) == Rank.ACE and not is_trump(view, it))
    return next((f"discard:{ace}" for ace in aces), None)


def while_the_stock_lasts(plant: Planter) -> Planter:
    return wraps(plant)(lambda view: None if view.counting else plant(view))


ERRORS: dict[str, Sequence[Planter]] = {
    "whist": (wasted_honour, second_hand_high, trumping_partner, not_winning_last),
    "german": (
        *(leading_high_for_nothing, winning_a_small_card, letting_a_trump_go),
        *(not_trying_for_a_top_trump, while_the_stock_lasts(wasted_honour)),
        losing_a_trick_at_the_end,
    ),
    "knockout": (
        *(naming_a_short_suit, dog_playing_a_loser, dog_knocking_on_a_winner),
        *(wasted_honour, not_winning_last, not_ruffing_for_a_first_trick),
    ),
    "contract": (
        *(bid_too_high, none_on_good_trumps),
        *(one_trick_too_many, ducking_too_low, letting_a_needed_trick_go),
    ),
    "bid": (
        *(six_on_a_flat_hand, passing_a_strong_hand, dealer_bidding_too_much),
        *(naming_a_short_suit, going_the_wrong_way, discarding_a_trump, discarding_an_ace),
        *(wasted_honour, trumping_partner, not_winning_last),
    ),
}
