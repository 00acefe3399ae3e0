"""Train Hard, on a GPU if there is one. Run the same command again to resume."""

import argparse
from pathlib import Path

import torch

from training import checkpoint
from training.games import recorded_games
from training.learning import train
from training.mimicry import teach_mimic
from training.nets import Nets
from training.plan import DEVICE


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m training", description=__doc__)
    add = parser.add_argument
    add("--folder", type=Path, default=Path("training/run"), help="for checkpoints and weights.npz")
    add("--minutes", type=_positive, default=12, help="the length of the whole run")
    add("--games", type=_positive, default=24_000, help="games to record for the mimic")
    add("--mimic-steps", type=_positive, default=3000, help="steps of teaching the mimic")
    return parser.parse_args()


def main() -> None:
    options = _arguments()
    folder: Path = options.folder
    folder.mkdir(parents=True, exist_ok=True)
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    nets = Nets().to(DEVICE)
    resumed = checkpoint.resume(folder, nets)
    if resumed is None:
        games = recorded_games(folder / "games.npz", options.games)
        right = teach_mimic(nets.mimic, games, options.mimic_steps)
        print(f"The mimic plays the same card {right:.1%} of the time.", flush=True)
        checkpoint.save(folder, nets, resumed := checkpoint.Progress())

    # A resumed run must not deal the same hands again.
    torch.manual_seed(resumed.hands + 1)
    for progress, figures in train(nets, resumed, 60 * options.minutes):
        checkpoint.save(folder, nets, progress)
        nets.export(folder / "weights.npz")
        report = "  ".join(f"{name} {figure:.4f}" for name, figure in figures.items())
        print(f"{progress.seconds:4.0f} s {progress.hands:11,} hands  {report}", flush=True)
    print(f"The run is finished. Its weights are in {folder / 'weights.npz'}.")


if __name__ == "__main__":
    main()
