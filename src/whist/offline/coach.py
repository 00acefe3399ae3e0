"""Judging moves, one for each request, so that `page/offline/coach.js` can choose what is next."""

from functools import partial

from whist.coach.improving import HandLosses
from whist.coach.judge import verdict_on
from whist.coach.verdict import Verdict
from whist.games import Hand, Move, Seat
from whist.offline import codec, records, reviews
from whist.offline.records import PLAYER
from whist.offline.shelf import Shelf, Supplier, with_its_parts
from whist.service.portable.reviews import seat_to_review
from whist.tables.records import StoredHand
from whist.tables.table import Table

_MOST_KEPT = 200

_Moment = tuple[str, tuple[Move, ...]]
"""A hand's id, and its moves up to the one in question. One that was taken back never matches."""


class Coach:
    """What it makes of a hand in play stays in memory, where no review can read it."""

    def __init__(self, shelf: Shelf, supplier: Supplier) -> None:
        self._shelf = shelf
        self._supplier = supplier
        self._ahead: dict[_Moment, Verdict] = {}

    async def judge_ahead(self, table: Table) -> bool:
        """Judge a move of the owner's in the hand in play. Says whether more are waiting."""
        play, owner = table.play, table.room.person_of(PLAYER)
        if not (play and play.hand.turn and owner and owner.seat):
            return False
        waiting = [
            (index, moment)
            for index in play.hand.places_of(owner.seat)
            if index >= table.moves_given and not play.reasons[index]
            if (moment := _moment(play.board.id, play.hand, index)) not in self._ahead
        ]
        for index, moment in waiting[:1]:
            self._ahead[moment] = await self._verdict(play.hand, index)
        if len(self._ahead) > _MOST_KEPT:
            del self._ahead[next(iter(self._ahead))]
        return len(waiting) > 1

    async def judge(self, hand: StoredHand, seat: Seat | None) -> bool:
        """Store the verdicts that are ready, or else one more. Says whether any is lacking."""
        seat = seat_to_review(hand, PLAYER, seat)
        moves, played = hand.record.moves_chosen_by(seat), hand.record.hand
        known = await reviews.verdicts_on(self._shelf, hand.id)
        lacking = [index for index in moves if index not in known]
        made = [it for at in lacking if (it := self._ahead.get(_moment(hand.id, played, at)))]
        if lacking and not made:
            made = [await self._verdict(played, lacking[0])]
        known |= {it.index: it for it in made}
        is_whole, own = len(made) == len(lacking), hand.sitting_of(PLAYER)
        rows = {reviews.key_of(hand.id, it.index): codec.encode(it.as_json()) for it in made}
        beside = {}
        if is_whole and own and own.seat == seat:
            lost = HandLosses.of(played.rules, (known[index].from_view for index in moves))
            beside[f"losses/{hand.id}"] = codec.encode(reviews.StoredLosses(hand.id, lost))
        # Another tab may have deleted everything meanwhile, or stored one of these first.
        await records.find_hand(self._shelf, hand.id)
        return not (await self._shelf.write(rows, beside) and is_whole)

    async def _verdict(self, hand: Hand, index: int) -> Verdict:
        judging = partial(verdict_on, hand, index, with_hindsight=False)
        return await with_its_parts(self._supplier, judging)


def _moment(hand_id: str, hand: Hand, index: int) -> _Moment:
    return hand_id, hand.history[: index + 1]
