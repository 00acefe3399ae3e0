"""What a caller may see. Each part lists what is shown; none starts from the whole state.

A view comes in parts, so that a server can share some among a table's sockets and keep some from
card to card.
"""

from collections.abc import Collection
from datetime import date

from whist.rules import Rubber, Seat, Tally, deal_hash, game_worth, sure_card
from whist.tables import shapes
from whist.tables.actions.playing import aids_allowed, before_last_card
from whist.tables.attention import Attendance
from whist.tables.offers import offers
from whist.tables.options import Kind, Mode, Options
from whist.tables.parts import Board, CutShown, Programme, SheetLine
from whist.tables.table import Play, Room, Table


def view(
    table: Table,
    player: str | None,
    present: Collection[str],
    today: date,
    idle: Collection[str] = (),
) -> shapes.View:
    attendance = Attendance(present, idle)
    return {
        **surroundings(table, attendance, today),
        **baize(table),
        **own_place(table, player),
        "offers": offers(table, player, attendance),
    }


def surroundings(table: Table, attendance: Attendance, today: date) -> shapes.Surroundings:
    terms, scores, play, room = table.terms, table.scores, table.play, table.room
    deal = play.hand.deal if play else None
    over = play is not None and play.hand.is_over
    secret = terms.is_secret(today)
    casual = terms.mode is Mode.SOLO and terms.kind in (Kind.GAME, Kind.PRACTICE)
    numbered = not secret and (over or casual)
    practice = terms.kind is Kind.PRACTICE
    return {
        "id": table.id,
        "mode": terms.mode,
        "kind": terms.kind,
        "phase": table.phase,
        "hand_number": table.hand_number,
        "dealer": deal.dealer if deal else None,
        "trump": deal.trump if deal else None,
        "turned": deal.turned if deal else None,
        "deal_number": play.board.number if play and numbered else None,
        "deal_hash": _hash(play.board, terms.mode) if play else None,
        "all_hands": deal.as_dict() if deal and over else None,
        "score": scores.game.score.as_dict(),
        "rules": _rules(terms.options),
        "level": terms.level,
        "next_rules": _rules(terms.next_options) if terms.next_options else None,
        "next_level": terms.next_level,
        "rules_from": _rules_from(table),
        "sheet": [_line(line, terms.mode, secret) for line in scores.sheet],
        "winner": table.winner,
        "rubber": _rubber(scores.rubber) if scores.rubber else None,
        "practice": _practice(terms.programme) if terms.programme and practice else None,
        "series": _series(terms.programme) if terms.programme and not practice else None,
        "people": _people(room, attendance.present),
        "idle": [person.id for person in room.people if person.player in attendance.idle],
        "watchers": [person.id for person in room.people if person.just_watching],
        "open_seats": room.open_seats if terms.mode is Mode.FRIENDS else [],
        "next_seats": {p.next_seat.value: p.id for p in room.people if p.next_seat},
        "dealt_to": {seat.value: person for seat, person in room.dealt_to},
        "news": room.news,
        "cut": _cut(room.cut) if room.cut else None,
        "chat": room.chat,
    }


def baize(table: Table) -> shapes.Baize:
    hand = table.play.hand if table.play else None
    return {
        "version": table.version,
        "turn": hand.turn if hand else None,
        "plays": hand.plays if hand else (),
        "winners": list(hand.winners) if hand else [],
        "tricks": (hand.tricks_won if hand else Tally()).as_dict(),
    }


def own_place(table: Table, player: str | None) -> shapes.OwnPlace:
    person, play = table.room.person_of(player), table.play
    seat = person.seat if person else None
    on_turn = play is not None and seat is not None and play.hand.turn is seat
    return {
        "me": person.id if person else None,
        "removed": player in table.room.removed,
        "seat": seat,
        "hand": play.hand.held(seat) if play and seat else (),
        "legal": play.hand.legal_cards if play and on_turn and not play.playing_out else (),
        "can": _can(table, play, seat) if play else [],
    }


def _can(table: Table, play: Play, seat: Seat | None) -> list[str]:
    if play.hand.is_over:
        return ["why"]
    if table.terms.mode is not Mode.SOLO or seat is None:
        return []
    aids, on_turn = aids_allowed(table), play.hand.turn is seat and not play.playing_out
    allowed = {
        "hint": aids and on_turn,
        "why": aids,
        "take_back": aids and before_last_card(table, seat) is not None,
        "play_out": on_turn and sure_card(play.hand.view(seat)) is not None,
    }
    return [aid for aid, is_allowed in allowed.items() if is_allowed]


def _hash(board: Board, mode: Mode) -> str | None:
    return deal_hash(board.number) if mode is Mode.FRIENDS and board.number else None


def _rules(options: Options) -> shapes.RulesShown:
    return {
        "target": options.rules.target,
        "honours": options.rules.honours,
        "trump": "rotation" if options.rules.trump_rotation else "turned",
        "rubber": options.rubber,
    }


def _rules_from(table: Table) -> shapes.RulesFrom:
    if table.play is None:
        return "now"
    rubber = table.scores.rubber
    return "next_rubber" if rubber and rubber.winner is None else "next_game"


def _line(line: SheetLine, mode: Mode, secret: bool) -> shapes.LineShown:
    board, score = line.board, line.score
    return {
        "hand_id": None if secret else board.id,
        "deal_number": None if secret else board.number,
        "deal_hash": _hash(board, mode),
        "dealer": board.deal.dealer,
        "trump": board.deal.trump,
        "tricks": score.tricks.as_dict(),
        "winner": score.winner,
        "odd_tricks": score.odd_tricks,
        "honours": {
            "held": score.honours_held.as_dict(),
            "points": score.honours_points.as_dict(),
            "outcome": score.honours_outcome,
        },
        "before": score.before.as_dict(),
        "after": score.after.as_dict(),
        "marks": line.marks,
    }


def _rubber(rubber: Rubber) -> shapes.RubberShown:
    games: list[shapes.GameShown] = [
        {"winner": game.winner, "score": game.score.as_dict(), "worth": game_worth(game)}
        for game in rubber.games
    ]
    return {"games": games, "winner": rubber.winner, "points": rubber.points}


def _practice(programme: Programme) -> shapes.PracticeShown:
    tricks = programme.original_tricks
    return {
        "hand": programme.source,
        "cards_played": len(programme.deals[0].plays),
        "tricks": tricks.as_dict() if tricks else None,
        "table": programme.original_table,
    }


def _series(programme: Programme) -> shapes.SeriesShown:
    return {"id": programme.source, "hands": len(programme.deals)}


def _people(room: Room, present: Collection[str]) -> list[shapes.PersonShown]:
    return [
        {
            "id": person.id,
            "name": person.name,
            "seat": person.seat,
            "host": person.id == room.host,
            "away": person.player not in present,
            "stand_in": person.stand_in,
            "ready": person.ready,
        }
        for person in room.people
    ]


def _cut(cut: CutShown) -> shapes.CutDrawn:
    draws: list[list[shapes.DrawShown]] = [
        [{"seat": seat, "card": card} for seat, card in draw] for draw in cut.draws
    ]
    return {"id": cut.id, "draws": draws, "dealer": cut.dealer}
