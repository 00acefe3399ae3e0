"""Events that settle what a table plays."""

from dataclasses import replace

from whist.games import DEFAULT, Rules, Variant, named
from whist.tables.engines import NO_ENGINES, Lapse, Lineup
from whist.tables.events.event import Event
from whist.tables.stored_values import AtDrive, Kind, Mode, Programme, Stored
from whist.tables.table import Scores, Table, Terms


class Opened(Event, stored_as="Opened"):
    mode: Mode
    kind: Kind
    options: Stored
    level: str
    programme: Programme | None = None
    game: str = DEFAULT.name
    drive: AtDrive | None = None
    engines: Lineup = NO_ENGINES

    @classmethod
    def of(
        cls,
        mode: Mode,
        level: str,
        variant: Variant = DEFAULT,
        rules: Rules | None = None,
        kind: Kind = Kind.GAME,
        programme: Programme | None = None,
        drive: AtDrive | None = None,
    ) -> "Opened":
        rules = rules or variant.usual_rules(alone=mode is Mode.SOLO)
        return cls(mode, kind, rules.stored(), level, programme, variant.name, drive)

    @property
    def terms(self) -> Terms:
        variant = named(self.game)
        rules = variant.rules_type.from_stored(self.options)
        terms = Terms(self.mode, self.kind, variant, rules, self.level)
        return replace(terms, programme=self.programme, drive=self.drive, engines=self.engines)

    def apply(self, table: Table) -> Table:
        return _afresh(table, self.terms)


class GameChosen(Event, stored_as="GameChosen"):
    """In the lobby."""

    game: str
    options: Stored

    def apply(self, table: Table) -> Table:
        variant = named(self.game)
        rules = variant.rules_type.from_stored(self.options)
        return _afresh(table, replace(table.terms, variant=variant, rules=rules))


class Configured(Event, stored_as="Configured"):
    options: Stored
    level: str

    def apply(self, table: Table) -> Table:
        rules = table.terms.variant.rules_type.from_stored(self.options)
        terms = replace(
            table.terms,
            next_rules=None if rules == table.terms.rules else rules,
            next_level=None if self.level == table.terms.level else self.level,
        )
        return replace(table, terms=terms) if table.play else _afresh(table, terms)


class EnginesChosen(Event, stored_as="EnginesChosen"):
    """Like a level, they start with the next hand."""

    engines: Lineup

    def apply(self, table: Table) -> Table:
        waiting = None if self.engines == table.terms.engines else self.engines
        terms = replace(table.terms, next_engines=waiting)
        return replace(table, terms=terms) if table.play else _afresh(table, terms)


class EngineFailed(Event, stored_as="EngineFailed"):
    lapse: Lapse

    def apply(self, table: Table) -> Table:
        return replace(table, terms=replace(table.terms, lapses=(*table.terms.lapses, self.lapse)))


class GameBegun(Event, stored_as="GameBegun"):
    """A clean score sheet. A rubber carries on, under the rules that it began with."""

    def apply(self, table: Table) -> Table:
        game = table.scores.game
        terms = table.terms if game.in_mid_rubber else _taken_up(table.terms)
        return replace(table, terms=terms, scores=Scores(game.next_game(terms.rules)))


class BackToLobby(Event, stored_as="BackToLobby"):
    def apply(self, table: Table) -> Table:
        people = tuple(replace(person, ready=False) for person in table.room.people)
        room = replace(table.room, people=people, dealt_to=())
        return _afresh(replace(table, room=room, play=None), table.terms)


class Unsealed(Event, stored_as="Unsealed"):
    """Every table of the drive has finished this deal."""

    def apply(self, table: Table) -> Table:
        drive = table.terms.drive and replace(table.terms.drive, sealed=False)
        return replace(table, terms=replace(table.terms, drive=drive))


def _afresh(table: Table, terms: Terms) -> Table:
    terms = _taken_up(terms)
    return replace(table, terms=terms, scores=Scores.clean(terms))


def _taken_up(terms: Terms) -> Terms:
    """The terms with every waiting change made."""
    rules, level = terms.next_rules or terms.rules, terms.next_level or terms.level
    return replace(terms.for_new_hand(level), rules=rules, next_rules=None)
