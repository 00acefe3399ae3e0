"""The text of a pasted list, less what stands around its names: numbers, bullets and headings."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field

from whist.tables.refusal import Invalid

_UNSEEN = dict.fromkeys(map(ord, "\ufeff\u200b\u2060\u00ad\u200e\u200f\u202a\u202c\x1a"))
_LIKE_OURS = str.maketrans("|，、；", "\t,,;")
_WIDE_GAP = re.compile(r"(?<=\w) {3,}+(?=\w)")
_SUFFIX = re.compile(r",( ?(?:[JS]n?r|[MOC]BE)\b)")
_ADDRESS = re.compile(r"<[^<>@\s]++@[^<>\s]++>")
_NUMBER = r"\(?\d{1,3}[.):]"
_NEXT_ITEM = re.compile(rf" (?={_NUMBER} |[•·] )")
_MARKER = re.compile(
    rf"[-–—*•·◦▪●○■□‣⁃☐☑✓✔>\uf0b7\uf0a7]|\[[ xX]?\]"
    rf"|{_NUMBER}(?!\d)|(?:#?\d{{1,3}}|[a-z]\)|\+|and|&) "
)
_NOTE = re.compile(
    r"(?<!\w)(?:(?:tel|mob(?:ile)?|phone)[.:]? ?)?(?:\(\d{2,5}\) ?)?\+?\d(?:[ ().-]{0,2}+\d){5,14}+"
    r"|(?<![^ (])[^@ ()]{1,64}+@[^@ .]++\.[^ ()]++"
    r"|[£$€]\d[\d.]*+|(?<![^ (])(?:not |un)?paid\b|[✓✔✅☑]\ufe0f?",
    re.IGNORECASE,
)
_EMPTIED = re.compile(r"\( ?\)|\[ ?\]")
_DATE = re.compile(
    r"\d\d?(st|nd|rd|th)?[ -](jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ -]\d{2,4}",
    re.IGNORECASE,
)

GIVEN_NAME = re.compile(r"(first|given|christian|fore)[ _]?names?|first", re.IGNORECASE)
SURNAME = re.compile(r"(last|family|sur|second)[ _]?names?|last", re.IGNORECASE)
WHOLE_NAME = re.compile(
    r"((full|player|member)(['’]?s['’]?)?[ _]?)?names?|(player|member|entrant|attendee|partner)s?",
    re.IGNORECASE,
)
_LABEL = re.compile(
    r"(table )?\d+|totals?|sep=.?|.*\bwhist (drive|club|night|evening)\b.*|.*:", re.IGNORECASE
)


@dataclass(frozen=True, slots=True)
class Piece:
    """Some of a line's text, on its way to being a name."""

    line: int
    text: str


@dataclass(frozen=True, slots=True)
class Reading:
    """One way to take a list."""

    pieces: list[Piece]
    left_out: list[str] = field(default_factory=list)


def lines_of(text: str) -> Iterator[Piece]:
    """Numbered as an editor shows them. "1. Ann 2. Bob" is two pieces of one line."""
    for number, line in enumerate(text.translate(_UNSEEN).translate(_LIKE_OURS).splitlines(), 1):
        line = re.sub(r"[^\S\t]", " ", line)
        if any(unicodedata.category(it) in ("Cc", "Cs") for it in line.replace("\t", "")):
            raise unreadable(number, "holds a character that cannot be shown. Type it afresh.")
        if "\ufffd" in line:
            raise unreadable(number, "has lost a letter, which shows as \ufffd. Type it afresh.")
        line = _SUFFIX.sub(r"\1", _ADDRESS.sub("", _WIDE_GAP.sub("\t", line)))
        label, colon, rest = line.partition(":")
        if colon and is_heading(label.strip()):
            line = rest
        yield from (Piece(number, it) for it in _NEXT_ITEM.split(line) if it.strip())


def bare(text: str) -> str:
    """Without its number, its bullet or the quotes around it."""
    if text.strip().isdigit():
        return text.strip()
    text, start = " ".join(text.split()) + " ", 0
    while marker := _MARKER.match(text, start):
        start = marker.end() + text.startswith(" ", marker.end())
    text = text[start:].strip(" *")
    if re.fullmatch(r'"(?:[^"]|"")*+"|“[^“”]*+”', text):
        return text[1:-1].replace('""', '"').strip()
    return text


def is_marked(text: str) -> bool:
    """Whether it begins with a number or a bullet."""
    return bool(_MARKER.match(" ".join(text.split())))


def without_notes(text: str) -> str:
    """A telephone number after a name would go up on the hall's display."""
    rest, notes = _NOTE.subn("", text)
    if not notes:
        return text
    rest = _EMPTIED.sub("", " ".join(rest.split()))
    return " ".join(rest.split()).strip(" -–—:")


def is_written(text: str) -> bool:
    """More than a ruled line or a stray mark."""
    return could_be_a_name(text) or any(map(str.isalnum, text))


def could_be_a_name(cell: str) -> bool:
    """Not a telephone number, a date, a sum of money or an e-mail address."""
    has_letters = any(it.isalpha() or unicodedata.category(it) == "So" for it in cell)
    is_an_address = re.fullmatch(r"[^@\s]++@[^@\s.]++\.\S++", cell)
    return has_letters and not is_an_address and not _DATE.fullmatch(cell.strip())


def names_a_column(cell: str) -> bool:
    return any(heading.fullmatch(cell) for heading in (GIVEN_NAME, SURNAME, WHOLE_NAME))


def is_heading(text: str) -> bool:
    return names_a_column(text) or bool(_LABEL.fullmatch(text))


def unreadable(line: int, why: str) -> Invalid:
    return Invalid("unreadable_list", f"Line {line} {why}")
