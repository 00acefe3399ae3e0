"""Who is who in a season: each week's entrants, matched to the people who have come before."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from whist.drives.names import LikeNames, namesake_key, unlike_the_others, unnumbered
from whist.drives.records import Result, Summary
from whist.tables.refusal import NotFound, Refusal
from whist.tables.stored_values import NO_NAME
from whist.tables.user_text import name_key


@dataclass(frozen=True, slots=True)
class Tie:
    """Which member of the season an entrant is."""

    member: str
    said: bool = False
    """An official said so. Otherwise, the name was carried over from last week."""


Ties = dict[tuple[str, int], Tie]
"""By drive and entrant."""


@dataclass(frozen=True, slots=True)
class Week:
    id: str
    created: int
    summary: Summary
    ties: Mapping[int, Tie] = field(default_factory=dict)


@dataclass(eq=False, slots=True)
class Member:
    id: str
    name: str
    """As it was last written, and unlike any other member's."""
    results: dict[str, Result] = field(default_factory=dict)
    """By drive, oldest first."""


def members_of(weeks: Sequence[Week]) -> list[Member]:
    """`weeks` are oldest first."""
    roll = _Roll()
    for week in weeks:
        roll.call(week)
    return list(roll.by_id.values())


class _Roll:
    def __init__(self) -> None:
        self.by_id: dict[str, Member] = {}
        self._by_name: dict[str, Member] = {}
        self._by_player: dict[str | None, Member] = {}

    def call(self, week: Week) -> None:
        """Each kind of evidence is tried on everyone before the next, so no order matters."""
        unknown = [it for it in week.summary.results if it.name != NO_NAME]
        for evidence in self._surest_first():
            trying, unknown = unknown, []
            for result in trying:
                member = evidence(result, week)
                if member and week.id not in member.results:
                    member.results[week.id] = result
                else:
                    unknown.append(result)
        for member in self.by_id.values():
            if came := member.results.get(week.id):
                self._note(member, came)

    def _surest_first(self) -> list[Callable[[Result, Week], Member | None]]:
        return [
            self._as_said,
            lambda result, _: _if_namesake(self._by_player.get(result.player), result),
            lambda result, week: _if_namesake(self._carried(result, week), result),
            lambda result, _: self._by_name.get(name_key(result.name)),
            self._renamed,
            self._displaced,
            lambda result, week: self._enrolled(f"{week.id}-{result.entrant}"),
        ]

    def _as_said(self, result: Result, week: Week) -> Member | None:
        tie = week.ties.get(result.entrant)
        return self._enrolled(tie.member) if tie and tie.said else None

    def _carried(self, result: Result, week: Week) -> Member | None:
        tie = week.ties.get(result.entrant)
        return self.by_id.get(tie.member) if tie else None

    def _renamed(self, result: Result, week: Week) -> Member | None:
        """Margaret may gain a surname. But Ann, renamed Zoë, has given her place to Zoë."""
        member = self._carried(result, week)
        if member is None or self._by_player.get(result.player) is member:
            return member
        return member if LikeNames([member.name]).like(result.name) else None

    def _displaced(self, result: Result, week: Week) -> Member | None:
        """One Margaret's phone took the other's line on the list, and left her own."""
        expected = self._carried(result, week) or self._by_name.get(name_key(result.name))
        if not _if_namesake(expected, result):
            return None
        absent = (it for it in self.by_id.values() if week.id not in it.results)
        namesakes = [it for it in absent if _if_namesake(it, result)]
        return namesakes[0] if len(namesakes) == 1 else None

    def _enrolled(self, member: str) -> Member:
        return self.by_id.setdefault(member, Member(member, ""))

    def _note(self, member: Member, result: Result) -> None:
        """The number after a name tells only who came second, so a member keeps their own."""
        if result.player:
            self._by_player[result.player] = member
        name, holder = result.name, self._by_name.get(name_key(result.name))
        if holder is not member:
            if _if_namesake(member, result) and (holder or name != unnumbered(name)):
                return
            self._by_name.pop(name_key(member.name), None)
            name = unlike_the_others(unnumbered(name), self._by_name) if holder else name
        member.name, self._by_name[name_key(name)] = name, member


def _if_namesake(member: Member | None, result: Result) -> Member | None:
    return member if member and namesake_key(member.name) == namesake_key(result.name) else None


def corrected(
    members: Sequence[Member], member: str, really: str | None, drive: str | None, fresh_id: str
) -> Ties:
    """A member was really another, or someone new: in one drive, or in all of theirs.

    If both played in that one drive, they change places. Every result of theirs is tied down, so
    that none moves as a side effect.
    """
    one = _member(members, member)
    other = Member(fresh_id, "") if really is None else _member(members, really)
    if drive is not None and drive not in one.results:
        raise NotFound("no_such_drive", f"{one.name} did not play in that drive.")
    if drive is None and one is not other and one.results.keys() & other.results.keys():
        why = f"{one.name} and {other.name} played in the same drive, so they are two people."
        raise Refusal("two_people", why)
    moved = one.results.keys() if drive is None else {drive}
    return {
        (at, result.entrant): Tie(new.id if at in moved else was.id, said=True)
        for was, new in ((one, other), (other, one))
        for at, result in was.results.items()
    }


def _member(members: Sequence[Member], wanted: str) -> Member:
    found = next((it for it in members if it.id == wanted), None)
    if found is None:
        raise NotFound("no_such_person", "That person is not in this season.")
    return found
