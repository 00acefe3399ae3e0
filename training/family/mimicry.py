"""Teach the mimic to play as Normal does, who is far too slow to train beside."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from training.device import DEVICE
from training.family.courses import Course
from training.family.nets import Thinker, as_tensor, bits
from training.optimiser import Optimiser
from whist.games import Hand
from whist.games.network.shape import Facts
from whist.games.simulator import Tables
from whist.games.simulator.cards import NO_CARD

_TABLES, _BATCH, _RATE = 16, 512, 3e-3


class Lessons(NamedTuple):
    """Positions in which Normal had a choice. All are in words."""

    suits: np.ndarray
    table: np.ndarray
    marks: np.ndarray
    allowed: np.ndarray
    chosen: np.ndarray
    sound: np.ndarray
    tipped: np.ndarray


def recorded(course: Course, path: Path, hands: int) -> Lessons:
    """Those kept in a file, which is made if it is missing."""
    if not path.exists():
        rng = np.random.default_rng(0)
        turns = [turn for _ in range(0, hands, _TABLES) for turn in _record(course, rng)]
        np.savez(path, *map(np.concatenate, zip(*turns, strict=True)))
    with np.load(path) as file:
        return Lessons(*file.values())


def _record(course: Course, rng: np.random.Generator) -> Iterator[Lessons]:
    """The same hands go on under the rules and in the simulator, with a slip now and then."""
    at, dealt, example = course.tables(_TABLES, rng)
    deals = (dealt.deal(column, example.deal, at.seats) for column in range(_TABLES))
    hands = [example.start(example.rules, deal) for deal in deals]
    while at.menu:
        sight, choices = course.sight(at), np.full(_TABLES, NO_CARD)
        labels = np.zeros((3, _TABLES), np.int64)
        for column, hand in enumerate(hands):
            if hand.turn == at.seats[at.turn[column]]:
                usual, labels[:, column] = _normals_view(course, at, hand, column)
                move = usual if rng.random() > 0.1 else hand.moves[rng.integers(len(hand.moves))]
                hands[column], choices[column] = hand.play(move), at.menu.index(move)
        fields = *sight.facts(closely=True), sight.allowed, *map(sight.slots, labels)
        yield Lessons(*(field[sight.has_choice()] for field in fields))
        at.step(choices)


def _normals_view(course: Course, at: Tables, hand: Hand, column: int) -> tuple[str, list[int]]:
    """Its move; and as masks that move, the sound ones, and those that a tip explains."""
    if len(hand.moves) == 1:
        return hand.moves[0], [0, 0, 0]
    score = dict(zip(hand.rules.sides, at.score[:, column].tolist(), strict=False))
    standing = {"score": score, "hand": int(at.hand_number[column])}
    view = replace(hand.view(hand.turn), standing=standing if standing["hand"] else None)
    usual, advice = course.variant.player("normal").choose(view), course.advice(view)
    sets = [usual.move, *usual.then], advice, filter(advice.get, advice)
    return usual.move, [sum(1 << at.menu.index(move) for move in moves) for moves in sets]


def teach_mimic(mimic: Thinker, lessons: Lessons, steps: int) -> float:
    """Returns how often it makes Normal's move, in positions kept out of the teaching."""
    count, rng = len(lessons.allowed), np.random.default_rng(0)
    kept_out, rate = count // 20, torch.zeros((), device=DEVICE)
    optimiser = Optimiser(mimic, rate)
    for step in range(steps):
        rate.fill_(_RATE * (1 - step / steps))
        _judge(mimic, lessons, rng.integers(kept_out, count, size=_BATCH))[0].backward()
        optimiser.step()
    with torch.no_grad():
        return _judge(mimic, lessons, np.arange(kept_out))[1].item()


def _judge(mimic: Thinker, lessons: Lessons, rows: np.ndarray) -> tuple[Tensor, Tensor]:
    fields = [bits(as_tensor(words[rows]).to(DEVICE)) for words in lessons]
    facts, (allowed, chosen, *labels) = Facts(*fields[:3]), (it.bool() for it in fields[3:])
    thought = mimic(facts)
    policy = mimic.log_chances(thought, facts, allowed)
    loss = -policy.masked_fill(~chosen, -30).logsumexp(1).mean()
    for answer, label in zip(("sound", "tipped"), labels, strict=True):
        odds = mimic.by_slot(answer, thought, facts)[allowed]
        loss = loss + 2 * binary_cross_entropy_with_logits(odds, label[allowed].float())
    return loss, chosen.gather(1, policy.argmax(1, keepdim=True)).float().mean()
