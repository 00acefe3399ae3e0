import argparse
import sys

from desktop.building import PLATFORMS, BuildError, build


def main() -> None:
    parser = argparse.ArgumentParser(
        "python -m desktop", description="Build a download, which needs no Python."
    )
    parser.add_argument("platform", choices=PLATFORMS, help="it must be this computer's")
    try:
        download = build(parser.parse_args().platform)
    except (BuildError, OSError) as error:
        sys.exit(f"The download was not built. {error}")
    print(f"Wrote {download} ({download.stat().st_size / 1e6:.1f} MB).")


main()
