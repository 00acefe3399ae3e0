"""Events of a hand: the deal, the moves, and the aids of solo play."""

from dataclasses import replace

from whist.games import Move
from whist.tables.cutting_in import tallied
from whist.tables.events.event import Event
from whist.tables.stored_values import Board, HandNote, Mark, Reason
from whist.tables.table import Play, Scores, Table


class Dealt(Event, stored_as="Dealt"):
    board: Board
    level: str
    seen_before: bool = False
    plays: tuple[Move, ...] = ()

    def apply(self, table: Table) -> Table:
        terms, standing = table.terms, table.next_standing
        hand = terms.variant.start_hand(terms.rules, self.board.deal, self.plays, standing)
        marks = (Mark.REPLAY,) if self.seen_before else ()
        people = tuple(replace(person, ready=False) for person in table.room.people)
        dealt_to = tuple((person.seat, person.id) for person in people if person.seat)
        return replace(
            table,
            terms=table.terms.for_new_hand(self.level),
            room=replace(table.room, people=people, dealt_to=dealt_to),
            play=Play(self.board, hand, (None,) * len(self.plays), marks),
            hand_number=table.hand_number + 1,
        )


class Moved(Event, stored_as="Moved"):
    move: Move
    reason: Reason | None = None

    def apply(self, table: Table) -> Table:
        old = _play_at(table)
        hand, reasons = old.hand.play(self.move), (*old.reasons, self.reason)
        play = Play(old.board, hand, reasons, old.marks, old.playing_out)
        table = table.with_play(play)
        return _scored(table, play) if hand.is_over else table


class _Played(Event, stored_as="Played"):
    """A move as schema 3 wrote it."""

    card: Move
    reason: Reason | None = None

    def apply(self, table: Table) -> Table:
        return Moved(self.card, self.reason).apply(table)


class TakenBack(Event, stored_as="TakenBack"):
    cards_left_played: int
    """How many moves stand, cards or not."""

    def apply(self, table: Table) -> Table:
        old, kept = _play_at(table).marked(Mark.TAKE_BACK), self.cards_left_played
        return table.with_play(
            Play(old.board, old.hand.rewind(kept), old.reasons[:kept], old.marks)
        )


class Hinted(Event, stored_as="Hinted"):
    def apply(self, table: Table) -> Table:
        return table.with_play(_play_at(table).marked(Mark.HINT))


class PlayingOut(Event, stored_as="PlayingOut"):
    def apply(self, table: Table) -> Table:
        return table.with_play(replace(_play_at(table), playing_out=True))


def _play_at(table: Table) -> Play:
    if table.play is None:
        raise ValueError("The log has a move before any deal.")
    return table.play


def _scored(table: Table, play: Play) -> Table:
    movers = (it.id for it in table.room.people if it.seat and play.was_moved_by_person(it.seat))
    seated = (it.id for it in table.room.seated)
    note = HandNote(play.board.id, play.board.number, play.marks, tuple(movers), tuple(seated))
    scores = Scores(table.scores.game.record(play.hand), (*table.scores.notes, note))
    table = replace(table, scores=scores, room=replace(table.room, cut=None))
    if not table.won_by:
        return table
    return replace(table, room=tallied(table), games_over=table.games_over + 1)
