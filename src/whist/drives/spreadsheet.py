"""A drive's results and a season's, as CSV."""

from collections.abc import Sequence

from whist.drives.members import Week
from whist.drives.movement import DriveKind
from whist.drives.season import scored_by, season_standings
from whist.drives.shapes import ScoreCard
from whist.tables.csv_file import Cell, csv_file

_PLACED_BY = {DriveKind.DUPLICATE: "Above average", DriveKind.PARTNER: "Pair's tricks"}


def results_csv(cards: Sequence[ScoreCard], kind: DriveKind) -> bytes:
    """A row for each person, with their tricks in each hand."""
    hands = range(1, max((line["hand"] for it in cards for line in it["card"]), default=0) + 1)
    score = [_PLACED_BY[kind]] if kind in _PLACED_BY else []
    rows: list[list[Cell]] = [
        ["Name", "Place", *score, "Tricks", "Hands", *(f"Hand {hand}" for hand in hands)]
    ]
    for it in cards:
        tricks = {line["hand"]: line["tricks"] for line in it["card"]}
        totals = [*([it["score"]] if score else []), it["tricks"], it["hands"]]
        rows.append([it["name"], it["place"], *totals, *map(tricks.get, hands)])
    return csv_file(rows)


def season_csv(weeks: Sequence[Week]) -> bytes:
    """A row for each person, with their score in each of these finished drives."""
    each = (f"Drive {number}: {it.summary.terms.name}" for number, it in enumerate(weeks, 1))
    any_duplicate = any(it.summary.terms.kind is DriveKind.DUPLICATE for it in weeks)
    score = ["Above average" if scored_by(weeks) == "margins" else "Score"] * any_duplicate
    rows: list[Sequence[Cell]] = [
        ["Name", "Place", *score, "Tricks", "Hands", "Tricks a hand", "Drives", "Wins", *each]
    ]
    for it in season_standings(weeks):
        totals = [*[it.score] * any_duplicate, it.tricks, it.hands, it.average, it.drives, it.wins]
        rows.append([it.name, it.place, *totals, *it.scores])
    return csv_file(rows)
