"""Reading a pasted list of names. What could be meant in two ways is asked, never guessed."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal

from whist.drives.actions.entering import MAX_PLAYING
from whist.drives.name_asides import asides_in
from whist.drives.name_columns import split_at
from whist.drives.name_text import (
    Piece,
    Reading,
    bare,
    is_heading,
    is_written,
    lines_of,
    names_a_column,
    unreadable,
    without_notes,
)
from whist.drives.names import name_key
from whist.tables.refusal import Invalid, TooLarge

MAX_CHARACTERS = 20_000
_MOST_TITLE_LINES = 4
_AND = re.compile(r" (?:and|\+) |&|(?<=[\w ])/", re.IGNORECASE)

Doubt = Literal[
    "asides", "tabs", "semicolons", "commas", "quoted_commas", "title", "couples", "repeats"
]
_Step = Callable[[list[Piece]], dict[str, Reading]]


@dataclass(frozen=True, slots=True)
class ListAnswer:
    answer: str
    gives: list[str]
    """What it makes of the question's line."""
    count: int
    """How many names the whole list then has."""


@dataclass(frozen=True, slots=True)
class ListQuestion:
    about: Doubt
    line: int
    text: str
    answers: list[ListAnswer]
    repeated: list[str]
    asides: list[str]
    """The lines that do not look like the rest."""


@dataclass(frozen=True, slots=True)
class NameList:
    names: list[str]
    """Empty while there is a question."""
    left_out: list[str]
    question: ListQuestion | None


def read_names(
    text: str, answers: Mapping[Doubt, str], listed: Sequence[str], longest: int
) -> NameList:
    """`listed` are on the drive's list already. The cost is linear in the text."""
    if len(text) > MAX_CHARACTERS:
        why = f"A list can have at most {MAX_CHARACTERS:,} characters. Paste only the names."
        raise TooLarge("too_large", why)
    pieces, left_out = list(lines_of(text)), []
    for about, step in _steps(listed).items():
        readings = step(pieces)
        first, *others = readings.values()
        chosen = readings.get(answers.get(about, "")) if others else first
        if chosen is None:
            return NameList([], [], _question(about, pieces, readings))
        pieces = chosen.pieces
        left_out += chosen.left_out
    _check(pieces, longest)
    return NameList([piece.text for piece in pieces], left_out, None)


def _steps(listed: Sequence[str]) -> dict[Doubt, _Step]:
    return {
        "asides": _without_asides,
        "tabs": partial(split_at, "\t"),
        "semicolons": partial(split_at, ";"),
        "commas": partial(split_at, ","),
        "quoted_commas": partial(split_at, ","),
        "title": _without_headings,
        "couples": _couples,
        "repeats": partial(_repeats, listed),
    }


def _without_asides(pieces: list[Piece]) -> dict[str, Reading]:
    asides = asides_in(pieces)
    kept = [it for it in pieces if it not in asides]
    left_out = [it.text.strip() for it in pieces if it in asides]
    return _that_differ(asides=Reading(kept, left_out), names=Reading(pieces))


def _without_headings(pieces: list[Piece]) -> dict[str, Reading]:
    """What stands above "Name" is a title, unless the list was added to at the top."""
    pieces = [Piece(it.line, text) for it in pieces if is_written(text := bare(it.text))]
    top = enumerate(pieces[: _MOST_TITLE_LINES + 1])
    header = next((at for at, piece in top if names_a_column(piece.text)), 0)

    def from_piece(first: int) -> Reading:
        reading = Reading([])
        for at, piece in enumerate(pieces):
            name = without_notes(piece.text)
            if at < first or is_heading(name) or not is_written(name):
                reading.left_out.append(piece.text)
            else:
                reading.pieces.append(Piece(piece.line, name))
        return reading

    return _that_differ(title=from_piece(header), players=from_piece(0))


def _couples(pieces: list[Piece]) -> dict[str, Reading]:
    def parted(part: Callable[[str], list[str]]) -> Reading:
        return Reading([Piece(it.line, name) for it in pieces for name in part(it.text)])

    return _that_differ(two=parted(_people), surname=parted(_family), one=Reading(pieces))


def _people(text: str) -> list[str]:
    return [name.strip() for name in _AND.split(text) if is_written(name)]


def _family(text: str) -> list[str]:
    """Ann & Bob Smith may be Ann Smith and Bob Smith."""
    people = _people(text)
    if len(people) != 2 or " " in people[0] or " " not in people[1]:
        return people
    return [f"{people[0]} {people[1].partition(' ')[2]}", people[1]]


def _repeats(listed: Sequence[str], pieces: list[Piece]) -> dict[str, Reading]:
    seen, once = set(map(name_key, listed)), Reading([])
    for piece in pieces:
        if name_key(piece.text) in seen:
            once.left_out.append(piece.text)
        else:
            once.pieces.append(piece)
        seen.add(name_key(piece.text))
    return _that_differ(once=once, each=Reading(pieces))


def _that_differ(**readings: Reading) -> dict[str, Reading]:
    kept: dict[str, Reading] = {}
    for answer, reading in readings.items():
        if all(reading.pieces != other.pieces for other in kept.values()):
            kept[answer] = reading
    return kept


def _question(about: Doubt, pieces: list[Piece], readings: dict[str, Reading]) -> ListQuestion:
    """Its example is the first line on which the most answers differ."""
    by_line = {answer: _by_line(reading.pieces) for answer, reading in readings.items()}
    lines = _by_line(pieces)
    line = max(lines, key=lambda at: len({tuple(it.get(at, ())) for it in by_line.values()}))
    answers = [
        ListAnswer(answer, by_line[answer].get(line, []), _count(reading))
        for answer, reading in readings.items()
    ]
    repeats = readings["once"].left_out if about == "repeats" else []
    repeated = list({name_key(name): name for name in repeats}.values())
    asides = readings["asides"].left_out if about == "asides" else []
    return ListQuestion(about, line, "; ".join(lines[line]), answers, repeated, asides)


def _count(reading: Reading) -> int:
    return sum(not is_heading(piece.text) for piece in reading.pieces)


def _by_line(pieces: list[Piece]) -> dict[int, list[str]]:
    lines: dict[int, list[str]] = {}
    for piece in pieces:
        lines.setdefault(piece.line, []).append(piece.text)
    return lines


def _check(pieces: list[Piece], longest: int) -> None:
    for piece in pieces:
        if len(piece.text) > longest:
            why = f"is too long for a name, which can have {longest} characters"
            raise unreadable(piece.line, f"{why}: “{piece.text[:longest]}…”")
        if piece.text.count('"') % 2:
            raise unreadable(piece.line, f"has a quotation mark without its pair: {piece.text}")
    if len(pieces) > MAX_PLAYING:
        why = f"That is {len(pieces):,} names, and a drive holds at most {MAX_PLAYING} players."
        raise Invalid("unreadable_list", why)
