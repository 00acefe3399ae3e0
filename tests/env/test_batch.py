"""`Batch` against the rules library, and what it refuses."""

import pickle
import re
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from whist import PACK, SEATS, Deal, Hand, HandOver, IllegalPlay, Suit
from whist.env import Batch, IllegalCard, InvalidBatch, Layout

LAYOUT = Layout()
TRUMPS = [*Suit, None]
DEALS = st.builds(
    lambda deal, trump: deal if trump == "turned" else deal.with_trump(trump),
    st.integers(0, 2**64).map(Deal.from_number),
    st.sampled_from(["turned", *TRUMPS]),
)


def state_of(batch):
    arrays = batch.legal, batch.turn, batch.trump, batch.tricks, batch.observe()
    return [array.tolist() for array in arrays], [batch.hand(i) for i in range(len(batch))]


def some_way_in(cards):
    batch = Batch(5, seed=3)
    for _ in range(cards):
        batch.step(batch.random_cards())
    return batch


def check_to_the_end(batch, hands, rng):
    while True:
        assert batch.turn.tolist() == [hand.trick.turn.ordinal for hand in hands]
        assert batch.trump.tolist() == [TRUMPS.index(hand.deal.trump) for hand in hands]
        assert batch.tricks.tolist() == [[h.tricks_won.ns, h.tricks_won.ew] for h in hands]
        assert batch.legal.tolist() == [[card in h.legal_cards for card in PACK] for h in hands]
        views = [hand.view(hand.trick.turn) for hand in hands]
        assert np.array_equal(batch.observe(), [LAYOUT.observe(view) for view in views])
        assert batch.is_over == hands[0].is_over
        if batch.is_over:
            break
        cards = [rng.choice(hand.legal_cards) for hand in hands]
        batch.step([card.ordinal for card in cards])
        hands = [hand.play(card) for hand, card in zip(hands, cards, strict=True)]
    assert [batch.hand(index) for index in range(len(batch))] == hands


@settings(max_examples=10, derandomize=True, deadline=None)
@given(st.lists(DEALS, min_size=1, max_size=4), st.randoms(use_true_random=True))
def test_given_deals_play_as_in_the_library(deals, rng):
    check_to_the_end(Batch.from_deals(deals), [Hand.start(deal) for deal in deals], rng)


@settings(max_examples=8, derandomize=True, deadline=None)
@given(st.integers(1, 4), st.integers(0, 2**70), st.randoms(use_true_random=True))
def test_shuffled_deals_play_as_in_the_library(n, seed, rng):
    batch = Batch(n, seed=seed)
    check_to_the_end(batch, [batch.hand(index) for index in range(n)], rng)


def test_a_seed_fixes_the_deals_whatever_is_drawn_in_between():
    played, idle = some_way_in(9), Batch(5, seed=3)
    first = idle.hand(0)
    assert played.hand(0).deal == first.deal != Batch(5, seed=4).hand(0).deal
    played.reset()
    idle.reset()
    assert state_of(played) == state_of(idle)
    assert idle.hand(0) != first


def assert_even(counts, chance, draws):
    assert np.abs(counts - draws * chance).max() < 4.5 * (draws * chance * (1 - chance)) ** 0.5


def test_deals_and_random_cards_are_fair():
    batch = Batch(20_000, seed=0)
    seen = LAYOUT.split(batch.observe())
    assert_even(seen["hand"].sum(0), 1 / 4, len(batch))
    assert_even(seen["turned"].sum(0), 1 / 52, len(batch))
    assert_even(np.bincount(batch.turn), 1 / 4, len(batch))
    assert_even(np.bincount(batch.trump), 1 / 4, len(batch))
    places = batch.legal.cumsum(1)[np.arange(len(batch)), batch.random_cards()] - 1
    assert_even(np.bincount(places), 1 / 13, len(batch))


@pytest.mark.parametrize("played", [0, 1, 7, 30, 51])
def test_every_illegal_card_is_refused_for_the_librarys_reason(played):
    batch = some_way_in(played)
    before, cards, hand = state_of(batch), batch.random_cards(), batch.hand(3)
    for card in np.flatnonzero(~batch.legal[3]):
        with pytest.raises(IllegalPlay) as expected:
            hand.play(PACK[card])
        cards[3] = card
        with pytest.raises(IllegalCard, match=f"^Hand 3: {SEATS[batch.turn[3]].label}") as refusal:
            batch.step(cards)
        assert PACK[card].label in str(refusal.value)
        assert str(refusal.value).endswith(str(expected.value))
    assert pickle.loads(pickle.dumps(refusal.value)).hand == 3
    assert state_of(batch) == before


