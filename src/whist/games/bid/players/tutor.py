"""Teaching Bid Whist, which has a tutor for each stage of the hand."""

from collections.abc import Iterator
from functools import cached_property

from whist.games import tutor
from whist.games.bid.bids import BIDS, PASS
from whist.games.bid.players import bidding, sure_things
from whist.games.bid.players.conventions import name_a_suit_held, trumps_with
from whist.games.bid.players.discarding import (
    after_discarding,
    before_discarding,
    keep_your_best,
)
from whist.games.bid.players.evaluator import BOOKS, KEEPS, MADE, MAKES, POINTS, SETS
from whist.games.bid.players.judgement import worth_keeping
from whist.games.bid.players.reading import BidReading
from whist.games.bid.view import View
from whist.games.cards import AnyCard, parse_card
from whist.games.decision import Decision
from whist.games.moves import Move, choice_of
from whist.games.reasons.claims import HOLDER, Claim
from whist.games.search import Appraisal
from whist.games.seats import seat_label
from whist.games.tutor import Advised, how_often
from whist.games.view import View as AnyView
from whist.rules import Suit

_CHANCES = {MAKES: "made-more", SETS: "set-more"}
_GAINS = {BOOKS: "books-than", MAKES: "made-than", SETS: "set-than"}
_ENOUGH_WORLDS = 40
"""A bid's chance is told only if it stood in so many."""
_HOPELESS = 0.25
"""A bid with less chance is faulted for a slip's loss. Any other call must lose a mistake's."""
_OF_THE_CARDS = ("trumps-held", "heads-held", "would-be-made")
_TO_BID_LESS = ("bid-your-books", "bid-the-least")
_LONG_SUIT = 4


class _AnyStage(tutor.Tutor[View]):
    chances, gains = _CHANCES, _GAINS
    thrifty = ("win-cheaply", "give-up-weakest", "keep-winners")
    idle = (
        *(*_GAINS, POINTS, "usual-card", "leads", "beats", "for-the-game", "for-the-hand"),
        *("close-pass", "pass-pays", "likely-made", "chance-is", "best-chance-is", "doubled"),
    )


