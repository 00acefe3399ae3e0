"""Events of a hand: the deal, the moves, taking them back, and the aids of solo play."""

from dataclasses import replace

from whist.games import Move, Seat
from whist.tables.cutting_in import tallied
from whist.tables.events.event import Event
from whist.tables.stored_values import Appeal, Board, HandNote, Mark, Outcome, Person, Reason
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
        play = Play(old.board, hand, reasons, old.marks, old.playing_out, old.appeals)
        # To play on is an answer of a kind. The computer plays on regardless.
        if old.appeals and (self.reason is None or hand.is_over):
            play = play.with_appeal(outcome=Outcome.LAPSED)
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
        appeals = old.with_appeal(outcome=Outcome.AGREED).appeals
        hand, reasons = old.hand.rewind(kept), old.reasons[:kept]
        table = table.with_play(Play(old.board, hand, reasons, old.marks, appeals=appeals))
        if not any(person.looked for person in table.room.people):
            return table
        people = tuple(_no_further_than(table, person) for person in table.room.people)
        return replace(table, room=replace(table.room, people=people))


def _no_further_than(table: Table, person: Person) -> Person:
    """The moves that take the place of those taken back will be news to them."""
    now = table.bookmark
    if person.looked is None or person.looked.in_the_play <= now.in_the_play:
        return person
    return replace(person, looked=replace(person.looked, moves_made=now.moves_made))


class Appealed(Event, stored_as="Appealed"):
    appeal: Appeal

    def apply(self, table: Table) -> Table:
        play = _play_at(table)
        return table.with_play(replace(play, appeals=(*play.appeals, self.appeal)))


class AppealAgreed(Event, stored_as="AppealAgreed"):
    """By one person. `TakenBack` follows the last."""

    person: int

    def apply(self, table: Table) -> Table:
        play = _play_at(table)
        return table.with_play(play.with_appeal(agreed=(*play.appeals[-1].agreed, self.person)))


class AppealEnded(Event, stored_as="AppealEnded"):
    """And the move stands."""

    outcome: Outcome
    by: Seat | None = None

    def apply(self, table: Table) -> Table:
        return table.with_play(_play_at(table).with_appeal(outcome=self.outcome, ended_by=self.by))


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
