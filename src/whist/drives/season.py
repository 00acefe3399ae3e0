"""A club's season: its finished drives, added up person by person."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from whist.drives.drive import TRICKS, Drive, Status
from whist.drives.members import Member, Tie, Ties, Week, members_of
from whist.drives.movement import DriveKind
from whist.drives.records import Result

ScoredBy = Literal["tricks", "margins"]
_ON_THE_LIST = (Status.PLAYING, Status.EXPECTED, Status.WAITING, Status.LEFT)


@dataclass(frozen=True, slots=True)
class SeasonStanding:
    member: str
    name: str
    """As it was last written."""
    place: int
    score: float
    """What is placed by."""
    tricks: float
    hands: int
    drives: int
    wins: int
    average: float
    """Tricks a hand, which is fair to those who missed a week."""
    by_drive: list[float | None]
    """Their tricks."""
    scores: list[float | None]


def finished(weeks: Sequence[Week]) -> list[Week]:
    return [week for week in weeks if week.summary.results]


def as_announced(week: Week, now: float) -> Week:
    """It has no results while its hall has yet to hear them."""
    is_held = now < (week.summary.prizes_held_until or 0)
    return replace(week, summary=replace(week.summary, results=())) if is_held else week


def usual_name(weeks: Sequence[Week]) -> str:
    """What most of its drives are called, or its first: one Christmas special renames nothing."""
    return Counter(week.summary.terms.name for week in weeks).most_common(1)[0][0]


def scored_by(weeks: Sequence[Week]) -> ScoredBy:
    kinds = {week.summary.terms.kind for week in weeks}
    return "margins" if kinds == {DriveKind.DUPLICATE} else "tricks"


def season_standings(weeks: Sequence[Week]) -> list[SeasonStanding]:
    """From finished drives, oldest first. Best first; equal scores share a place."""
    par = 0 if scored_by(weeks) == "margins" else TRICKS / 2
    unplaced = [_standing(member, weeks, par) for member in members_of(weeks)]
    unplaced.sort(key=lambda it: (-it.score, it.name.casefold()))
    places: dict[float, int] = {}
    return [replace(it, place=places.setdefault(it.score, at)) for at, it in enumerate(unplaced, 1)]


def _standing(member: Member, weeks: Sequence[Week], par: float) -> SeasonStanding:
    """Among other kinds, a duplicate drive counts the tricks that average cards would have won."""

    def score(result: Result) -> float:
        return result.tricks if result.margin is None else par * result.hands + result.margin

    own, weekly = member.results.values(), [member.results.get(week.id) for week in weeks]
    tricks, hands = sum(it.tricks for it in own), sum(it.hands for it in own)
    return SeasonStanding(
        member=member.id,
        name=member.name,
        place=0,
        score=round(sum(map(score, own)), 2),
        tricks=tricks,
        hands=hands,
        drives=len(own),
        wins=sum(it.place == 1 for it in own),
        average=round(tricks / hands, 2),
        by_drive=[it.tricks if it else None for it in weekly],
        scores=[round(score(it), 2) if it else None for it in weekly],
    )


def roll_at(drive: Drive, weeks: Sequence[Week]) -> list[Member]:
    """The season's members, as if everyone on this drive's list had a result in it."""
    listed = (it for it in drive.entrants.values() if it.status in _ON_THE_LIST)
    results = tuple(Result(it.name, 0, 0, 0, it.id, it.player) for it in listed)
    own = next(week for week in weeks if week.id == drive.id)
    as_if = replace(own, summary=replace(own.summary, results=results))
    return members_of([*(week for week in weeks if week is not own), as_if])


def under_their_own_names(drive: Drive, roll: Sequence[Member]) -> Drive:
    """For next week's list: each Margaret has the same number as ever, whoever came first."""
    names = {it.results[drive.id].entrant: it.name for it in roll if drive.id in it.results}
    entrants = {at: replace(it, name=names.get(at, it.name)) for at, it in drive.entrants.items()}
    return replace(drive, entrants=entrants)


def carried_over(drive: Drive, roll: Sequence[Member]) -> Ties:
    """For a drive that has just been opened with the members' own names."""
    ids = {member.name: member.id for member in roll}
    listed = (it for it in drive.entrants.values() if it.name in ids)
    return {(drive.id, it.id): Tie(ids[it.name]) for it in listed}
