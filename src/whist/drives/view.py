"""What a caller may see of a drive. Each part lists what is shown."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, cached_property, partial

from whist.drives import shapes
from whist.drives.actions.entering import may_be_taken
from whist.drives.actions.running import not_ready
from whist.drives.cards import by_seat, name_of, score_card, seating_shown
from whist.drives.drive import Drive, Entrant, Entry, Round, Status, dealer_of, places_in
from whist.drives.seating import Seating, can_be_seated, next_seating
from whist.drives.standings import Total, counted_rounds, plain, prizes, standings
from whist.drives.tables import table_of
from whist.rules import Seat


class Views:
    """The slow parts are worked out once for all callers, and for as long as they still fit."""

    def __init__(self, drive: Drive) -> None:
        self._drive = drive
        self._card_of = cache(partial(score_card, drive))
        newest_first = reversed(list(drive.entrants.values()))
        self._entrant_of = {it.player: it for it in newest_first if it.player}
        self._playing = len(drive.playing)
        self._still_playing = drive.round.still_playing if drive.round and not drive.over else []

    def fit(self, drive: Drive) -> bool:
        """Being ready, which is most of what happens, changes none of those parts."""
        old = self._drive
        same = old.rounds is drive.rounds and old.entrants is drive.entrants
        return same and (old.terms, old.over) == (drive.terms, drive.over)

    def view(
        self,
        drive: Drive,
        player: str | None,
        whole_hall: bool = False,
        progress: Sequence[shapes.TableProgress] = (),
        moves_on_in: int | None = None,
        is_connected: Callable[[str], bool] = lambda _: False,
    ) -> shapes.DriveView:
        own = self._entrant_of.get(player or "")
        # The prizes are given from a display, which need not be on an official's device.
        gives_prizes = whole_hall and drive.over
        return {
            **self._notices(drive, gives_prizes or sees_scores(drive, own)),
            "version": drive.version,
            # It is the id of the season's first drive, and so opens that drive too.
            "season": drive.season if drive.is_official(own) else None,
            "table": table_of(drive, own.id) if own else None,
            "me": self._own(drive, own) if own else None,
            "moves_on_in": moves_on_in,
            "hall": self._hall(drive, progress) if whole_hall or gets_hall(drive, own) else None,
            "desk": _desk(drive, is_connected) if drive.is_official(own) else None,
        }

    def _notices(self, drive: Drive, with_scores: bool) -> shapes.Notices:
        terms, current, hand = drive.terms, drive.round, len(drive.rounds)
        return {
            "id": drive.id,
            "name": terms.name,
            "kind": terms.kind,
            "cards": terms.cards,
            "hands": terms.hands,
            "level": terms.level,
            "movers": terms.movers,
            "trumps": terms.trumps,
            "phase": drive.phase,
            "paused": drive.paused,
            "for_tea": drive.for_tea,
            "hand": hand,
            "trump": terms.trump_of(hand) if current else None,
            "next_trump": terms.trump_of(hand + 1),
            "dealer": dealer_of(hand) if current else None,
            "organiser": name_of(drive, drive.organiser),
            "playing": self._playing,
            "still_playing": self._still_playing,
            "standings_held": terms.standings_held and not drive.over,
            "standings": self.standings if with_scores else [],
            "prizes": self._prizes if drive.over and with_scores else [],
            "prizes_held": drive.awaits_prizes,
        }

    @cached_property
    def standings(self) -> list[shapes.Placing]:
        return [self._standing(total) for total in standings(self._drive)]

    @cached_property
    def score_cards(self) -> list[shapes.ScoreCard]:
        """Like the standings, they leave out a duplicate hand that some table is still playing."""
        counted = len(counted_rounds(self._drive))
        drive = replace(self._drive, rounds=self._drive.rounds[:counted])
        return [{**it, "card": score_card(drive, it["entrant"])} for it in self.standings]

    @cached_property
    def _prizes(self) -> list[shapes.PrizeShown]:
        return [
            {"prize": prize, "winners": list(map(self._standing, winners))}
            for prize, winners in prizes(self._drive).items()
        ]

    def _standing(self, total: Total) -> shapes.Placing:
        return {
            "entrant": total.entrant,
            "name": self._drive.entrants[total.entrant].name,
            "tricks": plain(total.tricks),
            "score": plain(total.score),
            "hands": total.hands,
            "place": total.place,
        }

    @cached_property
    def _possible_seatings(self) -> list[tuple[Seating, dict[int, tuple[int, Seat]]]]:
        """Whichever side wins at the tables that are not settled. What both agree on is sure."""
        drive, current = self._drive, self._drive.round
        if not current or drive.over or current.hand == drive.terms.hands:
            return []
        winners = (True,) if current.is_scored and not current.disputes else (True, False)
        seatings = [next_seating(drive, ns) for ns in winners if can_be_seated(drive)]
        return [(seating, places_in(seating.tables)) for seating in seatings]

    def _own(self, drive: Drive, own: Entrant) -> shapes.OwnEntry:
        return {
            **_entrant(drive, own),
            "ready": own.id in drive.ready,
            "absent": own.id in drive.absent,
            "asks_for": own.asks_for if own.status is Status.ASKING else None,
            "card": self._card_of(own.id),
            "next": self._next_place(drive, own.id),
        }

    def _next_place(self, drive: Drive, entrant: int) -> shapes.NextPlace | None:
        options = self._possible_seatings
        if options and all(entrant in seating.sitting_out for seating, _ in options):
            return {"table": None, "seat": None, "partner": None, "partner_known": True}
        if not options or not all(entrant in places for _, places in options):
            return None
        tables, seats = zip(*(places[entrant] for _, places in options), strict=True)
        if len(set(tables)) > 1 or drive.rounds[-1].is_at_play(entrant):
            return None
        partners = {
            seating.tables[tables[0] - 1][seat.partner.ordinal]
            for (seating, _), seat in zip(options, seats, strict=True)
        }
        known = len(partners) == 1
        return {
            "table": tables[0],
            "seat": seats[0] if len(set(seats)) == 1 else None,
            "partner": name_of(drive, partners.pop()) if known else None,
            "partner_known": known,
        }

    def _hall(self, drive: Drive, progress: Sequence[shapes.TableProgress]) -> shapes.Hall:
        current = drive.round
        people = (it for it in drive.entrants.values() if it.status is not Status.ASKING)
        agreed = current and current.is_scored and not current.disputes
        settled = [it for it, _ in self._possible_seatings if agreed]
        return {
            "people": [_entrant(drive, it) for it in people],
            "tables": _tables(current) if current else [],
            "sitting_out": current.sitting_out if current else (),
            "next": seating_shown(settled[0].tables, settled[0].sitting_out) if settled else None,
            "progress": list(progress),
            "not_ready": not_ready(drive),
            "absent": sorted(drive.absent),
            "trumps": [drive.terms.trump_of(hand) for hand in range(1, drive.terms.hands + 1)],
        }


def sees_scores(drive: Drive, own: Entrant | None) -> bool:
    is_held = drive.awaits_prizes or (drive.terms.standings_held and not drive.over)
    return not is_held or drive.is_official(own)


def gets_hall(drive: Drive, own: Entrant | None) -> bool:
    """A player in mid-drive is spared it, since two hundred of them may share one network."""
    return own is None or own.status is Status.ASKING or not drive.rounds or drive.is_official(own)


def _entrant(drive: Drive, entrant: Entrant) -> shapes.EntrantShown:
    organises = entrant.id == drive.organiser
    return {
        "id": entrant.id,
        "name": entrant.name,
        "status": entrant.status,
        "role": "organiser" if organises else "steward" if entrant.steward else None,
        "has_device": entrant.player is not None,
        "listed": entrant.typed_in,
        "unclaimed": may_be_taken(drive, entrant),
        "partner": entrant.partner,
    }


def _tables(current: Round) -> list[shapes.DriveTable]:
    shown: list[shapes.DriveTable] = []
    for number, table in enumerate(current.tables, 1):
        entry = None if current.sealed else current.scores.get(number)
        shown.append(
            {
                "number": number,
                "id": current.table_ids[number - 1] if current.table_ids else None,
                "seats": by_seat(table),
                "finished": number in current.scores or number not in current.in_use,
                "north_south": entry.north_south if entry else None,
                "by": entry.by if entry else None,
                "disputes": list(map(_entry, current.disputes.get(number, ()))),
            }
        )
    return shown


def _entry(entry: Entry) -> shapes.EntryShown:
    return {"north_south": entry.north_south, "by": entry.by}


def _desk(drive: Drive, is_connected: Callable[[str], bool]) -> shapes.Desk:
    disputes: list[shapes.Dispute] = [
        {"hand": each.hand, "table": table, "entries": [*map(_entry, (each.scores[table], *said))]}
        for each in drive.rounds
        for table, said in each.disputes.items()
    ]
    asking: list[shapes.NameWanted] = []
    for it in drive.entrants.values():
        if it.status is Status.ASKING and (name := drive.entrants.get(it.asks_for or 0)):
            in_use = name.player is not None and is_connected(name.player)
            asking.append({"entrant": it.id, "asks_for": name.id, "in_use": in_use})
    return {
        "disputes": disputes,
        "corrections": drive.corrections,
        "seat_changes": drive.seat_changes,
        "asking": asking,
    }
