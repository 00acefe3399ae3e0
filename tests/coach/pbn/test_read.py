import pytest

from tests.coach.pbn.sample import DEAL, EAST, HAND, NORTH, RECORD, ROWS, SOUTH, TAGS, WEST
from whist import Card, Seat, Suit
from whist.coach.pbn import read_pbn

IN_PLAYING_ORDER = "HT S9 H8 H4\nDA D4 D2 D5\nDK S5 D3 D6\nCA C8\n"
AUCTION = '[Auction "N"]\n1C =1= Pass 1S! $1\nAP\n[Note "1:short"]\n[Play'
SCORES = '[Room "Open"]\n[ScoreTable "Pair\\2R;Names\\20L"]\n1 "SA & HK"\n'

SAME_HAND = {
    "plain": RECORD,
    "deal from East": RECORD.replace(DEAL, f"E:{EAST} {SOUTH} {WEST} {NORTH}"),
    "one hand unknown": RECORD.replace(SOUTH, "-"),
    "a dash for a void": RECORD.replace("QJT9..", "QJT9.-."),
    "10 for T": RECORD.replace("T", "10"),
    "lower case": RECORD.lower(),
    "capitals": RECORD.upper(),
    "rows in playing order": RECORD.replace(ROWS, IN_PLAYING_ORDER),
    "a card a line": RECORD.replace(ROWS, "\n".join(ROWS.split()) + "\n"),
    "all on one line": RECORD.replace("\n", " "),
    "no star": RECORD.replace("*", ""),
    "star in the last row": RECORD.replace("C8\n*", "C8*"),
    "two dashes": RECORD.replace("- -", "-- --"),
    "empty rows": RECORD.replace("*", "- - - -\n" * 9),
    "a card shown in a claim": RECORD.replace("- - CA", "- C5 CA"),
    "annotations": RECORD.replace("S9 H8 H4", 'S9!! =1= H8? $2 H4\n[Note "1:a ruff"]'),
    "suit signs": RECORD.replace("HT S9", "♥10 9♠").replace("1S", "1♠"),
    "comments": RECORD.replace('"W"]', '"W"] ; {\n% [Deal "x"]\n{ a\n\n[Contract "2C"] ; }'),
    "comment in a row": RECORD.replace("S9 H8", "S9 {ruffs; well} H8"),
    "braces in a comment": RECORD.replace("S9 H8", "S9 { a { b } H8"),
    "auction and late tags": RECORD.replace("[Play", AUCTION) + SCORES,
    "deal after the play": RECORD.replace(f'[Deal "{DEAL}"]\n', "") + f'[Deal "{DEAL}"]',
    "a tag given twice": RECORD.replace('"1S"]', '"1S"]\n[Result ""]\n[Result ""]'),
    "a line given twice": RECORD.replace('[Contract "1S"]\n', '[Contract "1S"]\n' * 2),
    "doubled": RECORD.replace("1S", "4SX"),
    "redoubled, with a result": RECORD.replace("1S", "4S XX -1"),
    "only a trump": RECORD.replace("1S", "S"),
    "a trump in words": RECORD.replace("1S", "Spades"),
    "only an auction": RECORD.replace('[Contract "1S"]', '[auction "W"]\n1♣ X 1s! =1= $2 AP'),
    "suit letters": RECORD.replace(EAST, "SQJT9.H.DAKQJT9.C765"),
    "suit letters, out of order and without dots": RECORD.replace(EAST, "c765dAKQJ109sQJT9"),
    "suit signs in the deal": RECORD.replace(EAST, "♠QJT9.♥-.♦AKQJT9.♣765"),
    "dots to spare": RECORD.replace(EAST, EAST + ".").replace(WEST, ".432..7654.32.JT98"),
    "tags over lines": RECORD.replace(' "', '\n "').replace('"]', '"\n]'),
    "a wrapped deal": RECORD.replace(f" {SOUTH} ", f"\n{SOUTH}\n"),
    "the deal in a title too": f"{DEAL}\n\n{RECORD}",
    "no declarer": RECORD.replace('[Declarer "W"]\n', ""),
    "a declarer not beside the leader": RECORD.replace('[Declarer "W"]', '[Declarer "S"]'),
    "seats in words": RECORD.replace('"N"', '"North"'),
    "a title": "\n\nOur hands [week 3] {draft\n=========\n" + RECORD,
    "a footer": RECORD.replace("*", "\nSent from my tablet"),
    "double spaced": RECORD.replace("\n", "\n\n"),
    "indented": RECORD.replace("\n", " \n\t "),
    "curly quotes": RECORD.replace(' "', " “").replace('"]', "”]"),
    "no quotes": RECORD.replace('"', ""),
    "hard spaces": RECORD.replace(" ", "\u00a0"),
    "Windows lines": RECORD.replace("\n", "\r\n") + "\x1a",
    "old Mac lines": RECORD.replace("\n", "\r"),
}


def only_record(data):
    file = read_pbn(data)
    assert (file.problems, file.skipped, len(file.records)) == ((), (), 1)
    return file.records[0]


@pytest.mark.parametrize("way", SAME_HAND)
def test_every_way_of_writing_a_record_gives_the_same_hand(way):
    assert only_record(SAME_HAND[way]).hand == HAND


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "latin-1", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_encodings(encoding):
    record = only_record(RECORD.replace("Supper", "Fête à Liège").encode(encoding))
    assert (record.hand, record.tags["Event"]) == (HAND, "Fête à Liège")


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ('The "Grand" Cup', 'The "Grand" Cup'),
        (r"The \"Grand\" Cup", 'The "Grand" Cup'),
        ("a; b {c} 50%", "a; b {c} 50%"),
        ("C:\\whist\\", "C:\\whist\\"),
    ],
)
def test_a_value_is_text(written, meant):
    record = only_record(RECORD.replace("Supper", written))
    assert (record.hand, record.tags["Event"]) == (HAND, meant)


@pytest.mark.parametrize(("contract", "trump"), [("3NT", None), ("1n", None), ("7CX", Suit.CLUBS)])
def test_a_deal_without_play_is_dealt_by_the_declarer(contract, trump):
    hand = only_record(TAGS.replace("1S", contract)).hand
    assert (hand.trump, hand.deal.dealer, hand.turn, hand.plays) == (trump, "W", "N", ())


def test_the_turned_card_and_the_names():
    record = only_record(RECORD + '[TurnedCard "S3"]\n[north "Ann"]\n[South "?"]')
    assert (record.hand.deal.turned, record.names) == (Card.S3, {Seat.NORTH: "Ann"})


@pytest.mark.parametrize("between", ["\n", "", "\nBoard two\n\n"])
@pytest.mark.parametrize("deal", ["", '[Deal "#"]\n'])
def test_a_record_inherits_the_deal(between, deal):
    second = f'[Event "#"]\n{deal}[Declarer "E"]\n[Contract "2H"]\n'
    first, heir = read_pbn(RECORD + between + second).records
    assert (first.hand, heir.number, heir.tags["Event"]) == (HAND, 2, "Supper")
    assert (heir.hand.deal.hands, heir.hand.trump, heir.hand.turn) == (HAND.deal.hands, "H", "S")
    assert heir.hand.plays == ()


def test_a_doubled_hash_stands_for_the_records_that_follow():
    file = read_pbn(f'[Site "##Bath"]\n{RECORD}\n{RECORD}')
    assert [record.tags["Site"] for record in file.records] == ["Bath", "Bath"]
