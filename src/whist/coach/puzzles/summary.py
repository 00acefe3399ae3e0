"""A person's record of puzzles, as plain data for the page."""

from collections.abc import Iterable

from whist.coach.puzzles.puzzle import JUDGEMENT, Entry, Puzzle
from whist.coach.puzzles.record import Record
from whist.coach.puzzles.shapes import (
    PuzzleGroup,
    PuzzleListed,
    PuzzleOverview,
    PuzzleStanding,
    PuzzleTally,
    QuestionPut,
)
from whist.games.classic.players.tips import TIPS

_MOST_LISTED = 12


def overview(record: Record) -> PuzzleOverview:
    entries = list(record.entries.values())
    due = record.due()
    later = [it for it in entries if record.state(it) == "missed" and not record.is_due(it)]
    return {
        **_tally(record, (entry for entry in entries if entry.kind == "puzzle")),
        "exercises": _tally(record, (entry for entry in entries if entry.kind == "exercise")),
        "mistakes": _tally(record, (entry for entry in entries if entry.kind == "mistake")),
        "due": len(due),
        "later": len(later),
        "coming_back": [_listed(record, entry) for entry in (due + later)[:_MOST_LISTED]],
        "groups": [group_json(record, group) for group in (*TIPS, JUDGEMENT)],
    }


def question(record: Record, puzzle: Puzzle) -> QuestionPut:
    return {**puzzle.as_json(), **standing(record, puzzle.entry)}


def standing(record: Record, entry: Entry) -> PuzzleStanding:
    """How the person stands with one puzzle, and with its group."""
    return {
        "state": record.state(entry),
        "due": len(record.due()),
        "group": group_json(record, entry.group),
    }


def group_json(record: Record, group: str) -> PuzzleGroup:
    members = [it for it in record.entries.values() if it.group == group and it.kind != "mistake"]
    tip = TIPS.get(group)
    return {
        "id": group,
        "name": _name(group),
        "chapter": tip.group if tip else None,
        "advice": tip.advice if tip else None,
        "exercises": sum(entry.kind == "exercise" for entry in members),
        **_tally(record, members),
    }


def _name(group: str) -> str:
    return TIPS[group].name if group in TIPS else "A matter of judgement"


def _tally(record: Record, entries: Iterable[Entry]) -> PuzzleTally:
    states = [record.state(entry) for entry in entries]
    return {
        "total": len(states),
        "solved": states.count("solved"),
        "missed": states.count("missed"),
    }


def _listed(record: Record, entry: Entry) -> PuzzleListed:
    due = record.is_due(entry)
    return {"id": entry.id, "kind": entry.kind, "name": _name(entry.group), "due": due}