class _Bidding(_AnyStage):
    """The play-outs only guess the bids to come, and what the others meant by theirs."""

    def can_fault(self, move: Move, better: Move) -> bool:
        """Only on the cards: for a bid that is mostly set, or for missing one mostly made."""
        own, hinted = (self._chance_if_it_stands(it, better, move) for it in (move, better))
        is_safer = _number(better) < _number(move) or (hinted or 0) > (own or 0)
        is_rash = own is not None and own < 0.5 and is_safer
        is_missed = hinted is not None and hinted > 0.5 and (move == PASS or hinted > (own or 1))
        is_hopeless = is_rash and (own or 0) < _HOPELESS
        is_large = self.gain(better, move).shows(self.evaluator.mistake)
        return is_hopeless or (is_large and (is_rash or is_missed))

    def game_let_go(self, move: Move) -> str | None:
        view = self.view
        is_last_word = move == PASS and view.partner in view.bids and bidding.would_go_out(view)
        if not is_last_word or not self.hurts_the_game(move, self.hint.move):
            return None
        seat, theirs = view.contract
        return self.claim("let-them-out", seat=seat_label(seat), theirs=theirs).said(HOLDER)

    def _errors(self, move: Move) -> Iterator[Claim]:
        view = self.view
        if self._misses(move, sure_things.no_pass_with_a_sure_bid(view)):
            yield self.claim("passed-a-sure-bid", sure=sure_things.sure_bids(view)[0])
        elif move != PASS and view.seat == view.dealer and not bidding.is_least(view, BIDS[move]):
            way = BIDS[move].direction
            least = next(bid for bid in bidding.open_bids(view) if bid.direction == way)
            yield self.claim("bid-past-need", least=least)
        elif move != PASS and not bidding.is_least(view, BIDS[move]):
            yield from self._jump_too_far(move)

    def _jump_too_far(self, move: Move) -> Iterator[Claim]:
        """It needs no guess at the bids to come. To stop them going out, any risk may pay."""
        hinted = self.hint.move
        if _number(hinted) < _number(move) and not bidding.would_go_out(self.view):
            chance = self._chance_if_it_stands(move, hinted, move)
            if chance is not None and chance < _HOPELESS:
                yield self.claim("jumped-too-far", books=BIDS[move].books)

    def missed(self, move: Move, better: Move) -> Decision:
        """Whoever bid needs no telling why a bid beats a pass."""
        lesson = super().missed(move, better)
        if PASS in (move, better):
            return lesson
        claims = [it for it in lesson.claims if it.id.startswith(_OF_THE_CARDS)]
        tip = lesson.tip if lesson.tip in _TO_BID_LESS and _number(better) < _number(move) else None
        return Decision.because(better, tip, claims)

    def _contrast(self, better: Move, move: Move) -> list[Claim]:
        chances = {it: self._chance_if_it_stands(it, better, move) for it in (better, move)}
        told = [
            (BIDS[it], how_often(chance)) for it, chance in chances.items() if chance is not None
        ]
        match told:
            case [(called, often), (other, seldom)]:
                about = {"called": called, "often": often, "other": other, "seldom": seldom}
                return [self.claim("would-be-made-beside", **about)]
            case [(called, often)]:
                return [self.claim("would-be-made", called=called, often=often)]
        return []

    def _chance_if_it_stands(self, call: Move, better: Move, move: Move) -> float | None:
        parts = self.played_out(better, move).parts
        stood, made = (float(parts[part].payoffs[call].sum()) for part in (KEEPS, MADE))
        return made / stood if stood >= _ENOUGH_WORLDS else None


def _number(call: Move) -> int:
    return BIDS[call].number if call in BIDS else 0


class _Naming(_AnyStage):
    def _errors(self, move: Move) -> Iterator[Claim]:
        if self._misses(move, name_a_suit_held(self.view)):
            named, other = (Suit(choice_of(it)) for it in (move, self.hint.move))
            few, many = (trumps_with(self.view, suit) for suit in (named, other))
            if many > few + 1:
                held = {0: "no trumps", 1: "only one trump"}.get(few, f"only {few} trumps")
                yield self.claim("named-short", named=named, held=held, other=other, count=many)


