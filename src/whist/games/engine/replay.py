"""From a seat's timeline back to its view, by playing the hand again under the rules."""

import json
from collections.abc import Sequence
from typing import Any

from whist.games.engine.witness import ImpossibleTimeline, Witness, find_witness
from whist.games.hand import Hand
from whist.games.house_rules import Rules
from whist.games.seats import Seat
from whist.games.timeline import Step, facts_after
from whist.games.variant import Variant
from whist.games.view import View
from whist.rules import IllegalPlay


def view_after(variant: Variant, rules: Rules, seat: Seat, timeline: Sequence[Step]) -> View:
    """Raises a `WhistError` unless some hand tells that seat exactly these steps."""
    if not timeline or timeline[0]["type"] != "dealt" or "seat" not in timeline[0]:
        raise ImpossibleTimeline('A timeline begins with a "dealt" step, whose seat is the dealer.')
    hand_type = variant.game_type.hand_type
    witness, dealt = find_witness(seat, timeline, rules), timeline[0]
    deal = variant.deal_type(
        hands=tuple(tuple(witness.hands.get(each, ())) for each in rules.seats),
        dealer=dealt["seat"],
        trump=dealt.get("trump"),
        turned=dealt.get("face_up"),
        rest=tuple(witness.rest),
        **variant.deal_type.told_by(facts_after(timeline)),
    )
    hand = hand_type.start(rules, deal)
    for index, step in enumerate(timeline):
        if index == len(hand.steps):
            hand = _after(hand, index, step, witness)
        _compare(index, step, hand.timeline(seat)[index])
    if len(hand.steps) > len(timeline):
        missing = hand.steps[len(timeline)]["type"]
        raise ImpossibleTimeline(f'The timeline lacks the "{missing}" step that comes next.')
    return hand.view(seat)


def plain(value: object) -> Any:
    """As it would be after a journey as JSON."""
    return json.loads(json.dumps(value))


def _after(hand: Hand, index: int, step: Step, witness: Witness) -> Hand:
    if "move" not in step:
        raise ImpossibleTimeline(f"Step {index} of the timeline should be a move.")
    move, unseen = step["move"], witness.discards.get(step.get("seat", ""))
    if unseen and "held" in step and "card" not in step:
        move = f"{move}:{unseen.pop()}"
    if hand.turn and step.get("seat") != hand.turn:
        raise ImpossibleTimeline(
            f'In step {index} of the timeline, "seat" should be "{hand.turn}".'
        )
    try:
        return hand.play(move)
    except IllegalPlay as error:
        raise ImpossibleTimeline(f"Step {index} of the timeline is illegal. {error}") from None


def _compare(index: int, sent: Step, told: Step) -> None:
    if sent == told:
        return
    ours, theirs = plain(told), plain(sent)
    for name in {**ours, **theirs}:
        if name not in ours:
            raise ImpossibleTimeline(f'Step {index} of the timeline should have no "{name}".')
        if name not in theirs or theirs[name] != ours[name]:
            right = json.dumps(ours[name])
            raise ImpossibleTimeline(
                f'In step {index} of the timeline, "{name}" should be {right}.'
            )
