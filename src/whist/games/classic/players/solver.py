"""Double dummy: what a position is worth if everyone sees every card and plays perfectly.

The work is done by Bo Haglund's DDS, which the `endplay` package carries. It is optional, and
loaded on first use: without it, whatever needs solving raises `NoSolver`. One call runs at a time
in a process, and a crash in it would take the process down, so a server keeps it in workers.
"""

import importlib.util
import threading
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from whist.games.solver import NoSolver
from whist.rules import PACK, SEATS, Card, Hand, Side, Suit, Trick

_FIND_THE_MOST, _ONE_CARD, _EVERY_CARD, _ALWAYS_SEARCH = -1, 1, 3, 1
_STRAINS = {strain: index for index, strain in enumerate([*Suit, None])}
_one_at_a_time = threading.Lock()


def double_dummy(hand: Hand) -> int:
    """North-South's total for the hand, if play is perfect from here on."""
    if hand.turn is None:
        return hand.tricks_won.ns
    to_come = max(_solve(_held(hand), hand.trick, _ONE_CARD).values())
    total = hand.tricks_won[hand.turn.side] + to_come
    return total if hand.turn.side is Side.NS else 13 - total


def card_values(hand: Hand) -> dict[Card, int]:
    """For each legal card, the total that its player's side then takes with perfect play."""
    if hand.turn is None:
        return {}
    won, to_come = hand.tricks_won[hand.turn.side], tricks_to_come(_held(hand), hand.trick)
    return {card: won + to_come[card] for card in hand.legal_cards}


def tricks_to_come(held: Sequence[Iterable[Card]], trick: Trick) -> dict[Card, int]:
    """For each legal card, the tricks that its player's side takes from this one on.

    `held` is what North, East, South and West have left, and `trick` is on the table.
    """
    return _solve(held, trick, _EVERY_CARD)


def double_dummy_trace(hand: Hand) -> list[int]:
    """`double_dummy` before the first card and after each one: ``len(hand.plays) + 1`` values."""
    dds, start = _dds(), Hand.start(hand.deal)
    # The last trick offers no choice, and DDS leaves it out.
    chosen = hand.plays[:48]
    if not chosen:
        return [double_dummy(start)]
    plays, solved = dds.playTraceBin(), dds.solvedPlay()
    plays.number = len(chosen)
    for index, card in enumerate(chosen):
        plays.suit[index], plays.rank[index] = _STRAINS[card.suit], card.rank
    with _one_at_a_time:
        dds.AnalysePlayBin(_position(_held(start), start.trick), plays, solved, 0)
    for_dealer = solved.tricks[: len(chosen) + 1]
    totals = [n if hand.deal.dealer.side is Side.NS else 13 - n for n in for_dealer]
    return totals + totals[-1:] * (len(hand.plays) - len(chosen))


def _held(hand: Hand) -> list[tuple[Card, ...]]:
    return [hand.held(seat) for seat in SEATS]


def _solve(held: Sequence[Iterable[Card]], trick: Trick, solutions: int) -> dict[Card, int]:
    dds = _dds()
    found = dds.futureTricks()
    with _one_at_a_time:
        dds.SolveBoard(_position(held, trick), _FIND_THE_MOST, solutions, _ALWAYS_SEARCH, found, 0)
    values = {}
    for index in range(found.cards):
        # DDS names one card of each run of equals, and marks the rest in a mask of ranks.
        ranks = found.equals[index] | 1 << found.rank[index]
        for rank in range(2, 15):
            if ranks >> rank & 1:
                values[PACK[found.suit[index] * 13 + rank - 2]] = found.score[index]
    return values


def _position(held: Sequence[Iterable[Card]], trick: Trick) -> Any:
    position = _dds().deal()
    position.trump, position.first = _STRAINS[trick.trump], trick.leader.ordinal
    for place, card in enumerate(trick.cards):
        position.currentTrickSuit[place] = _STRAINS[card.suit]
        position.currentTrickRank[place] = card.rank
    for seat, cards in enumerate(held):
        suits = [0, 0, 0, 0]
        for card in cards:
            suits[card.ordinal // 13] |= 1 << card.rank
        position.remainCards[seat][:] = suits
    return position


@cache
def _dds() -> Any:
    """endplay's bindings alone: the whole package takes a second to import, with Matplotlib."""
    package = importlib.util.find_spec("endplay")
    if package is None or package.origin is None:
        raise NoSolver.absent()
    source = Path(package.origin).parent / "_dds" / "__init__.py"
    spec = importlib.util.spec_from_file_location("endplay._dds", source)
    assert spec is not None and spec.loader is not None
    dds = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(dds)
    except (ImportError, OSError, RuntimeError) as error:
        # endplay reports a library that will not load as a RuntimeError.
        raise NoSolver.broken() from error
    dds.SetMaxThreads(1)  # Or it keeps a table of positions for every core.
    return dds
