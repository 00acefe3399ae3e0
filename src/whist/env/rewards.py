"""What a move earns: each side's gain, less the mean of the other sides' gains."""

from collections.abc import Mapping

from whist.games import Game, Hand, Side, Variant, side_of


def earned(variant: Variant, sheet: Game, before: Hand, after: Hand) -> dict[Side, float]:
    """By side, for the move between two hands.

    A trick is a gain of 1. Where there are bids, the last move settles the difference between
    tricks and points, so that a hand's rewards add up to what `whist match` measures.
    """
    if after.tricks_won is before.tricks_won:
        return dict.fromkeys(before.tricks_won, 0.0)
    sides = dict.fromkeys(side_of(seat) for seat in sheet.rules.seats if seat not in sheet.out)
    total = _points(sheet, after) if variant.has_bids and after.is_over else after.tricks_won
    gains = {side: total[side] - before.tricks_won[side] for side in sides}
    everyones, others = sum(gains.values()), len(gains) - 1
    return {side: gain - (everyones - gain) / others for side, gain in gains.items()}


def _points(sheet: Game, hand: Hand) -> Mapping[Side, int]:
    return {side: score - sheet.score[side] for side, score in sheet.record(hand).score.items()}
