"""Named linear layers in PyTorch, from which `whist` makes a network."""

from collections.abc import Mapping
from functools import partial

from torch import Tensor, nn

from training.device import FLOATS
from whist.games.network.shape import Layers
from whist.games.network.weights import Floats

_READING, _HIDDEN = ("read", "table"), ("own", "shared", "mix")


class Net(nn.Module):
    def __init__(self, sizes: Mapping[str, tuple[int, int]]) -> None:
        super().__init__()
        self.layers = nn.ModuleDict({name: nn.Linear(*size) for name, size in sizes.items()})
        for name, layer in self.layers.items():
            if name in _READING:
                nn.init.normal_(layer.weight, std=0.08)
            elif not name.startswith(_HIDDEN):
                nn.init.zeros_(layer.weight)
                nn.init.zeros_(layer.bias)

    def hidden(self) -> list[nn.Module]:
        return [layer for name, layer in self.layers.items() if name.startswith(_HIDDEN)]

    def callables(self) -> Layers:
        return {name: partial(_apply, layer) for name, layer in self.layers.items()}

    def arrays(self) -> dict[str, tuple[Floats, Floats]]:
        return {
            name: (layer.weight.numpy(force=True).T, layer.bias.numpy(force=True))
            for name, layer in self.layers.items()
        }


def _apply(layer: nn.Linear, inputs: Tensor) -> Tensor:
    return nn.functional.linear(inputs.to(FLOATS), layer.weight.to(FLOATS), layer.bias.to(FLOATS))
