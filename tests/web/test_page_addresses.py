import re

import httpx

from whist.web.page import STATIC, addresses

AS_A_BROWSER = {"accept": "text/html"}


def test_the_server_finds_an_address_for_every_page():
    assert len(addresses()) == (STATIC / "routes.js").read_text(encoding="utf-8").count("load: ")


def test_the_page_opens_at_its_addresses_and_says_so_elsewhere(shared_server):
    page = (STATIC / "index.html").read_bytes()
    with httpx.Client(base_url=shared_server.url, headers=AS_A_BROWSER) as browser:
        for address in addresses():
            response = browser.get(re.sub(r"{\w+}", "7", address))
            assert (response.status_code, response.content) == (200, page), address
        lost = browser.get("/learn/bridge")
        assert (lost.status_code, lost.content) == (404, page)
