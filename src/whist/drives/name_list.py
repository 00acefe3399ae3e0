"""Reading a pasted list of names into rows, which the organiser ticks and edits.

Nothing is dropped unseen: whatever is not plainly a name is a row too, and says what is in doubt.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from whist.drives.name_columns import ABSENT, Line, Separator, layouts_of
from whist.tables.refusal import Invalid, TooLarge
from whist.tables.user_text import MAX_NAME, MONTH, name_key

MAX_CHARACTERS = 20_000
MAX_ROWS = 500
_MOST_WORDS_IN_A_NAME = 5

Doubt = Literal["not_a_name", "absent", "unreadable", "repeat", "note", "surname", "odd"]
_LEFT_OUT = ("not_a_name", "absent", "unreadable", "repeat")

_AND = re.compile(r" (?:and|\+) |&|(?<=[^\W\d])/(?=[^\W\d])| / ", re.IGNORECASE)
_NOTE_BEGINS = re.compile(
    r"[(\[](?!(\d{1,2}|[JS]n?r|Junior|Senior)\))|[-–—] | [-–—]|[:?!£$€✓✔✅☑]|\+ ?\d|\d[\d ().-]{5}"
    rf"|(?<!\S)([^\s@]++@|[x×] ?\d|(tel|mob(ile)?|phone|(not |un)?paid|owes|{ABSENT})\b)",
    re.IGNORECASE,
)
_NOTE_OF_NO_MATTER = re.compile(r"([^\s@]{1,64}+@\S++|[\W\d]|paid|tel|mob(ile)?|phone)*+", re.I)
_ABSENT = re.compile(rf"\b({ABSENT}|ill)\b|\bno\W*+$|\?", re.IGNORECASE)
_NOT_A_NAME = re.compile(
    r"(totals?|table \d+|(mon|tues|wednes|thurs|fri|satur|sun)day)\b"
    rf"|.*\b(whist|\d\d?(st|nd|rd|th|[ap]m|[ -]{MONTH})|{MONTH} \d+|\d+ players|20\d\d)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class NameRow:
    line: int
    text: str
    """The line as it was written."""
    name: str
    doubt: Doubt | None
    ticked: bool = True
    paired: bool = False
    """It shares its line with the next row and no other, as partners do."""


@dataclass(frozen=True, slots=True)
class ListAnswer:
    answer: str
    gives: list[str]
    """What it makes of the question's line."""
    count: int
    """How many names the whole list then has."""


@dataclass(frozen=True, slots=True)
class ListQuestion:
    about: Separator
    line: int
    text: str
    answers: list[ListAnswer]


@dataclass(frozen=True, slots=True)
class NameList:
    rows: list[NameRow]
    """While there is a question, as its first answer has them."""
    question: ListQuestion | None
    names: list[str]
    """Those that are ticked. Empty while there is a question."""
    left_out: list[str]


def read_names(text: str, answers: Mapping[str, str], listed: Sequence[str]) -> NameList:
    """`listed` are on the drive's list already. The cost is linear in the text."""
    if len(text) > MAX_CHARACTERS:
        why = f"A list can have at most {MAX_CHARACTERS:,} characters. Paste only the names."
        raise TooLarge("too_large", why)
    _check_few_enough(sum(any(map(str.isalnum, line)) for line in text.splitlines()))
    about, layouts = layouts_of(text)
    chosen = answers.get(about, "")
    if chosen in layouts:
        layouts = {chosen: layouts[chosen]}
    readings = {answer: _rows(lines, listed) for answer, lines in layouts.items()}
    rows = next((it for it in readings.values() if _ticked(it)), next(iter(readings.values())))
    question = _question(about, readings)
    _check_few_enough(len(rows))
    if question:
        return NameList(rows, question, [], [])
    return NameList(rows, None, _ticked(rows), [it.text for it in rows if not it.ticked])


def _check_few_enough(rows: int) -> None:
    if rows > MAX_ROWS:
        why = f"A list can have at most {MAX_ROWS} names. Paste only those who are coming."
        raise Invalid("unreadable_list", why)


