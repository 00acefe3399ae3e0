"""Two ways to keep a GPU busy. On a CPU, both leave a function as it is."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar

import torch

from training.device import ON_GPU

P = ParamSpec("P")
T = TypeVar("T")


def compiled(function: Callable[P, T]) -> Callable[P, T]:
    return torch.compile(function, dynamic=False) if ON_GPU else function


def replayed(function: Callable[[], T]) -> Callable[[], T]:
    """Record a function's GPU work once, to be run again without Python.

    It must take its input from tensors that are changed in place, and it answers in the same
    tensors each time. It runs twice here, to warm up.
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
