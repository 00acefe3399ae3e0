"""Portable Bridge Notation: files that bridge programs read. See docs/programmers/pbn.md."""

from whist.coach.pbn.read import MAX_RECORDS, read_pbn
from whist.coach.pbn.records import PbnFile, PbnNotice, PbnRecord
from whist.coach.pbn.text import MAX_BYTES, PbnTooLarge
from whist.coach.pbn.write import write_pbn

__all__ = [
    "MAX_BYTES",
    "MAX_RECORDS",
    "PbnFile",
    "PbnNotice",
    "PbnRecord",
    "PbnTooLarge",
    "read_pbn",
    "write_pbn",
]
