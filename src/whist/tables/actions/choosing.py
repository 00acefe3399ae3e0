"""The host's choice of game, rules, level and engines."""

from collections.abc import Mapping

from whist.games import Seat, Variant
from whist.tables.actions.hosting import check_host
from whist.tables.engines import EnginesAsked, OnOffer, check_engines
from whist.tables.events import Event
from whist.tables.events.people import Seated
from whist.tables.events.terms import Configured, EnginesChosen, GameChosen
from whist.tables.refusal import Forbidden, Refusal, by_the_rules
from whist.tables.stored_values import Person
from whist.tables.table import Table


def configure(
    table: Table,
    person: Person,
    changes: Mapping[str, object],
    level: str | None,
    variant: Variant | None = None,
) -> list[Event]:
    """Another game starts from its own usual rules."""
    check_host(table, person, "change the rules")
    terms = table.terms
    if terms.programme:
        raise Forbidden("not_allowed", "These deals are played under fixed rules.")
    variant = variant or terms.variant
    same_game = variant is terms.variant
    rules = terms.next_rules or terms.rules if same_game else variant.usual_rules(alone=False)
    with by_the_rules():
        rules = rules.as_asked(changes)
    configured = Configured(rules.stored(), level or terms.next_level or terms.level)
    if same_game and rules.seats == table.seats:
        return [configured]
    if table.play:
        raise Refusal("already_started", "The game and the number of players are set at the start.")
    return [GameChosen(variant.name, rules.stored()), configured, *_reseat(table, rules.seats)]


def choose_engines(
    table: Table, asked: EnginesAsked, variant: Variant | None, on_offer: OnOffer
) -> list[Event]:
    """Part of `configure`. An engine that cannot play a newly chosen game gives up its seats."""
    terms = table.terms
    variant = variant or terms.variant
    check_engines(asked, variant, on_offer)
    before = terms.next_engines or terms.engines
    after = (before if variant is terms.variant else before.able(variant, on_offer)).changed(asked)
    return [] if after == before else [EnginesChosen(after)]


def _reseat(table: Table, seats: tuple[Seat, ...]) -> list[Event]:
    """People keep their places as far as those still exist. Whoever wants one fills the rest."""
    if seats == table.seats:
        return []
    becomes = dict(zip(table.seats, seats, strict=False))
    seated = table.room.seated
    given = {person.id: becomes[person.seat] for person in seated if person.seat in becomes}
    waiting = [it for it in table.room.people if it.id not in given and not it.just_watching]
    waiting.sort(key=lambda person: person.seat is None)
    free = [seat for seat in seats if seat not in given.values()]
    given |= {person.id: seat for person, seat in zip(waiting, free, strict=False)}
    return [
        *(Seated(person, seat) for person, seat in given.items()),
        *(Seated(person.id, None, crowded_out=True) for person in seated if person.id not in given),
    ]
