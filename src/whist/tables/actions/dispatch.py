"""Each action of the API, and the function that it stands for."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from whist import games
from whist.tables.actions import choosing, hosting, keeping, playing, seating, taking_back
from whist.tables.actions.request import Caller
from whist.tables.events import Event
from whist.tables.stored_values import Person
from whist.tables.table import Table

Fields = Mapping[str, Any]
"""An action's body, once its text has been checked."""


def decide(fields: Fields, table: Table, person: Person, caller: Caller) -> list[Event]:
    return ACTIONS[fields["type"]](fields, table, person, caller)


def rule_changes(
    rules: Iterable[tuple[str, object]] | Fields | None, players: int | None = None
) -> dict[str, object]:
    asked = dict(rules or {})
    return asked if players is None else {**asked, "players": players}


def _play(it: Fields, table: Table, person: Person, caller: Caller) -> list[Event]:
    hand, played = it.get("hand_number"), it.get("cards_played")
    return playing.make_move(table, person, caller, it["card"], hand, cards_played=played)


def _move(it: Fields, table: Table, person: Person, caller: Caller) -> list[Event]:
    hand, made = it.get("hand_number"), it.get("moves_made")
    return playing.make_move(table, person, caller, it["move"], hand, moves_made=made)


def _next_hand(it: Fields, table: Table, person: Person, caller: Caller) -> list[Event]:
    return playing.next_hand(table, person, it.get("hand_number"), caller.attendance.present)


def _configure(it: Fields, table: Table, person: Person, caller: Caller) -> list[Event]:
    changes = rule_changes(it.get("rules"), it.get("players"))
    variant = games.named(it["game"]) if it.get("game") else None
    return [
        *choosing.configure(table, person, changes, it.get("level"), variant),
        *choosing.choose_engines(table, it.get("engines") or {}, variant, caller.engines),
    ]


def _sit(it: Fields, table: Table, person: Person, caller: Caller) -> list[Event]:
    return seating.sit(table, person, it["seat"], it.get("wait", False))


def _stand_in(it: Fields, table: Table, person: Person, caller: Caller) -> list[Event]:
    return seating.stand_in(table, person, caller.attendance, it["seat"])


def _take_over(_: Fields, table: Table, person: Person, caller: Caller) -> list[Event]:
    return hosting.take_over(table, person, caller.attendance)


def _take_back(it: Fields, table: Table, person: Person, caller: Caller) -> list[Event]:
    return taking_back.take_back(table, person, it.get("ask", False))


def _answer(it: Fields, table: Table, person: Person, caller: Caller) -> list[Event]:
    return taking_back.answer(table, person, it["agree"], it.get("appeal"))


def _keep(it: Fields, table: Table, person: Person, caller: Caller) -> list[Event]:
    return keeping.keep(table, person, it.get("name"), it.get("leisure"))


def _looked(it: Fields, table: Table, person: Person, caller: Caller) -> list[Event]:
    how_far = map(it.get, ("hand_number", "moves_made", "message", "news", "appeal"))
    return playing.look(table, person, *how_far)


ACTIONS: dict[str, Callable[[Fields, Table, Person, Caller], list[Event]]] = {
    "play": _play,
    "move": _move,
    "next_hand": _next_hand,
    "configure": _configure,
    "sit": _sit,
    "stand_in": _stand_in,
    "take_over": _take_over,
    "take_back": _take_back,
    "answer": _answer,
    "keep": _keep,
    "looked": _looked,
    "join": lambda it, table, person, _: seating.join(person, it.get("name")),
    "add_companion": lambda it, table, person, _: seating.add_companion(table, person, it["name"]),
    "remove": lambda it, table, person, _: hosting.remove(table, person, it["person"]),
    "chat": lambda it, table, person, _: seating.chat(table, person, it["text"]),
    "let_go": lambda it, table, person, _: keeping.let_go(table, person),
    "play_out": lambda it, table, person, _: playing.play_out(table, person),
    "stand": lambda it, table, person, _: seating.stand(table, person),
    "cut_in": lambda it, table, person, _: seating.wait_for_a_turn(table, person),
    "leave": lambda it, table, person, caller: seating.leave(table, person, caller),
    "cut": lambda it, table, person, caller: hosting.cut(table, person, caller),
    "start": lambda it, table, person, caller: hosting.start(table, person, caller),
    "new_partners": lambda it, table, person, caller: hosting.new_partners(table, person, caller),
    # Any action takes a seat back and shows that its caller is not idle, so nothing is left to do.
    "here": lambda it, table, person, _: [],
}
