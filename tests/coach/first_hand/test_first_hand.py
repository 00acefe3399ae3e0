"""The guided hands, on every path that a learner can take.

A sentence that no claim lists fails the test, so a new one cannot go unchecked.
"""

import re
from dataclasses import replace
from functools import cache
from itertools import combinations, groupby

import pytest

from tests.coach.first_hand import classic_claims, family_claims
from tests.coach.first_hand.cloth import Cloth, named_in
from whist.coach.first_hand import SCRIPTS, first_hand
from whist.coach.first_hand.lesson import Lesson
from whist.games import GAMES
from whist.tables.refusal import Invalid, NotFound

CLAIMS = classic_claims.CLAIMS | family_claims.CLAIMS
NO_CLAIM = classic_claims.NO_CLAIM | family_claims.NO_CLAIM
WHIST, CONTRACT, BID = GAMES["whist"], GAMES["contract"], GAMES["bid"]
DISCARDS = "discard:HK discard:CQ discard:DK discard:DQ discard:CK discard:CJ"

each_game = pytest.mark.parametrize("variant", SCRIPTS, ids=lambda it: it.name)


def walk(lesson, steps_before=0):
    """Every position, with the steps that are new there and the positions that follow it."""
    choice = lesson.steps[-1].choice
    ways = combinations(choice.right, choice.count) if choice else ()
    onward = [lesson.after(moves) for moves in ways]
    yield lesson, lesson.steps[steps_before:], onward
    for later in onward:
        yield from walk(later, len(lesson.steps))


@cache
def positions(variant):
    return list(walk(Lesson.start(SCRIPTS[variant])))


def endings(variant):
    return [lesson for lesson, _, onward in positions(variant) if not onward]


def said_in(lesson):
    return " ".join(f"{step.words.head} {step.words.text}" for step in lesson.steps)


def everything_said(variant):
    for lesson, new_steps, onward in positions(variant):
        hand, me = lesson.hand, lesson.script.learner
        outcomes = [it for later in onward for it in later.hand.tricks[len(hand.tricks) :]]
        for step in new_steps:
            moves, choice = sum("move" in it for it in hand.steps[: step.moment.told]), step.choice
            shown = hand if moves == len(hand.history) else hand.rewind(moves)
            lying = step.moment.gathered < len(shown.tricks)
            cloth = Cloth(shown, me, lying, choice.right if choice else (), None, outcomes)
            yield step.words, cloth
            for move, answer in choice.wrong.items() if choice else ():
                yield answer, replace(cloth, tapped=move)


@cache
def claim_of(sentence):
    for form in CLAIMS:
        if (named := named_in(sentence, form)) is not None:
            return form, named
    raise AssertionError(f"Nothing checks {sentence!r}")


def test_every_sentence_is_true_of_the_cards_beside_it():
    heard = set()
    for variant in SCRIPTS:
        for words, cloth in everything_said(variant):
            for sentence in re.split(r"(?<=[.!?]) ", f"{words.head} {words.text}"):
                form, named = (sentence, None) if sentence in NO_CLAIM else claim_of(sentence)
                assert named is None or CLAIMS[form](cloth, *named), (sentence, cloth.hand.history)
                heard.add(form)
    assert heard == {*CLAIMS, *NO_CLAIM}


@each_game
def test_every_move_and_every_card_held_is_taken_or_answered(variant):
    for lesson, _, _ in positions(variant):
        hand, step = lesson.hand, lesson.steps[-1]
        if choice := step.choice:
            assert hand.turn == lesson.script.learner and step.moment.told == len(hand.steps)
            cards = hand.held(hand.turn) if choice.count == 1 else ()
            assert {*choice.right} ^ {*choice.wrong} == {*hand.moves, *cards}
            assert {*choice.right} <= {*hand.moves} - {*choice.wrong}
            assert choice.hint in (None, *choice.right)


