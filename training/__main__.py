"""Train a game's Hard, on a GPU if there is one. Run the same command again to resume."""

import argparse
import os
from pathlib import Path

import torch

from training.classic.school import ClassicSchool
from training.device import ON_GPU
from training.family.courses import COURSES
from training.family.school import FamilySchool
from training.run import run
from whist.games import DEFAULT


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m training", description=__doc__)
    add = parser.add_argument
    add("--game", choices=[DEFAULT.name, *COURSES], default=DEFAULT.name)
    add("--folder", type=Path, help="for checkpoints and weights.npz (default: training/run/GAME)")
    add("--minutes", type=_positive, default=12, help="the length of the whole run")
    add("--games", type=_positive, help="hands to record for the mimic")
    add("--mimic-steps", type=_positive, default=3000, help="steps of teaching the mimic")
    add("--helpers", type=_positive, help="processes that play the hands, beside a GPU")
    return parser.parse_args()


def main() -> None:
    options = _arguments()
    folder: Path = options.folder or Path("training/run", options.game)
    folder.mkdir(parents=True, exist_ok=True)
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    helpers = options.helpers or ((os.cpu_count() or 1) - 1 if ON_GPU else 0)
    is_classic = options.game == DEFAULT.name
    school = ClassicSchool() if is_classic else FamilySchool(options.game, helpers)
    for line in run(school, folder, 60 * options.minutes, options.games, options.mimic_steps):
        print(line, flush=True)
    print(f"The run is finished. Its weights are in {folder / 'weights.npz'}.")


if __name__ == "__main__":
    main()
