"""Hard's choices, and its reasons. A network has no motives to give, so it says only what is so."""

from dataclasses import replace

from whist.games.bid.bids import BIDS, PASS
from whist.games.bid.players import bidding
from whist.games.bid.players.discarding import after_discarding, discard_because
from whist.games.bid.players.evaluator import BOOKS, EVALUATOR, KEEPS, MADE, MAKES, POINTS, SETS
from whist.games.bid.players.normal import Normal
from whist.games.bid.players.purposes import purpose
from whist.games.bid.players.reading import BidReading, claim
from whist.games.bid.players.stages import Level
from whist.games.bid.players.tips import offers
from whist.games.bid.view import View
from whist.games.cards import parse_card
from whist.games.decision import Decision
from whist.games.moves import Move
from whist.games.reasons.claims import Claim
from whist.games.search import Appraisal
from whist.games.search.hard import CLEAR, CLOSE_CHOICE, Finding, Search
from whist.games.seats import seat_label, side_of

_PLAIN_GAIN = 0.04
"""A smaller gain in the chance of the bid is as likely to come of how the worlds are played."""
_ENOUGH_WORLDS = 40
"""A bid's chance is told only if it stood in so many."""
_NO_CHANCE, _FAIR_CHANCE, _CHANCE_FOR_A_JUMP, _CHANCE_OVER_PARTNER = 10, 25, 45, 50
_SET_ASIDE = 2.0
"""In log odds. The score is named if, without it, another move would be liked so much more."""


class Hard(Level):
    def bid(self, view: View) -> Decision:
        """Whatever it favours is played out beside Normal's call, and a pass or the best bid."""
        usual = Normal().choose(view).move
        search = Search(EVALUATOR, view, usual)
        favourite, *others = search.ranked
        other = PASS if PASS in others else next(iter(others), favourite)
        worth = search.played_out([*dict.fromkeys([favourite, other, usual])])
        move = search.best(worth)
        if usual in search.ranked and _is_rash(view, worth, move, usual):
            move = usual
        if move != PASS and PASS in search.ranked and _would_annoy(view, worth, move):
            move = PASS
        score = _for_the_game(view, move)
        if move == PASS:
            return _pass(view, worth, score)
        plan = bidding.plans(view, BIDS[move].direction)[0]
        why = [*_why_bid(view, worth, move), *score]
        return bidding.bid_because(view, BIDS[move], plan.ranking, why)

    def name(self, view: View) -> Decision:
        plans = bidding.plans(view, view.contract[1].direction)
        named = {bidding.naming(plan.ranking): plan.ranking for plan in plans}
        usual = next(iter(named))
        search = Search(EVALUATOR, view, usual)
        found = search.improve()
        # The bid was explained by the count's suit, so only a clear gain may change it.
        if not found or (usual in search.ranked and not found.is_gain):
            return bidding.named_because(view, named[usual], "count")
        return bidding.named_because(
            view, named[found.move], "played" if found.is_gain else "close"
        )

    def discard(self, view: View) -> Decision:
        """One at a time, so that each later discard agrees with the first."""
        later = view
        while later.facts["to_discard"]:
            sound = EVALUATOR.sound_moves(later)
            later = after_discarding(later, EVALUATOR.ranked(EVALUATOR.opinion(later), sound)[0])
        return discard_because(view, later.discards)

    def play(self, table: BidReading) -> Decision:
        usual, *others = offers(table)
        search = Search(EVALUATOR, table.view, usual.move) if others else None
        if not search or not (found := search.improve()):
            return usual.decision()
        chosen = next(it for it in others if table.is_equal(it.move, parse_card(found.move)))
        why = [*([] if chosen.tip else purpose(table, chosen.move, usual.move)), *_gain(found)]
        why += _the_score(table.view) if search.is_for_the_game(found, POINTS) else []
        if chosen.tip and not why:
            return chosen.decision()
        return chosen.decision(*why, claim("usual-card", usual=usual.move))


def _gain(found: Finding) -> list[Claim]:
    """What the play-outs showed, if anything."""
    plain = [part for part in (MAKES, SETS) if found.gain_in(part) >= _PLAIN_GAIN]
    gain = found.first_clear(*plain, BOOKS, POINTS)
    return [] if gain == CLOSE_CHOICE else [claim(gain)]