# At a slow reader's three words a second, 540 leave two minutes of the five for the cards.
@pytest.mark.parametrize(
    ("variant", "paths", "topics", "least_score"),
    [
        (WHIST, 1000, ["A trick", "Following suit", "Trumps", "Your partner"], 2),
        (CONTRACT, 2, ["Your bid", "Winning", "Losing"], 12),
        (BID, 100, ["The bid", "The kitty", "Trumps", "Winners", "Your partner", "Cutting"], 5),
    ],
    ids=lambda it: getattr(it, "name", ""),
)
def test_every_path_teaches_each_topic_in_turn_and_scores(variant, paths, topics, least_score):
    assert len(endings(variant)) >= paths
    for lesson in endings(variant):
        cloth = Cloth(lesson.hand, lesson.script.learner, False, (), None, [])
        assert max(cloth.line.after.values()) == cloth.line.after[cloth.side] >= least_score
        taught = [topic for topic, _ in groupby(step.topic for step in lesson.steps)]
        assert taught == ["The aim", *topics, "The score"]
        moments = [step.moment.told for step in lesson.steps]
        assert moments == sorted(moments)
        assert len(said_in(lesson).split()) <= 540


def test_every_path_tells_once_how_the_tricks_count():
    for said in map(said_in, endings(WHIST)):
        assert said.count("called the book") == said.count("called odd tricks") == 1
    assert {said_in(lesson).count("Your bid is made") for lesson in endings(BID)} == {1}


@pytest.mark.parametrize("variant", [CONTRACT, BID], ids=lambda it: it.name)
def test_the_guide_misses_no_sure_thing_and_keeps_the_conventions(variant):
    for lesson, _, _ in positions(variant):
        if (choice := lesson.steps[-1].choice) and choice.hint:
            sound = variant.evaluator().sound_moves(lesson.hand.view(lesson.hand.turn))
            assert set(choice.right) <= set(sound)


def test_the_view_is_the_learners_own():
    view = first_hand(["SA"]).view
    assert (view["plays"], view["winners"]) == (("SA", "S4", "S2", "S6"), ["S"])
    assert (len(view["hand"]), view["all_hands"], view["can"]) == (12, None, [])
    hand = endings(WHIST)[0].hand
    last = first_hand(hand.history[place] for place in hand.places_of("S")).view
    assert last["score"] == {"NS": hand.tricks_won["NS"] - 6, "EW": 0}
    view = first_hand(["bid:2"], CONTRACT).view
    assert [it["seat"] for it in view["people"]] == ["1"]
    assert (view["seat"], view["companions"], view["all_hands"]) == ("1", [], None)


@pytest.mark.parametrize(
    ("variant", "moves", "cause"),
    [
        (WHIST, "HA", "This time, tap the ace of spades"),
        (WHIST, "SA SA", "You do not hold the ace of spades"),
        (WHIST, "SA S3 H2", "You must follow suit"),
        (WHIST, "SA S3 CK C4 H2 S5 D3 DK S7 D6 HA HK S8 S8", "The hand is over"),
        (CONTRACT, "SA", "No card is played yet"),
        (CONTRACT, "bid:9", "from 0 to 7"),
        (BID, "bid:3-downtown", "East has bid 3 uptown"),
        (BID, "bid:4-downtown trump:S discard:HK", "These 6 moves are made together"),
        (BID, "bid:4-downtown trump:S discard:HK discard:HK", "You do not hold the king"),
        (BID, f"bid:4-downtown trump:S {DISCARDS.replace('CJ', 'BJ')}", "Keep the big joker"),
    ],
)
def test_a_move_off_the_path_is_refused_with_its_cause(variant, moves, cause):
    with pytest.raises(Invalid, match=cause):
        first_hand(moves.split(), variant)


def test_a_game_without_a_lesson_says_which_have_one():
    with pytest.raises(NotFound, match="German Whist has no guided hand: use whist, contract, bid"):
        first_hand([], GAMES["german"])
