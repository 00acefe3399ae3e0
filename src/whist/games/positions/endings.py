"""Making up the earlier tricks of a hand of which only the last few cards are given.

Most of them are rounds in which everyone follows suit. What those leave over of each suit must have
gone in tricks to which somebody showed out, and a search looks backward for the fewest such.
"""

from collections import deque
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import chain, product
from random import Random
from typing import NamedTuple

from whist.games.cards import AnyCard
from whist.games.positions.position import ImpossiblePosition, Position
from whist.games.seats import Seat, Side, clockwise_after, side_of
from whist.games.tricks import Ranking
from whist.rules import Suit

Played = list[tuple[Seat, AnyCard]]
"""A trick, from its leader on."""

_SUITS = tuple(Suit)
_MOST_SHOWN_OUT = 5
"""Tricks. More are never needed to mend the count of the suits, and the search must be quick."""


class _Plan(NamedTuple):
    """A trick before its ranks are chosen."""

    led: Suit
    suits: tuple[Suit, ...]
    """By seat."""
    winner: Seat


class _Earlier(NamedTuple):
    """How things stood before some planned tricks."""

    gone: tuple[int, ...]
    """By suit: the cards that were played earlier still, or laid aside."""
    held: tuple[frozenset[Suit | None], ...]
    leaders: tuple[Seat, ...]
    """Who can have led the first of the planned tricks."""
    to_win: tuple[Side, ...]
    """A side for each trick that is still to be planned."""
    plans: tuple[_Plan, ...]


