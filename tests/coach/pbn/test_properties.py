import random

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.coach.hands import random_hand
from tests.coach.pbn.sample import HAND, RECORD
from whist import Seat, Suit
from whist.coach.pbn import PbnRecord, read_pbn, write_pbn

seeded = settings(derandomize=True, deadline=None, max_examples=100, database=None)

hands = st.builds(
    random_hand,
    st.integers(0, 10**12),
    st.integers(0, 52),
    st.sampled_from(["turned", None, *Suit]),
)
names = st.text(st.sampled_from('"\\[]{};%#* “é小a'), min_size=1, max_size=12).filter(str.strip)

PIECES = [*'"[]{};%*-#.: \n\r\\\0é', "10", "SA", "\n\n", '[Deal "#"]', '[Play "E"]', '[Event "']


@seeded
@given(st.lists(hands, min_size=1, max_size=3), names, st.sampled_from(["utf-8", "utf-16"]))
def test_what_is_written_is_read_back(game, name, encoding):
    text = write_pbn(PbnRecord.of(hand, names={Seat.EAST: name}) for hand in game)
    file = read_pbn(text.encode(encoding))
    assert [record.hand for record in file.records] == game
    assert all(record.names == {Seat.EAST: name.strip()} for record in file.records)
    assert file.problems == file.skipped == ()


@seeded
@given(st.binary() | st.text() | st.lists(st.sampled_from(PIECES)).map("".join))
def test_anything_at_all_gets_an_answer(data):
    file = read_pbn(data)
    assert file.records or file.problems or file.skipped


def damaged(text, rng):
    for _ in range(rng.randint(1, 4)):
        start = rng.randrange(len(text))
        text = text[:start] + rng.choice(["", *PIECES]) + text[start + rng.choice([0, 1, 3, 40]) :]
    return text


def test_a_damaged_record_is_accounted_for_and_spares_its_neighbours():
    rng = random.Random(5)
    for _ in range(600):
        text = f'{RECORD}\n[Event "Damaged"]\n{damaged(RECORD, rng)}\n\n{RECORD}'
        file = read_pbn(text)
        notices = file.problems + file.skipped
        numbers = [record.number for record in file.records] + [each.record for each in notices]
        assert sorted(numbers) == list(range(1, len(numbers) + 1))
        assert all(1 <= notice.line <= len(text.splitlines()) for notice in notices)
        assert file.records[0].hand == file.records[-1].hand == HAND
        assert file.records[-1].number == len(numbers)
