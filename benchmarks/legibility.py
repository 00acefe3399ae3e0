"""Whether every screen can be read and tapped: python -m benchmarks.legibility [TOUR ...]

Each screen is measured in five windows: as it comes, with Easier to see and tap, and with the
largest text. Axe judges it too. It prints each fault, and the sizes of the table's words.
The tour `static_edition` needs `npm run site` first.
"""

import argparse
import re
import shutil
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Error, sync_playwright

from tests.browser import screens, static
from tests.browser.conftest import FLAGS
from tests.browser.geometry import in_each_window
from tests.browser.legibility import EASIER, LARGEST, PLAIN, adopt, against_wcag, unreadable
from tests.browser.tab import Tab
from tests.browser.visitor import Visitor
from tests.support.server import Server
from tests.support.static_host import ROOT

LOOKS = {"plain": PLAIN, "easier": EASIER, "largest": LARGEST}
TOURS = {tour.__name__: tour for tour in (*screens.TOURS, screens.static_edition)}
WORDS = {
    "turn": ".status b",
    "sentence": ".status p",
    "trump": ".trump",
    "score": ".score-bar td",
    "buttons": ".actions .button",
    "names": ".left .plate b",
}
_SIZES = """(words) => Object.entries(words).map(([name, selector]) => {
  const size = parseFloat(getComputedStyle(document.querySelector(selector)).fontSize);
  return `${name} ${Math.round(size)}`;
}).join(", ") + `, trick ${document.querySelector(".played").offsetHeight}`"""


@contextmanager
def visiting(browser: Browser, url: str, tour: str) -> Iterator[Visitor]:
    if tour == "static_edition":
        with static.visiting(browser, ROOT / "dist/site") as visitor:
            yield visitor
    else:
        tab = Tab(browser, url)
        yield Visitor(tab, url, size=(1440, 900))
        tab.context.close()


def faults_of(visitor: Visitor, asked: argparse.Namespace) -> dict[str, list[str]]:
    """Each fault, and where it shows."""
    found = defaultdict(list)
    for name in asked.looks:
        for (width, height), faults in unreadable(visitor, LOOKS[name]).items():
            for fault in faults:
                found[fault].append(f"{name} {width}x{height}")
        if name != "largest" and not asked.no_axe:
            for fault in against_wcag(visitor, LOOKS[name]):
                found[fault].append(name)
    return found


def take_pictures(visitor: Visitor, stem: Path, looks: list[str]) -> None:
    def take(name: str) -> None:
        size = "{width}x{height}".format(**visitor.page.viewport_size)
        visitor.page.screenshot(path=f"{stem}-{name}-{size}.jpg", full_page=True)

    for name in looks:
        adopt(visitor, LOOKS[name])
        in_each_window(visitor, lambda name=name: take(name))


def print_sizes(visitor: Visitor) -> None:
    for name, look in LOOKS.items():
        adopt(visitor, look)
        sizes = in_each_window(visitor, lambda: visitor.page.evaluate(_SIZES, WORDS))
        for (width, height), line in sizes.items():
            print(f"    px, {name} {width}x{height}: {line}")


def judge(visitor: Visitor, screen: str, asked: argparse.Namespace) -> int:
    before = visitor.page.viewport_size
    faults = faults_of(visitor, asked)
    print(f"{screen}: {len(faults) or 'no'} faults", flush=True)
    for fault, where in faults.items():
        print(f"    {fault} ({', '.join(where)})")
    if screen == "solo first trick":
        print_sizes(visitor)
    if asked.pictures:
        take_pictures(visitor, asked.pictures / re.sub(r"\W+", "_", screen), asked.looks)
    adopt(visitor, PLAIN)
    visitor.page.set_viewport_size(before)
    return len(faults)


def follow(visitor: Visitor, tour: str, asked: argparse.Namespace) -> Iterator[int]:
    """Each screen's count of faults. Losing the way is a fault, and ends that tour alone."""
    try:
        for screen in TOURS[tour](visitor):
            yield judge(visitor, f"{tour} {screen}", asked)
    except (Error, AssertionError) as error:
        print(f"{tour} stopped: {error}", flush=True)
        yield 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tours", nargs="*", metavar="TOUR", help=f"of {', '.join(TOURS)}")
    parser.add_argument("--looks", nargs="+", choices=LOOKS, default=list(LOOKS))
    parser.add_argument("--no-axe", action="store_true", help="it takes half of the time")
    parser.add_argument("--pictures", type=Path, help="a folder for screenshots")
    asked = parser.parse_args()
    if unknown := set(asked.tours) - set(TOURS):
        parser.error(f"there is no tour called {', '.join(sorted(unknown))}")

    counts = []
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(f"sqlite:///{folder}/whist.db", python=sys.executable) as server,
        sync_playwright() as playwright,
    ):
        program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        browser = playwright.chromium.launch(
            executable_path=program, args=[] if asked.pictures else FLAGS
        )
        for tour in asked.tours or [it.__name__ for it in screens.TOURS]:
            with visiting(browser, server.url, tour) as visitor:
                counts += follow(visitor, tour, asked)
    print(f"{sum(counts)} faults on {len(counts)} screens")
    sys.exit(any(counts))


if __name__ == "__main__":
    main()
