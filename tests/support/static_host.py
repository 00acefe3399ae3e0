"""The static edition, on a host that does no more than serve files."""

import fcntl
import mimetypes
import subprocess
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from queue import Queue

ROOT = Path(__file__).parents[2]
SUB_PATH = "/family/card%20games/"


def build_site(out, *options):
    command = ["npm", "run", "--silent", "site", "--", "--out", out, *options]
    # Builds share a cache, and tests run side by side.
    with (ROOT / "static_site/package.json").open() as turn:
        fcntl.flock(turn, fcntl.LOCK_EX)
        return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


class Request(BaseHTTPRequestHandler):
    """`name` is its path within the site, and `start` the first byte that it asks for."""

    def do_GET(self):
        host = self.server.host
        if not host.up or (host.lacking and host.lacking in self.path):
            return
        if not self.path.startswith(SUB_PATH):
            host.strays.append(self.path)
            self.begin(404, 0)
            return
        self.name = self.path.removeprefix(SUB_PATH).partition("?")[0]
        self.start = int(self.headers.get("Range", "bytes=0-")[len("bytes=") : -1])
        self.file = host.folder / (self.name or "index.html")
        self._over = threading.Event()
        if host.held is None:
            with suppress(ConnectionError):
                self.answer()
        else:
            host.held.put(self)
            self._over.wait(240)

    def begin(self, status, length, kind="text/plain", **headers):
        self.send_response(status)
        usual = {"Content-Type": kind, "Content-Length": length, "Cache-Control": "no-store"}
        for name, value in (usual | headers).items():
            self.send_header(name, value)
        self.end_headers()

    def send(self, content, start=0, share=1):
        """Promises it all from `start`, and sends that share of it. Returns how many bytes."""
        kind = mimetypes.guess_type(self.file)[0] or "application/octet-stream"
        part = {"Content-Range": f"bytes {start}-{len(content) - 1}/{len(content)}"}
        self.begin(206 if start else 200, len(content) - start, kind, **(part if start else {}))
        body = content[start : start + int(share * (len(content) - start))]
        self.server.host.sent.append((self.name, len(body)))
        self.wfile.write(body)
        return len(body)

    def answer(self):
        if self.file.is_file():
            self.send(self.file.read_bytes(), self.start)
        else:
            self.begin(404, 0)
        self.hang_up()

    def hang_up(self):
        self._over.set()

    def log_message(self, *_):
        pass


class StaticHost:
    """It compresses nothing, and lets the browser cache nothing: only the site can keep itself.

    While it is not `up`, or for a path with `lacking` in it, it hangs up without a word.
    """

    def __init__(self, folder):
        self.folder, self.up, self.lacking = folder, True, None
        self.sent = []
        """The name and size of each file, or part of one."""
        self.strays = []
        """What was asked for outside the site's folder."""
        self.held = None
        self._server = _Server(("127.0.0.1", 0), Request)
        self._server.host = self
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        self.url = self.origin + SUB_PATH

    def hold_every_request(self):
        """Each then waits in `held`, for the test to answer it or to hang up."""
        self.held = Queue()

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()


class _Server(ThreadingHTTPServer):
    request_queue_size = 128