class _Discarding(_AnyStage):
    """The discards are one choice, in any order. Each is judged with Hint making the rest."""

    @cached_property
    def _hinted(self) -> list[Move]:
        return [self.hint.move, *self.hint.then]

    def held_against(self, move: Move) -> Advised:
        """The one of Hint's discards that this one would leave in the hand."""
        if move in self._hinted or (move in self._hinted_at_first and not self.error_in(move)):
            return Advised(move)
        left = (it for it in self._hinted if it not in self._with_the_rest(move))
        return Advised(min(left, key=lambda it: self.view.ranking.worth(_card(it))))

    @cached_property
    def _hinted_at_first(self) -> list[Move]:
        """Taken in another order, Hint's discards might each lead it to others."""
        return self._discards_in(before_discarding(self.view)) if self.view.discards else []

    def _discards_in(self, view: View) -> list[Move]:
        hint = self.variant.hint(view).decision
        return [hint.move, *hint.then]

    def _with_the_rest(self, move: Move) -> list[Move]:
        if move in self._hinted:
            return self._hinted
        if move not in self._completed:
            later = after_discarding(self.view, move)
            self._completed[move] = self._discards_in(later) if later.facts["to_discard"] else []
        return [move, *self._completed[move]]

    @cached_property
    def _completed(self) -> dict[Move, list[Move]]:
        return {}

    def _duel(self, view: AnyView, better: Move, move: Move) -> Appraisal:
        whole = {" ".join(self._with_the_rest(it)): it for it in (move, better)}
        return self.evaluator.duel(view, *whole).renamed(whole)

    def _errors(self, move: Move) -> Iterator[Claim]:
        view, card = self.view, _card(move)
        jokers = [it for it in view.hand if not view.ranking.suit_of(it)]
        if card not in jokers and len(jokers) >= view.facts["to_discard"]:
            yield self.claim("kept-a-joker")
        losers = sure_things.losers_go_next(view)
        if losers and move not in losers:
            is_trump = view.ranking.suit_of(card) is view.trump
            yield self.claim("discarded-a-trump" if is_trump else "discarded-a-winner", gone=card)

    def merit(self, move: Move) -> Decision | None:
        """What Hint says of all its discards may not be true of the player's."""
        card = _card(move)
        if card in worth_keeping(self.view):
            return None
        why = "spare-loser" if self.view.ranking.suit_of(card) else "spare-joker"
        return Decision.because(move, keep_your_best.id, [self.claim(why, gone=card)])

    def _purpose(self, better: Move) -> Decision:
        return self.merit(better) or Decision(better)

    def _kept(self, better: Move, move: Move) -> Iterator[Claim]:
        view, suit_of = self.view, self.view.ranking.suit_of
        kept = [suit_of(it) for it in view.hand if f"discard:{it}" not in self._hinted]
        suit, other = suit_of(_card(better)), suit_of(_card(move))
        if suit is other:
            return
        if view.trump and view.trump in kept and suit not in kept:
            yield self.claim("toward-a-void", other=suit)
        if _card(move) not in worth_keeping(view) and kept.count(other) >= _LONG_SUIT:
            yield self.claim("spares-length", other=other)


def _card(discard: Move) -> AnyCard:
    return parse_card(choice_of(discard))


class _Playing(_AnyStage):
    @cached_property
    def _table(self) -> BidReading:
        return BidReading(self.view)

    def _errors(self, move: Move) -> Iterator[Claim]:
        """A card that does not make sure of the bid, or of the set, may be as safe in fact."""
        table, card = self._table, parse_card(move)
        yield from (self._errors_in_following if table.led else self._errors_in_leading)(card)
        part, id = (
            (SETS, "risked-the-set")
            if table.bidder in table.opponents
            else (MAKES, "risked-the-bid")
        )
        if self._misses(card, sure_things.deciding_cards(table)) and self._surely_less(part, card):
            yield table.claim(id, card)

    def _errors_in_leading(self, card: AnyCard) -> Iterator[Claim]:
        table = self._table
        if self._misses(card, sure_things.lead_a_card_that_can_win(table)):
            yield table.claim("led-a-joker", card)
        may_pull = table.is_trump(card) and table.may_hold(table.partner, self.view.trump)
        if may_pull and self._misses(card, sure_things.spare_partners_trumps(table)):
            yield table.claim("pulled-partners", card)

    def _errors_in_following(self, card: AnyCard) -> Iterator[Claim]:
        table = self._table
        if self._misses(card, sure_things.leave_partners_book(table)):
            yield table.claim("cut-partner" if table.is_ruff(card) else "overtook-partner", card)
        if self._misses(card, sure_things.take_the_book(table)):
            yield table.claim("let-the-book-go", card, winner=table.winners[0])
        if self._misses(card, sure_things.third_seat_high(table)):
            yield table.claim("third-seat-soft", card)
        if self._misses(card, sure_things.keep_aces(table)):
            yield table.claim("threw-an-ace", card)
        if card in table.losers and self._misses(card, sure_things.throw_a_joker_first(table)):
            yield table.claim("held-a-joker", card)
        yield from self._waste(table, card)

    def _kept(self, better: Move, move: Move) -> list[Claim]:
        return self._spared(self._table, parse_card(better), parse_card(move))


BY_STAGE = {"bidding": _Bidding, "naming": _Naming, "discarding": _Discarding, "playing": _Playing}
