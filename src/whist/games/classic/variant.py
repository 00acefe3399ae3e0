"""Classic Whist's entry in the registry."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, cast

from whist.games import view
from whist.games.catalogue import GuideEntry
from whist.games.classic.game import Game
from whist.games.classic.hand import classic_hand, view_of
from whist.games.classic.house_rules import Rules
from whist.games.classic.players import decision as classic
from whist.games.classic.players import levels, solver
from whist.games.classic.players.baselines import PlainMaxims, RandomPlayer
from whist.games.classic.players.reading import PHRASES
from whist.games.classic.players.shapes import tips_as_json
from whist.games.classic.view import View
from whist.games.decision import Decision, Hint, Player
from whist.games.hand import Hand
from whist.games.house_rules import Summary
from whist.games.moves import Move
from whist.games.variant import Variant
from whist.games.yardstick import Yardstick
from whist.rules import SeatView


@dataclass(frozen=True)
class _Adapted:
    player: classic.Player

    def choose(self, view: View) -> Decision:
        decision = self.player.choose(view.seat_view)
        words = decision.reason, decision.detail
        return Decision(decision.card, _tip(decision), *words, claims=decision.claims)


@dataclass(frozen=True)
class CardsOnly:
    """Seats a player that takes a `SeatView`, and asks it for nothing but its card."""

    player: classic.Player

    @property
    def name(self) -> str:
        return type(self.player).__name__

    def choose(self, view: view.View) -> Decision:
        return Decision(self.player.choose(_seat_view(view)).card)


def _seat_view(view: view.View) -> SeatView:
    return cast(View, view).seat_view


def _pimc20() -> Player:
    from whist.games.classic.players.pimc import Pimc  # NumPy loads only when it is needed.

    return CardsOnly(Pimc(worlds=20))


def _view_from_cards(rules: Rules, seat: str, **cards: Any) -> View:
    return view_of(SeatView.from_plays(seat, **cards), rules)


def _tip(decision: classic.Decision) -> str | None:
    return decision.tip.id if decision.tip else None


def _advice(decision: classic.Decision) -> Decision:
    return Decision(decision.card, _tip(decision), advice=decision.detail)


def _hint(hint: levels.Hint) -> Hint:
    return Hint(_advice(hint.decision), _advice(hint.best) if hint.best else None)


class _DoubleDummy:
    def chart(self, hand: Hand) -> list[int]:
        return solver.double_dummy_trace(classic_hand(hand))

    def values(self, hand: Hand) -> Mapping[Move, int]:
        return dict[Move, int](solver.card_values(classic_hand(hand)).items())


class Classic(Variant):
    name = "whist"
    title = "Whist"
    rules_type = Rules
    game_type = Game
    yardstick = Yardstick(
        close_enough=0.4,
        luck_spread=2.0,
        skill_spread=0.9,
        average_par={"easy": 6.87, "normal": 6.75, "hard": 6.5},
    )
    baselines: ClassVar[Mapping[str, Callable[[], Player]]] = {
        "random": lambda: CardsOnly(RandomPlayer()),
        "maxims": lambda: CardsOnly(PlainMaxims()),
        "pimc20": _pimc20,
    }
    phrasebook = PHRASES
    view_from_cards = staticmethod(_view_from_cards)
    solver = _DoubleDummy()

    def guide(self) -> Sequence[GuideEntry]:
        """Its examples tell their tricks too."""
        return cast(list[GuideEntry], tips_as_json())

    def usual_rules(self, alone: bool) -> Rules:
        return Rules(target=7 if alone else 5)

    def summary(self, rules: Rules) -> Summary:
        goal = "The best of three games to" if rules.rubber else "Game is"
        said = [
            f"{goal} {rules.target}.",
            "Honours score." if rules.honours else "Honours do not score.",
            rules.trump == "rotation" and "Trumps go hearts, diamonds, clubs, spades, none.",
        ]
        return Summary([it for it in said if it])

    def _player(self, level: str) -> Player[View]:
        return _Adapted(levels.player(level))

    def quick_player(self, level: str) -> Player:
        return cast(Player, _Adapted(levels.quick_player(level)))

    def hint(self, view: view.View) -> Hint:
        return _hint(levels.hint(_seat_view(view)))

    def quick_hint(self, view: view.View) -> Hint:
        return _hint(levels.quick_hint(_seat_view(view)))


VARIANT = Classic()
