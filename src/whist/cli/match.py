"""`whist match`: a duplicate match between two sides."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from whist.bots import arena as classic
from whist.bots.arena import BASELINES, Trump
from whist.cli.failure import CommandFailed
from whist.cli.threads import use_one_thread
from whist.games import DEFAULT, GAMES, Variant, arena, named
from whist.games.decision import LEVELS

GameName = Annotated[str, typer.Option(help=f"One of {', '.join(GAMES)}.")]
Players = Annotated[int | None, typer.Option(show_default="the game's own", help="How many play.")]
HouseRules = Annotated[
    list[str] | None, typer.Option(metavar="NAME=VALUE", help="A house rule. It may be repeated.")
]


def rules_asked(players: int | None, house_rules: list[str] | None) -> dict[str, object]:
    asked = dict(map(_house_rule, house_rules or ()))
    return asked if players is None else {**asked, "players": players}


def _house_rule(text: str) -> tuple[str, object]:
    name, equals, value = text.partition("=")
    if not equals:
        raise CommandFailed(f"A house rule is written NAME=VALUE, not {text!r:.40}.")
    try:
        return name, json.loads(value.lower())
    except (ValueError, RecursionError):
        return name, value


if TYPE_CHECKING:
    from whist.cli.match_file import MatchFile

_SIDE = (
    f"{', '.join(LEVELS)}, random, an engine's command, or partners such as normal+easy. "
    f"In classic Whist, also {' or '.join(BASELINES[1:])}."
)


def match(
    a: Annotated[str, typer.Argument(metavar="A", help=_SIDE)],
    b: Annotated[str, typer.Argument(metavar="B", help="The other side, named in the same way.")],
    game: GameName = DEFAULT.name,
    players: Players = None,
    rule: HouseRules = None,
    ready_made: Annotated[
        str | None,
        typer.Option(metavar="TITLE", help="A set of house rules, such as 'Oh Hell' in contract."),
    ] = None,
    by: Annotated[
        arena.Contest | None,
        typer.Option(show_default="the game's own", help="Play for points, or for whole games."),
    ] = None,
    deals: Annotated[
        int, typer.Option(min=1, max=10**8, help="Each is played with A as each side in turn.")
    ] = 1000,
    seed: Annotated[int, typer.Option(help="Chooses the deals.")] = 0,
    trump: Annotated[
        Trump, typer.Option(help="In classic Whist: turned, named with no card shown, or none.")
    ] = Trump.TURNED,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=256, show_default="one a core", help="Processes.")
    ] = None,
    timeout: Annotated[float, typer.Option(help="Seconds an engine has for a move.")] = 10.0,
    pbn: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Save the hands, and list the widest swings."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Match two computer sides on the same deals, and report A's edge."""
    use_one_thread()
    variant, rules = named(game), rules_asked(players, rule)
    if ready_made is not None:
        rules = _ready_made(variant, ready_made, rules.get("players")) | rules
    variant.new_game(**rules)
    for_tricks = variant is DEFAULT and by is None
    if for_tricks and rule:
        raise CommandFailed("A match for tricks has no house rules: add --by hand or --by game.")
    if not for_tricks and trump is not Trump.TURNED:
        raise CommandFailed("--trump is only for a classic match for tricks.")
    if pbn is not None and variant is not DEFAULT:
        raise CommandFailed(f"--pbn cannot save {variant.title}: PBN holds only classic Whist.")
    if pbn is not None and not for_tricks:
        raise CommandFailed("--pbn is only for a classic match for tricks: leave out --by.")
    file = None if pbn is None else _match_file(Path(pbn), a, b)
    keep = file.add if file else None
    with file.saving() if file else nullcontext(), _progress_bar(deals) as advance:
        how: dict[str, Any] = {"jobs": jobs or _cores(), "timeout": timeout, "on_deal": advance}
        result = (
            classic.play_match(a, b, deals, seed=seed, trump=trump, on_played=keep, **how)
            if for_tricks
            else arena.play_match(game, a, b, deals, rules=rules, by=by, seed=seed, **how)
        )
    if as_json:
        figures = {"edge": result.edge, "stderr": result.stderr, "deals": result.deals}
        more = _terms(game, result) if isinstance(result, arena.MatchResult) else {"trump": trump}
        if file:
            more |= {"pbn": file.files, "swings": [asdict(swing) for swing in file.swings()]}
        print(json.dumps({**figures, "a": a, "b": b, "seed": seed, **more}))
    elif isinstance(result, arena.MatchResult):
        print(f"{a} against {b}: {_summary(result, result.unit)}")
        print(f"{variant.title}, {result.rules.players} players: {_means(a, b, result)}")
    else:
        print(f"{a} against {b}: {_summary(result, 'tricks a hand')}")
        for line in file.report() if file else ():
            print(line)


def _ready_made(variant: Variant, title: str, players: object) -> dict[str, object]:
    """The title may be in any case, and have hyphens for its spaces."""
    usual = variant.rules_type().as_asked({"players": players})
    sets = variant.ready_made(usual.players)
    for each, rules in sets.items():
        if each.lower() == title.lower().replace("-", " "):
            return rules.as_json()
    offer = f"Choose from {', '.join(sets)}" if sets else "Name a game that has some, with --game"
    raise CommandFailed(
        f"{variant.title} for {usual.players} has no ready-made rules {title!r:.40}. {offer}."
    )


def _match_file(path: Path, a: str, b: str) -> "MatchFile":
    from whist.cli.match_file import MatchFile  # The coach is slow to load.

    return MatchFile(path, a, b)


def _terms(game: str, result: arena.MatchResult) -> dict[str, Any]:
    return {
        "game": game,
        "players": result.rules.players,
        "rules": result.rules.as_json(),
        "by": result.by,
        "unit": result.unit,
        "a_mean": result.a_mean,
        "b_mean": result.b_mean,
    }


def _summary(result: classic.MatchResult | arena.MatchResult, unit: str) -> str:
    if result.stderr is None:
        return f"edge {result.edge:+.3f} {unit}, on one deal"
    return (
        f"edge {result.edge:+.3f} {unit} "
        f"(standard error {result.stderr:.3f}) over {result.deals:,} deals"
    )


def _means(a: str, b: str, result: arena.MatchResult) -> str:
    other = b if len(result.rules.sides) == 2 else f"each {b}"
    if result.by is arena.Contest.GAME:
        return f"{a} wins {result.a_mean:.1%} of games, and {other} {result.b_mean:.1%}"
    return f"{a} scores {result.a_mean:.2f} a hand, and {other} {result.b_mean:.2f}"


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
