"""Reading a whole file, so that one bad record costs no others."""

from whist.coach.pbn.deal import Choice, Unchosen, given, read_deal, read_terms
from whist.coach.pbn.one_hand import link_to
from whist.coach.pbn.play import play_tricks, read_tricks
from whist.coach.pbn.records import (
    NOT_PBN,
    BadRecord,
    FewHands,
    NoHand,
    PassedOut,
    PbnFile,
    PbnNotice,
    PbnRecord,
)
from whist.coach.pbn.scan import KNOWN_TAGS, UNCLOSED_COMMENT, looks_like_deal, scan
from whist.coach.pbn.split import Tags, split_records
from whist.coach.pbn.text import plain_text
from whist.rules import Suit

MAX_RECORDS = 5_000


def read_pbn(data: bytes | str, *, trump: Choice = Unchosen.TRUMP) -> PbnFile:
    """The hands in a file, and why any record gave none. No file raises any but `PbnTooLarge`.

    `trump` is for the records that name none: a suit, or None for no trump.
    """
    chosen = Suit(trump) if isinstance(trump, str) else trump
    found = scan(plain_text(data))
    # Any picture has a few bytes that look like a tag.
    if not any(tag.name in KNOWN_TAGS or looks_like_deal(tag.value) for tag in found):
        return PbnFile((), (NOT_PBN,), ())
    records: list[PbnRecord] = []
    problems: list[PbnNotice] = []
    skipped: list[PbnNotice] = []
    for number, tags in enumerate(split_records(found), 1):
        if number > MAX_RECORDS:
            message = f"Only the first {MAX_RECORDS:,} records are read. Split the file here."
            problems.append(PbnNotice(number, next(iter(tags.values())).line, message))
            break
        try:
            found_in_it = _read_record(tags, number, chosen)
            if isinstance(found_in_it, PbnRecord):
                records.append(found_in_it)
            else:
                skipped.append(found_in_it)
        except BadRecord as error:
            notices = skipped if isinstance(error, NoHand) else problems
            passed_out = isinstance(error, PassedOut)
            notices.append(
                PbnNotice(number, error.line, error.message, error.needs_trump, passed_out)
            )
    return PbnFile(tuple(records), tuple(problems), tuple(skipped))


def _read_record(tags: Tags, number: int, trump: Choice) -> PbnRecord | PbnNotice:
    if brace := tags.get(UNCLOSED_COMMENT):
        raise BadRecord(brace.line, "A comment opens with { and is never closed with }.")
    tricks = read_tricks(tags["Play"].rows) if "Play" in tags else []
    try:
        hand = play_tricks(read_deal(tags, bool(tricks), trump), tricks)
    except FewHands as few:
        if not few.held:
            raise
        position = link_to(few, tags, read_terms(tags, bool(tricks), trump), tricks)
        return PbnNotice(number, few.line, few.message, position=position)
    values = {name: tag.value.strip() for name, tag in tags.items() if name and given(tags, name)}
    return PbnRecord(hand, values, number)
