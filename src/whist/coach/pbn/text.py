"""From a file's bytes to plain text, however it was saved."""

import math
import re

from whist.rules import WhistError

MAX_BYTES = 2_000_000

# A few names are too little to tell one code page from another, so only the standard's Latin-1
# and Windows's wider form of it stand beside Unicode. Any bytes at all are Latin-1.
_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "latin_1"]

# Byte-order marks inside files that were joined, zero-width spaces, padding, and DOS's last byte.
_INVISIBLE = re.compile("[\ufeff\u200b\x00\x1a]|ï»¿")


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
    return _INVISIBLE.sub("", text).replace("\r\n", "\n").replace("\r", "\n")


def _decode(data: bytes) -> str:
    import charset_normalizer  # A browser writes PBN and reads none, so it is spared this.

    # PBN is not prose, so nothing is refused as too messy. A header's charset is not believed:
    # editors save a file in another and leave the header as it was.
    readings = charset_normalizer.from_bytes(
        data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False
    )
    return str(readings.best())
