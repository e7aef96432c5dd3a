"""The page behind a real Caddy, set up by the script that compose.yaml runs."""

import asyncio
import contextlib
import os
import shutil
import subprocess
from pathlib import Path

import aiohttp
import pytest
from structlog.testing import capture_logs

from bot.hosting.settings import Settings
from bot.web import limits
from tests.fakes.page import PageSocket
from tests.redis_servers import HOST, free_port
from tests.scenarios.stage import PATIENCE

SCRIPT = Path(__file__).parents[3] / "scripts/caddyfile"
ON_LOOPBACK = f"{{\n admin off\n auto_https off\n default_bind {HOST}\n}}\n"


def caddyfile(web_url, bot):
    env = os.environ | {"WEB_URL": web_url}
    return subprocess.check_output(["sh", SCRIPT, bot], env=env, text=True)


@contextlib.asynccontextmanager
async def caddy(web, folder, path="", with_bot=""):
    """Its address as the bot reads it. `with_bot` is a rule for the requests that it passes on."""
    program = shutil.which("caddy") or pytest.skip("needs caddy on PATH")
    typed, bot = f"http://{HOST}:{free_port()}{path}", web.processes[0].address
    site = caddyfile(typed, bot).replace(bot, f"{bot} {{\n{with_bot}\n}}" if with_bot else bot)
    (folder / "Caddyfile").write_text(ON_LOOPBACK + site)
    home = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    process = await asyncio.create_subprocess_exec(
        program, "run", cwd=folder, env=home, stderr=subprocess.PIPE
    )
    try:
        await asyncio.wait_for(process.stderr.readuntil(b"serving initial"), PATIENCE)
        yield Settings(web_url=typed).web_url
    finally:
        with contextlib.suppress(ProcessLookupError):
            process.kill()
        await process.communicate()


async def connect(session, url, **options):
    origin = "/".join(url.split("/")[:3])
    socket = await session.ws_connect(f"{url}/play/socket", origin=origin, **options)
    await (page := PageSocket(socket)).hello()
    return page


@pytest.mark.parametrize("path", ["", "/", "/games/tappo/", "/tappo/play"])
async def test_the_page_is_served_at_web_url_and_metrics_are_not(web, tmp_path, path):
    async with caddy(web, tmp_path, path) as url:
        async with web.session.get(f"{url}/") as page:
            assert (page.status, str(page.url)) == (200, f"{url}/play")
        assert (await web.session.head(f"{url}/metrics")).status == 403
        assert (await connect(web.session, url)).phase == "front"


def test_web_url_may_be_a_bare_name():
    assert caddyfile("tappo.example/ ", "bot:80") == caddyfile("https://tappo.example", "bot:80")


async def test_each_visitor_has_their_own_allowance_and_cannot_make_one_up(
    web, tmp_path, monkeypatch
):
    monkeypatch.setattr(limits, "TABLES_OPENED", 1)

    async def open_table(own, **headers):
        connector = aiohttp.TCPConnector(local_addr=(own, 0))
        async with aiohttp.ClientSession(connector=connector, headers=headers) as session:
            page = await connect(session, url)
            await page.send("open", name="Ann")
            await page.until(lambda: page.way_back or page.refusals)
            return page.refusals

    async with caddy(web, tmp_path) as url:
        assert await open_table("127.0.0.2") == await open_table("127.0.0.3") == []
        made_up = {"X-Forwarded-For": "192.0.2.1"}
        assert await open_table("127.0.0.2", **made_up) == ["page-too-many-tables"]


@pytest.mark.parametrize(
    ("rule", "status", "cause"),
    [("header_up -Upgrade", 400, "pass WebSockets"), ("header_up -Origin", 403, "Origin header")],
)
async def test_the_host_is_told_once_why_pages_cannot_connect(web, tmp_path, rule, status, cause):
    async with caddy(web, tmp_path, with_bot=rule) as url:
        with capture_logs() as logged:
            for _ in range(2):
                with pytest.raises(aiohttp.WSServerHandshakeError, match=str(status)):
                    await connect(web.session, url)
    assert [cause in entry["advice"] for entry in logged] == [True]


async def test_a_page_can_ask_why_its_socket_fails(web):
    url = web.processes[0].address
    with capture_logs() as logged:
        assert (await web.session.head(f"{url}/play/socket")).status == 400
        assert logged == []
        for origin, status in ((url, 204), ("http://other.example", 403)) * 2:
            asked = await web.session.head(f"{url}/play/check", params={"origin": origin})
            assert asked.status == status
    assert ["WebSocket" in entry["advice"] for entry in logged] == [True, False]
    assert "other.example" in logged[1]["origin"]
