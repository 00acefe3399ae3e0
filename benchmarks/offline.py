"""The static edition in Chromium: its bytes, its start, and the waits for a move and a review.

    npm run site && uv run python -m benchmarks.offline [--visits N] [--deals N] [--reviews N]

The host is on loopback, and compresses nothing. Each hand is also played on this Python, to count
the moves and reasons that differ.
"""

import argparse
import os
import shutil
import statistics
import tempfile
import time
from contextlib import contextmanager

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from playwright.sync_api import sync_playwright

from tests.browser import static
from tests.offline.tablet import Tab
from tests.support.static_host import ROOT, StaticHost
from whist.bots import LEVELS
from whist.games import GAMES
from whist.games.arena.match import standard_error

SITE = ROOT / "dist/site"
DEAL = "1"
TURN_SECONDS = 1.5
"""For a trick, as in `review_wait.py`. Few people play so fast."""


@contextmanager
def launched(playwright, profile):
    """A new process each time, as after closing the browser."""
    program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    context = playwright.chromium.launch_persistent_context(profile, executable_path=program)
    context.set_default_timeout(120_000)
    try:
        yield context.new_page()
    finally:
        context.close()


def until(page, selector):
    """Seconds since the document was asked for."""
    found = "(it) => document.querySelector(it) && performance.now() / 1000"
    return page.wait_for_function(found, arg=selector, polling=20).json_value()


def first_visit(page, host):
    host.up, host.sent = True, []
    page.goto(host.url, wait_until="commit")
    times = {"First visit: the home page": until(page, ".welcome")}
    page.get_by_role("button", name="Play now").dispatch_event("click")
    times["First visit: cards dealt"] = until(page, ".held")
    page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    host.up = False
    page.goto(f"{host.url}?/deal/{DEAL}")
    play_a_card(page)
    until(page, ".held.legal")
    return times, page.url


def play_a_card(page):
    until(page, ".held.legal")
    card = page.locator(".held.legal").first
    name = card.get_attribute("data-card")
    card.dispatch_event("click")
    return until(page, f"body:not(:has(.held[data-card={name}]))")


def later_visits(playwright, profile, host, table):
    with launched(playwright, profile) as page:
        page.goto(table, wait_until="commit")
        times = {"Later, in mid-hand: the table shows": until(page, ".held")}
        times["Later, in mid-hand: a card is stored and played"] = play_a_card(page)
    with launched(playwright, profile) as page:
        page.goto(host.url, wait_until="commit")
        times["Later: the home page"] = until(page, ".welcome")
        page.get_by_role("button", name="Play now").dispatch_event("click")
        times["Later: a new game's cards dealt"] = until(page, ".held")
    return times


def print_bytes(playwright, host):
    """With no service worker, nothing is fetched before it is needed."""
    host.up, host.sent = True, []
    with tempfile.TemporaryDirectory() as profile, launched(playwright, profile) as page:
        page.add_init_script("delete Navigator.prototype.serviceWorker")
        page.goto(f"{host.url}?/deal/{DEAL}")
        play_a_card(page)
    print(f"To the first card against Normal: {sum(dict(host.sent).values()) / 1e6:.2f} MB")
    for pack in sorted(SITE.glob("runtime/*")):
        print(f"  {pack.stem.partition('-')[2]}: {pack.stat().st_size / 1e6:.2f} MB")
    whole = sum(pack.stat().st_size for pack in SITE.glob("runtime/*"))
    print(f"All the packs: {whole / 1e6:.2f} MB\n")


def print_starts(playwright, host, visits):
    runs = []
    for _ in range(visits):
        with tempfile.TemporaryDirectory() as profile:
            with launched(playwright, profile) as page:
                times, table = first_visit(page, host)
            runs.append(times | later_visits(playwright, profile, host, table))
    for name in runs[0]:
        seconds = [run[name] for run in runs]
        spread = f"{min(seconds):.1f} to {max(seconds):.1f}"
        print(f"| {name} | {statistics.median(seconds):.1f} s ({spread}) |")


def differs(played, terms):
    tab = Tab()
    view = tab.finish_hand(tab.solo(**terms))
    reasons = tab.get(f"/api/tables/{view['id']}/why")["reasons"]
    return (played["view"]["timeline"], played["reasons"]) != (view["timeline"], reasons)


