"""The manual is true: its examples run, its links lead somewhere, and its proxy works."""

import doctest
import re
import ssl
import subprocess
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

import whist
import whist.env
import whist.games
from tests.support.client import eventually, view_from
from tests.support.programs import needs
from tests.support.server import free_port

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "page",
    [
        "README.md",
        "docs/programmers/library.md",
        "docs/programmers/family.md",
        "docs/programmers/search.md",
        "docs/programmers/training.md",
    ],
)
def test_the_examples_run(page):
    outcome = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert outcome.attempted and not outcome.failed


@pytest.mark.parametrize(
    ("module", "page"), [(whist, "library"), (whist.games, "family"), (whist.env, "training")]
)
def test_every_public_name_is_documented(module, page):
    assert [
        name for name in module.__all__ if f"`{name}" not in text_of(f"docs/programmers/{page}.md")
    ] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text_of(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", text_of(target), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", it).lower().replace(" ", "-") for it in headings
            ]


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
