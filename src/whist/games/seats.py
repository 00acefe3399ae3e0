"""Seats and sides. Partners sit `N E S W`; players who are each alone sit "1", "2" and so on."""

from functools import cache

from whist import rules

Seat = str
Side = str
"""Whoever shares a score: a partnership, or the seat of someone who plays alone."""

COMPASS: tuple[Seat, ...] = tuple(seat.value for seat in rules.SEATS)
_PARTNERSHIPS = {seat.value: seat.side.value for seat in rules.SEATS}


@cache
def numbered(players: int) -> tuple[Seat, ...]:
    return tuple(str(place + 1) for place in range(players))


def side_of(seat: Seat) -> Side:
    return _PARTNERSHIPS.get(seat, seat)


def seat_label(seat: Seat) -> str:
    """As in "West led", or "Player 3 led"."""
    return rules.Seat(seat).label if seat in COMPASS else f"Player {seat}"


@cache
def clockwise_after(seat: Seat, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """Everyone, from this seat's left round to the seat itself."""
    after = seats.index(seat) + 1
    return seats[after:] + seats[:after]


MOST_PLAYERS = 7
LEFT_OF = {
    players: {
        seat: clockwise_after(seat, seats)[0]
        for seats in (numbered(players), COMPASS)
        for seat in seats
    }
    for players in range(2, MOST_PLAYERS + 1)
}
"""By the number of players, each seat's left-hand neighbour."""
