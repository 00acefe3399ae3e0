"""The static edition, on a host that does no more than serve files."""

import subprocess
import threading
from contextlib import suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

ROOT = Path(__file__).parents[2]
SUB_PATH = "/family/card%20games/"


def build_site(out, *options):
    command = ["npm", "run", "--silent", "site", "--", "--out", out, *options]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


class StaticHost:
    """It compresses nothing, and lets the browser cache nothing: only the site can keep itself.

    While it is not `up`, or for a path with `lacking` in it, it hangs up without a word.
    """

    def __init__(self, folder):
        self.folder, self.up, self.lacking = folder, True, None
        self.sent = []
        """The path and size of each file."""
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def do_GET(self):
                if not host.up or (host.lacking and host.lacking in self.path):
                    return
                if not self.path.startswith(SUB_PATH):
                    host.sent.append((self.path, 0))
                    self.send_error(404)
                    return
                self.directory, self.path = str(host.folder), self.path[len(SUB_PATH) - 1 :]
                with suppress(ConnectionError):
                    super().do_GET()

            def send_header(self, name, value):
                if name == "Content-Length":
                    host.sent.append((self.path, int(value)))
                    super().send_header("Cache-Control", "no-store")
                super().send_header(name, value)

            def log_message(self, *_):
                pass

        self._server = _Server(("127.0.0.1", 0), Handler)
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        self.url = self.origin + SUB_PATH

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()


class _Server(ThreadingHTTPServer):
    request_queue_size = 128
