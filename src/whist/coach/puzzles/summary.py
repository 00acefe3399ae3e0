"""A person's record of puzzles, as plain data for the page."""

from collections.abc import Iterable, Mapping

from whist.coach.puzzles.guide import Group, groups_of
from whist.coach.puzzles.puzzle import Entry
from whist.coach.puzzles.record import Record
from whist.coach.puzzles.shapes import (
    PuzzleGroup,
    PuzzleListed,
    PuzzleOverview,
    PuzzleRating,
    PuzzlesOfGame,
    PuzzleStanding,
    PuzzleTally,
)
from whist.games import DEFAULT, named

_MOST_LISTED = 12

Records = Mapping[str, Record]
"""By game."""


def overview(records: Records, game: str | None = None) -> PuzzleOverview:
    """With no game it is of classic Whist, except that what comes back is of every game."""
    games = {name: _of_game(name, record) for name, record in records.items()}
    record, due = records[game or DEFAULT.name], due_in(records, game)
    later = [
        entry
        for each in _among(records, game)
        for entry in each.entries.values()
        if each.state(entry) == "missed" and not each.is_due(entry)
    ]
    return {
        **games[game or DEFAULT.name],
        "exercises": _tally(record, _of_kind(record, "exercise")),
        "due": len(due),
        "later": len(later),
        "coming_back": [_listed(records[it.game], it) for it in (due + later)[:_MOST_LISTED]],
        "groups": [_group(record, it) for it in groups_of(game or DEFAULT.name).values()],
        "games": list(games.values()),
    }


def standing(records: Records, entry: Entry, game: str | None = None) -> PuzzleStanding:
    """How the person stands with one puzzle, and with its group."""
    record = records[entry.game]
    at, shown = record.rated_at(entry), [round(each.rating) for each in record.ratings]
    return {
        "state": record.state(entry),
        "due": len(due_in(records, game)),
        "group": _group(record, groups_of(entry.game)[entry.group]),
        "rating": _rating(record),
        "rating_change": shown[at] - shown[at - 1] if at else None,
    }


def due_in(records: Records, game: str | None) -> list[Entry]:
    """With no game, in every one."""
    return [entry for record in _among(records, game) for entry in record.due()]


def _among(records: Records, game: str | None) -> list[Record]:
    return [records[game]] if game else list(records.values())


def _of_game(game: str, record: Record) -> PuzzlesOfGame:
    return {
        "game": game,
        "title": named(game).title,
        **_tally(record, _of_kind(record, "puzzle")),
        "mistakes": _tally(record, _of_kind(record, "mistake")),
        "due": len(record.due()),
        "rating": _rating(record),
    }


def _rating(record: Record) -> PuzzleRating | None:
    *earlier, now = record.ratings
    if not earlier:
        return None
    return {
        "rating": round(now.rating),
        "deviation": round(now.deviation),
        "provisional": now.is_provisional,
        "tries": len(earlier),
    }


def _group(record: Record, group: Group) -> PuzzleGroup:
    members = [
        it for it in record.entries.values() if it.group == group.id and it.kind != "mistake"
    ]
    return {
        "id": group.id,
        "name": group.name,
        "chapter": group.chapter,
        "advice": group.advice,
        "exercises": sum(entry.kind == "exercise" for entry in members),
        **_tally(record, members),
    }


def _of_kind(record: Record, kind: str) -> Iterable[Entry]:
    return (entry for entry in record.entries.values() if entry.kind == kind)


def _tally(record: Record, entries: Iterable[Entry]) -> PuzzleTally:
    states = [record.state(entry) for entry in entries]
    return {
        "total": len(states),
        "solved": states.count("solved"),
        "missed": states.count("missed"),
    }


def _listed(record: Record, entry: Entry) -> PuzzleListed:
    name, due = groups_of(entry.game)[entry.group].name, record.is_due(entry)
    return {"id": entry.id, "game": entry.game, "kind": entry.kind, "name": name, "due": due}
