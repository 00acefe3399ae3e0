"""A deal drawn as a card book prints it."""

import sys
from collections.abc import Mapping, Sequence

from whist.games import AnyCard, Joker
from whist.games.seats import seat_label
from whist.rules import Deal, Seat, Suit

_COLUMN = 18


def diagram(deal: Deal) -> str:
    north, east, south, west = (_block(deal, seat) for seat in Seat)
    lines = [
        _heading(deal),
        "",
        *(" " * _COLUMN + line for line in north),
        *(left.ljust(2 * _COLUMN) + right for left, right in zip(west, east, strict=True)),
        *(" " * _COLUMN + line for line in south),
    ]
    return "\n".join(lines)


def listing(hands: Mapping[str, Sequence[AnyCard]], rest: Sequence[AnyCard]) -> str:
    """For any number of seats."""
    rows = {seat_label(seat): cards for seat, cards in hands.items()} | {"From the top": rest}
    return "\n".join(
        f"{label:<14}{' '.join(map(_short, cards)) or '-'}" for label, cards in rows.items()
    )


def _short(card: AnyCard) -> str:
    if isinstance(card, Joker):
        return card.value
    return _sign(card.suit) + card.rank.letter.replace("T", "10")


def _heading(deal: Deal) -> str:
    turned = f" and turns the {deal.turned.label}" if deal.turned else ""
    trump = f"{deal.trump.label.capitalize()} are trump" if deal.trump else "There is no trump"
    return f"{deal.dealer.label} deals{turned}. {trump}."


def _block(deal: Deal, seat: Seat) -> list[str]:
    lines = [seat.label]
    for suit in Suit:
        ranks = [card.rank.letter.replace("T", "10") for card in deal[seat] if card.suit is suit]
        lines.append(f"{_sign(suit)} {' '.join(ranks) or '-'}")
    return lines


def _sign(suit: Suit) -> str:
    """Output sent to a file on Windows has no suit signs in its encoding."""
    return suit.symbol if (sys.stdout.encoding or "").lower().startswith("utf") else suit.value
