"""Reading a whole file, so that one bad record costs no others."""

from whist.coach.pbn.deal import given, read_deal
from whist.coach.pbn.play import play_tricks, read_tricks
from whist.coach.pbn.records import BadRecord, NoHand, PbnFile, PbnNotice, PbnRecord
from whist.coach.pbn.scan import UNCLOSED_COMMENT, scan
from whist.coach.pbn.split import Tags, split_records
from whist.coach.pbn.text import plain_text

MAX_RECORDS = 5_000

_NOT_PBN = PbnNotice(1, 1, 'This is not PBN: it has no tag like [Deal "N:..."].')


def read_pbn(data: bytes | str) -> PbnFile:
    """The hands in a file, and why any record gave none. Raises only `PbnTooLarge`."""
    records: list[PbnRecord] = []
    problems: list[PbnNotice] = []
    skipped: list[PbnNotice] = []
    for number, tags in enumerate(split_records(scan(plain_text(data))), 1):
        if number > MAX_RECORDS:
            message = f"Only the first {MAX_RECORDS:,} records are read. Split the file here."
            problems.append(PbnNotice(number, next(iter(tags.values())).line, message))
            break
        try:
            records.append(_read_record(tags, number))
        except BadRecord as error:
            notices = skipped if isinstance(error, NoHand) else problems
            notices.append(PbnNotice(number, error.line, error.message))
    if not (records or problems or skipped):
        problems.append(_NOT_PBN)
    return PbnFile(tuple(records), tuple(problems), tuple(skipped))


def _read_record(tags: Tags, number: int) -> PbnRecord:
    if brace := tags.get(UNCLOSED_COMMENT):
        raise BadRecord(brace.line, "A comment opens with { and is never closed with }.")
    tricks = read_tricks(tags["Play"].rows) if "Play" in tags else []
    hand = play_tricks(read_deal(tags, has_play=bool(tricks)), tricks)
    values = {name: tag.value.strip() for name, tag in tags.items() if given(tags, name)}
    return PbnRecord(hand, values, number)