def tricks_taken(ending: Position, tricks: int, leader: Seat) -> list[Side]:
    """A side for each of so many tricks, by the term "tricks", which is the first side's share."""
    first, second = ending.rules.sides
    said = ending.terms.get("tricks", str((tricks + (side_of(leader) == first)) // 2))
    if said not in [*map(str, range(tricks + 1))]:
        raise ImpossiblePosition(f"A side can have taken from 0 to {tricks} so far.")
    return [first] * int(said) + [second] * (tricks - int(said))


def earlier_tricks(
    ending: Position,
    leader: Seat,
    ranking: Ranking,
    winners: Sequence[Side],
    rng: Random,
    first_leader: Seat | None = None,
) -> tuple[list[Played], list[AnyCard]]:
    """A trick for each of the `winners`, in some order, and the cards that are then left over."""
    seats, held = ending.rules.seats, [*chain(*ending.hands.values())]
    gone = [card for card in ending.rules.pack if card not in held]
    rng.shuffle(gone)
    piles = {suit: [it for it in gone if ranking.suit_of(it) is suit] for suit in (*Suit, None)}
    now = _Earlier(
        tuple(len(piles[suit]) for suit in Suit),
        tuple(frozenset(map(ranking.suit_of, ending.hands[seat])) for seat in seats),
        (leader,),
        tuple(sorted(winners)),
        (),
    )
    plans = _all_following(_shown_out(now, seats, ranking.trump), seats, ranking.trump, rng)
    tricks = []
    for plan in plans:
        followers = [it for it, suit in zip(seats, plan.suits, strict=True) if suit is plan.led]
        leads = first_leader if first_leader in followers else rng.choice(followers)
        tricks.append(_with_ranks(plan, leads, seats, ranking, piles))
        first_leader = plan.winner
    return tricks, [*chain(*piles.values())]


def _shown_out(now: _Earlier, seats: tuple[Seat, ...], trump: Suit | None) -> _Earlier:
    """Back to where the rest can all be rounds of one suit. If it may be, no trump is left over."""
    queue, seen, second_best = deque([now]), set(), None
    while queue:
        earlier = queue.popleft()
        if _are_rounds_enough(earlier, len(seats)):
            if trump is None or earlier.gone[_SUITS.index(trump)] % len(seats) == 0:
                return earlier
            second_best = second_best or earlier
        if earlier.to_win and len(earlier.plans) < _MOST_SHOWN_OUT - 3 * bool(second_best):
            for before in _one_trick_back(earlier, seats, trump):
                if before[:-1] not in seen:
                    seen.add(before[:-1])
                    queue.append(before)
    if second_best:
        return second_best
    raise ImpossiblePosition(_why_not(now, seats))


def _are_rounds_enough(earlier: _Earlier, players: int) -> bool:
    rounds = sum(count // players for count in earlier.gone)
    may_lead = any(side_of(seat) in earlier.to_win for seat in earlier.leaders)
    return rounds >= len(earlier.to_win) and (may_lead or not earlier.to_win)


def _one_trick_back(
    later: _Earlier, seats: tuple[Seat, ...], trump: Suit | None
) -> Iterator[_Earlier]:
    for led in Suit:
        for suits in product(*([led] if led in held else _SUITS for held in later.held)):
            gone = tuple(
                count - suits.count(it) for it, count in zip(Suit, later.gone, strict=True)
            )
            followers = tuple(seat for seat, it in zip(seats, suits, strict=True) if it is led)
            if min(gone) < 0 or len(followers) in (0, len(seats)):
                continue
            held = tuple(it | {suit} for it, suit in zip(later.held, suits, strict=True))
            best = trump if trump in suits else led
            for winner in later.leaders:
                if suits[seats.index(winner)] is best and side_of(winner) in later.to_win:
                    plans = (_Plan(led, suits, winner), *later.plans)
                    yield _Earlier(gone, held, followers, _without(later.to_win, winner), plans)


def _without(sides: Sequence[Side], winner: Seat) -> tuple[Side, ...]:
    place = sides.index(side_of(winner))
    return (*sides[:place], *sides[place + 1 :])


def _all_following(
    earlier: _Earlier, seats: tuple[Seat, ...], trump: Suit | None, rng: Random
) -> list[_Plan]:
    """Every trick's plan, from the first. Trumps are drawn first."""
    if not earlier.to_win:
        return list(earlier.plans)
    rounds = [it for it, n in zip(Suit, earlier.gone, strict=True) for _ in range(n // len(seats))]
    rng.shuffle(rounds)
    rounds.sort(key=lambda suit: suit is not trump)
    last = next(seat for seat in earlier.leaders if side_of(seat) in earlier.to_win)
    winners = [rng.choice(side) for side in _without(earlier.to_win, last)]
    rng.shuffle(winners)
    won = zip(rounds, [*winners, last], strict=False)
    return [*(_Plan(suit, (suit,) * len(seats), winner) for suit, winner in won), *earlier.plans]


def _with_ranks(
    plan: _Plan,
    leader: Seat,
    seats: tuple[Seat, ...],
    ranking: Ranking,
    piles: Mapping[Suit | None, list[AnyCard]],
) -> Played:
    cards = {seat: piles[suit].pop() for seat, suit in zip(seats, plan.suits, strict=True)}
    alike = [
        it for it in seats if ranking.suit_of(cards[it]) is ranking.suit_of(cards[plan.winner])
    ]
    best = max(alike, key=lambda seat: ranking.power(cards[seat]))
    cards[best], cards[plan.winner] = cards[plan.winner], cards[best]
    return [(seat, cards[seat]) for seat in (leader, *clockwise_after(leader, seats)[:-1])]


def _why_not(now: _Earlier, seats: Collection[Seat]) -> str:
    if side_of(now.leaders[0]) not in now.to_win:
        return "Whoever is on lead won the last trick, so that side must have taken one."
    odd = [(it, n) for it, n in zip(Suit, now.gone, strict=True) if n % len(seats)]
    counts = ", ".join(f"{n} {suit.singular if n == 1 else suit.label}" for suit, n in odd)
    return (
        f"No play leads to this ending. With {counts} gone, not every trick was of one suit, "
        "but these hands and this lead leave nobody who could have shown out. "
        "Try moving a low card to another suit."
    )


def as_dealt(ending: Position, tricks: Sequence[Played]) -> tuple[tuple[AnyCard, ...], ...]:
    """By seat: the cards that it played to those tricks, and those that it still holds."""
    return tuple(
        (*(dict(trick)[seat] for trick in tricks), *ending.hands[seat])
        for seat in ending.rules.seats
    )


def cards_of(tricks: Sequence[Played]) -> list[AnyCard]:
    return [card for trick in tricks for _, card in trick]
