import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.visitor import Visitor
from tests.support.programs import needs

# The headless shell comes first: having no windows to build, it takes far less time.
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser")

# With no memory for tiles a page is laid out, hit and judged by axe as ever, but never coloured in,
# which was a third of the work. So a screenshot needs a browser of its own.
FLAGS = ["--disable-gpu", "--force-gpu-mem-available-mb=0"]

expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def browser():
    """Not for the session: while Playwright runs, no test can call `asyncio.run`."""
    chromium = needs(CHROMIUMS, "chromium-headless-shell")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=FLAGS)


@pytest.fixture
def visit(browser, shared_server):
    """Makes visitors, each in a browser context of their own. None may meet a script error."""
    visitors = []

    def new_visitor(url=shared_server.url, **options):
        # The layout is the same, and there is far less to paint without a graphics card.
        visitors.append(Visitor(browser, url, device_scale_factor=0.25, **options))
        return visitors[-1]

    yield new_visitor
    for visitor in visitors:
        visitor.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []


@pytest.fixture
def visitor(visit):
    return visit()
