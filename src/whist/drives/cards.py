"""What is written down: a person's score card, and a hand's traveller."""

from collections.abc import Sequence
from math import lcm

from whist.drives import shapes
from whist.drives.drive import Drive, Round, dealer_of
from whist.drives.movement import DriveKind, Four, Place
from whist.drives.standings import SITTING_OUT, average, counted_rounds, plain, tricks_of
from whist.rules import SEATS, Deal, Side


def name_of(drive: Drive, place: Place) -> str | None:
    """None for a computer player."""
    return drive.entrants[place].name if place else None


def score_card(drive: Drive, entrant: int) -> list[shapes.CardLine]:
    """A line for each hand that they had a part in. One that was cut short has none."""
    rounds = counted_rounds(drive) if drive.over else drive.rounds
    # Margins are added in whole parts of a trick, which is exact, and far quicker than fractions.
    parts = lcm(*{len(each.in_use) for each in rounds})
    card, total, margins = [], 0.0, 0
    for each in rounds:
        if each.includes(entrant):
            line = _line(drive, each, entrant)
            total += line["tricks"] or 0
            line["total"] = plain(total)
            if _compares(drive, each):
                if seat := line["seat"]:
                    par = each.north_south * parts // len(each.scores)
                    above = each.scores[each.places[entrant][0]].north_south * parts - par
                    margin = above if seat.side is Side.NS else -above
                    line["margin"], margins = plain(margin / parts), margins + margin
                line["total_margin"] = plain(margins / parts)
            card.append(line)
    return card


def _line(drive: Drive, each: Round, entrant: int) -> shapes.CardLine:
    number, seat = each.places.get(entrant, (None, None))
    line: shapes.CardLine = {
        "hand": each.hand,
        "trump": drive.terms.trump_of(each.hand),
        "table": number,
        "seat": seat,
        "partner": None,
        "opponents": [],
        "tricks": plain(SITTING_OUT) if seat is None and each.is_scored else None,
        "margin": None,
        "total": 0,
        "total_margin": None,
        "hand_id": None,
        "entered_by": None,
        "disputed": number in each.disputes,
    }
    if number is None or seat is None:
        return line
    table, at = each.tables[number - 1], seat.ordinal
    left, line["partner"], right = (name_of(drive, table[(at + on) % 4]) for on in (1, 2, 3))
    line["opponents"] = [left, right]
    if entry := each.scores.get(number):
        line["tricks"], line["entered_by"] = tricks_of(entry, seat), name_of(drive, entry.by)
        line["hand_id"] = None if each.sealed else entry.hand_id
    return line


def traveller(drive: Drive, each: Round) -> shapes.Traveller:
    """For a hand that is not sealed."""
    compares = _compares(drive, each)
    number = drive.deal_numbers[each.hand - 1] if compares else None
    return {
        "hand": each.hand,
        "trump": drive.terms.trump_of(each.hand),
        "dealer": dealer_of(each.hand),
        "counts": each.is_scored or not drive.over,
        "average": plain(average(each)) if compares else None,
        "deal_number": number,
        "hands": dict(Deal.from_number(number).as_dict()) if number else None,
        "tables": [_table(drive, each, table) for table in each.in_use],
        "sitting_out": [drive.entrants[entrant].name for entrant in each.sitting_out],
        "seating": seating_shown(each.tables, each.sitting_out),
    }


def seating_shown(tables: Sequence[Four], sitting_out: Sequence[int]) -> shapes.NextSeating:
    return {"tables": list(map(by_seat, tables)), "sitting_out": sitting_out}


def by_seat(table: Four) -> dict[str, Place]:
    return {seat.value: place for seat, place in zip(SEATS, table, strict=True)}


def deals_to_make(drive: Drive) -> list[shapes.DealToMake]:
    """For a duplicate drive with real cards, whose packs are made up beforehand."""
    return [
        {
            "hand": hand,
            "trump": drive.terms.trump_of(hand),
            "dealer": dealer_of(hand),
            "hands": dict(Deal.from_number(number).as_dict()),
        }
        for hand, number in enumerate(drive.deal_numbers[: drive.terms.hands], 1)
    ]


def _table(drive: Drive, each: Round, number: int) -> shapes.TravellerLine:
    entry, seats = each.scores.get(number), by_seat(each.tables[number - 1])
    margin = entry.north_south - average(each) if entry and _compares(drive, each) else None
    return {
        "table": number,
        "names": {seat: name_of(drive, place) for seat, place in seats.items()},
        "north_south": entry.north_south if entry else None,
        "margin": None if margin is None else plain(margin),
        "hand_id": entry.hand_id if entry else None,
    }


def _compares(drive: Drive, each: Round) -> bool:
    return drive.terms.kind is DriveKind.DUPLICATE and each.is_scored and not each.sealed
