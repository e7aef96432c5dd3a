"""The page's files, as a browser gets them."""

import gzip
import re
import shutil

import pytest
from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer
from yarl import URL

from bot.text.words import LANGUAGES
from bot.web import files
from bot.web.files import STATIC, page_routes
from bot.web.state import page_words


def visit(words=page_words):
    app = web.Application()
    app.add_routes(page_routes(words))
    return TestClient(TestServer(app), auto_decompress=False)


@pytest.fixture
async def client():
    async with visit() as client:
        yield client


async def links(client):
    html = gzip.decompress(await (await client.get("/play")).read()).decode()
    return re.findall(r'(?:src|href)="([^"]+)"', html)


async def folder(client):
    (only,) = {re.match(r"play/\w+", link)[0] for link in await links(client)}
    return f"/{only}"


async def test_the_whole_page_is_under_100_kb_compressed(client):
    names = [path.relative_to(STATIC).as_posix() for path in STATIC.rglob("*.*")]
    names = [name for name in names if not name.endswith(("index.html", ".d.ts"))]
    names += ["drawings.js"]
    wordiest = max(LANGUAGES, key=lambda language: len(str(page_words(language))))
    names += ["words/en.json", f"words/{wordiest}.json"]  # a page fetches English and its own
    below = await folder(client)
    total = 0
    for path in ["/play", *(f"{below}/{name}" for name in names)]:
        response = await client.get(path)
        assert (path, response.status, response.headers["Content-Encoding"]) == (path, 200, "gzip")
        total += len(await response.read())
    assert total < 100_000


async def test_a_client_that_takes_no_gzip_gets_the_plain_file(client):
    plain = {"Accept-Encoding": "identity"}
    response = await client.get(f"{await folder(client)}/cards.js", headers=plain)
    assert await response.read() == (STATIC / "cards.js").read_bytes()
    assert response.content_type == "text/javascript"


async def test_only_telegram_may_frame_the_page_and_it_reaches_no_other_host(client):
    headers = (await client.get("/play")).headers
    policy = dict(rule.split(" ", 1) for rule in headers["Content-Security-Policy"].split("; "))
    assert policy.pop("frame-ancestors") == "https://web.telegram.org https://*.telegram.org"
    assert policy.pop("require-trusted-types-for") == "'script'"
    assert policy["default-src"] == "'none'"
    assert set(policy.values()) == {"'none'", "'self'"}
    assert headers["Referrer-Policy"] == "no-referrer"
    assert "X-Frame-Options" not in headers


async def test_files_are_kept_for_good_and_the_page_that_names_them_is_not(client):
    assert (await client.get("/play")).headers["Cache-Control"] == "no-cache"
    for link in await links(client):
        assert "immutable" in (await client.get(f"/{link}")).headers["Cache-Control"]


@pytest.mark.parametrize("changed", ["a module", "a word", "nothing"])
async def test_an_upgrade_gives_files_new_addresses(changed, client, tmp_path, monkeypatch):
    monkeypatch.setattr(files, "STATIC", shutil.copytree(STATIC, tmp_path / "static"))
    if changed == "a module":
        (files.STATIC / "cards.js").write_text("export {};")
    old = await folder(client)

    async with visit(lambda language: changed == "a word" or page_words(language)) as upgraded:
        assert (await folder(upgraded) == old) is (changed == "nothing")
        late = await upgraded.get(f"{old}/cards.js")
        assert late.status == 200
        assert (late.headers["Cache-Control"] == "no-cache") is (changed != "nothing")


@pytest.mark.parametrize("name", ["nothing.js", "words/xx.json", "..%2Ffiles.py", "art", "%00"])
async def test_nothing_else_is_served(name, client):
    response = await client.get(URL(f"{await folder(client)}/{name}", encoded=True))
    assert response.status == 404


async def test_a_stray_slash_leads_to_the_page_wherever_it_is_mounted(client):
    response = await client.get("/play/?table=T1", allow_redirects=False)
    typed = URL("https://example.org/tappo/play/?table=T1")
    assert typed.join(URL(response.headers["Location"])).path_qs == "/tappo/play?table=T1"
