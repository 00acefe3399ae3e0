"""The manual is true: its examples run, its links lead somewhere, and its proxy works."""

import ast
import doctest
import os
import re
import ssl
import subprocess
from functools import cache
from itertools import chain
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

import whist
import whist.bots
import whist.env
import whist.games
from tests.support.client import eventually, view_from
from tests.support.programs import needs
from tests.support.server import free_port
from whist.web.app import api

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
USUAL_SERVER = "http://127.0.0.1:8013"
SOURCE = [
    "src",
    "tests",
    "api_types",
    "benchmarks",
    "desktop",
    "examples",
    "mining",
    "static_site",
    "training",
]


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


def each_of(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda it: it.relative_to(ROOT).as_posix())


@cache
def project_files():
    found = [path for path in ROOT.iterdir() if path.is_file()]
    for folder, inner, names in chain.from_iterable(os.walk(ROOT / it) for it in SOURCE):
        inner[:] = set(inner) - {"node_modules", "__pycache__"}
        found += [Path(folder, name) for name in names]
    return found


def leads_somewhere(target, anchor):
    if not (target.exists() and anchor):
        return target.exists()
    prose = re.sub(r"```.*?```", "", text_of(target), flags=re.DOTALL)
    headings = re.findall(r"^#+ (.*)", prose, re.MULTILINE)
    return anchor in [re.sub(r"[^\w -]", "", it).lower().replace(" ", "-") for it in headings]


@each_of([page for page in PAGES if ">>> " in text_of(page)])
def test_the_examples_run(page, request):
    text = text_of(page)
    if USUAL_SERVER in text:
        text = text.replace(USUAL_SERVER, request.getfixturevalue("shared_server").url)
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    outcome = doctest.DocTestRunner().run(examples)
    assert outcome.attempted and not outcome.failed


@pytest.mark.parametrize(
    ("module", "page"),
    [
        (whist, "library"),
        (whist.games, "family"),
        (whist.bots, "computer-players"),
        (whist.env, "environments"),
    ],
)
def test_every_public_name_is_documented(module, page):
    assert [
        name for name in module.__all__ if f"`{name}" not in text_of(f"docs/programmers/{page}.md")
    ] == []


def test_every_route_is_documented():
    def unnamed(text):
        return re.sub(r"\{\w+\}", "{}", text)

    shown = re.findall(r"`([A-Z]+ /[^`?]*)", unnamed("".join(map(text_of, PAGES))))
    paths = api().openapi()["paths"]
    routes = {f"{method.upper()} {unnamed(path)}" for path in paths for method in paths[path]}
    assert routes - set(shown) == set()


@each_of(PAGES)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text_of(page))
    assert [
        (path, anchor)
        for path, anchor in links
        if not leads_somewhere(page.parent / path if path else page, anchor)
    ] == []


def test_the_pages_that_the_source_names_exist():
    kinds = {".py", ".js", ".ts", ".css", ".html", ".toml", ".yaml"}
    named = [
        (file.name, path, anchor)
        for file in project_files()
        if file.suffix in kinds
        for path, anchor in re.findall(r"(docs/[\w/-]+\.md)#?([\w-]*)", text_of(file))
    ]
    assert named
    assert [it for it in named if not leads_somewhere(ROOT / it[1], it[2])] == []


def test_the_source_files_that_the_manual_names_exist():
    """A page may leave out the start of a path. The reader is told to write `first.py`."""
    paths = "".join(f"{file.as_posix()}\n" for file in project_files())
    pattern = r"`([\w/-]+\.(?:py|js|d\.ts|css|toml|tsv))`"
    named = set(re.findall(pattern, "".join(map(text_of, PAGES))))
    assert {name for name in named if f"/{name}\n" not in paths} == {"first.py"}


@pytest.mark.parametrize("folder", ["benchmarks", "mining", "training"])
def test_the_commands_behind_the_figures_import_what_exists(folder):
    """They are too slow to run here, and some need PyTorch or OpenSpiel."""
    imports = {
        ast.unparse(statement)
        for script in (ROOT / folder).rglob("*.py")
        if "node_modules" not in script.parts
        for statement in ast.walk(ast.parse(text_of(script)))
        if isinstance(statement, ast.ImportFrom) and statement.module.startswith(("whist", "tests"))
    }
    assert imports
    exec("\n".join(imports), {})


@pytest.fixture
def proxy(shared_server, tmp_path):
    """nginx with the hosting page's configuration, but for its ports and its certificate."""
    nginx, port = needs("nginx", "nginx-light", "/usr/sbin"), free_port()
    certificate = "req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem"
    names = ["-subj", "/CN=whist", "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run(
        [needs("openssl", "openssl"), *certificate.split(), *names],
        cwd=tmp_path,
        check=True,
        capture_output=True,
    )
    site = re.search(r"```nginx\n(.*?)```", text_of("docs/hosts/internet.md"), re.DOTALL)[1]
    site = site.replace("listen 443", f"listen 127.0.0.1:{port}").replace(
        ":8013;", f":{shared_server.port};"
    )
    scratch = "".join(
        f"{kind}_temp_path .;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (tmp_path / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; error_log stderr; events {}"
        f"http {{ access_log off; {scratch} {site.replace('/etc/ssl/whist', str(tmp_path))} }}"
    )
    with subprocess.Popen([nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            eventually((tmp_path / "nginx.pid").exists)
            yield (
                f"https://127.0.0.1:{port}",
                ssl.create_default_context(cafile=tmp_path / "fullchain.pem"),
            )
        finally:
            process.terminate()


def test_a_table_works_behind_the_proxy(proxy):
    url, trust = proxy
    with httpx.Client(base_url=url, verify=trust, headers={"origin": url}, timeout=60) as browser:
        cookie = browser.post("/api/players").headers["set-cookie"]
        assert "Secure" in cookie
        table = f"/api/tables/{browser.post('/api/tables', json={'mode': 'friends'}).json()['id']}"
        assert browser.get(f"{table}/invitation").json()["link"].startswith(f"{url}/table/")
        assert browser.post("/api/pbn", content=b" " * 1_500_000).json()["problems"]
        live, headers = (
            f"{url.replace('https', 'wss')}{table}/live",
            {"cookie": cookie.split(";")[0]},
        )
        with connect(live, ssl=trust, origin=url, additional_headers=headers, proxy=None) as socket:
            browser.post(f"{table}/actions", json={"id": "1", "type": "sit", "seat": "W"})
            assert view_from(socket, lambda view: view["seat"])["seat"] == "W"
