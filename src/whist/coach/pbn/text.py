"""From a file's bytes to plain text, however it was saved."""

import codecs

from whist.rules import WhistError

MAX_BYTES = 2_000_000

# UTF-32's little-endian mark begins with UTF-16's, so it has to be tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)

# Byte-order marks inside files that were joined, zero-width spaces, padding, and DOS's last byte.
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\x00\x1a"))


class PbnTooLarge(WhistError):
    """A file of more than `MAX_BYTES`."""

    def __str__(self) -> str:
        return f"A PBN file may be at most {MAX_BYTES // 1_000_000} MB. Split this one up."


def plain_text(data: bytes | str) -> str:
    """The file's text, with every kind of line ending as a newline."""
    if len(data) > MAX_BYTES:
        raise PbnTooLarge
    if isinstance(data, str):
        if len(data.encode(errors="replace")) > MAX_BYTES:
            raise PbnTooLarge
        text = data
    else:
        text = _decode(data)
    return text.translate(_INVISIBLE).replace("\r\n", "\n").replace("\r", "\n")


def _decode(data: bytes) -> str:
    if encoding := _wide_encoding(data):
        return data.decode(encoding, errors="replace")
    # Line by line, because files that were joined need not share an encoding.
    return "".join(map(_decode_line, data.splitlines(keepends=True)))


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # PBN is mostly ASCII, so in UTF-16 without a mark every other byte is zero.
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if abs(even - odd) > len(data) / 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _decode_line(line: bytes) -> str:
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        # The standard says Latin-1; this is Windows's wider form of it.
        return line.decode("cp1252", errors="replace")
