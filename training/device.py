"""Where a run is made, in which floats, and how a GPU is kept busy."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar

import torch

ON_GPU = torch.cuda.is_available()
DEVICE = torch.device("cuda" if ON_GPU else "cpu")
_HAS_BFLOAT16 = ON_GPU or torch.backends.cpu.get_cpu_capability() == "AVX512"
FLOATS = torch.bfloat16 if _HAS_BFLOAT16 else torch.float32

P = ParamSpec("P")
T = TypeVar("T")


def compiled(function: Callable[P, T]) -> Callable[P, T]:
    return torch.compile(function, dynamic=False) if ON_GPU else function


def replayed(function: Callable[[], T]) -> Callable[[], T]:
    """Record a function's GPU work once, to be run again without Python.

    It must take its input from tensors that are changed in place, and it answers in the same
    tensors each time. It runs twice here, to warm up. On a CPU it is left as it is.
    """
    if not ON_GPU:
        return function
    stream = torch.cuda.Stream()
    stream.wait_stream(torch.cuda.current_stream())
    with torch.cuda.stream(stream):
        function()
        function()
    torch.cuda.synchronize()
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph, stream=stream):
        result = function()

    def replay() -> T:
        graph.replay()
        return result

    return replay


def wait_asleep() -> None:
    """Until the GPU has caught up. Left to itself, CUDA would spin on a core that others need."""
    if ON_GPU:
        event = torch.cuda.Event(blocking=True)
        event.record()
        event.synchronize()
