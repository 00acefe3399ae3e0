"""A person's statistics, from their results and whatever the coach has made of their hands.

Each function takes results oldest first, as they are stored.
"""

from collections.abc import Collection, Mapping, Sequence

from whist.coach.history import HandRecord, progress
from whist.coach.improving import HandLosses, improvement
from whist.coach.missed import missed_tips
from whist.coach.shapes import Statistics
from whist.coach.verdict import Verdict
from whist.games import GAMES
from whist.service.portable import clock
from whist.service.portable.results import is_open, won, won_game
from whist.service.portable.shapes import (
    GameImproving,
    PuzzlesDue,
    ReviewSuggested,
    Suggestion,
    TipSuggested,
)
from whist.tables.records import Result
from whist.tables.stored_values import Kind, Mark, Mode

MOST_READ = 200
"""Of a game's latest hands, for the tips that are missed and for the change in play."""
REVIEWED_UNASKED = 20
"""How many of the latest hands the coach reviews, to find the tips that a person misses."""
JUDGED_UNASKED = 60
LATELY = 10
"""The hands that a suggestion goes by."""

_A_HABIT = 3
_FRESH_SECONDS = 2 * 24 * 60 * 60


def statistics(
    game: str, results: Sequence[Result], verdicts: Mapping[str, Sequence[Verdict]]
) -> Statistics:
    """`results` are that game's, and `verdicts` are on the person's own moves, by hand."""
    return progress(map(_for_coach, played_whole(results)), verdicts, game).as_json()


def played_whole(results: Sequence[Result]) -> list[Result]:
    """A practice that began in mid-hand is partly someone else's result."""
    return [result for result in results if not (result.brief.cards_given or result.absent)]


def to_learn_from(results: Sequence[Result]) -> list[Result]:
    """The latest hands that were new to the person and are no secret, newest first."""
    new = (it for it in reversed(played_whole(results)) if Mark.REPLAY not in it.marks)
    return [*filter(is_open, new)][:MOST_READ]


def unaided(results: Sequence[Result]) -> dict[str, list[Result]]:
    """By game, the last played first: the hands that show how the person plays, newest first.

    One with any mark is left out whole. Without only the choices that Hint was asked about, which
    are the hard ones, it would flatter them.
    """
    whole = played_whole(results)
    return {
        game: to_learn_from([it for it in whole if it.game == game and not it.marks])
        for game in dict.fromkeys(result.game for result in reversed(whole))
    }


def unjudged(hands: Sequence[Result], losses: Collection[str]) -> list[Result]:
    """Those of a game's `unaided` hands that the coach should go through next."""
    return [hand for hand in hands[:JUDGED_UNASKED] if hand.hand_id not in losses]


def improving(
    game: str, hands: Sequence[Result], losses: Mapping[str, HandLosses]
) -> GameImproving:
    """Of a game's `unaided` hands.

    `losses`, by hand, must not be of only those that the person reviewed, which are their worst.
    """
    known = [losses[hand.hand_id] for hand in reversed(hands) if hand.hand_id in losses]
    pending = len(unjudged(hands, losses))
    return {"game": game, "title": GAMES[game].title, "pending": pending, **improvement(known)}


def suggestion(
    due: int, results: Sequence[Result], verdicts: Mapping[str, Sequence[Verdict]], now: float
) -> Suggestion | None:
    """One thing to do next, if any. `due` counts puzzles, and `results` are the last game's."""
    if due:
        return PuzzlesDue(kind="puzzles", due=due)
    hands = to_learn_from(results)[:LATELY]
    if not hands:
        return None
    last = hands[0]
    game, title = last.game, GAMES[last.game].title
    for missed in missed_tips({it.hand_id: verdicts.get(it.hand_id, ()) for it in hands}):
        if missed["times"] >= _A_HABIT:
            tip, name = missed["tip"], missed["tip_name"]
            return TipSuggested(kind="tip", game=game, title=title, tip=tip, tip_name=name)
    is_fresh = last is results[-1] and now - last.finished < _FRESH_SECONDS
    if is_fresh and not verdicts.get(last.hand_id):
        return ReviewSuggested(kind="review", game=game, title=title, hand=last.hand_id)
    return None


def _for_coach(result: Result) -> HandRecord:
    brief = result.brief
    return HandRecord(
        id=result.hand_id,
        when=clock.moment(result.finished),
        mode=brief.mode or Mode.SOLO,
        level=brief.level or "normal",
        tricks=result.tricks,
        par=result.par,
        marks=result.marks,
        won_game=won_game(result),
        won_rubber=won(result, brief.rubber_winner),
        kind=brief.kind or Kind.GAME,
        table=result.table_id,
        with_engine=bool(brief.engines),
        games_before=result.games_before,
        points=result.points,
        average_par=result.average_par,
    )
