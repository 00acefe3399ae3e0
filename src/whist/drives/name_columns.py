"""The lines of a pasted list, less their numbers, and the ways that its columns may be meant."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

Separator = Literal["tabs", "semicolons", "commas"]
_SEPARATORS: dict[Separator, str] = {"tabs": "\t", "semicolons": ";", "commas": ","}
_FEWEST_IN_A_PATTERN = 3
_MOST_LINES_OF_TITLE = 5
_WAYS = {
    "joined": (0, 1, 2),
    "turned": (1, 2, 0),
    "first_two": (0, 1),
    **{f"column_{at + 1}": (at,) for at in range(4)},
}
"""The parts of a line that make one name, by the answer that chooses them."""

_TIDIED = {
    **dict.fromkeys(
        [*range(9), *range(14, 32), *range(127, 160), *range(0xD800, 0xE000)], "\ufffd"
    ),
    **dict.fromkeys(map(ord, "\ufeff\u200b\u2060\u00ad\u200e\u200f\u202a\u202c\x1a")),
    **str.maketrans("|，、；\x85", "\t,,;\n"),
}
_NUMBER = r"\(?\d{1,3}(?:\)|[.:](?!\d))"
_MARKER = re.compile(
    rf"\s*+(?:(?:[-–—*•·◦▪●○■□‣⁃☐☑✓✔>\uf0b7\uf0a7]|\[[ xX]?\]|{_NUMBER}|#\d+|\d+ -|[a-z]\)) *+)+"
)
_BARE_NUMBER = re.compile(r" *+(\d{1,3}) ")
_NEXT_ITEM = re.compile(rf"(?<=[^\s,;]) (?={_NUMBER} |[•·] )")

_GIVEN = r"(first|given|christian|fore)[ _-]?names?|first"
_SURNAME = r"(last|family|sur|second)[ _-]?names?|last"
_WHOLE = (
    r"((full|player|member|partner)(['’]?s['’]?)?[ _-]?)?names?|who"
    r"|(player|member|entrant|attendee|partner)s?"
)
_CONTACT = r"((tele)?phone|tel|mobile|e-?mail|address|contact)( (no|number))?"
_COMING = r"coming|playing|attending|present"
_HEADING = re.compile(rf"({_GIVEN}|{_SURNAME}|{_WHOLE}|{_CONTACT})[.:]?", re.IGNORECASE)
ABSENT = (
    r"apolog\w*|can['’]?t|cannot|won['’]t|not (coming|playing|here|this)|absent|away|sorry"
    r"|cancel\w*|maybe|reserves?|waiting list"
)
_LABEL = re.compile(
    rf"(?:{ABSENT}|{_WHOLE}|{_COMING}|table)\b[^\t:;,]*+:|[^\t:;,]++:(?=\W*$)|({ABSENT})(?=\W*$)",
    re.IGNORECASE,
)
_OF_A_LETTER = re.compile(r"(hi|hello|dear|good (morning|evening))\b|sep=", re.IGNORECASE)
_SIGNS_OFF = re.compile(r"(many )?thank(s| you)\b|(\w+ )?regards|best wishes|sent from", re.I)
_NO_NAME = re.compile(
    rf"[\W\d_]*+|({ABSENT}|(not |un)?paid|owes)\b.*|yes|no|[ynx]|true|false|n/a|[^\s@]++@\S++"
    r"|(non-?)?member|guest|visitor|\W?\d.*\d( ?\w{1,3})?",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    text: str
    parts: list[str]
    """Its cells, and once a layout is chosen, those that name someone."""
    label: str = ""
    """Such as "Players:", before its names or above them."""
    notes: str = ""
    marked: bool = False
    """It had a number or a bullet."""
    aside: bool = False
    """It is a title, a header, or the two ends of a letter."""


def layouts_of(text: str) -> tuple[Separator, dict[str, list[Line]]]:
    """Each way to read the list, by the answer that chooses it. The likeliest is first."""
    text = re.sub(r"[^\S\t\n]", " ", "\n".join(text.translate(_TIDIED).splitlines()))
    text = re.sub(r"(?<=\w) {3,}+(?=\w)", "\t", re.sub(r",( ?([JS]n?r|[MOC]BE)\b)", r"\1", text))
    lines = list(_without_markers(text))
    uses = {about: sum(it in line.parts[0] for line in lines) for about, it in _SEPARATORS.items()}
    about: Separator = next((it for it in uses if 2 * uses[it] > max(uses.values())), "commas")
    lines = list(_in_cells(lines, _SEPARATORS[about]))
    header = _header_in(lines)
    lines = _with_asides(lines, header)
    body = [line for line in lines if line.parts and not line.aside]
    fewest_in_a_list = 2 if about == "semicolons" else 3
    if len(body) == 1 and len(header) < 2 and len(_names_in(body[0].parts)) >= fewest_in_a_list:
        at, about = lines.index(body[0]), "commas"
        lines[at : at + 1] = [replace(body[0], text=it, parts=[it]) for it in body[0].parts if it]
    return about, _layouts(lines, header, surname_first=about == "commas" or bool(header))


def _without_markers(text: str) -> Iterator[Line]:
    """A bare number is a marker only among its neighbours: 50 Cent may come to a drive."""
    lines = enumerate(text.split("\n"), 1)
    items = [(number, item) for number, line in lines for item in _NEXT_ITEM.split(line)]
    numbers = {int(it[1]) for _, item in items if (it := _BARE_NUMBER.match(item))}
    for number, item in items:
        bare = _BARE_NUMBER.match(item)
        counted = bare if bare and numbers & {int(bare[1]) - 1, int(bare[1]) + 1} else None
        marker = _MARKER.match(item) or counted
        body = item[marker.end() if marker else 0 :].replace("*", "").strip(" ")
        label = found[0] if (found := _LABEL.match(body)) else ""
        shown = " ".join(item.strip().replace("\t", " | ").split())
        if any(map(str.isalnum, body)):
            yield Line(number, shown, [body[len(label) :]], label, marked=bool(marker))


def _in_cells(lines: list[Line], separator: str) -> Iterator[Line]:
    texts = [f"{line.parts[0]}\n" for line in lines]
    reader = csv.reader(texts, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        ends = [(reader.line_num, cells) for cells in reader]
    except csv.Error:
        # The quotes are not a spreadsheet's: "Bunny" Smith.
        ends = [(at, text.split(separator)) for at, text in enumerate(texts, 1)]
    start = 0
    for end, cells in ends:
        yield replace(lines[start], parts=[" ".join(cell.split()) for cell in cells])
        start = end


def _with_asides(lines: list[Line], header: list[str]) -> list[Line]:
    """What is above a header or the columns, is unnumbered among numbers, or follows "Thanks"."""
    in_columns = [at for at, line in enumerate(lines) if sum(map(bool, line.parts)) > 1]
    is_a_table = len(in_columns) >= max(_FEWEST_IN_A_PATTERN, len(lines) - 2)
    headers = (at for at, line in enumerate(lines) if header and line.parts == header)
    first = next(headers, in_columns[0] if is_a_table else 0)
    end = next((at for at, it in enumerate(lines) if at and _SIGNS_OFF.match(it.text)), len(lines))
    numbered = sum(line.marked for line in lines) >= max(_FEWEST_IN_A_PATTERN, len(lines) / 2)

    def is_aside(at: int, line: Line) -> bool:
        unlike = numbered and not (line.marked or line.label)
        heads = (header and line.parts == header) or _HEADING.fullmatch(line.text)
        return bool(unlike or heads or not first <= at < end or _OF_A_LETTER.match(line.text))

    return [replace(line, aside=is_aside(at, line)) for at, line in enumerate(lines)]


def _header_in(lines: list[Line]) -> list[str]:
    """A heading that goes on down its column, as "Member" may, is something said of each person."""
    for line in lines[: _MOST_LINES_OF_TITLE + 1]:
        others = {cell for it in lines if it.parts != line.parts for cell in it.parts}
        numbers = [cell[-2:] for cell in line.parts if _HEADING.fullmatch(cell[:-2])]
        of_pairs = numbers == [" 1", " 2"] and len(lines) > 1
        if of_pairs or any(_HEADING.fullmatch(cell) and cell not in others for cell in line.parts):
            return line.parts
    return []


def _layouts(lines: list[Line], header: list[str], surname_first: bool) -> dict[str, list[Line]]:
    people = _headed_columns(header)
    lines = [replace(it, parts=[]) if it.aside else _parted(it, header, people) for it in lines]
    several = [line.parts for line in lines if len(line.parts) > max(1, len(people))]
    if not several:
        return {"each": lines}
    are_whole_names = all(" " in part for parts in several for part in parts)
    likeliest = "each" if are_whole_names else "turned" if surname_first else "joined"
    layouts = {"each": lines} | {
        answer: [replace(line, parts=_one_name(line.parts, columns)) for line in lines]
        for answer, columns in _WAYS.items()
        if columns[0] < max(map(len, several))
    }
    return {likeliest: layouts[likeliest]} | layouts


def _one_name(parts: list[str], columns: tuple[int, ...]) -> list[str]:
    name = " ".join(parts[at] for at in columns if at < len(parts))
    return [name] if name else []


def _headed_columns(header: list[str]) -> list[list[int]]:
    """For each person on a line, the columns that make up their name."""
    given, surnames, whole = (_headed(header, it) for it in (_GIVEN, _SURNAME, _WHOLE))
    if surnames and len(given or whole) == len(surnames):
        return [list(both) for both in zip(given or whole, surnames, strict=True)]
    if any("name" in header[at].lower() for at in whole):  # Beside it, "Member" is a yes or a no.
        whole = [at for at in whole if re.search("name|partner", header[at], re.IGNORECASE)]
    return [[at] for at in whole] if len(header) > 1 else []


def _headed(header: list[str], words: str) -> list[int]:
    heading = re.compile(rf"({words})( [12])?[:?]?", re.IGNORECASE)
    return [at for at, cell in enumerate(header) if heading.fullmatch(cell)]


def _parted(line: Line, header: list[str], people: list[list[int]]) -> Line:
    """After a name with a capital, words without one are a note: "Pat, bringing cake"."""
    cells = dict(enumerate(line.parts))
    named = [" ".join(cells.get(at, "") for at in it) for it in people] or line.parts
    split = (it for cell in named for it in re.split(r",(?![^(),]*+\))", cell))
    names = _names_in([re.sub(r"^(and|&) ", "", it.strip()) for it in split])
    prose = {it for it in names if it.islower() and names[0][0].isupper()}
    notes = [*prose, *(it for it in line.parts if re.match(rf"({ABSENT})\b", it, re.IGNORECASE))]
    if any(cells.get(at, "").lower() in ("no", "n", "false") for at in _headed(header, _COMING)):
        notes.append("not coming")
    return replace(line, parts=[it for it in names if it not in prose], notes=" ".join(notes))


def _names_in(cells: list[str]) -> list[str]:
    """Not a telephone number, a date, a sum of money or an e-mail address."""
    return [cell for cell in cells if not _NO_NAME.fullmatch(cell)]
