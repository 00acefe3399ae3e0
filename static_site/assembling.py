"""The site's folder: the page and the runtime under hashed names, and what keeps them offline."""

import base64
import hashlib
import json
import posixpath
import re
import shutil
from pathlib import Path

from static_site.downloads import ROOT, BuildError
from static_site.packing import SOURCE, digest, files_in, licence

PAGE = SOURCE / "page"
SERVICE_WORKER = "service-worker.js"

_NEED_A_SERVER = ("drives/*", "coach/review/*")
_NOT_FETCHED = ("*.d.ts", "*LICENSE", "index.html", f"offline/{SERVICE_WORKER}")
_FOR_INSTALLING = ("manifest.json", "icons/180.png", "icons/192.png", "icons/512.png")
"""A home screen remembers their addresses, so those never change."""
_POLICY = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'"
_IMPORT = re.compile(r'^(?:import|export) (?:[^;"]*from )?"(\.[^"]+)";', re.MULTILINE)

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
    made = files_in(runtime)
    page = files_in(PAGE, (*_NEED_A_SERVER, *_NOT_FETCHED, *_FOR_INSTALLING))
    page |= {f"offline/{name}": made[name] for name in ("games.json", "tips.json")}
    packs = {name: f"runtime/{digest({name: it})}-{name}" for name, it in made.items()}
    packs = {name: path for name, path in packs.items() if name.endswith(".pack")}
    licences = _licences(made["licences.txt"].decode())
    # What is kept offline is never asked for again, so this copy's name must change with it.
    kept_licences = f"runtime/{digest({'licences': licences})}-licences.txt"
    build = {
        "licences": kept_licences,
        "lock": json.loads(made["lock.json"]),
        "packs": {Path(name).stem: _pack(path, made[name]) for name, path in packs.items()},
        "server": server,
    }
    name = digest({**page, "build": json.dumps(build).encode()})
    page["offline/build.js"] = (
        f"export const build = {json.dumps(build | {'name': name})};".encode()
    )

    kept = {f"page-{name}/{path}": content for path, content in page.items()}
    kept |= {path: made[pack] for pack, path in packs.items()} | {kept_licences: licences}
    index = _index(f"page-{name}", page)
    return {
        **kept,
        **{f"install/{path}": (PAGE / path).read_bytes() for path in _FOR_INSTALLING},
        "licences.txt": licences,
        "index.html": index.encode(),
        SERVICE_WORKER: _service_worker(name, index, kept),
    }


def _pack(path: str, content: bytes) -> dict[str, object]:
    return {"path": path, "bytes": len(content), "integrity": _integrity(content)}


def _integrity(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"


def _index(folder: str, page: Files) -> str:
    """The served page's own, with another way in."""
    html = (PAGE / "index.html").read_text(encoding="utf-8")
    for path in _FOR_INSTALLING:
        html = html.replace(f"/static/{path}", f"install/{path}")
    # Without these, each depth of imports would cost a journey to the host.
    modules = sorted(_imported(["offline/main.js", "home/page.js"], page))
    links = [f'<link rel="modulepreload" href="/static/{module}">' for module in modules]
    head = ['<link rel="stylesheet" href="/static/offline/offline.css">', *links]
    policy = f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
    for old, new in (
        ('<script type="module" src="/static/main.js"></script>', "\n    ".join(head)),
        ("<title>", f"{policy}\n    <title>"),
        ("</body>", '  <script src="/static/offline/check.js"></script>\n  </body>'),
    ):
        if old not in html:
            raise BuildError(f"The page's index.html no longer has {old}")
        html = html.replace(old, new)
    return html.replace('"/static/', f'"{folder}/')


def _imported(modules: list[str], page: Files) -> set[str]:
    found: set[str] = set()
    while modules:
        if (module := modules.pop()) not in found:
            found.add(module)
            folder, named = posixpath.dirname(module), _IMPORT.findall(page[module].decode())
            modules += [posixpath.normpath(posixpath.join(folder, it)) for it in named]
    return found


def _service_worker(name: str, index: str, kept: Files) -> bytes:
    """Only packs are held to a hash, since some hosts rewrite scripts and styles."""
    files = {path: _integrity(it) if path.endswith(".pack") else "" for path, it in kept.items()}
    site = json.dumps({"name": name, "page": index, "files": files})
    return f"self.SITE = {site};\n\n".encode() + (PAGE / "offline" / SERVICE_WORKER).read_bytes()


def _licences(of_the_runtime: str) -> bytes:
    """With a byte-order mark, since a host may name no character set."""
    of_the_page = {it.relative_to(PAGE).as_posix(): it for it in sorted(PAGE.rglob("*LICENSE"))}
    texts = [licence(title, it) for title, it in {"Whist": ROOT / "LICENSE", **of_the_page}.items()]
    return "".join([*texts, of_the_runtime]).encode("utf-8-sig")
