"""Plain `whist`, for someone who has no terminal to read."""

import os
import subprocess
import sys
import webbrowser
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

from whist import cli

_BROWSER_SECONDS = 30
_LAUNCHD = 1
_PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Whist</title>
<body style="background: #14523c; color: #fbf6e9; font: 1.4rem/1.5 Georgia, serif;
  max-width: 36rem; margin: 15vh auto; padding: 0 1rem; overflow-wrap: anywhere">
<h1>Whist could not go on</h1><p>{cause}</p>"""


def open_the_game() -> None:
    if sys.platform == "darwin" and os.getppid() == _LAUNCHD and _step_aside():
        return
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetConsoleTitleW("Whist (close this window to stop it)")
        print("Whist opens in your browser. Keep this window open while you play.", flush=True)
    try:
        cli.main()
    except SystemExit as end:
        if end.code == 1 and end.__context__:
            _show(str(end.__context__))
        raise
    except Exception as error:
        _show(f"{type(error).__name__}: {error}")
        raise


def _step_aside() -> bool:
    """A Mac does not start an application that is running, so a second click would do nothing.

    The process that it started therefore leaves the game to another, and ends.
    """
    if os.environ.pop("WHIST_STEPPED_ASIDE", None):
        return False
    marked = os.environ | {"WHIST_STEPPED_ASIDE": "1"}
    subprocess.Popen([sys.executable], env=marked, start_new_session=True)
    return True


def _show(cause: str) -> None:
    """In the browser, unless a terminal has it. On Windows, that closes with the program.

    The page is served, because a browser in a sandbox could not read it from a file.
    """
    if sys.platform != "win32" and sys.stderr and sys.stderr.isatty():
        return
    shown = Event()

    class Page(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(_PAGE.format(cause=escape(cause)).encode(errors="replace"))
            shown.set()

        def log_message(self, *_: object) -> None:
            pass

    # With threads, since a browser may open a spare connection first, and say nothing on it.
    with ThreadingHTTPServer(("127.0.0.1", 0), Page) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        if webbrowser.open(f"http://127.0.0.1:{server.server_port}"):
            shown.wait(_BROWSER_SECONDS)
        server.shutdown()
