"""A browser's tab, which one test after another can use: a new one doubles the cost of a visit."""

from playwright.sync_api import Page

from tests.support.rigging import KEEPS_FILES

BLANK = "/static/icon.svg"
"""At the server's origin, so that what the page stores is in reach, but with no script."""

# What a test can do to a page that is not undone here.
_LASTING = {
    *("add_init_script", "clock", "close", "context", "expose_binding", "expose_function"),
    *("on", "once", "route_web_socket", "set_default_timeout", "set_extra_http_headers"),
}


class _WatchedPage(Page):
    is_altered = False

    def __getattribute__(self, name):
        if name in _LASTING:
            self.is_altered = True
        return super().__getattribute__(name)


class Tab:
    """In a context of its own. `errors` gathers uncaught exceptions and policy violations.

    One that is `shared` keeps the page's files, and nothing else, from test to test.
    """

    def __init__(self, browser, url, shared=False, **options):
        headers = {KEEPS_FILES: "yes"} if shared else {}
        self.context = browser.new_context(base_url=url, extra_http_headers=headers, **options)
        self.context.on("weberror", lambda failure: self.errors.append(str(failure.error)))
        self.context.on("console", self._read_console)
        self.errors = []
        self.page = self.context.new_page()
        self.page.__class__ = _WatchedPage
        self.page.is_altered = not shared
        self._scripts = []

    def _read_console(self, message):
        missed_server = "Failed to load resource" in message.text or "WebSocket" in message.text
        if message.type == "error" and not missed_server:
            self.errors.append(message.text)

    def run_first(self, script):
        self._scripts.append(self.context.add_init_script(script))

    def wipe(self):
        """Whether it is now fit for another test. If not, it is closed."""
        if self.page.is_altered:
            self.context.close()
            return False
        while self._scripts:
            self._scripts.pop().close()
        self.page.unroute_all(behavior="ignoreErrors")
        self.page.mouse.move(-1, -1)
        self.page.goto(BLANK)
        self.page.evaluate("localStorage.clear(); sessionStorage.clear()")
        session = self.context.new_cdp_session(self.page)
        session.send("Page.resetNavigationHistory")
        session.detach()
        self.context.clear_cookies()
        return True