@pytest.mark.parametrize(
    "spoil",
    [
        *(lambda card, by=by: card + by for by in (-52, 52, 64, 256, -256, 2**32, 2**64, 0.5)),
        lambda card: -1,
        lambda card: float("nan"),
        lambda card: None,
        lambda card: PACK[card],
    ],
)
def test_what_is_no_card_is_refused_even_if_it_would_wrap_round_to_one(spoil):
    batch = some_way_in(6)
    before, cards = state_of(batch), batch.random_cards().tolist()
    cards[2] = spoil(cards[2])
    with pytest.raises(IllegalCard, match=r"^Hand 2: .* is no card"):
        batch.step(cards)
    assert state_of(batch) == before


@pytest.mark.parametrize("kind", [float, bool, str])
def test_an_array_of_the_wrong_type_is_refused(kind):
    batch = some_way_in(0)
    with pytest.raises(IllegalCard, match=r"^Hand 0: .* is no card"):
        batch.step(batch.random_cards().astype(kind))


@pytest.mark.parametrize("kind", [np.int8, np.uint8, np.int32, np.uint64, object])
def test_any_type_of_integer_will_do(kind):
    batch, other = some_way_in(2), some_way_in(3)
    cards = batch.random_cards().astype(kind)
    batch.step(cards)
    cards[:] = 0
    assert state_of(batch) == state_of(other)


@pytest.mark.parametrize(
    ("reshape", "cause"),
    [
        (lambda cards: cards[:4], "not (4,): hand 4 has none"),
        (lambda cards: cards[:1], "not (1,): hand 1 has none"),
        (lambda cards: [*cards, 0], "not (6,)"),
        (lambda cards: cards[:, None], "not (5, 1)"),
        (lambda cards: cards[0], "not ()"),
        (lambda cards: [*cards[:4], [1, 2]], "ragged"),
    ],
)
def test_the_wrong_shape_is_refused(reshape, cause):
    batch = some_way_in(6)
    before = state_of(batch)
    with pytest.raises(InvalidBatch, match=re.escape(cause)):
        batch.step(reshape(batch.random_cards()))
    assert state_of(batch) == before


def test_a_finished_batch_plays_no_more():
    batch = some_way_in(52)
    before = state_of(batch)
    for attempt in (lambda: batch.step([0] * 5), batch.random_cards):
        with pytest.raises(HandOver, match="Every hand of the batch is over"):
            attempt()
    assert state_of(batch) == before


@pytest.mark.parametrize("n", [0, -1, 2.5, "4", None, True])
def test_a_size_must_be_a_count(n):
    with pytest.raises(InvalidBatch, match="whole number of hands"):
        Batch(n)


def test_deals_must_be_deals():
    with pytest.raises(InvalidBatch, match=r"whist\.Deal"):
        Batch.from_deals([7])


def test_its_arrays_may_be_kept_and_cannot_be_spoilt():
    batch = some_way_in(3)
    arrays = batch.legal, batch.turn, batch.trump, batch.tricks
    kept = [array.tolist() for array in arrays]
    batch.step(batch.random_cards())
    batch.reset()
    assert [array.tolist() for array in arrays] == kept
    assert not any(array.flags.writeable for array in arrays)


def test_it_needs_no_pettingzoo_and_env_says_how_to_get_that():
    script = """
import sys
sys.modules["pettingzoo"] = sys.modules["gymnasium"] = None
from whist.env import Batch, env
print(Batch(2).observe().shape)
try:
    env()
except ImportError as error:
    print(error)
"""
    said = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
    assert said.startswith(f"(2, {LAYOUT.size})")
    assert 'pip install ".[env]"' in said


def test_a_seed_given_to_reset_makes_the_batch_as_new():
    used, new = Batch(5, seed=1), Batch(5, seed=2)
    used.step(used.random_cards())
    used.reset(seed=2)
    assert np.array_equal(used.observe(), new.observe())
    assert np.array_equal(used.random_cards(), new.random_cards())


def test_deals_come_in_any_iterable_but_not_alone():
    assert len(Batch.from_deals(map(Deal.from_number, range(3)))) == 3
    with pytest.raises(InvalidBatch, match="a list of deals"):
        Batch.from_deals(Deal.from_number(7))
