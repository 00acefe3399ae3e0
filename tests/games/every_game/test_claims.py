"""A table stores its reasons as claims, which every later release must be able to word."""

from pathlib import Path
from random import Random

import pytest

from tests.games.every_game.settings import random_game
from whist.games import GAMES
from whist.games.decision import LEVELS
from whist.games.reasons.claims import arguments_of
from whist.offline import codec as browsers_codec
from whist.store import codec
from whist.tables.actions.computing import moves_of

RELEASED = Path(__file__).with_name("stored_claims.txt")
"""Each claim that may have been stored: its game, its id and its arguments. Only ever add to it."""

every_game = pytest.mark.parametrize("variant", GAMES.values(), ids=GAMES)


@every_game
def test_a_stored_reason_holds_no_words_and_is_worded_as_it_was_said(variant):
    states = [it for *_, hands in random_game(variant.new_game(), Random(8)) for it in hands[:-1]]
    for level in LEVELS:
        for hand in Random(8).sample(states, 10 if level == "hard" else 50):
            decision = variant.player(level).choose(hand.view(hand.turn))
            text = codec.encode_events(moves_of(decision)[:1])
            [moved] = codec.decode_events(text)
            assert browsers_codec.decode_events(text) == [moved]
            assert (moved.reason.reason, moved.reason.detail) == ("", "")
            worded = [moved.reason.worded(variant.phrasebook, in_full) for in_full in (False, True)]
            assert worded == [decision.reason, decision.detail]


@every_game
def test_every_claim_that_may_be_stored_keeps_its_id_and_needs_no_new_argument(variant):
    lines = map(str.split, RELEASED.read_text(encoding="utf-8").splitlines())
    stored = {id: set(arguments) for game, id, *arguments in lines if game == variant.name}
    wordings = variant.phrasebook.wordings
    assert wordings.keys() == stored.keys()
    assert [id for id in stored if not stored[id].issuperset(arguments_of(wordings[id]))] == []
