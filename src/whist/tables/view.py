"""What a caller may see. Each part lists what is shown; none starts from the whole state.

A view comes in parts, so that a server can share some among a table's sockets and keep some from
move to move.
"""

from collections.abc import Collection
from datetime import date
from typing import cast

from whist.games import Line, Seat
from whist.games.cards import card_of
from whist.games.timeline import facts_after
from whist.rules import deal_hash
from whist.tables import shapes
from whist.tables.actions.playing import aids_allowed
from whist.tables.actions.taking_back import may_take_back
from whist.tables.attention import Attendance, to_act
from whist.tables.cutting_in import cutting_in, passed_over
from whist.tables.engines import NO_ENGINES
from whist.tables.offers import offers
from whist.tables.room import Room
from whist.tables.stored_values import (
    Appeal,
    Bookmark,
    CutShown,
    HandNote,
    Kind,
    Mode,
    Outcome,
    Person,
    Programme,
    by_side,
)
from whist.tables.table import Play, Table


def view(
    table: Table,
    player: str | None,
    present: Collection[str],
    today: date,
    idle: Collection[str] = (),
) -> shapes.View:
    attendance, own = Attendance(present, idle), own_place(table, player)
    return {
        **surroundings(table, attendance, today),
        **public_play(table),
        **own,
        "offers": offers(table, player, attendance),
        "timeline": table.play.hand.timeline(own["seat"]) if table.play else [],
    }


def surroundings(table: Table, attendance: Attendance, today: date) -> shapes.Surroundings:
    terms, game, play, room = table.terms, table.scores.game, table.play, table.room
    deal = play.hand.deal if play else None
    over = play is not None and play.hand.is_over and not terms.is_sealed
    secret = terms.is_secret(today)
    practice = terms.kind is Kind.PRACTICE
    lines = zip(game.sheet, table.scores.notes, strict=True)
    shown: shapes.Surroundings = {
        "id": table.id,
        "name": room.keeping.name if room.keeping else None,
        "leisure": room.at_leisure,
        "mode": terms.mode,
        "kind": terms.kind,
        "game": terms.variant.name,
        "seats": table.seats,
        "sides": terms.rules.sides,
        "phase": table.phase,
        "hand_number": table.hand_number,
        "dealer": deal.dealer if deal else None,
        "turned": deal.turned if deal else None,
        "deal_number": _deal_number(table, play) if play and not secret else None,
        "deal_hash": _hash(play.board.number, terms.mode) if play else None,
        "all_hands": dict(zip(table.seats, deal.hands, strict=True)) if deal and over else None,
        "rest": deal.rest if deal and over else None,
        "score": game.score,
        "rules": terms.rules.as_json(),
        "level": terms.level,
        "next_rules": terms.next_rules.as_json() if terms.next_rules else None,
        "next_level": terms.next_level,
        "rules_from": _rules_from(table),
        "sheet": [_line(line, note, terms.mode, secret) for line, note in lines],
        "winner": table.winner,
        "won_by": table.won_by,
        "out": table.out,
        "rubber": None,
        "practice": _practice(terms.programme) if terms.programme and practice else None,
        "series": _series(terms.programme) if terms.programme and not practice else None,
        "drive": terms.drive,
        "people": _people(room, attendance.present, None if terms.drive else room.host),
        "gone": [_gone(person) for person in room.gone if person.games],
        "idle": [person.id for person in room.people if person.player in attendance.idle],
        "watchers": [person.id for person in room.people if person.just_watching],
        "open_seats": table.open_seats,
        "cutting_in": cutting_in(table, attendance.present),
        "passed_over": passed_over(table, attendance.present),
        "next_seats": {person.next_seat: person.id for person in room.people if person.next_seat},
        "dealt_to": dict(room.dealt_to),
        "left_since": _left_since(table),
        "news": room.news,
        "cut": _cut(room.cut) if room.cut else None,
        "chat": room.chat,
    }
    if terms.next_engines or terms.engines != NO_ENGINES:
        shown["engines"] = {
            "chosen": terms.engines,
            "next": terms.next_engines,
            "seats": table.engine_seats,
            "lapses": terms.lapses,
        }
    return cast(shapes.Surroundings, {**shown, **game.extras()}) if play else shown


def public_play(table: Table) -> shapes.PublicPlay:
    hand = table.play.hand if table.play else None
    has_facts = table.terms.variant.facts_type is not None
    return {
        "version": table.version,
        "turn": hand.turn if hand else None,
        "trump": hand.trump if hand else None,
        "moves_made": len(hand.history) if hand else 0,
        "plays": hand.plays if hand else (),
        "winners": hand.winners if hand else [],
        "tricks": hand.tricks_won if hand else dict.fromkeys(table.terms.rules.sides, 0),
        "facts": facts_after(hand.timeline()) if hand and has_facts else {},
        "waiting_for": [person.id for person in to_act(table)],
        "appeal": _appeal(table, table.play.appeals[-1])
        if table.play and table.play.appeals
        else None,
    }


