"""The Caddyfile, under a real Caddy that keeps to loopback and makes its own certificate."""

import asyncio
import json
import socket
import ssl
import subprocess
import sys
from contextlib import ExitStack
from types import SimpleNamespace

import httpx
import pytest
from websockets.asyncio.client import connect

from tests.support.client import eventually, ok, refusal
from tests.support.compose import ROOT, environment_of
from tests.support.device import PASSPHRASE
from tests.support.programs import needs
from tests.support.server import Server, free_port
from whist.web.limits import WRONG_TRIES_IN_A_HALL

KEPT_AT_HOME = """{{
    admin off
    local_certs
    skip_install_trust
    ocsp_stapling off
    default_bind 127.0.0.1
    http_port {http}
    https_port {https}
}}
import "{caddyfile}"
"""


def adapted(caddy, folder, environment, http, https):
    """Caddy's own form of the file, checked before it runs."""
    wrapper = KEPT_AT_HOME.format(http=http, https=https, caddyfile=ROOT / "Caddyfile")
    (folder / "Caddyfile").write_text(wrapper)
    text = subprocess.check_output([caddy, "adapt"], cwd=folder, env=environment)
    apps = json.loads(text)["apps"]
    policies = apps["tls"]["automation"]["policies"]
    assert {issuer["module"] for it in policies for issuer in it["issuers"]} == {"internal"}
    assert [it["listen"] for it in apps["http"]["servers"].values()] == [[f"127.0.0.1:{https}"]]
    assert apps["pki"]["certificate_authorities"]["local"]["install_trust"] is False
    (folder / "caddy.json").write_bytes(text)
    return "caddy.json"


def trust_once_ready(authority, port):
    try:
        trust = ssl.create_default_context(cafile=authority)
        with socket.create_connection(("127.0.0.1", port)) as line:
            trust.wrap_socket(line, server_hostname="localhost").close()
    except OSError:
        return None
    return trust


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    caddy, folder = needs("caddy", "caddy"), tmp_path_factory.mktemp("caddy")
    http, https = free_port(), free_port()
    settings = {"WHIST_DOMAIN": f"localhost:{https}", "WHIST_PASSPHRASE": PASSPHRASE}
    whist = Server(f"sqlite:///{folder / 'whist.db'}", rate_limit=True, python=sys.executable)
    environment = environment_of("caddy", **settings)
    environment |= {"HOME": str(folder), "WHIST_UPSTREAM": f"127.0.0.1:{whist.port}"}
    command = [caddy, "run", "--config", adapted(caddy, folder, environment, http, https)]
    with pytest.MonkeyPatch.context() as patch:
        for name, value in environment_of("whist", **settings).items():
            patch.setenv(name, value)
        whist.launch()
    with ExitStack() as stack:
        stack.push(whist)
        process = stack.enter_context(subprocess.Popen(command, cwd=folder, env=environment))
        stack.callback(process.terminate)
        authority = folder / ".local/share/caddy/pki/authorities/local/root.crt"
        trust = eventually(lambda: trust_once_ready(authority, https))
        whist.wait_until_ready()
        yield SimpleNamespace(url=f"https://localhost:{https}", trust=trust, http=http)


def browser(site, address="127.0.0.1"):
    line = httpx.HTTPTransport(verify=site.trust, local_address=address)
    return httpx.Client(base_url=site.url, transport=line, headers={"origin": site.url}, timeout=60)


def test_a_guest_is_invited_and_plays_over_https(site):
    with browser(site) as host, browser(site) as guest:
        assert refusal(host.post("/api/players")) == (403, "passphrase_needed")
        admitted = host.post("/api/passphrase", json={"passphrase": PASSPHRASE})
        assert "Secure" in admitted.headers["set-cookie"]
        assert "max-age" in admitted.headers["strict-transport-security"]
        ok(host.post("/api/players"))
        assert ok(host.post("/api/pbn", content=b" " * 1_500_000))["problems"]
        table = f"/api/tables/{ok(host.post('/api/tables', json={'mode': 'friends'}))['id']}"
        link = ok(host.get(f"{table}/invitation"))["link"]
        assert link.startswith(f"{site.url}/table/")

        assert guest.get(link).status_code == 200
        ok(guest.post("/api/players"))
        cookie = "; ".join(f"{name}={value}" for name, value in guest.cookies.items())
        live = f"{site.url.replace('https', 'wss')}{table}/live"
        options = {"origin": site.url, "additional_headers": {"cookie": cookie}, "proxy": None}

        # The threaded client reads and writes one TLS socket at once, which can hang.
        async def seat_heard_of():
            async with asyncio.timeout(60), connect(live, ssl=site.trust, **options) as watching:
                ok(guest.post(f"{table}/actions", json={"id": "1", "type": "sit", "seat": "W"}))
                async for message in watching:
                    if seat := json.loads(message)["view"]["seat"]:
                        return seat
            return None

        assert asyncio.run(seat_heard_of()) == "W"


def test_the_limits_count_a_clients_real_address(site):
    def attempt(client, words, claims):
        headers = {"x-forwarded-for": f"192.0.2.{claims}"}
        return client.post("/api/passphrase", json={"passphrase": words}, headers=headers)

    with browser(site, "127.0.0.2") as stranger, browser(site, "127.0.0.3") as family:
        tries = range(WRONG_TRIES_IN_A_HALL + 5)
        statuses = [attempt(stranger, "wrong", number % 256).status_code for number in tries]
        assert set(statuses[:WRONG_TRIES_IN_A_HALL]) == {403} and 429 in statuses
        ok(attempt(family, PASSPHRASE, 0))


def test_plain_http_leads_to_https(site):
    answer = httpx.get(f"http://127.0.0.1:{site.http}/join", headers={"host": "localhost"})
    assert answer.is_redirect and answer.headers["location"].startswith("https://localhost")
