"""One hand of any game of the family, as a PettingZoo environment."""

import operator
from typing import Any

import numpy as np
from gymnasium import logger, spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from whist.env.errors import InvalidOption
from whist.env.layout import Layout, plain
from whist.env.rewards import earned
from whist.env.text import as_text
from whist.games import Game, Hand, IllegalMove, Move, Seat, Variant, side_of
from whist.rules import IllegalPlay

Environment = AECEnv[Seat, Any, Any]

# PettingZoo's `api_test` resets with {"options": 1}, and requires that it be let pass.
_OPTIONS = {"deal", "sheet", "options"}
_MOST = 1000
"""No score comes near it."""


def environment(variant: Variant, sheet: Game, render_mode: str | None) -> Environment:
    return OrderEnforcingWrapper(WhistEnv(variant, sheet, render_mode))


class WhistEnv(Environment):
    """The agents are the seats, and an action is a place in `layout.moves`."""

    metadata = {  # noqa: RUF012
        "name": "whist_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }
    hand: Hand
    """The hand in play, with every card known."""
    sheet: Game
    """The score sheet, which has this hand on it once it is over."""

    def __init__(self, variant: Variant, new_game: Game, render_mode: str | None) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise InvalidOption(f'render_mode is "ansi", "human" or None, not {render_mode!r:.40}.')
        self.render_mode = render_mode
        self.layout = Layout(variant.name, **new_game.rules.as_json())
        self.possible_agents = list(new_game.rules.seats)
        actions = len(self.layout.moves)
        self.action_spaces = {seat: spaces.Discrete(actions) for seat in self.possible_agents}
        self.observation_spaces = {
            seat: spaces.Dict(
                observation=spaces.Box(0, self.layout.high, dtype=np.int8),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
                standing=spaces.Box(-_MOST, _MOST, (len(self.possible_agents) + 1,), np.int16),
            )
            for seat in self.possible_agents
        }
        self._variant, self._new_game = variant, new_game
        self._rng = np.random.default_rng()

    def observation_space(self, agent: Seat) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: Seat) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """The options are `deal`, a deal number, and `sheet`, a game whose next hand is wanted."""
        options = options or {}
        if unknown := options.keys() - _OPTIONS:
            raise InvalidOption(f'{unknown.pop()!r:.40} is no option: use "deal" or "sheet".')
        sheet = options.get("sheet", self._new_game)
        if not isinstance(sheet, Game) or sheet.rules != self._new_game.rules:
            raise InvalidOption('"sheet" must be a score sheet of this game, under these rules.')
        rng = self._rng if seed is None else np.random.default_rng(seed)
        number = options["deal"] if "deal" in options else int.from_bytes(rng.bytes(16))
        self.hand = sheet.start_hand(sheet.deal(plain(number)))
        self.sheet, self._rng = sheet, rng
        self.agents = [seat for seat in self.possible_agents if seat not in sheet.out]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {seat: {} for seat in self.agents}
        self._pass_turn()

    def observe(self, agent: Seat) -> dict[str, NDArray[Any]]:
        if agent not in self.possible_agents:
            agents = ", ".join(f'"{seat}"' for seat in self.possible_agents)
            raise InvalidOption(f"{agent!r:.40} is no agent: use {agents}.")
        view = self.hand.view(agent)
        return {
            "observation": self.layout.observe(view),
            "action_mask": self.layout.mask(self.hand.moves if agent == self.hand.turn else ()),
            "standing": self.layout.standing(view),
        }

    def step(self, action: int | None) -> None:
        """An illegal action raises a kind of `IllegalPlay`, and changes nothing."""
        seat = self.agent_selection
        if self.terminations[seat] or self.truncations[seat]:
            self._was_dead_step(action)
            return
        before, self.hand = self.hand, self._after(action)
        rewards = earned(self._variant, self.sheet, before, self.hand)
        self.rewards = {agent: rewards[side_of(agent)] for agent in self.agents}
        self._cumulative_rewards[seat] = 0.0
        self._accumulate_rewards()
        if self.hand.is_over:
            self.sheet = self.sheet.record(self.hand)
            self.terminations = dict.fromkeys(self.agents, True)
        self._pass_turn()

    def render(self) -> str | None:
        """The whole table, hidden cards and all."""
        if self.render_mode is None:
            logger.warn('There is nothing to render: use env(render_mode="ansi") or "human".')
            return None
        text = as_text(self._variant, self.hand)
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _pass_turn(self) -> None:
        self.agent_selection = self.hand.turn or self.agents[0]
        if self.render_mode == "human":
            self.render()

    def _after(self, action: Any) -> Hand:
        move = self._move_of(action)
        try:
            return self.hand.play(move)
        except IllegalPlay as error:
            legal = np.flatnonzero(self.layout.mask(self.hand.moves)).tolist()
            error.add_note(
                f"{self.agent_selection} took action {action}, {move}; "
                f"its action_mask allows {legal}."
            )
            raise

    def _move_of(self, action: Any) -> Move:
        moves = self.layout.moves
        try:
            place = -1 if isinstance(action, bool) else operator.index(action)
        except TypeError:
            place = -1
        if not 0 <= place < len(moves):
            raise IllegalMove(
                f"{action!r:.40} is no action. An action is an integer from 0 to {len(moves) - 1}, "
                "such as layout.moves.index(move)."
            )
        return moves[place]