def _rows(lines: list[Line], listed: Sequence[str]) -> list[NameRow]:
    rows, seen = [], set(map(name_key, listed))
    for line, doubt in _in_context(lines):
        people = [it for part in line.parts for it in _people(line, part, doubt)]
        for row in people or [NameRow(line.number, line.text, line.text, "not_a_name")]:
            if row.doubt not in _LEFT_OUT:
                row = replace(row, doubt="repeat") if name_key(row.name) in seen else row
                seen.add(name_key(row.name))
            rows.append(replace(row, ticked=row.doubt not in _LEFT_OUT))
        if len(people) == 2:
            rows[-2] = replace(rows[-2], paired=True)
    return rows


def _in_context(lines: list[Line]) -> Iterator[tuple[Line, Doubt | None]]:
    """Those under "Apologies:" are not coming, until the next such heading."""
    section = ""
    for line in lines:
        section = line.label if line.label and not line.parts else section
        absent = _ABSENT.search(line.label or section) or _ABSENT.search(line.notes)
        yield line, "absent" if absent else "note" if line.notes else None


def _people(line: Line, part: str, doubt: Doubt | None) -> list[NameRow]:
    """A part of a line is a name, or a couple's names, and perhaps a note."""
    begins = _NOTE_BEGINS.search(part, 1)
    cut = begins.start() if begins else len(part)
    written, note = part[:cut].strip(" -–—"), part[cut:]
    if _NOT_A_NAME.match(written):
        return [NameRow(line.number, line.text, part, "not_a_name")]
    if doubt != "absent" and _ABSENT.search(note):
        doubt = "absent"
    doubt = doubt or (None if _NOTE_OF_NO_MATTER.fullmatch(note) else "note")
    names = [name.strip() for name in _AND.split(written) if name.strip()]
    if len(names) == 2 and names[0][0].isupper() and names[1].islower():  # Ann and her sister.
        named = NameRow(line.number, line.text, names[0], _worst(names[0], doubt))
        return [named, NameRow(line.number, line.text, names[1], _worst(names[1], doubt) or "odd")]
    if len(names) == 2 and " " not in names[0] and " " in names[1]:
        first = f"{names[0]} {names[1].partition(' ')[2]}"  # Ann & Bob Day.
        shared = NameRow(line.number, line.text, first, _worst(first, doubt or "surname"))
        return [shared, NameRow(line.number, line.text, names[1], _worst(names[1], doubt))]
    return [NameRow(line.number, line.text, name, _worst(name, doubt)) for name in names]


def _worst(name: str, doubt: Doubt | None) -> Doubt | None:
    words = name.split()
    if len(words) > _MOST_WORDS_IN_A_NAME or not any(map(str.isalpha, name)):
        return "not_a_name"
    if len(name) > MAX_NAME or "\ufffd" in name:
        return "unreadable"
    mixed = name[0].isupper() and words[-1].islower()
    odd = mixed or name.count('"') % 2 or re.search(r"[,;=@<>]|(?<![(\d])\d", name)
    return doubt or ("odd" if odd else None)


def _question(about: Separator, readings: dict[str, list[NameRow]]) -> ListQuestion | None:
    """Its example is the first line on which the most answers differ."""
    distinct: dict[tuple[str, ...], str] = {}
    for answer, rows in readings.items():
        if names := _ticked(rows):
            distinct.setdefault(tuple(names), answer)
    if len(distinct) < 2:
        return None
    gives: dict[tuple[int, str], dict[str, tuple[str, ...]]] = {}
    for answer in distinct.values():
        for row in readings[answer]:
            given = gives.setdefault((row.line, row.text), dict.fromkeys(distinct.values(), ()))
            given[answer] += (row.name,) if row.ticked else ()
    example = max(gives, key=lambda line: len(set(gives[line].values())))
    answers = [
        ListAnswer(it, list(gives[example][it]), len(names)) for names, it in distinct.items()
    ]
    return ListQuestion(about, *example, answers)


def _ticked(rows: list[NameRow]) -> list[str]:
    return [row.name for row in rows if row.ticked]
