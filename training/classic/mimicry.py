"""Teach the mimic to play like the rule-based players, who are far too slow to train against."""

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from training.classic.nets import Net, with_style
from training.classic.plan import PLAN
from training.device import DEVICE, replayed
from training.optimiser import Optimiser
from whist.games.classic.players.hard.features import look
from whist.games.classic.players.hard.network import opinion_of
from whist.games.classic.players.hard.positions import Array, Positions, legal_cards, play, start

TIP_ODDS = 16
"""The mimic's `gain`, times this, is the log odds that a tip explains a card."""

_RATE = 2e-3


def teach_mimic(mimic: Net, games: dict[str, Array], steps: int) -> float:
    """Returns the share of cards that it got right, in games kept out of the teaching."""
    at, styles, cards, tipped = _every_position(games)
    kept_out = len(cards) // 20
    rate = torch.zeros((), device=DEVICE)
    optimiser = Optimiser(mimic, rate)

    def judge(rows: Tensor) -> tuple[Tensor, Tensor]:
        here = Positions(*(field[rows] for field in at))
        sight, legal = look(torch, here), legal_cards(torch, here)
        opinion = opinion_of(torch, mimic(with_style(sight.facts, styles[rows])), sight)
        policy = opinion.policy.masked_fill(~legal, -1e4).flatten(1)
        misread = binary_cross_entropy_with_logits(
            opinion.gain * TIP_ODDS, tipped[rows].float(), weight=legal.float()
        )
        right = (policy.argmax(1) == cards[rows]).float().mean()
        return cross_entropy(policy, cards[rows]) + 10 * misread, right

    def learn() -> None:
        judge(torch.randint(kept_out, len(cards), (PLAN.mimic_batch,), device=DEVICE))[0].backward()
        optimiser.step()

    learn = replayed(learn)
    for step in range(steps):
        rate.fill_(_RATE * min(1 - step / steps, step / 50))
        learn()
    with torch.no_grad():
        return judge(torch.arange(kept_out, device=DEVICE))[1].item()


def _every_position(games: dict[str, Array]) -> tuple[Positions, Tensor, Tensor, Tensor]:
    """Game by game: each position, its player's style, the card chosen, and those with a tip."""
    game = {name: torch.as_tensor(array, device=DEVICE) for name, array in games.items()}
    history = [start(torch, game["holder"], game["dealer"], game["trump"], game["turned"])]
    for cards in game["plays"].T[:47]:
        history.append(play(torch, history[-1], cards))
    at = Positions(*(torch.stack(fields, 1) for fields in zip(*history, strict=True)))
    return (
        Positions(*(field.flatten(0, 1) for field in at)),
        game["styles"].gather(1, at.turn).flatten(),
        game["plays"][:, :48].flatten(),
        game["tipped"][:, :48].reshape(-1, 4, 13),
    )
