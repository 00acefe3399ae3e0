"""From text to tags and the rows under them, without comments. It knows nothing of cards.

No stretch of text is searched more than a few times, so the time taken is linear.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

KNOWN_TAGS = (
    *("Event", "Site", "Date", "Board", "West", "North", "East", "South", "Dealer", "Deal"),
    *("Declarer", "Contract", "Play", "DealNumber", "TurnedCard"),
)
_SPELLING = {name.lower(): name for name in (*KNOWN_TAGS, "Auction")}
_LONGEST_VALUE = 1000

_TOKEN = re.compile(
    rf"""
      (?P<blank> \n (?: [^\S\n]*+ \n )++ )
    | (?P<comment> ^ [^\S\n]*+ % .* | ; .* )
    | (?P<brace> \{{ )
    # A value ends at the first quote before a bracket, as many programs escape no quotes.
    # A mailer may have wrapped it over a few lines.
    | \[ \s*+ (?P<name> \w++ ) \s*+ " (?P<value> (?: \\.? | . )*? )
      (?: (?P<wrapped> (?: \n [^\n\["]*+ ){{0,4}}+ ) " \s*+ \] | (?P<unclosed> $ ) )
    # A tag typed by a person: with curly or single quotes, or none.
    | \[ [^\S\n]*+
      (?P<loose_name> \w++ (?= [^\S\n]*+ [“”„«'‘] ) | (?i: {"|".join(_SPELLING)} ) \b )
      (?P<loose_value> [^\]\n]*+ ) \]?
    | (?P<row> [^\s;{{] [^\n;{{\[]*+ )
    """,
    re.VERBOSE | re.MULTILINE,
)
_BRACE = re.compile(r"[{}]")
_TAG_LINE = re.compile(r'^\[\w+ "', re.MULTILINE)
_ESCAPE = re.compile(r'\\([\\"\]])')
# Note numbers, annotation glyphs, marks of irregularity, ! and ?, and commas.
_ANNOTATION = re.compile(r"=\d+=|\$\d+|\^[A-Za-z]|[!?,]")
_TWO_HANDS = re.compile(
    r"(?:(?<![\w.])(?=[\w.]{16})(?:[AKQJT\d]{0,14}+\.){3}[AKQJT\d]*+\s*+){2}", re.I
)


@dataclass(frozen=True, slots=True)
class Row:
    """Text that is neither a tag nor a comment, such as the cards of a trick."""

    line: int
    text: str
    after_blank: bool


@dataclass(frozen=True, slots=True)
class Tag:
    name: str
    """Empty for a deal that stands outside any tag."""
    value: str
    line: int
    after_blank: bool = False
    rows: list[Row] = field(default_factory=list)


UNCLOSED_COMMENT = "{"
"""The name of the tag that stands for a brace which nothing closes."""


def scan(text: str) -> list[Tag]:
    """The file's tags, each with the rows that follow it. Text before the first is a title."""
    tags: list[Tag] = []
    for item in _items(text):
        if isinstance(item, Row):
            if tags:
                tags[-1].rows.append(item)
        # A note may stand among the rows of the section that it explains.
        elif item.name.lower() != "note" and (tags or item.name != UNCLOSED_COMMENT):
            tags.append(item)
    return tags


def words_in(text: str) -> list[str]:
    """The cards or calls of a row, without what annotates them. A star is a word of its own."""
    return _ANNOTATION.sub(" ", text).replace("*", " * ").split()


def looks_like_deal(text: str) -> bool:
    return _TWO_HANDS.search(text) is not None


def _items(text: str) -> Iterator[Tag | Row]:
    position, counted, line, after_blank = 0, 0, 1, False
    while token := _TOKEN.search(text, position):
        line += text.count("\n", counted, token.start())
        counted, position = token.span()
        if token["blank"]:
            after_blank = True
        elif token["brace"]:
            position, closed = _skip_comment(text, position)
            if not closed:
                yield Tag(UNCLOSED_COMMENT, "", line)
        elif token["row"] and looks_like_deal(token["row"]):
            yield Tag("", token["row"], line, after_blank)
            after_blank = False
        elif token["row"]:
            yield Row(line, token["row"], after_blank)
        elif not token["comment"]:
            yield Tag(*_name_and_value(token), line, after_blank)
            after_blank = False


def _skip_comment(text: str, start: int) -> tuple[int, bool]:
    """Where to read on after an opening brace, and whether the comment was closed.

    Tags and then another opening brace mean that it was not: whole records would be lost in it.
    """
    while brace := _BRACE.search(text, start):
        if brace[0] == "}":
            return brace.end(), True
        if _TAG_LINE.search(text, start, brace.start()):
            break
        start = brace.end()
    return start, False


def _name_and_value(token: re.Match[str]) -> tuple[str, str]:
    name = token["name"] or token["loose_name"]
    if token["loose_name"]:
        value = token["loose_value"].strip().strip("\"“”„«»'‘’")
    elif token["unclosed"] is not None:
        value = token["value"].rstrip().rstrip('"”]')
    else:
        value = _ESCAPE.sub(r"\1", token["value"] + token["wrapped"].replace("\n", " "))
    return _SPELLING.get(name.lower(), name), value[:_LONGEST_VALUE]