def _why_bid(view: View, worth: Appraisal, move: Move) -> list[Claim]:
    bid, percent = BIDS[move], _percent(worth, move)
    why = [] if percent is None else [claim("chance-is", percent=percent)]
    if PASS not in view.moves:
        return why
    if percent is None:
        is_told = bid.direction or bidding.is_least(view, bid)
        why += [claim("shows-the-way" if bid.direction else "shows-no-trump", bid=bid)] * bool(
            is_told
        )
    elif percent > 50:
        why += [claim("likely-made", books=bid.books, bid=bid)]
    elif view.high_bid and not bidding.is_partners_bid(view):
        why += [claim("takes-it-away", seat=seat_label(view.high_bid[0]))]
    elif not view.high_bid:
        why += [claim("long-shot")]
    if bidding.is_partners_bid(view):
        return [*why, claim("over-partner-pays")]
    pays = PASS in worth.payoffs and _pays(worth, move)
    return why + [claim("beats-a-pass")] * (pays and not (percent and percent > 50))


def _pass(view: View, worth: Appraisal, score: list[Claim]) -> Decision:
    best = max((move for move in worth.payoffs if move != PASS), key=worth.mean, default=None)
    percent = _percent(worth, best) if best else None
    if best is None or percent is None or percent < _NO_CHANCE:
        return bidding.pass_because(view, claim("nothing-to-bid"), *score)
    chance = claim("best-chance-is", bid=BIDS[best], percent=percent)
    if bidding.is_partners_bid(view) or percent <= 50:
        return bidding.pass_because(view, claim("unlikely-made"), chance, *score)
    is_no_loss = worth.parts[POINTS].mean(PASS) >= worth.parts[POINTS].mean(best)
    why = score or [claim("pass-pays" if is_no_loss else "close-pass")]
    return Decision.because(PASS, None, [*why, chance])


def _is_rash(view: View, worth: Appraisal, move: Move, usual: Move) -> bool:
    """A person takes a bid that is higher than it need be for a strong hand."""
    if move not in BIDS or bidding.is_least(view, BIDS[move]):
        return False
    percent = _percent(worth, move)
    return (
        percent is not None
        and percent < _CHANCE_FOR_A_JUMP
        and not worth.gain(move, usual).exceeds(CLEAR)
    )


def _would_annoy(view: View, worth: Appraisal, bid: Move) -> bool:
    """Nobody wants a partner who is mostly set, or who takes the bid away, unless it pays."""
    percent = _percent(worth, bid)
    if bidding.is_partners_bid(view):
        is_safe = percent is not None and percent >= _CHANCE_OVER_PARTNER
        return not (is_safe and _pays(worth, bid))
    return percent is not None and percent < _FAIR_CHANCE and worth.mean(bid) <= worth.mean(PASS)


def _pays(worth: Appraisal, bid: Move) -> bool:
    return worth.parts[POINTS].gain(bid, PASS).exceeds(CLEAR)


def _percent(worth: Appraisal, move: Move) -> int | None:
    """Of making a bid if it stands: to the nearest 5, which is all that the worlds can tell."""
    stood, made = (worth.parts[part].payoffs[move].sum() for part in (KEEPS, MADE))
    return 5 * round(20 * made / stood) if stood >= _ENOUGH_WORLDS else None


def _for_the_game(view: View, move: Move) -> list[Claim]:
    """Said where the network would clearly choose otherwise if it did not know the score."""
    if not (score := _the_score(view)):
        return []
    blind = EVALUATOR.opinion(replace(view, standing=None))
    other = EVALUATOR.ranked(blind, EVALUATOR.sound_moves(view))[0]
    if blind.liking(other) - blind.liking(move) < _SET_ASIDE:
        return []
    otherwise = f"bid {BIDS[other].label}" if other in BIDS else PASS
    return [*score, claim("for-the-hand", otherwise=otherwise)]


def _the_score(view: View) -> list[Claim]:
    if view.standing is None or not any(view.standing["score"].values()):
        return []
    score = dict(view.standing["score"])
    ours = score.pop(side_of(view.seat))
    return [claim("for-the-game", ours=ours, theirs=sum(score.values()))]