def print_moves(playwright, host, deals):
    """Returns each hand with its terms."""
    host.up, hands = True, []
    print("\nMilliseconds for a move, thought and stored: mean ± its error, 99th centile, longest")
    with tempfile.TemporaryDirectory() as profile, launched(playwright, profile) as page:
        page.goto(host.url)
        page.evaluate("navigator.serviceWorker.ready.then(() => true)")
        for game, variant in GAMES.items():
            cells = []
            for level in LEVELS:
                terms = [{"game": game, "level": level, "deal": str(n)} for n in range(deals + 1)]
                played = [page.evaluate(static.PLAY, {"terms": it}) for it in terms]
                hands += zip(played, terms, strict=True)
                # The first hand also imports the players.
                cells.append(summed_up([ms for hand in played[1:] for ms in hand["times"]]))
            print(f"| {variant.title} | {' | '.join(cells)} |", flush=True)
    return hands


def ask(page, method, path, **body):
    return page.evaluate(static.ASK, [method, path, body])


def play_at_the_table(page, terms):
    """A hand's id, and the seconds that each move of the person's took to be stored."""
    view, waits = ask(page, "POST", "/api/tables", mode="solo", **terms), []
    table = f"/api/tables/{view['id']}"
    page.evaluate(static.GO, f"?/table/{view['id']}")
    while (view := ask(page, "POST", f"{table}/turns"))["moves"]:
        time.sleep(TURN_SECONDS)
        began, move = time.perf_counter(), view["moves"][0]
        ask(page, "POST", f"{table}/actions", id=str(view["version"]), type="move", move=move)
        waits.append(time.perf_counter() - began)
    return view["sheet"][0]["hand_id"], waits


def wait_for_review(page, hand):
    began = page.evaluate("performance.now() / 1000")
    page.evaluate(static.GO, f"?/review/{hand}")
    return until(page, ".moments:not(:has(.working))") - began


def print_reviews(playwright, host, deals):
    """The person makes the first move that is allowed, so nearly every choice stands trial."""
    host.up = True
    print(
        "\nSeconds to the key moments: median and longest. Milliseconds to store a move meanwhile"
    )
    print("| Game | Just played | Never judged, with the coach not started | A move |")
    with tempfile.TemporaryDirectory() as profile, launched(playwright, profile) as page:
        page.goto(host.url)
        page.evaluate("navigator.serviceWorker.ready.then(() => true)")
        for game, variant in GAMES.items():
            just_played, unjudged, moves = [], [], []
            for deal in range(1, deals + 1):
                terms = {"game": game, "level": "normal", "deal": str(deal)}
                page.goto(host.url)
                until(page, ".welcome")
                unseen = page.evaluate(static.PLAY, {"terms": terms})["view"]["sheet"][0]["hand_id"]
                unjudged.append(wait_for_review(page, unseen))
                hand, waits = play_at_the_table(page, terms)
                just_played.append(wait_for_review(page, hand))
                moves += [1000 * it for it in waits]
            cells = [
                f"{statistics.median(it):.1f}, {max(it):.1f}" for it in (just_played, unjudged)
            ]
            print(f"| {variant.title} | {' | '.join(cells)} | {summed_up(moves)} |", flush=True)


def summed_up(ms):
    error = standard_error(ms)
    nearly_all = statistics.quantiles(ms, n=100, method="inclusive")[-1]
    return f"{statistics.mean(ms):.0f} ± {error:.1f}, {nearly_all:.0f}, {max(ms):.0f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--visits", type=int, default=5)
    parser.add_argument("--deals", type=int, default=10)
    parser.add_argument("--reviews", type=int, default=5)
    asked = parser.parse_args()
    with StaticHost(SITE) as host, sync_playwright() as playwright:
        print_bytes(playwright, host)
        if asked.visits:
            print_starts(playwright, host, asked.visits)
        if asked.reviews:
            print_reviews(playwright, host, asked.reviews)
        hands = print_moves(playwright, host, asked.deals) if asked.deals else []
    differing = sum(differs(*hand) for hand in hands)
    print(f"{differing} of {len(hands)} hands differ from this Python's in a move or a reason.")


if __name__ == "__main__":
    main()