def _appeal(table: Table, appeal: Appeal) -> shapes.AppealShown:
    return {
        "id": appeal.id,
        "seat": appeal.seat,
        "moves_made": appeal.place,
        "what": appeal.what,
        "outcome": appeal.outcome,
        "ended_by": appeal.ended_by,
        "yet_to_answer": [it.id for it in table.yet_to_answer if appeal.outcome is Outcome.OPEN],
    }


def own_place(table: Table, player: str | None) -> shapes.OwnPlace:
    on_device = table.room.on_device(player)
    person = on_device[0] if on_device else None
    looked = person.looked if person else None
    return {
        **_holding(table, person),
        "removed": player in table.room.removed,
        "looked": looked,
        "unheard": _unheard(table, looked) if looked else [],
        "companions": [_companion(table, companion) for companion in on_device[1:]],
    }


def _unheard(table: Table, looked: Bookmark) -> list[shapes.AppealShown]:
    settled = table.play.settled_appeals if table.play else ()
    return [_appeal(table, appeal) for appeal in settled if appeal.id > looked.appeal]


def _holding(table: Table, person: Person | None) -> shapes.Holding:
    play, seat = table.play, person.seat if person else None
    moves = play.hand.moves if play and seat and _may_move(play, seat) else ()
    return {
        "me": person.id if person else None,
        "seat": seat,
        "hand": play.hand.held(seat) if play and seat else (),
        "legal": list(filter(card_of, moves)),
        "moves": moves,
        "can": _can(table, play, seat) if play else [],
    }


def _companion(table: Table, person: Person) -> shapes.Companion:
    play, holding = table.play, _holding(table, person)
    return {**holding, "timeline": play.hand.timeline(holding["seat"]) if play else []}


def _may_move(play: Play, seat: Seat) -> bool:
    return play.hand.turn == seat and not play.playing_out


def _can(table: Table, play: Play, seat: Seat | None) -> list[shapes.Aid]:
    if play.hand.is_over:
        return ["why"]
    if seat is None:
        return []
    if table.terms.mode is Mode.FRIENDS:
        return ["ask_to_take_back"] if may_take_back(table, seat) else []
    aids, on_turn = aids_allowed(table), _may_move(play, seat)
    allowed: dict[shapes.Aid, bool] = {
        "hint": aids and on_turn,
        "why": aids,
        "take_back": may_take_back(table, seat),
        "play_out": on_turn and play.hand.sure_move() is not None,
    }
    return [aid for aid, is_allowed in allowed.items() if is_allowed]


def _deal_number(table: Table, play: Play) -> str | None:
    """It gives every card away, so it waits; but alone, it may stand for the hands as dealt."""
    casual = table.terms.mode is Mode.SOLO and table.terms.kind in (Kind.GAME, Kind.PRACTICE)
    return play.board.number if play.hand.is_over or (casual and not play.hand.deal.rest) else None


def _hash(number: str | None, mode: Mode) -> str | None:
    return deal_hash(number) if mode is Mode.FRIENDS and number else None


def _rules_from(table: Table) -> shapes.RulesFrom:
    if table.play is None:
        return "now"
    return "next_rubber" if table.scores.game.in_mid_rubber else "next_game"


def _line(line: Line, note: HandNote, mode: Mode, secret: bool) -> shapes.LineShown:
    shown = {
        "hand_id": None if secret else note.hand_id,
        "deal_number": None if secret else note.number,
        "deal_hash": _hash(note.number, mode),
        "marks": note.marks,
        **line.as_json(),
    }
    return cast(shapes.LineShown, shown)


def _practice(programme: Programme) -> shapes.PracticeShown:
    tricks = programme.original_tricks
    return {
        "hand": programme.source or None,
        "position": programme.position,
        "cards_played": len(programme.deals[0].plays),
        "tricks": by_side(tricks) if tricks else None,
        "table": programme.original_table,
    }


def _series(programme: Programme) -> shapes.SeriesShown:
    return {"id": programme.source, "hands": len(programme.deals)}


def _people(room: Room, present: Collection[str], host: int | None) -> list[shapes.PersonShown]:
    return [
        {
            "id": person.id,
            "name": person.name,
            "seat": person.seat,
            "host": person.id == host,
            "away": person.player not in present,
            "stand_in": person.stand_in,
            "ready": person.ready,
            "games": person.games,
            "won": person.won,
            "shares_with": room.on_device(person.player)[0].id if person.companion else None,
        }
        for person in room.people
    ]


def _gone(person: Person) -> shapes.GoneShown:
    return {"id": person.id, "name": person.name, "games": person.games, "won": person.won}


def _left_since(table: Table) -> shapes.NameBySeat:
    """A result belongs to those who saw the hand out, even when they have gone home."""
    room, notes = table.room, table.scores.notes
    if not (table.play and table.play.hand.is_over and notes):
        return {}
    left = {it.id: it.name for it in room.gone if it.id in notes[-1].seated}
    return {seat: left[it] for seat, it in room.dealt_to if it in left and not room.person(it)}


def _cut(cut: CutShown) -> shapes.CutDrawn:
    draws: list[list[shapes.DrawShown]] = [
        [{"seat": seat, "card": card} for seat, card in draw] for draw in cut.draws
    ]
    return {"id": cut.id, "draws": draws, "dealer": cut.dealer}
