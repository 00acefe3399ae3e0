"""A table's state as plain values, so that opening it need not replay its whole log."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from whist.games import Game, Move, Standing
from whist.tables.engines import Lapse, Lineup
from whist.tables.events.terms import Opened
from whist.tables.room import Room
from whist.tables.stored_values import Appeal, Board, HandNote, Mark, Reason, Stored
from whist.tables.table import Play, Scores, Table, Terms

EVERY = 128
"""Versions between one snapshot and the next: a little over two hands of 52 cards."""


@dataclass(frozen=True, slots=True)
class _StoredTerms:
    opened: Opened
    next_rules: Stored | None
    next_level: str | None
    next_engines: Lineup | None = None
    lapses: tuple[Lapse, ...] = ()

    @classmethod
    def of(cls, it: Terms) -> "_StoredTerms":
        opened = Opened.of(it.mode, it.level, it.variant, it.rules, it.kind, it.programme, it.drive)
        opened = replace(opened, engines=it.engines)
        next_rules = it.next_rules.stored() if it.next_rules else None
        return cls(opened, next_rules, it.next_level, it.next_engines, it.lapses)

    def restored(self) -> Terms:
        terms = self.opened.terms
        next_rules = terms.rules.from_stored(self.next_rules) if self.next_rules else None
        terms = replace(terms, next_engines=self.next_engines, lapses=self.lapses)
        return replace(terms, next_rules=next_rules, next_level=self.next_level)


@dataclass(frozen=True, slots=True)
class _StoredPlay:
    board: Board
    moves: tuple[Move, ...]
    reasons: tuple[Reason | None, ...]
    marks: tuple[Mark, ...]
    playing_out: bool
    standing: Standing | None = None
    appeals: tuple[Appeal, ...] = ()

    @classmethod
    def of(cls, play: Play) -> "_StoredPlay":
        hand = play.hand
        return cls(
            play.board,
            hand.history,
            play.reasons,
            play.marks,
            play.playing_out,
            hand.standing,
            play.appeals,
        )

    def restored(self, terms: Terms, game: Game) -> Play:
        # Snapshots of schema 6 have no standing.
        standing = self.standing or game.standing
        hand = terms.variant.start_hand(terms.rules, self.board.deal, self.moves, standing)
        return Play(self.board, hand, self.reasons, self.marks, self.playing_out, self.appeals)


@dataclass(frozen=True, slots=True)
class Snapshot:
    terms: _StoredTerms
    game: str
    """JSON, since its type is known only once the terms have been read."""
    notes: tuple[HandNote, ...]
    room: Room
    play: _StoredPlay | None
    hand_number: int
    games_over: int

    @classmethod
    def of(cls, table: Table, encode: Callable[[object], str]) -> "Snapshot":
        terms, game = _StoredTerms.of(table.terms), encode(table.scores.game)
        play = _StoredPlay.of(table.play) if table.play else None
        notes = table.scores.notes
        return cls(terms, game, notes, table.room, play, table.hand_number, table.games_over)

    def restored(self, table_id: str, version: int, decode: Callable[[Any, str], Any]) -> Table:
        terms = self.terms.restored()
        scores = Scores(decode(terms.variant.game_type, self.game), self.notes)
        play = self.play.restored(terms, scores.game) if self.play else None
        return Table(
            table_id, terms, scores, self.room, play, self.hand_number, version, self.games_over
        )
