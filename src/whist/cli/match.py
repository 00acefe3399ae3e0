"""`whist match`: a duplicate match between two sides."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from whist.bots import LEVELS
from whist.bots.arena import BASELINES, MatchResult, Trump, play_match
from whist.cli.threads import use_one_thread

_SIDE = f"{', '.join(LEVELS + BASELINES)}, an engine's command, or a pair such as normal+maxims."


def match(
    a: Annotated[str, typer.Argument(metavar="A", help=_SIDE)],
    b: Annotated[str, typer.Argument(metavar="B", help="The other side, named in the same way.")],
    deals: Annotated[int, typer.Option(min=1, max=10**8, help="Each is played twice.")] = 1000,
    seed: Annotated[int, typer.Option(help="Chooses the deals.")] = 0,
    trump: Annotated[
        Trump, typer.Option(help="By the turned card, named with no card shown, or no trump.")
    ] = Trump.TURNED,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=256, show_default="one a core", help="Processes.")
    ] = None,
    timeout: Annotated[float, typer.Option(help="Seconds an engine has for a card.")] = 10.0,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Match two computer sides on the same deals, and report A's edge in tricks a hand."""
    use_one_thread()
    with _progress_bar(deals) as advance:
        result = play_match(
            a,
            b,
            deals,
            seed=seed,
            trump=trump,
            jobs=jobs or _cores(),
            timeout=timeout,
            on_deal=advance,
        )
    if as_json:
        figures = {"edge": result.edge, "stderr": result.stderr, "deals": result.deals}
        print(json.dumps({**figures, "a": a, "b": b, "seed": seed, "trump": trump}))
    else:
        print(f"{a} against {b}: {_summary(result)}")


def _summary(result: MatchResult) -> str:
    if result.stderr is None:
        return f"edge {result.edge:+.3f} tricks a hand, on one deal"
    return (
        f"edge {result.edge:+.3f} tricks a hand "
        f"(standard error {result.stderr:.3f}) over {result.deals:,} deals"
    )


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def _progress_bar(deals: int) -> Iterator[Callable[[], None]]:
    """On stderr, and only when that is a terminal."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("Deals", total=deals)
        yield lambda: bar.advance(task)
