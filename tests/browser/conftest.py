from collections import defaultdict

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.tab import Tab
from tests.browser.visitor import Visitor
from tests.support.programs import needs

# The headless shell comes first: having no windows to build, it takes far less time.
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser")

# With no memory for tiles a page is laid out, hit and judged by axe as ever, but never coloured in,
# which was a third of the work. So a screenshot needs a browser of its own.
FLAGS = ["--disable-gpu", "--force-gpu-mem-available-mb=0"]
# No page lives long enough to repay V8's optimising compilers.
FLAGS += ["--js-flags=--no-turbofan --no-maglev"]

expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def browser():
    """Not for the session: while Playwright runs, no test can call `asyncio.run`."""
    chromium = needs(CHROMIUMS, "chromium-headless-shell")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=FLAGS)


@pytest.fixture(scope="package")
def spare_tabs(browser):
    """Those that earlier tests have done with, by their options."""
    return defaultdict(list)


@pytest.fixture
def visit(browser, shared_server, spare_tabs):
    """Makes visitors, each with cookies and storage of their own. None may meet a script error.

    One who is `new` has none of the page's files yet, and caches them as any browser does.
    """
    taken = []

    def new_visitor(
        url=shared_server.url, size=(1024, 768), quick=True, reduced_motion=None, new=False, **kind
    ):
        shared = url == shared_server.url and not new
        spare = spare_tabs[str(kind)] if shared else []
        # The layout is the same, and there is far less to paint without a graphics card.
        tab = spare.pop() if spare else Tab(browser, url, shared, device_scale_factor=0.25, **kind)
        taken.append((tab, spare))
        return Visitor(tab, url, size, quick, reduced_motion)

    yield new_visitor
    errors = []
    for tab, spare in reversed(taken):
        if tab.wipe():
            spare.append(tab)
        errors += tab.errors
        tab.errors.clear()
    assert errors == []


@pytest.fixture
def visitor(visit):
    return visit()
