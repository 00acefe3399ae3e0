import argparse
import sys
from pathlib import Path
from urllib.parse import urlsplit

from static_site.assembling import check_replaceable, write_site
from static_site.downloads import ROOT, BuildError
from static_site.packing import runtime


def _server(text: str) -> str:
    address = urlsplit(text)
    if address.scheme not in ("http", "https") or not address.hostname:
        raise argparse.ArgumentTypeError(f"{text!r} is not an address like https://example.org")
    return text


def main() -> None:
    parser = argparse.ArgumentParser("npm run site --", description="Build the static edition.")
    parser.add_argument("--out", type=Path, default=ROOT / "dist/site", help="the folder to write")
    parser.add_argument("--server", type=_server, help="a Whist server for the home page to offer")
    asked = parser.parse_args()
    try:
        check_replaceable(asked.out)
        write_site(asked.out, runtime(), asked.server)
    except (BuildError, OSError) as error:
        sys.exit(f"The site was not built. {error}")
    print(f"Wrote {asked.out}. Any static host can serve it.")


main()
