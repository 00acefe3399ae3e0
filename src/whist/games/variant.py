"""One game of the family, as the rest of the program meets it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import StrEnum
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any, ClassVar

from whist.games.catalogue import Entry, GuideEntry, guide_to, read_catalogue
from whist.games.deal import Deal
from whist.games.decision import LEVELS, Decision, Hint, Player, RandomPlayer
from whist.games.errors import UnknownLevel
from whist.games.game import Game
from whist.games.hand import Hand
from whist.games.house_rules import Rules, Summary
from whist.games.moves import Move
from whist.games.reasons.claims import Phrasebook
from whist.games.solver import Solver
from whist.games.standing import Standing
from whist.games.tutor import Tutor
from whist.games.view import View
from whist.games.yardstick import Measure, Yardstick
from whist.rules import PACK

if TYPE_CHECKING:
    from whist.games.positions.setup import Setup
    from whist.games.search import Evaluator
    from whist.games.simulator import Tables


class Contest(StrEnum):
    """What a match plays with each of its deals."""

    HAND = "hand"
    """A game's first hand, for its points."""
    GAME = "game"
    """A whole game, for the win."""


class Variant:
    """Its types and its computer players. Each game's folder has one, named `VARIANT`.

    The players are found by the names of their files, and are loaded only when first asked for,
    since NumPy is too slow to load for someone who wants only the rules.
    """

    name: ClassVar[str]
    """As stored, and as the API and the command line take it."""
    title: ClassVar[str]
    rules_type: ClassVar[type[Rules]]
    deal_type: ClassVar[type[Deal]] = Deal
    game_type: ClassVar[type[Game]]
    facts_type: ClassVar[type | None] = None
    """The TypedDict of the `facts` in its timeline."""
    matched_by: ClassVar[Contest] = Contest.HAND
    """Whole games, where one hand's points say little of who is winning."""
    moves: ClassVar[tuple[Move, ...]] = PACK
    """Every move that the game has, in an order that never changes: its pack comes first."""
    has_bids: ClassVar[bool] = False
    """Whether the tricks are scored against a bid, so that more of them need not be better."""
    unit: ClassVar[str] = "tricks"
    """What its evaluator counts: "tricks", "points", or "games" for the chance of winning one."""
    yardstick: ClassVar[Yardstick]
    baselines: ClassVar[Mapping[str, Callable[[], Player]]] = {"random": RandomPlayer}
    """Yardsticks for a match, by name. Their play never changes."""
    view_from_cards: ClassVar[Callable[..., View] | None] = None
    """For a game in which `hand`, `plays`, `dealer`, `trump` and `turned` tell all."""
    solver: ClassVar[Solver | None] = None
    """For a review's chart, and its verdicts with all cards seen."""

    @property
    def measure(self) -> Measure:
        """What `Hand.outcome` counts."""
        return "points" if self.has_bids else "tricks"

    def new_game(self, **rules: object) -> Game:
        """A clean score sheet. The keywords are `players` and the game's house rules."""
        return self.game_type(self.rules_type().changed(rules))

    def start_hand(
        self,
        rules: Rules,
        deal: Mapping[str, Any],
        moves: Iterable[Move] = (),
        standing: Standing | None = None,
    ) -> Hand:
        """A hand from its `Deal.stored()`, after the given moves."""
        return self.game_type.hand_type.start(rules, self.deal_type(**deal), moves, standing)

    @cached_property
    def phrasebook(self) -> Phrasebook:
        """All that its players may say: the shared sentences, and those in the game's folder."""
        return Phrasebook("whist.games.reasons", self._folder)

    @cached_property
    def tips(self) -> Mapping[str, str]:
        """The name of each tip, by its id."""
        return {id: tip.name for id, tip in self._from_players("tips", "TIPS").items()}

    @cached_property
    def catalogue(self) -> Mapping[str, Entry]:
        """Each tip's chapter, advice and example, by its id."""
        return read_catalogue(f"{self._folder}.players")

    def guide(self) -> Sequence[GuideEntry]:
        """The catalogue as plain data, for the strategy guide."""
        return guide_to(self)

    def usual_rules(self, alone: bool) -> Rules:
        """Those of a table whose host has chosen none."""
        return self.rules_type()

    def moves_under(self, rules: Any) -> tuple[Move, ...]:
        """The start of `moves`, without those at its end that only other house rules need."""
        return self.moves

    def ready_made(self, players: int) -> Mapping[str, Rules]:
        """The sets of house rules that have titles of their own, and that this many can play."""
        return {}

    def summary(self, rules: Any) -> Summary:
        """Its house rules in plain words."""
        return Summary([])

    def player(self, level: str) -> Player:
        """The computer player of that level. It keeps no state, so one serves every table."""
        if level not in LEVELS:
            raise UnknownLevel(f"{level!r:.40} is not a level: use {', '.join(LEVELS)}.")
        return self._player(level)

    def _player(self, level: str) -> Player[Any]:
        player: Player[Any] = self._from_players(level, level.title())()
        return player

    def explain(self, view: View, move: Move) -> Decision | None:
        """A legal move with the tip that explains it, and why. None if no tip does.

        No tip explains a move that misses a sure thing.
        """
        view.check_move(move)
        decision: Decision | None = self._from_players("normal", "explain")(view, move)
        return decision if decision and decision.tip else None

    def evaluator(self) -> "Evaluator[Any]":
        """What the game's moves are worth."""
        evaluator: Evaluator[Any] = self._from_players("evaluator", "EVALUATOR")
        return evaluator

    def simulator(self) -> type["Tables"]:
        """What plays many of its hands at once."""
        tables: type[Tables] = import_module(f"{self._folder}.simulator").Tables
        return tables

    def setup(self) -> "Setup":
        """How one of its positions is set up."""
        setup: Setup = import_module(f"{self._folder}.setup").Setup()
        return setup

    def quick_player(self, level: str) -> Player:
        """The nearest to `player` that is quick enough for a server's own process."""
        return self.player("normal" if level == "hard" else level)

    def hint(self, view: View) -> Hint:
        """A move for the person whose turn it is. Its `advice` says why."""
        return Hint(self.player("hard").choose(view))

    def quick_hint(self, view: View) -> Hint:
        return Hint(self.quick_player("hard").choose(view))

    def tutor(self, view: View) -> Tutor[View]:
        """What the coach may say of the moves open in this view."""
        tutor: type[Tutor[View]] = self._from_players("tutor", "Tutor")
        return tutor(self, view)

    @property
    def _folder(self) -> str:
        return type(self).__module__.rpartition(".")[0]

    def _from_players(self, module: str, name: str) -> Any:
        return getattr(import_module(f"{self._folder}.players.{module}"), name)

    def __reduce__(self) -> str:
        """There is one of each, so a copy or a pickle is the `VARIANT` of its module again."""
        return "VARIANT"

    def __repr__(self) -> str:
        return f"<{self.title}>"
