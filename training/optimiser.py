"""Muon for the hidden layers and Adam for the rest, written so that a CUDA graph can replay it.

Muon steps along the momentum with all its singular values set near 1 (Jordan and others, 2024).
"""

import torch
from torch import Tensor

from training.device import FLOATS
from training.net import Net

_MOMENTUM, _DECAY = 0.95, 0.02
_MUON_OVER_ADAM = 4.0
_NEWTON_SCHULZ = (3.4445, -4.7750, 2.0315)


class Optimiser:
    def __init__(self, net: Net, rate: Tensor) -> None:
        """`rate` is Adam's learning rate, and is read at every step."""
        self._net, self._rate = net, rate
        inner = net.hidden()
        self._hidden = [layer.weight for layer in inner]
        self._width = inner[0].out_features
        self._momentum = torch.zeros_like(self._as_squares([w.detach() for w in self._hidden]))
        rest = [p for p in net.parameters() if all(p is not weight for weight in self._hidden)]
        self._adam = torch.optim.Adam(
            rest, rate, betas=(0.9, 0.99), fused=True, capturable=rate.is_cuda
        )

    @torch.no_grad()
    def step(self) -> None:
        self._adam.step()
        gradient = self._as_squares([weight.grad for weight in self._hidden])
        self._momentum.lerp_(gradient, 1 - _MOMENTUM)
        direction = _orthogonalised(gradient.lerp(self._momentum, _MOMENTUM))
        rate = self._rate * _MUON_OVER_ADAM
        steps = (direction * rate).transpose(0, 1).flatten(1)
        kept = 1 - rate * _DECAY
        for weight, step in zip(self._hidden, steps.split(self._columns(), 1), strict=True):
            weight.mul_(kept).sub_(step)
        self._net.zero_grad()

    def _columns(self) -> list[int]:
        return [weight.shape[1] for weight in self._hidden]

    def _as_squares(self, matrices: list[Tensor]) -> Tensor:
        """All the hidden layers as one batch of square matrices."""
        side = self._width
        return torch.cat(matrices, 1).reshape(side, -1, side).transpose(0, 1).contiguous()


def _orthogonalised(squares: Tensor) -> Tensor:
    a, b, c = _NEWTON_SCHULZ
    x = squares / (squares.norm(dim=(1, 2), keepdim=True) + 1e-12)
    x = x.to(FLOATS)
    for _ in range(5):
        gram = x @ x.mT
        x = torch.baddbmm(x, torch.baddbmm(gram, gram, gram, beta=b, alpha=c), x, beta=a)
    return x.float()
