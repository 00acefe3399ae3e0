"""Events of the game itself: its terms, the deal, the cards and the score."""

from dataclasses import dataclass, replace

from whist.rules import Card, Game, Hand, Rubber, honours_held, score_hand
from whist.tables.events.event import Event
from whist.tables.options import Kind, Mode, Options
from whist.tables.parts import Board, Mark, Programme, Reason, SheetLine
from whist.tables.table import Phase, Play, Scores, Table, Terms


@dataclass(frozen=True)
class Opened(Event):
    mode: Mode
    kind: Kind
    options: Options
    level: str
    programme: Programme | None = None

    def apply(self, table: Table) -> Table:
        terms = Terms(self.mode, self.kind, self.options, self.level, programme=self.programme)
        return replace(table, terms=terms)


@dataclass(frozen=True)
class Configured(Event):
    options: Options
    level: str

    def apply(self, table: Table) -> Table:
        terms = replace(
            table.terms,
            next_options=None if self.options == table.terms.options else self.options,
            next_level=None if self.level == table.terms.level else self.level,
        )
        return replace(table, terms=_taken_up(terms) if table.play is None else terms)


@dataclass(frozen=True)
class GameBegun(Event):
    """A clean score sheet. A rubber carries on, under the rules that it began with."""

    def apply(self, table: Table) -> Table:
        rubber, terms = table.scores.rubber, table.terms
        if rubber is None or rubber.winner:
            terms = _taken_up(terms)
            rubber = Rubber() if terms.options.rubber else None
        return replace(table, terms=terms, scores=Scores(Game(terms.options.rules), (), rubber))


@dataclass(frozen=True)
class Dealt(Event):
    board: Board
    level: str
    seen_before: bool = False
    plays: tuple[Card, ...] = ()

    def apply(self, table: Table) -> Table:
        hand = Hand.start(self.board.deal, self.plays)
        marks = (Mark.REPLAY,) if self.seen_before else ()
        people = tuple(replace(person, ready=False) for person in table.room.people)
        dealt_to = tuple((person.seat, person.id) for person in people if person.seat)
        return replace(
            table,
            terms=replace(table.terms, level=self.level, next_level=None),
            room=replace(table.room, people=people, dealt_to=dealt_to),
            play=Play(self.board, hand, (None,) * len(self.plays), marks),
            hand_number=table.hand_number + 1,
        )


@dataclass(frozen=True)
class Played(Event):
    card: Card
    reason: Reason | None = None

    def apply(self, table: Table) -> Table:
        old = _play_at(table)
        hand, reasons = old.hand.play(self.card), (*old.reasons, self.reason)
        play = Play(old.board, hand, reasons, old.marks, old.playing_out)
        table = table.with_play(play)
        return _scored(table, play) if hand.is_over else table


@dataclass(frozen=True)
class TakenBack(Event):
    cards_left_played: int

    def apply(self, table: Table) -> Table:
        old, kept = _play_at(table).marked(Mark.TAKE_BACK), self.cards_left_played
        return table.with_play(
            Play(old.board, old.hand.rewind(kept), old.reasons[:kept], old.marks)
        )


@dataclass(frozen=True)
class Hinted(Event):
    def apply(self, table: Table) -> Table:
        return table.with_play(_play_at(table).marked(Mark.HINT))


@dataclass(frozen=True)
class PlayingOut(Event):
    def apply(self, table: Table) -> Table:
        return table.with_play(replace(_play_at(table), playing_out=True))


@dataclass(frozen=True)
class BackToLobby(Event):
    def apply(self, table: Table) -> Table:
        people = tuple(replace(person, ready=False) for person in table.room.people)
        room = replace(table.room, people=people, dealt_to=())
        return replace(
            table, terms=_taken_up(table.terms), scores=Scores(Game()), room=room, play=None
        )


def _play_at(table: Table) -> Play:
    if table.play is None:
        raise ValueError("The log has a card before any deal.")
    return table.play


def _taken_up(terms: Terms) -> Terms:
    """The terms with every waiting change made."""
    options, level = terms.next_options or terms.options, terms.next_level or terms.level
    return replace(terms, options=options, level=level, next_options=None, next_level=None)


def _scored(table: Table, play: Play) -> Table:
    game, rubber, hand = table.scores.game, table.scores.rubber, play.hand
    if table.terms.programme is None:
        game = game.record(hand)
    else:
        # A list of deals is played to its end, so its score runs on past any target.
        line = score_hand(game.rules, game.score, hand.tricks_won, honours_held(hand.deal))
        game = Game(game.rules, (*game.sheet, line))
    sheet = (*table.scores.sheet, SheetLine(play.board, game.sheet[-1], play.marks))
    table = replace(table, scores=Scores(game, sheet, rubber), room=replace(table.room, cut=None))
    if rubber and table.phase is Phase.GAME_OVER:
        return replace(table, scores=Scores(game, sheet, rubber.record(game)))
    return table
