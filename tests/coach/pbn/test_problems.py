import random

import pytest

from tests.coach.pbn.sample import DEAL, EAST, HAND, RECORD, SOUTH, TAGS, WEST
from whist.coach.pbn import MAX_BYTES, MAX_RECORDS, PbnTooLarge, read_pbn

LINES_BEFORE = RECORD.count("\n") + 1


def between_good_records(text):
    file = read_pbn(f"{RECORD}\n{text}\n{RECORD}")
    assert [(record.number, record.hand) for record in file.records] == [(1, HAND), (3, HAND)]
    return file


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("AK7", "AKQ", 3, "The queen of spades is dealt more than once, to North and East."),
        ("AK7", "AK", 3, "North has 12 cards, not 13."),
        ("AK7", "AKX", 3, "'X' in North's spades is not a rank."),
        ("QJT9..", "QJT9.", 3, "East's hand has 3 suits, not 4"),
        (f" {WEST}", "", 3, "The Deal has 3 hands, not 4."),
        ("N:", "", 3, "The Deal must begin with a seat"),
        ("N:", "Q:", 3, "'Q' in Deal is not a seat"),
        ("[Deal ", "[Dael ", 3, "This looks like a deal, but its tag is 'Dael'"),
        ("[Deal ", "Deal ", 3, "This looks like a deal, but it is not in a tag"),
        ("[Deal ", "(Deal ", 3, "This looks like a deal, but it is not in a tag"),
        ("[Deal ", "[De al ", 3, "This looks like a deal, but it is not in a tag"),
        ("QJT9..", ".QJT9..", 3, "East's hand has 5 suits, not 4"),
        ('[Contract "1S"]', '[Auction "N"]\n1S Psas', 6, "'Psas' is not a call"),
        ("1S", "8S", 5, "'8S' is not a contract"),
        ('[Contract "1S"]', '[Contract ""]', 1, "It names no trump"),
        ('"1S"]', '"1S"]\n[TurnedCard "SA"]', 6, "The turned card, the ace of spades, is not"),
        ('[Play "N"]', '[Play "X"]', 6, "'X' in Play is not a seat"),
        ("DA D4", "DA CQ", 8, "South revokes in trick 2: plays the queen of clubs, but could"),
        ("D6 DK", "D6 DA", 9, "The ace of diamonds is played twice."),
        ("D6 DK", "DQ DK", 9, "East has two cards in trick 3"),
        ("D6 DK", "D1 DK", 9, "'D1' is not a card"),
        ("DA D4", "DA", 8, "South's card is missing from trick 2."),
        ("DA D4", "DA -", 8, "South's card is missing from trick 2."),
        ("DA D4", "DA { D4", 8, "A comment opens with { and is never closed"),
    ],
)
def test_a_mistake_is_placed_and_named_and_costs_no_other_record(old, new, line, cause):
    file = between_good_records(RECORD.replace(old, new))
    (problem,) = file.problems
    assert str(problem).startswith(f"Record 2, line {LINES_BEFORE + line}: {cause}")
    assert file.skipped == ()


def test_an_unclosed_comment_does_not_swallow_records_up_to_the_next_comment():
    file = read_pbn(f"{RECORD}{{ oops\n\n{RECORD}\n{RECORD}{{ fine }}")
    assert [record.number for record in file.records] == [2, 3]
    assert [problem.record for problem in file.problems] == [1]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("1S", "Pass", "passed out"),
        ("1S", "", "names no trump"),
        (DEAL, "", "no Deal"),
        (f"{EAST} {SOUTH} {WEST}", f"- {SOUTH} -", "Only 2 of the four hands"),
    ],
)
def test_a_record_with_nothing_to_play_is_skipped(old, new, cause):
    file = between_good_records(TAGS.replace(old, new))
    (skip,) = file.skipped
    assert (skip.record, file.problems) == (2, ())
    assert cause in skip.message


def test_a_mistyped_deal_is_not_passed_over_for_an_earlier_one():
    heir = '[Event "Again"]\n[Declarer "E"]\n[Contract "2H"]\n'
    file = read_pbn("\n".join([RECORD, TAGS.replace("[Deal ", "[Deel "), heir]))
    assert [problem.record for problem in file.problems] == [2, 3]


PICTURE = b"\x89PNG\r\n\x1a\n" + random.Random(1).randbytes(200_000) + b'[x"{'


@pytest.mark.parametrize(
    "data", [b"", "Dear Ann,\nSA HK", PICTURE], ids=["empty", "a letter", "a picture"]
)
def test_what_is_not_pbn_is_called_so(data):
    file = read_pbn(data)
    assert file.records == ()
    assert [str(problem)[:15] for problem in file.problems] == ["This is not PBN"]


def test_the_size_limit_counts_bytes():
    assert read_pbn(RECORD.ljust(MAX_BYTES, "\n")).records[0].hand == HAND
    for data in (b" " * (MAX_BYTES + 1), "é" * (MAX_BYTES // 2 + 1)):
        with pytest.raises(PbnTooLarge, match="at most 2 MB"):
            read_pbn(data)


def test_records_beyond_the_limit_are_not_dropped_in_silence():
    file = read_pbn('[Contract "Pass"]\n\n' * (MAX_RECORDS + 9))
    assert len(file.skipped) == MAX_RECORDS
    assert [problem.as_json()["record"] for problem in file.problems] == [MAX_RECORDS + 1]
