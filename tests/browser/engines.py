"""Firefox and WebKit as Debian ships them, behind the few things that a test asks of either.

Each is given a proxy that refuses every connection, for all but the test's own server, so that
nothing which a browser does in the background can leave the machine.
"""

import json
import os
import socket
import subprocess
from contextlib import ExitStack, contextmanager

import httpx
from websockets.sync.client import connect

from tests.support.client import eventually
from tests.support.programs import needs
from tests.support.server import free_port

TABLET = {"width": 820, "height": 1180}
PATIENCE = 90


@contextmanager
def _closed_port():
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        yield unheard.getsockname()[1]


@contextmanager
def _running(*command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def _environment(home):
    return {"HOME": str(home), "PATH": os.environ["PATH"]}


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _click(x, y):
    moves = [
        {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0},
        {"type": "pointerDown", "button": 0},
        {"type": "pointerUp", "button": 0},
    ]
    return [{"type": "pointer", "id": "hand", "actions": moves}]


class Firefox:
    """A session of WebDriver BiDi, which Firefox speaks with no driver."""

    def __init__(self, line):
        self._line = line
        self._ask("session.new", capabilities={})
        self._tab = {"context": self._ask("browsingContext.create", type="tab")["context"]}
        self._ask("browsingContext.setViewport", **self._tab, viewport=TABLET, devicePixelRatio=0.5)

    def _ask(self, method, **params):
        # No event is subscribed to, so the next message is the reply.
        self._line.send(json.dumps({"id": 1, "method": method, "params": params}))
        reply = json.loads(self._line.recv(PATIENCE))
        assert reply["type"] == "success", reply
        return reply["result"]

    def goto(self, url):
        self._ask("browsingContext.navigate", **self._tab, url=url, wait="complete")

    def evaluate(self, function, argument=None):
        call = f"({function})({json.dumps(argument)})"
        script = f"Promise.resolve({call}).then((value) => JSON.stringify(value ?? null))"
        reply = self._ask("script.evaluate", expression=script, target=self._tab, awaitPromise=True)
        assert reply["type"] == "success", reply
        return json.loads(reply["result"]["value"])

    def click_at(self, x, y):
        self._ask("input.performActions", **self._tab, actions=_click(x, y))

    def close(self):
        self._ask("browser.close")


@contextmanager
def firefox(home):
    program = needs(("firefox-esr", "firefox"), "firefox-esr")
    with ExitStack() as stack:
        nowhere, port = stack.enter_context(_closed_port()), free_port()
        # Under remote control, Firefox turns off its updates and its reports by itself.
        preferences = {
            "network.proxy.type": 1,
            "network.proxy.http": "127.0.0.1",
            "network.proxy.http_port": nowhere,
            "network.proxy.ssl": "127.0.0.1",
            "network.proxy.ssl_port": nowhere,
            "network.proxy.allow_bypass": False,
            "network.proxy.failover_direct": False,
            "network.dns.disabled": True,
            "network.captive-portal-service.enabled": False,
            "network.connectivity-service.enabled": False,
            "dom.push.connection.enabled": False,
            # Without a graphics card, each frame and each spare process is dear.
            "layout.frame_rate": 10,
            "dom.ipc.processPrelaunch.enabled": False,
        }
        lines = (f'user_pref("{name}", {json.dumps(it)});' for name, it in preferences.items())
        (home / "user.js").write_text("\n".join(lines))
        flags = ["--headless", "--profile", home, "--remote-debugging-port", str(port)]
        stack.enter_context(
            _running(program, *flags, env=_environment(home), stdout=subprocess.DEVNULL)
        )
        eventually(lambda: _listens(port), PATIENCE)
        address = f"ws://127.0.0.1:{port}/session"
        line = connect(
            address, proxy=None, open_timeout=PATIENCE, ping_interval=None, max_size=None
        )
        session = Firefox(stack.enter_context(line))
        stack.callback(session.close)
        yield session


class WebKit:
    """A session of classic WebDriver."""

    def __init__(self, driver, capabilities):
        self._driver = driver
        self._session = "/session"
        opened = self._ask("POST", "", capabilities={"alwaysMatch": capabilities})
        self._session += f"/{opened['sessionId']}"
        self._ask("POST", "/window/rect", **TABLET)

    def _ask(self, method, path, **body):
        reply = self._driver.request(method, self._session + path, json=body or None)
        assert reply.is_success, reply.text
        return reply.json()["value"]

    def goto(self, url):
        self._ask("POST", "/url", url=url)

    def evaluate(self, function, argument=None):
        script = f"return ({function})(...arguments)"
        return self._ask("POST", "/execute/sync", script=script, args=[argument])

    def click_at(self, x, y):
        self._ask("POST", "/actions", actions=_click(x, y))

    def close(self):
        self._ask("DELETE", "")


@contextmanager
def webkit(home):
    program, xvfb = needs("WebKitWebDriver", "webkit2gtk-driver"), needs("Xvfb", "xvfb")
    with ExitStack() as stack:
        screen = ["-displayfd", "1", "-screen", "0", "1280x1280x24", "-nolisten", "tcp"]
        display = stack.enter_context(_running(xvfb, *screen, stdout=subprocess.PIPE, text=True))
        environment = {
            **_environment(home),
            "DISPLAY": f":{display.stdout.readline().strip()}",
            # There is no graphics card to do it.
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            "WEBKIT_DISPLAY_REFRESH_THROTTLE_FPS": "10",
        }
        nowhere, port = f"127.0.0.1:{stack.enter_context(_closed_port())}", free_port()
        stack.enter_context(_running(program, f"--port={port}", env=environment))
        eventually(lambda: _listens(port), PATIENCE)
        driver = httpx.Client(
            base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, trust_env=False
        )
        proxy = {"httpProxy": nowhere, "sslProxy": nowhere, "noProxy": ["127.0.0.1"]}
        session = WebKit(stack.enter_context(driver), {"proxy": {"proxyType": "manual", **proxy}})
        stack.callback(session.close)
        yield session
