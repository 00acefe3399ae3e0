"""Every claim of every reason is true of the cards, whoever makes it."""

import re
from collections import defaultdict

import pytest

from tests.bots.claims import tips
from tests.bots.claims.checker import ERRORS, falsehoods
from tests.bots.claims.play import Play
from tests.bots.claims.play_outs import COUNTS, gains
from tests.bots.claims.reading import SECRET, TEMPLATES, read
from tests.bots.claims.sample import SOURCES, every_position, faults, sayings
from whist.bots import TIPS
from whist.coach import judge_choice

each_source = pytest.mark.parametrize("source", SOURCES)

NAMED = re.compile(r"\b(\d+|jack|queen|king|ace)\b(?: of (spades|hearts|diamonds|clubs))?")
LOSS = re.compile(
    r"It may cost little here, but the habit loses tricks\."
    r"|The (?P<card>\w+ of \w+) gives up about (?P<loss>.+?)( of a trick| tricks?) on average\."
)


def assert_none(found):
    """Fail with a count and two examples of each kind, from (kind, play, words)."""
    kinds = defaultdict(list)
    for kind, play, words in found:
        kinds[kind].append(f"  {words}\n    {play}")
    if kinds:
        lines = [f"{kind} ({len(all)})\n" + "\n".join(all[:2]) for kind, all in kinds.items()]
        pytest.fail("\n".join(lines), pytrace=False)


def all_sayings():
    return [said for source in SOURCES for said in sayings(source)]


@each_source
def test_every_sentence_is_true(source):
    assert_none(
        (sentence.id, said.play, text)
        for said in sayings(source)
        for text in [said.detail] + [said.reason] * (not said.detail.startswith(said.reason))
        for sentence in falsehoods(said.play, text, said.speaker)
    )


@each_source
def test_a_tip_is_named_only_for_a_card_that_fits_it(source):
    assert_none(
        (said.tip, said.play, said.detail)
        for said in sayings(source)
        if said.tip and not tips.fits(said.play, said.tip)
    )


@pytest.mark.parametrize("source", [it for it in SOURCES if it != "beside the usual"])
def test_a_forced_card_says_that_it_was_forced(source):
    forced = [said for said in sayings(source) if said.play.is_forced]
    assert forced
    assert_none(
        ("forced", said.play, said.reason)
        for said in forced
        if read(said.reason, said.speaker)[0].id not in ("last-card", "only-card")
    )


def gives_away(play, reason, speaker):
    shown = [*play.trick.cards, play.card, *filter(None, [play.view.turned])]
    names = {(card.rank.label, suit) for card in shown for suit in (card.suit.label, "")}
    is_secret = any(sentence.id in SECRET for sentence in read(reason, speaker))
    return is_secret or not names.issuperset(NAMED.findall(reason))


@each_source
def test_what_is_shown_during_the_hand_names_no_hidden_card(source):
    assert_none(
        ("hidden", said.play, said.reason)
        for said in sayings(source)
        if gives_away(said.play, said.reason, said.speaker)
    )


def test_a_fault_is_a_true_error_with_a_faultless_card_to_play_instead():
    at_fault = {(id(play.view), play.card) for play, _ in faults()}
    assert_none(
        (read(fault.sentence, "you")[0].id, play, f"{fault.sentence} Instead: {fault.instead}")
        for play, fault in faults()
        if falsehoods(play, fault.sentence, "you")
        or read(fault.sentence, "you")[0].id not in ERRORS
        or fault.instead not in play.view.legal_cards
        or (id(play.view), fault.instead) in at_fault
    )


def test_the_sample_meets_every_tip_and_nearly_every_sentence():
    met = {each.id for said in all_sayings() for each in read(said.detail, said.speaker)}
    assert {said.tip for said in all_sayings()} >= set(TIPS)
    assert len(set(TEMPLATES) - met) <= 3, set(TEMPLATES) - met


def test_a_reason_moved_to_another_card_is_nearly_always_caught():
    pairs = [
        (said, Play(said.play.hand, card, said.play.view))
        for said in sayings("normal")[::5]
        for card in said.play.view.legal_cards
        if not said.play.is_as_good_as(card)
    ]
    caught = [bool(falsehoods(other, said.reason)) for said, other in pairs]
    unfit = [not tips.fits(other, said.tip) for said, other in pairs]
    assert sum(caught) > 0.85 * len(pairs)
    assert sum(unfit) > 0.8 * len(pairs)


def test_what_is_said_to_happen_on_average_happens_in_fresh_play_outs():
    claims = defaultdict(list)
    for said in sayings("hard on lead") + sayings("hard") + sayings("hint"):
        for sentence in read(said.reason, said.speaker):
            if sentence.id in COUNTS:
                claims[sentence.id].append((said.play, sentence))
    cases = [case for kind in claims.values() for case in kind[:6]]
    results = [(play, sentence, *gains(play, sentence)) for play, sentence in cases]
    assert len(results) >= 10
    assert_none(
        (sentence.id, play, f"{sentence.text} Found {gain:.2f} ± {error:.2f}")
        for play, sentence, gain, error in results
        if gain < -2.5 * error
    )
    assert sum(gain > 0 for _, _, gain, _ in results) >= 0.8 * len(results)


def tricks_in(words):
    return {"half a": 0.5, "a": 1}.get(words) or float(words)


def test_the_coach_tells_the_truth_about_the_card_and_about_the_better_one():
    errors = [play for play, _ in faults()[:: len(faults()) // 2]]
    choices = [(hand, view) for hand, view in every_position() if len(view.legal_cards) > 2]
    others = [Play(hand, view.legal_cards[1], view) for hand, view in choices[::900]]
    costs = 0
    for play in errors + others:
        verdict = judge_choice(play.view, play.card)
        better = Play(play.hand, verdict.instead or play.card, play.view)
        assert not verdict.tip or tips.fits(better, verdict.tip), (verdict, str(better))
        assert not verdict.reason or not falsehoods(better, verdict.reason, "you"), str(better)
        if verdict.cost:
            costs += 1
            loss = LOSS.search(verdict.cost)
            if verdict.loss > 3 * verdict.stderr + 0.05 or loss["loss"]:
                assert loss["card"] == play.card.label
                assert tricks_in(loss["loss"]) == pytest.approx(verdict.loss, abs=0.051)
                assert verdict.loss > 2 * verdict.stderr
            fault = LOSS.sub("", verdict.cost).strip()
            assert not fault or not falsehoods(play, fault, "you"), (fault, str(play))
    assert costs >= len(errors)
