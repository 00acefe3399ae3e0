"""The site's folder: a document that needs no other file, and packs under hashed names."""

import json
import re
import shutil
from pathlib import Path
from urllib.parse import quote

from static_site import downloads
from static_site.downloads import HERE, BuildError
from static_site.packing import SOURCE, digest, files_in, licence, packed, page_licences

PAGE = SOURCE / "page"
SERVICE_WORKER = "service-worker.js"

_PACKS = ("page", "loader", "emscripten", "wasm", "python", "whist", "numpy", "weights", "licences")
"""In the order in which they are wanted."""
_FOR_INSTALLING = ("manifest.json", "icons/180.png", "icons/192.png", "icons/512.png")
"""A home screen remembers their addresses, so those never change."""
_OUTSIDE_THE_PAGE = ("opening.css", "check.js", "boot.js", SERVICE_WORKER)
_SHEET = re.compile(r'<link rel="stylesheet" href="/static/([^"]+)">')
_ONLY_IF_SERVED = re.compile(r' *<(link rel="(stylesheet|preload)"|script|small)[ >].*\n')
"""Here the document fetches no file by itself, and nobody need load it again."""

Files = dict[str, bytes]


def check_replaceable(out: Path) -> None:
    """The folder is emptied first, so it may hold nothing but an earlier build."""
    own = re.compile(
        rf"index\.html|licences\.txt|{SERVICE_WORKER}|install|runtime|page-\w{{12}}|\.DS_Store"
    )
    others = [it.name for it in out.glob("*") if not own.fullmatch(it.name)]
    if others or (any(out.glob("*")) and not (out / SERVICE_WORKER).exists()):
        raise BuildError(f"{out} holds other files. Choose a folder of its own.")


def write_site(out: Path, runtime: Path, server: str | None) -> None:
    files = _site(runtime, server)
    shutil.rmtree(out, ignore_errors=True)
    for name, content in files.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(content)


def _site(runtime: Path, server: str | None) -> Files:
    made, html = files_in(runtime), (PAGE / "index.html").read_text(encoding="utf-8")
    page = _page(html) | {f"offline/{it}": made[it].decode() for it in ("games.json", "tips.json")}
    own = {name: page.pop(f"offline/{name}") for name in _OUTSIDE_THE_PAGE}
    licences = _licences(made["licences.txt"].decode())
    made |= {"page.pack": packed(json.dumps(page).encode()), "licences.pack": packed(licences)}

    packs = {f"{name}.pack": made[f"{name}.pack"] for name in _PACKS}
    paths = {name: f"runtime/{digest({name: it})}-{name}" for name, it in packs.items()}
    site = {
        "packs": {Path(it).stem: {"path": paths[it], "bytes": len(packs[it])} for it in packs},
        "lock": json.loads(made["lock.json"]),
        "server": server,
    }
    build = digest({"site": json.dumps([site, own, html]).encode()})
    # `downloader.js` and `check.js` look for how this begins.
    declared = _declaration("SITE", {"build": build, **site})
    index = _index(html, own, declared)
    return {
        **{paths[name]: pack for name, pack in packs.items()},
        **{f"install/{path}": (PAGE / path).read_bytes() for path in _FOR_INSTALLING},
        "licences.txt": licences,
        "index.html": index.encode(),
        SERVICE_WORKER: (declared + _declaration("INDEX", index) + own[SERVICE_WORKER]).encode(),
    }


def _page(html: str) -> dict[str, str]:
    """The text of each file, by its name. `first.css` is all that the document would link to."""
    page: dict[str, str] = json.loads(
        downloads.run("node", HERE / "bundle.mjs", downloads.esbuild(), PAGE)
    )
    sheets = [*_SHEET.findall(html), "offline/offline.css"]
    return page | {"first.css": "".join(page[name] for name in sheets)}


def _declaration(name: str, value: object) -> str:
    text = json.dumps(value, separators=(",", ":")).replace("<", r"\u003c")
    return f"self.{name}={text};"


def _index(html: str, own: dict[str, str], declared: str) -> str:
    """The served page's own, with another way in."""
    html = _ONLY_IF_SERVED.sub("", html)
    icon = quote((PAGE / "icon.svg").read_text(encoding="utf-8").strip(), safe=" /=:,")
    scripts = f"<script>{own['check.js']}</script>\n<script>{declared}{own['boot.js']}</script>"
    for old, new in (
        *((f"/static/{path}", f"install/{path}") for path in _FOR_INSTALLING[:2]),
        ("/static/icon.svg", f"data:image/svg+xml,{icon}"),
        ("</head>", f"<style>{own['opening.css']}</style></head>"),
        ("</body>", f"{scripts}</body>"),
    ):
        if old not in html:
            raise BuildError(f"The page's index.html no longer has {old}")
        html = html.replace(old, new)
    return html


def _licences(of_the_runtime: str) -> bytes:
    """With a byte-order mark, since a host may name no character set."""
    texts = [licence(title, it) for title, it in page_licences().items()]
    return "".join([*texts, of_the_runtime]).encode("utf-8-sig")
