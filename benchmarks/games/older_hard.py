"""The Hard of an older commit, as an outside engine for `whist match`.

    whist match hard "python benchmarks/games/older_hard.py 285bc0b bid" --game bid

The commit's source is unpacked from this clone's history. It is not told the house rules that it
has never heard of, so one that is not at its default is refused.
"""

import io
import json
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[2]


def as_first_released(request: dict) -> dict:
    """Commit 285bc0b refuses a timeline that tells which dogs are back in."""
    for told in (request, *request["timeline"]):
        if told.get("facts", {}).pop("back_in", None) and not told["facts"]:
            del told["facts"]
    return request


def main(commit: str, game: str) -> None:
    from whist.games import named

    usual = named(game).rules_type().as_json()
    archive = subprocess.run(
        ["git", "archive", commit, "src"], cwd=ROOT, capture_output=True, check=True
    )
    with tempfile.TemporaryDirectory() as folder:
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as source:
            source.extractall(folder, filter="data")
        # Python looks in the working folder first, so this is the older `whist`.
        command = [sys.executable, "-m", "whist", "engine", "--game", game, "--level", "hard"]
        with subprocess.Popen(
            command, cwd=Path(folder, "src"), stdin=subprocess.PIPE, text=True
        ) as engine:
            for line in sys.stdin:
                request = json.loads(line)
                request["rules"] = {k: v for k, v in request["rules"].items() if v != usual[k]}
                print(json.dumps(as_first_released(request)), file=engine.stdin, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
