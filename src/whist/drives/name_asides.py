"""The lines that come along with a pasted list: a title, a greeting, a signature."""

import re

from whist.drives.name_text import Piece, bare, is_heading, is_marked, is_written, names_a_column

_FEWEST_IN_A_PATTERN = 3
_SEPARATOR = re.compile(r"[\t;,]")
_OPENING = re.compile(r"(hi|hello|dear|good (morning|evening))\b|.*\bwhist\b", re.IGNORECASE)
_CLOSING = re.compile(
    r"((many )?thanks|thank you|((kind|best) )?regards|best wishes|cheers|sent from)\b",
    re.IGNORECASE,
)


def asides_in(pieces: list[Piece]) -> set[Piece]:
    """Those that do not look like the rest. They may yet be players, so the organiser is asked."""
    written = [it for it in pieces if is_written(bare(it.text))]
    odd = {*_unmarked(written), *_above_the_columns(written), *_of_a_letter(written)}
    return {it for it in odd if not is_heading(bare(it.text)) and not _is_a_header(it)}


def _unmarked(pieces: list[Piece]) -> list[Piece]:
    """In a list that has numbers or bullets."""
    marked = [it.line for it in pieces if is_marked(it.text)]
    is_a_pattern = len(marked) >= _FEWEST_IN_A_PATTERN
    lines = set(marked)
    return [it for it in pieces if is_a_pattern and it.line not in lines]


def _above_the_columns(pieces: list[Piece]) -> list[Piece]:
    """Where there is a header, it says itself where the title ends."""
    in_columns = [bool(_SEPARATOR.search(it.text.rstrip("\t;, "))) for it in pieces]
    if sum(in_columns) < _FEWEST_IN_A_PATTERN or any(map(_is_a_header, pieces)):
        return []
    first = in_columns.index(True)
    return pieces[:first] if all(in_columns[first:-1]) else []


def _of_a_letter(pieces: list[Piece]) -> list[Piece]:
    """Whatever follows "Thanks" is the signature."""
    closings = (at for at, it in enumerate(pieces) if at and _CLOSING.match(it.text.strip()))
    end = next(closings, len(pieces))
    around = [it for it in pieces[:end] if _OPENING.match(it.text.strip())] + pieces[end:]
    return [it for it in around if not is_marked(it.text)]


def _is_a_header(piece: Piece) -> bool:
    return any(names_a_column(bare(cell)) for cell in _SEPARATOR.split(piece.text))
