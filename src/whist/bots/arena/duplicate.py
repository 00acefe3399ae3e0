"""What a duplicate match of any game needs: its deals, its processes and its standard error."""

import hashlib
import statistics
from collections.abc import Callable, Sequence
from contextlib import closing

from whist.bots.arena.workers import Result, SetUp, share_out
from whist.rules import WhistError


class InvalidMatch(WhistError):
    """Numbers that make no match."""


def check_match(deals: int, jobs: int, timeout: float) -> None:
    if deals < 1 or jobs < 1 or not 0 < timeout <= 86400:
        raise InvalidMatch("A match needs a deal, a job, and a timeout above 0 and within a day.")


def deal_number(seed: int, *place: int) -> int:
    """128 bits, so that no engine can find the deal by trying numbers against its own cards."""
    name = " ".join(map(str, ("match", seed, *place)))
    return int.from_bytes(hashlib.sha256(name.encode()).digest()[:16])


def play_deals(
    set_up: SetUp[Result],
    deals: int,
    jobs: int,
    on_deal: Callable[[], object],
    on_result: Callable[[Result], object] = lambda _: None,
) -> tuple[Result, ...]:
    """Each deal's result, in the order of the deals."""
    results = {}
    with closing(share_out(set_up, deals, min(jobs, deals))) as finished:
        for index, result in finished:
            results[index] = result
            on_result(result)
            on_deal()
    return tuple(results[index] for index in range(deals))


def standard_error(by_deal: Sequence[float]) -> float | None:
    """That of the mean. One deal is too few to have one."""
    if len(by_deal) < 2:
        return None
    return float(statistics.stdev(by_deal) / len(by_deal) ** 0.5)
